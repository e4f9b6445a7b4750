find_package(GTest REQUIRED)
include(GoogleTest)

# One test program from the sources in FOLDERS, linked to LIBRARIES.
function(clmodel_test name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES" ${ARGN})
  clmodel_sources(sources ${ARG_FOLDERS})
  if(sources)
    add_executable(${name} ${sources})
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} GTest::gmock GTest::gtest_main)
    target_compile_definitions(${name} PRIVATE CLMODEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               CLMODEL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900)
  endif()
endfunction()

clmodel_test(model_tests FOLDERS model LIBRARIES clmodel_model)
clmodel_test(execute_tests FOLDERS sim/compile sim/execute LIBRARIES clmodel_compile)
clmodel_test(engine_tests FOLDERS sim LIBRARIES clmodel_sim)
clmodel_test(differential_tests FOLDERS differential LIBRARIES clmodel_measure)
add_dependencies(differential_tests clmodel-run)
clmodel_test(fit_tests FOLDERS fit LIBRARIES clmodel_fit TBB::tbb)

find_package(OpenCL REQUIRED)
add_executable(host_program captures/host_program.cpp)
target_link_libraries(host_program PRIVATE OpenCL::OpenCL)
clmodel_test(validate_tests FOLDERS validate LIBRARIES clmodel_measure)
add_dependencies(validate_tests clmodel host_program)
