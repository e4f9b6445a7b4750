# Only this folder's symbols are exported, so that the LLVM inside cannot meet an OpenCL driver's own.
add_library(clmodel_api SHARED clmodel.cpp)
target_link_libraries(clmodel_api PRIVATE clmodel_sim)
target_link_options(clmodel_api PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections LINKER:--no-undefined)
target_include_directories(clmodel_api INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_features(clmodel_api INTERFACE cxx_std_17)
set_target_properties(clmodel_api PROPERTIES OUTPUT_NAME clmodel EXPORT_NAME clmodel SOVERSION 0
                                             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# So that the linter knows how the example compiles; the tests build it against the packages.
add_executable(tuner EXCLUDE_FROM_ALL ../examples/tuner/tuner.cpp)
target_link_libraries(tuner PRIVATE clmodel_api)
