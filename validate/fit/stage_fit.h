#pragma once

#include <optional>
#include <string>
#include <vector>

#include "validate/fit/dial.h"
#include "validate/fit/probe_model.h"

namespace clmodel::fitting {

// Fits one stage of the plan, in steps that each leave their result in the device.
class StageFit {
 public:
  // Values that have no probes are left out.
  StageFit(const Stage& stage, const ProbeSet& probes, ProbeModel& model, Device& device);

  // Makes the rates and delays cost nothing, so that wrong guesses hide no other value's effect.
  void clear(unsigned with_traits = 0);
  // Gives each rate and delay the value that alone explains its probes.
  void estimate(Engine engine);
  // Tries the options of each choice, and keeps the present one unless another is clearly better.
  void choose();
  void refine(Engine engine = Engine::Trace);
  // Marks the values as measured, or takes those that the probes do not determine from `start`.
  // `noise` is the deviation to expect of a residual.
  void judge(const Device& start, double noise);

  [[nodiscard]] const Probes& probes() const { return all_; }
  [[nodiscard]] const std::vector<double>& residuals() const { return solution_.residuals; }

 private:
  struct Value {
    Dial dial;
    Probes probes;
    std::string source;
    std::optional<double> estimate;  // of its cost
  };
  struct Alternatives {
    Choice choice;
    Probes probes;
  };

  [[nodiscard]] std::optional<double> explain(const Dial& dial, const Probe& probe, Engine engine) const;
  void choose(const Alternatives& alternatives);
  [[nodiscard]] double loss(const Device& device) const;
  void judge(const Value& value, double error, const Device& start, double deviation);

  ProbeModel& model_;
  Device& device_;
  std::vector<Value> values_;
  std::vector<Alternatives> choices_;
  Probes all_;  // of the values
  Solution solution_;
};

}  // namespace clmodel::fitting
