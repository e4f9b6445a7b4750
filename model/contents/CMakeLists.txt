# The runner shares this generator, so it uses the standard library alone.
clmodel_sources(sources .)
add_library(clmodel_contents STATIC ${sources})
