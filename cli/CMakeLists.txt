find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

clmodel_sources(sources . import skeleton views)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(clmodel_cli STATIC ${sources})
target_link_libraries(clmodel_cli PUBLIC clmodel_fit clmodel_measure clmodel_sim nlohmann_json::nlohmann_json PRIVATE TBB::tbb)

add_executable(clmodel main.cpp)
target_link_libraries(clmodel PRIVATE clmodel_cli CLI11::CLI11)
target_compile_definitions(clmodel PRIVATE CLMODEL_VERSION="${PROJECT_VERSION}")
add_dependencies(clmodel clmodel-run clmodel-capture)
