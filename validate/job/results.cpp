#include "validate/job/results.h"

#include <istream>

#include "validate/job/record.h"

namespace clmodel {
namespace {

constexpr unsigned format_version = 1;

void measurement_fields(auto& measurement, auto field) {
  field("workload", measurement.workload);
  field("params", measurement.params);
  field("strategy", measurement.strategy);
  field("outcome", measurement.outcome);
  field("time", measurement.time);
  field("fastest", measurement.fastest);
  field("spread", measurement.spread);
  field("launches", measurement.launches);
  field("queue_delay", measurement.queue_delay);
  field("upload", measurement.upload);
  field("download", measurement.download);
  field("tiling", measurement.tiling);
  field("build", measurement.build);
  field("key", measurement.key);
  field("reason", measurement.reason);
  field("log", measurement.log);
}

void step_fields(auto& step, std::size_t index, auto field) {
  const std::string prefix = std::to_string(index) + '.';
  field(prefix + "time", step.time);
  field(prefix + "max_group_size", step.max_group_size);
  field(prefix + "group_size_multiple", step.group_size_multiple);
  field(prefix + "local_memory", step.local_memory);
  field(prefix + "private_memory", step.private_memory);
}

Measurement measurement_of(const Record& record) {
  Measurement measurement;
  measurement_fields(measurement, record.reader());
  measurement.steps.resize(std::min(record.value<std::size_t>("steps"), record.fields.size()));
  for (std::size_t i = 0; i < measurement.steps.size(); ++i)
    step_fields(measurement.steps[i], i, record.reader());
  std::string name;
  for (const auto& [key, text] : record.fields) {
    if (key == "output") name = text;
    if (key == "bytes") decode_bytes(text, measurement.outputs[name]);
  }
  return measurement;
}

}  // namespace

std::string DeviceInfo::text(const std::string& name) const {
  const auto found = values.find(name);
  return found == values.end() ? "" : found->second;
}

std::uint64_t DeviceInfo::number(const std::string& name) const {
  const std::string digits = text(name);
  std::uint64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

bool DeviceInfo::has_extension(std::string_view extension) const {
  return (' ' + text("CL_DEVICE_EXTENSIONS") + ' ').find(' ' + std::string(extension) + ' ') !=
         std::string::npos;
}

std::string DeviceInfo::identity() const {
  return text("CL_PLATFORM_NAME") + ": " + text("CL_DEVICE_NAME") + ", driver " + text("CL_DRIVER_VERSION");
}

const Measurement* Results::find(std::uint64_t key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : &measurements[found->second];
}

void Results::append(Measurement measurement) {
  index_[measurement.key] = measurements.size();
  measurements.push_back(std::move(measurement));
}

bool Results::add_line(std::string_view line) {
  const auto record = Record::parse(line);
  if (!record) return false;
  if (record->kind == "device") {
    if (record->value<unsigned>("format") != format_version) {
      throw InputError("this release reads result format 1, not " + record->value<std::string>("format"));
    }
    DeviceInfo reported;
    for (const auto& field : record->fields) {
      if (field.first.starts_with("CL_")) reported.values.insert(field);
    }
    if (reported.identity() != device.identity() && !measurements.empty()) {
      throw InputError("results from two devices: " + device.identity() + ", and " + reported.identity());
    }
    device = std::move(reported);
    record->get("tasks", tasks);
  }
  if (record->kind != "result") return false;
  Measurement measurement = measurement_of(*record);
  if (const auto earlier = index_.find(measurement.key); earlier != index_.end()) {
    measurements[earlier->second] = std::move(measurement);
  } else {
    append(std::move(measurement));
  }
  return true;
}

Measurement unmeasured(const Task& task) {
  return {task.key, task.candidate.workload, task.candidate.params, task.candidate.strategy};
}

void resume(Job& job, const Results& earlier) {
  job.resumes = earlier.device.identity();
  for (Task& task : job.tasks) {
    const Measurement* result = earlier.find(task.key);
    if (result != nullptr) task.state = result->ok() ? TaskState::Succeeded : TaskState::Abandoned;
  }
}

std::string device_line(const DeviceInfo& device, std::size_t tasks) {
  Record record{"device"};
  record.put("format", format_version).put("tasks", tasks);
  for (const auto& [name, value] : device.values) record.put(name, value);
  return record.line();
}

std::string result_line(const Measurement& measurement) {
  Record record{"result"};
  measurement_fields(measurement, record.writer());
  record.put("steps", measurement.steps.size());
  for (std::size_t i = 0; i < measurement.steps.size(); ++i)
    step_fields(measurement.steps[i], i, record.writer());
  for (const auto& [name, bytes] : measurement.outputs)
    record.put("output", name).put("bytes", encode_bytes(bytes));
  return record.line();
}

Results read_results(std::istream& in, const std::string& name) {
  Results results;
  Location where{name};
  for (std::string line; std::getline(in, line);) {
    ++where.line;
    try {
      results.add_line(line);
    } catch (const InputError& error) {
      throw InputError(where, error.what());
    }
  }
  if (results.device.values.empty()) throw InputError({name}, "this holds no results of clmodel-run");
  return results;
}

}  // namespace clmodel
