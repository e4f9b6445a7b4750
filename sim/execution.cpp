#include "sim/execution.h"

namespace clmodel {

Execution::Execution(const Program& program, const Launch& launch, const Size3& group_size, Sample sample)
    : program(program),
      launch(launch),
      group_size(group_size),
      grid(launch.range, group_size),
      sample(std::move(sample)),
      motions(find_motions(program, grid, this->sample)),
      uses(find_object_uses(program, launch, grid, this->sample, motions)) {}

}  // namespace clmodel
