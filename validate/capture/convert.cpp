#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <mutex>

#include "model/files.h"
#include "model/workload/workload.h"
#include "sim/compile/compiler.h"
#include "validate/capture/capture.h"
#include "validate/capture/workload_text.h"
#include "validate/job/job.h"
#include "validate/job/statistics.h"

namespace clmodel {
namespace {

namespace fs = std::filesystem;

struct Spooled {
  fs::path stem;
  RecordedLaunch recorded;
  std::string name;
  std::string problem;
};

// Leaves out launches that the driver refused, and those whose record the layer could not finish.
std::vector<Spooled> read_spool(const fs::path& spool, std::vector<std::string>& left_out) {
  std::vector<Spooled> all;
  for (const auto& entry : fs::directory_iterator(spool)) {
    if (entry.path().extension() != ".job") continue;
    Spooled spooled{fs::path(entry.path()).replace_extension()};
    const std::string tally = read_binary_file(spooled.stem.string() + ".tally");
    std::memcpy(&spooled.recorded.tally, tally.data(), std::min(tally.size(), sizeof(Tally)));
    if (spooled.recorded.tally.calls == 0) continue;
    try {
      std::ifstream file(entry.path());
      spooled.recorded.launch = read_job(file, "").tasks.at(0).candidate.steps.at(0);
      all.push_back(std::move(spooled));
    } catch (const InputError&) {
      left_out.emplace_back("a launch: its record is incomplete; the disk may be full");
    }
  }
  std::ranges::sort(all, {}, [](const Spooled& spooled) { return spooled.recorded.tally.began; });
  const std::size_t digits = std::to_string(all.size()).size();
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i].name = fmt::format("{:0{}}-{}", i + 1, digits, all[i].recorded.launch.source.kernel);
  return all;
}

class Converter {
 public:
  explicit Converter(fs::path folder) : folder_(std::move(folder)) {}

  void convert(Spooled& spooled) {
    RecordedLaunch recorded = spooled.recorded;
    KernelSource source = recorded.launch.source;
    const std::string source_path = store("sources", source.kernel + "-", source.files.at(0).text, ".cl");
    source.files[0].path = (folder_ / source_path).string();
    const SignatureOf signature_of = [&](const KernelSource& of) { return compiler_.signature(of, {}); };
    try {
      for (std::size_t i = 0; i < recorded.launch.allocations.size(); ++i) {
        const std::string path = fmt::format("{}.{}.bytes", spooled.stem.string(), i);
        recorded.contents.push_back(read_binary_file(path));
        fs::remove(path);
      }
      const std::string text =
          workload_text(recorded, signature_of(source), source_path,
                        [&](std::string_view bytes) { return store("data", "", bytes, ".bin"); });
      // One workload that does not load would stop every command on the folder.
      const fs::path path = folder_ / (spooled.name + ".yaml");
      candidate_of(rows_of({parse_workload(text, path)}).at(0), signature_of);
      write_file(path.string(), text);
    } catch (const InputError& error) {
      spooled.problem = error.what();
    }
  }

 private:
  // Files are named by their contents, so launches share them.
  std::string store(const char* subfolder, const std::string& prefix, std::string_view bytes,
                    const char* extension) {
    std::string name = fmt::format("{}/{:.64}{:016x}{}", subfolder, prefix, hash_of(bytes), extension);
    const std::scoped_lock lock(mutex_);
    fs::create_directories(folder_ / subfolder);
    if (!fs::exists(folder_ / name)) write_file((folder_ / name).string(), bytes);
    return name;
  }

  fs::path folder_;
  Compiler compiler_;
  std::mutex mutex_;
};

}  // namespace

void convert_spool(const fs::path& spool, const fs::path& folder, Capture& capture) {
  // On a full disk the layer cannot even note what it left out.
  if (fs::space(spool).available == 0)
    capture.left_out.emplace_back("some launches, perhaps: the disk is full");
  std::vector<Spooled> all = read_spool(spool, capture.left_out);
  Converter converter(folder);
  tbb::parallel_for_each(all, [&](Spooled& spooled) { converter.convert(spooled); });

  std::string table = "workload,params,strategy,time_s,spread,calls\n";
  for (const Spooled& spooled : all) {
    const std::string& kernel = spooled.recorded.launch.source.kernel;
    if (!spooled.problem.empty()) {
      capture.left_out.push_back(kernel + ": " + spooled.problem);
      continue;
    }
    const Tally& tally = spooled.recorded.tally;
    std::vector<double> times(tally.seconds.begin(), tally.seconds.end());
    std::erase(times, 0.0);
    const std::uint64_t group_size = volume(spooled.recorded.launch.range.local.value_or(Size3{}));
    capture.launches.push_back({spooled.name, kernel, tally.calls, {median(times)}, group_size});
    if (!times.empty())
      table += fmt::format("{},,{},{:.5g},{:.3f},{}\n", spooled.name, kernel, median(times), spread_of(times),
                           tally.calls);
  }
  if (!capture.launches.empty()) write_file((folder / "measured.csv").string(), table);

  std::ifstream notes(spool / "notes");
  for (std::string line; std::getline(notes, line);) capture.left_out.push_back(line);
  std::ranges::sort(capture.left_out);
  capture.left_out.erase(std::unique(capture.left_out.begin(), capture.left_out.end()),
                         capture.left_out.end());
}

}  // namespace clmodel
