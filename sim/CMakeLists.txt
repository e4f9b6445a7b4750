add_subdirectory(compile)

# The kernel's own IR and its execution.
clmodel_sources(sources program builtins execute)
add_library(clmodel_execute STATIC ${sources})
target_link_libraries(clmodel_execute PUBLIC clmodel_model PRIVATE TBB::tbb)

# From an execution to a time.
clmodel_sources(sources . machine sample replay)
add_library(clmodel_sim STATIC ${sources})
target_link_libraries(clmodel_sim PUBLIC clmodel_compile clmodel_execute PRIVATE TBB::tbb)
