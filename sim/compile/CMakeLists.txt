# The only target that sees LLVM. It is linked statically, and without relocations, because loading the shared
# libraries takes longer than compiling a kernel.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
clmodel_sources(sources . builtins)
add_library(clmodel_compile STATIC ${sources})
target_include_directories(clmodel_compile SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})

# Clang's own CMake targets would bring in the shared LLVM.
set(clang_parts CodeGen Frontend Driver Parse Serialization Sema APINotes Edit Analysis ASTMatchers AST Support
                Lex Basic)
list(TRANSFORM clang_parts REPLACE .+ ${LLVM_LIBRARY_DIR}/libclang\\0.a)
llvm_map_components_to_libnames(llvm_parts passes bitwriter coverage frontenddriver frontendhlsl frontendopenmp
                                option windowsdriver)
target_link_libraries(clmodel_compile PUBLIC clmodel_execute PRIVATE ${clang_parts} ${llvm_parts})
target_link_options(clmodel_compile INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>
                                              LINKER:--gc-sections LINKER:--as-needed)

# These are built in as string literals, so that no file is needed at run time.
foreach(file ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include/opencl-c-base.h
             ${CMAKE_CURRENT_SOURCE_DIR}/sub_groups.cl)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  file(GENERATE OUTPUT ${name}.inc CONTENT "R\"text(${text})text\"\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
target_include_directories(clmodel_compile PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
