find_package(yaml-cpp REQUIRED)
clmodel_sources(sources . device workload rules analytic)
add_library(clmodel_model STATIC ${sources})
target_link_libraries(clmodel_model PUBLIC clmodel_contents fmt::fmt PRIVATE yaml-cpp)
