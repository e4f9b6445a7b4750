// A job is a `job` record, then for each task its new `blob`s, a `task`, and for each step a `launch` with
// its `allocation`s and `argument`s; then an `end`.
#include "validate/job/job.h"

#include <istream>
#include <map>
#include <ostream>
#include <set>

#include "model/workload/transfers.h"
#include "validate/job/record.h"

namespace clmodel {
namespace {

using Blob = std::vector<std::byte>;

constexpr unsigned format_version = 1;
constexpr std::size_t blob_bytes_per_line = 3 << 14;

void job_fields(auto& job, auto field) {
  field("seconds", job.options.seconds);
  field("launches", job.options.launches);
  field("timeout", job.options.timeout);
  field("outputs", job.options.outputs);
  field("transfers", job.options.transfers);
  field("platform", job.platform);
  field("resumes", job.resumes);
}

void task_fields(auto& task, auto field) {
  field("workload", task.candidate.workload);
  field("params", task.candidate.params);
  field("strategy", task.candidate.strategy);
  field("output", task.candidate.outputs);
  field("tolerance", task.candidate.tolerance);
  field("int64", task.needs.int64);
  field("fp64", task.needs.fp64);
  field("atomics", task.needs.atomics);
  field("transfers", task.transfers);
}

void launch_fields(auto& launch, auto field) {
  field("kernel", launch.source.kernel);
  field("option", launch.source.options);
  field("dimensions", launch.range.dimensions);
  field("global", launch.range.global);
  field("offset", launch.range.offset);
}

void allocation_fields(auto& allocation, auto field) {
  field("name", allocation.name);
  field("restore", allocation.restore);
  field("fill", allocation.contents.fill);
  field("element", allocation.contents.element);
  field("count", allocation.contents.count);
  field("low", allocation.contents.low);
  field("high", allocation.contents.high);
  field("seed", allocation.contents.seed);
  field("stride", allocation.contents.stride);
}

void image_fields(auto& image, auto field) {
  field("image", image.kind);
  field("size", image.size);
  field("order", image.order);
  field("type", image.type);
}

void argument_fields(auto& parameter, auto& argument, auto field) {
  field("name", parameter.name);
  field("kind", parameter.kind);
  field("space", parameter.space);
  field("const", parameter.is_const);
  field("allocation", argument.allocation);
  field("offset", argument.offset);
  field("bytes", argument.bytes);
}

class TaskWriter {
 public:
  // Without a stream, blobs are only hashed.
  explicit TaskWriter(std::ostream* blobs) : blobs_(blobs) {}

  std::string lines_of(const Task& task, Record head) {
    task_fields(task, head.writer());
    if (task.candidate.inputs) head.put("inputs", true).put("input", *task.candidate.inputs);
    std::string lines = head.line();
    for (const Launch& launch : task.candidate.steps) lines += lines_of(launch);
    return lines;
  }

 private:
  std::string lines_of(const Launch& launch) {
    Record head{"launch"};
    launch_fields(launch, head.writer());
    if (launch.range.local) head.put("local", *launch.range.local);
    std::string text;
    for (const SourceFile& file : launch.source.files) text += (text.empty() ? "" : "\n") + file.text;
    std::string lines = head.put("source", blob(std::as_bytes(std::span(text)))).line();
    for (const Allocation& allocation : launch.allocations) {
      Record record{"allocation"};
      allocation_fields(allocation, record.writer());
      if (allocation.image) image_fields(*allocation.image, record.writer());
      if (const Blob* data = allocation.contents.data.get()) {
        if (!hashes_.contains(data)) hashes_[data] = blob(*data);
        record.put("data", hashes_[data]);
      }
      lines += record.line();
    }
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
      Record record{"argument"};
      argument_fields(launch.signature.parameters[i], launch.arguments[i], record.writer());
      lines += record.put("value", encode_bytes(launch.arguments[i].value)).line();
    }
    return lines;
  }

  std::uint64_t blob(std::span<const std::byte> bytes) {
    const std::uint64_t hash = hash_of(bytes);
    if (blobs_ == nullptr || !written_.insert(hash).second) return hash;
    do {
      const auto part = bytes.first(std::min(bytes.size(), blob_bytes_per_line));
      *blobs_ << Record{"blob"}.put("id", hash).put("data", encode_bytes(part)).line();
      bytes = bytes.subspan(part.size());
    } while (!bytes.empty());
    return hash;
  }

  std::ostream* blobs_;
  std::map<const Blob*, std::uint64_t> hashes_;
  std::set<std::uint64_t> written_;
};

class JobReader {
 public:
  Job job;

  void add(const Record& record) {
    if (record.kind == "job") {
      if (record.value<unsigned>("format") != format_version) {
        throw InputError("this runner reads job format 1, not " + record.value<std::string>("format"));
      }
      job_fields(job, record.reader());
    } else if (record.kind == "blob") {
      auto& blob = blobs_[record.value<std::uint64_t>("id")];
      if (!blob) blob = std::make_shared<Blob>();
      decode_bytes(record.value<std::string>("data"), *blob);
    } else if (record.kind == "task") {
      Task& task = job.tasks.emplace_back();
      task_fields(task, record.reader());
      record.get("key", task.key);
      record.get("state", task.state);
      if (record.value<bool>("inputs")) record.get("input", task.candidate.inputs.emplace());
    } else if (record.kind == "launch") {
      Launch& launch = last(job.tasks).candidate.steps.emplace_back();
      launch_fields(launch, record.reader());
      if (const auto local = record.value<Size3>("local"); local[0] != 0) launch.range.local = local;
      const Blob& text = *blob(record, "source");
      launch.source.files.push_back(
          {"", std::string(reinterpret_cast<const char*>(text.data()), text.size())});
      require(launch.range.dimensions >= 1 && launch.range.dimensions <= 3);
    } else if (record.kind == "allocation") {
      add_allocation(record, last(last(job.tasks).candidate.steps));
    } else if (record.kind == "argument") {
      Launch& launch = last(last(job.tasks).candidate.steps);
      Parameter& parameter = launch.signature.parameters.emplace_back();
      Argument& argument = launch.arguments.emplace_back();
      argument_fields(parameter, argument, record.reader());
      decode_bytes(record.value<std::string>("value"), argument.value);
      require(!takes_allocation(parameter) || argument.allocation < launch.allocations.size());
    }
  }

 private:
  static void require(bool sound) {
    if (!sound) throw InputError("this line makes no sense in a job");
  }

  template <class T>
  static T& last(std::vector<T>& items) {
    require(!items.empty());
    return items.back();
  }

  const std::shared_ptr<Blob>& blob(const Record& record, std::string_view key) {
    const auto id = record.value<std::uint64_t>(key);
    const auto found = blobs_.find(id);
    require(found != blobs_.end() && (!checked_.insert(id).second || hash_of(*found->second) == id));
    return found->second;
  }

  void add_allocation(const Record& record, Launch& launch) {
    Allocation& allocation = launch.allocations.emplace_back();
    Contents& contents = allocation.contents;
    allocation_fields(allocation, record.reader());
    if (record.value<unsigned>("order") != 0) {
      ImageShape& image = allocation.image.emplace();
      image_fields(image, record.reader());
      require(image.type >= ChannelType::SnormInt8 && image.type <= ChannelType::Float &&
              image.bytes() == contents.bytes());
    }
    if (contents.fill == Fill::Data) contents.data = blob(record, "data");
    require(contents.stride > 0 && (!contents.data || !contents.data->empty()));
  }

  std::map<std::uint64_t, std::shared_ptr<Blob>> blobs_;
  std::set<std::uint64_t> checked_;
};

}  // namespace

void assign_keys(std::vector<Task>& tasks) {
  TaskWriter writer(nullptr);
  for (Task& task : tasks) task.key = hash_of(writer.lines_of(task, {"task"}));
}

void write_job(std::ostream& out, const Job& job) {
  Record head{"job"};
  job_fields(job, head.put("format", format_version).writer());
  out << head.line();
  TaskWriter writer(&out);
  for (const Task& task : job.tasks) {
    const std::string lines =
        writer.lines_of(task, Record{"task"}.put("key", task.key).put("state", task.state));
    out << lines;
  }
  out << Record{"end"}.put("tasks", job.tasks.size()).line();
}

Job read_job(std::istream& in, const std::string& name) {
  JobReader reader;
  Location where{name};
  bool begun = false;
  for (std::string line; std::getline(in, line);) {
    ++where.line;
    if (line.find_first_not_of("\r ") == std::string::npos) continue;
    const auto record = Record::parse(line);
    if (!begun && (!record || record->kind != "job")) throw InputError(where, "this is not a clmodel job");
    if (!record) throw InputError(where, "this line of the job is damaged");
    begun = true;
    try {
      reader.add(*record);
      if (record->kind == "end" && record->value<std::size_t>("tasks") == reader.job.tasks.size())
        return std::move(reader.job);
    } catch (const InputError& error) {
      throw InputError(where, error.what());
    }
  }
  throw InputError(where, begun ? "the job is cut short"
                                : "there is no job; `clmodel measure --write-job FILE` makes one");
}

}  // namespace clmodel
