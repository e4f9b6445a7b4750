find_package(yaml-cpp REQUIRED)
clmodel_sources(sources . device workload rules analytic)
add_library(clmodel_model STATIC ${sources})
target_link_libraries(clmodel_model PUBLIC clmodel_contents fmt::fmt PRIVATE yaml-cpp)

# The build tree holds the shipped files where an installed tree does.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/clmodel)
foreach(folder devices kernels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/clmodel/${folder} SYMBOLIC)
endforeach()
