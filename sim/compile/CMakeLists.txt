# The only target that sees LLVM. It is linked statically because loading the shared libraries takes
# longer than compiling a kernel.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
clmodel_sources(sources . builtins)
add_library(clmodel_compile STATIC ${sources})
target_include_directories(clmodel_compile SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(clmodel_compile PUBLIC clmodel_execute)
