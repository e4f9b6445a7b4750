# The runner shares this generator, so it uses the standard library alone.
clmodel_sources(sources .)
add_library(clmodel_contents STATIC ${sources})
# A fused multiply-add rounds differently, and every machine must generate the same bytes.
target_compile_options(clmodel_contents PRIVATE -O3 -ffp-contract=off)
set_target_properties(clmodel_contents PROPERTIES POSITION_INDEPENDENT_CODE ON)
