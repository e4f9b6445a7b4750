#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

// The model, for programs such as auto-tuners. Bad input and faulty kernels throw std::runtime_error,
// with the message that the command would print.
namespace clmodel::api {

enum class Engine { Trace, Analytic };

class Device {
 public:
  // A path, or the name of a shipped device.
  explicit Device(const std::string& name_or_path);

  // A copy with one value changed, as by `--set key=value`.
  [[nodiscard]] Device with(const std::string& key, const std::string& value) const;

 private:
  friend class Workload;
  struct State;
  std::shared_ptr<const State> state_;
};

// One strategy of one case.
struct Result {
  std::string params;
  std::string strategy;
  std::string refusal;  // why the device cannot run it; if set, what follows is not
  double seconds = 0;
  double low_seconds = 0;  // if the query asks for an interval
  double high_seconds = 0;
  std::string cause;
  std::vector<std::string> guesses;  // keys of the guessed device values that the time rests on
  std::vector<std::string> assumptions;
};

struct Query {
  std::map<std::string, std::string> params;  // as by `--param`
  std::string strategy;                       // empty for all
  Engine engine = Engine::Trace;
  bool interval = false;  // costs as much as dozens of analytic predictions
};

class Workload {
 public:
  // A workload file, or the name of a built-in family.
  explicit Workload(const std::string& name_or_path);

  // May be called from several threads at once. Asking again with the same parameters and another device
  // reuses the compilation and the execution.
  [[nodiscard]] std::vector<Result> predict(const Device& device, const Query& query = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace clmodel::api
