add_subdirectory(compile)

# The kernel's own IR and its execution.
clmodel_sources(sources program builtins execute)
add_library(clmodel_execute STATIC ${sources})
target_link_libraries(clmodel_execute PUBLIC clmodel_model PRIVATE TBB::tbb)
# Lets loops over lanes vectorise, calling the vector forms in glibc.
file(GLOB math_sources builtins/*.cpp)
set_source_files_properties(${math_sources} PROPERTIES COMPILE_OPTIONS
                            "-fno-math-errno;$<$<STREQUAL:${CMAKE_CXX_COMPILER_ID} ${CMAKE_SYSTEM_PROCESSOR},Clang x86_64>:-fveclib=libmvec>")

# From an execution to a time.
clmodel_sources(sources . advise machine sample replay)
add_library(clmodel_sim STATIC ${sources})
target_link_libraries(clmodel_sim PUBLIC clmodel_compile clmodel_execute PRIVATE TBB::tbb)
