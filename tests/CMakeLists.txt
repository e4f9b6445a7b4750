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
clmodel_test(engine_tests FOLDERS sim LIBRARIES clmodel_sim TBB::tbb)
clmodel_test(differential_tests FOLDERS differential LIBRARIES clmodel_measure clmodel_sim)
add_dependencies(differential_tests clmodel)
clmodel_test(fit_tests FOLDERS fit LIBRARIES clmodel_fit TBB::tbb)
add_dependencies(fit_tests clmodel)

find_package(OpenCL REQUIRED)
find_package(nlohmann_json REQUIRED)
add_executable(host_program captures/host_program.cpp)
target_link_libraries(host_program PRIVATE OpenCL::OpenCL)
clmodel_test(validate_tests FOLDERS validate LIBRARIES clmodel_measure)
add_dependencies(validate_tests clmodel host_program)
clmodel_test(cli_tests FOLDERS cli LIBRARIES clmodel_cli)
add_dependencies(cli_tests clmodel)
add_test(NAME Install.PackagesWorkOutsideTheCheckout COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})

add_executable(contents_digest EXCLUDE_FROM_ALL cross/contents_digest.cpp)
target_link_libraries(contents_digest PRIVATE clmodel_contents)

# The parsers are compiled again, instrumented; what they call comes from the ordinary libraries.
set(parsers cli/import/clinfo model/device/amount model/text model/workload/expression model/workload/simulation_file
            validate/job/job validate/job/record validate/job/results validate/score/measured)
list(TRANSFORM parsers REPLACE .+ ${PROJECT_SOURCE_DIR}/\\0.cpp)
add_executable(fuzz_parsers EXCLUDE_FROM_ALL fuzz/parsers.cpp ${parsers})
target_compile_options(fuzz_parsers PRIVATE -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer,address,undefined)
target_link_libraries(fuzz_parsers PRIVATE clmodel_model nlohmann_json::nlohmann_json)
target_compile_definitions(fuzz_parsers PRIVATE CLMODEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
find_package(benchmark REQUIRED)
clmodel_sources(sources bench)
add_executable(clmodel-bench ${sources})
target_link_libraries(clmodel-bench PRIVATE clmodel_measure clmodel_api benchmark::benchmark)
target_compile_definitions(clmodel-bench PRIVATE CLMODEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 CLMODEL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(clmodel-bench clmodel clmodel-run host_program)
