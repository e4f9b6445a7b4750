find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)

# Jobs, results and the runner use the standard library alone, so that they build for a board.
clmodel_sources(sources job)
add_library(clmodel_job STATIC ${sources})
target_link_libraries(clmodel_job PUBLIC clmodel_contents)
set_target_properties(clmodel_job PROPERTIES POSITION_INDEPENDENT_CODE ON)

clmodel_sources(sources runner)
add_executable(clmodel-run ${sources})
target_link_libraries(clmodel-run PRIVATE clmodel_job OpenCL::OpenCL Threads::Threads)
target_compile_definitions(clmodel-run PRIVATE CLMODEL_VERSION="${PROJECT_VERSION}")

if(CLMODEL_RUNNER_ONLY)
  # A board's C++ library is often older than the cross-compiler's.
  target_link_options(clmodel-run PRIVATE -static-libstdc++ -static-libgcc)
  return()
endif()

# The layer lives in other people's programs, so it shows them only its two entry points.
clmodel_sources(sources layer)
add_library(clmodel-capture MODULE ${sources})
target_link_libraries(clmodel-capture PRIVATE clmodel_job)
target_include_directories(clmodel-capture SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_link_options(clmodel-capture PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,nodelete)
set_target_properties(clmodel-capture PROPERTIES CXX_VISIBILITY_PRESET hidden
                                                 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/clmodel)

clmodel_sources(sources measure score capture)
add_library(clmodel_measure STATIC ${sources})
target_link_libraries(clmodel_measure PUBLIC clmodel_job clmodel_compile PRIVATE TBB::tbb)
add_subdirectory(fit)
