#include "tests/fit/simulated_run.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <random>

#include "sim/predictor.h"
#include "validate/fit/probes.h"

namespace clmodel::fitting {

DeviceInfo report_of(const Device& device) {
  const auto whole = [](auto number) { return std::to_string(static_cast<std::uint64_t>(number)); };
  const Features& features = device.features;
  return {{{"CL_DEVICE_NAME", device.name},
           {"CL_DEVICE_TYPE", "4"},
           {"CL_DEVICE_PROFILE", features.int64 ? "FULL_PROFILE" : "EMBEDDED_PROFILE"},
           {"CL_DEVICE_EXTENSIONS",
            std::string(features.atomics ? "cl_khr_global_int32_base_atomics cl_khr_local_int32_base_atomics "
                                         : "") +
                (features.fp64 ? "cl_khr_fp64" : "")},
           {"CL_DEVICE_IMAGE_SUPPORT", whole(features.images)},
           {"CL_DEVICE_ADDRESS_BITS", whole(device.compiler.address_bits)},
           {"CL_DEVICE_MAX_COMPUTE_UNITS", whole(device.compute.units)},
           {"CL_DEVICE_MAX_CLOCK_FREQUENCY", whole(device.compute.clock.value / 1e6)},
           {"CL_DEVICE_MAX_WORK_GROUP_SIZE", whole(device.limits.group_size)},
           {"CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE", whole(device.limits.constant_buffer.value)},
           {"CL_DEVICE_GLOBAL_MEM_SIZE", whole(device.limits.memory.value)},
           {"CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE",
            whole(device.levels[device.paths[AccessKind::Global].front()].line.value)},
           {"CL_DEVICE_LOCAL_MEM_SIZE", whole(device.limits.local_per_group.value)},
           // Always CL_LOCAL, so that only timing can show it to be emulated.
           {"CL_DEVICE_LOCAL_MEM_TYPE", "1"}}};
}

Results simulated_run(const Device& device, Compiler& compiler) {
  const std::vector<Row> rows = probe_rows(device, compiler);
  Results results;
  results.device = report_of(device);
  results.measurements.resize(rows.size());
  tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t i) {
    const Seconds time = Predictor(compiler, candidate_of_probe(rows[i], compiler)).predict(device).time;
    results.measurements[i] = {.key = i,
                               .workload = name_of(*rows[i].workload),
                               .params = rows[i].params(),
                               .strategy = rows[i].strategy,
                               .time = time,
                               .fastest = time};
  });
  std::erase_if(results.measurements, [](const Measurement& measured) { return measured.time.value == 0; });
  results.tasks = results.measurements.size();
  return results;
}

Results disturbed(Results results, unsigned seed) {
  std::mt19937 random(seed);
  std::normal_distribution noise(0.0, 0.03);
  std::bernoulli_distribution is_outlier(0.01);
  std::uniform_real_distribution delay(1.5, 3.0);
  for (Measurement& measured : results.measurements) {
    measured.time = measured.time * std::exp(noise(random));
    if (is_outlier(random)) measured.time = measured.time * delay(random);
    measured.fastest = measured.time;
  }
  return results;
}

}  // namespace clmodel::fitting
