find_package(Eigen3 REQUIRED NO_MODULE)
clmodel_sources(sources .)
add_library(clmodel_fit STATIC ${sources})
target_link_libraries(clmodel_fit PUBLIC clmodel_measure clmodel_sim PRIVATE Eigen3::Eigen TBB::tbb)
