find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
clmodel_sources(sources . views)
add_executable(clmodel ${sources})
target_link_libraries(clmodel PRIVATE clmodel_measure clmodel_sim CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS CLMODEL_VERSION="${PROJECT_VERSION}"
                                                COMPILE_OPTIONS -O0)
add_dependencies(clmodel clmodel-run)
