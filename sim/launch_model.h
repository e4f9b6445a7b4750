#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "sim/predictor.h"
#include "sim/refusal.h"
#include "sim/replay/priced_kernel.h"

namespace clmodel {

struct LaunchPrograms {
  std::shared_ptr<const Program> optimised;
  std::shared_ptr<const Program> literal;  // to look for faults in; optional
};

// One compiled launch at one group size. It executes when first asked, and prices that execution once for
// each structure of device. May be called from several threads at once.
class LaunchModel {
 public:
  // `launch` must outlive the model.
  LaunchModel(LaunchPrograms programs, const Launch& launch, const Size3& group_size);

  [[nodiscard]] std::string refusal(const Device& device) const;
  [[nodiscard]] const Execution& execution();
  [[nodiscard]] Prediction predict(const Device& device, PredictOptions options,
                                   std::span<const double> intervening_bytes = {});

 private:
  std::shared_ptr<const PricedKernel> priced_for(const Device& device);
  [[nodiscard]] std::vector<std::string> assumptions() const;

  LaunchPrograms programs_;
  const Launch& launch_;
  Size3 group_size_;
  Requirements requirements_;
  std::mutex mutex_;
  std::unique_ptr<const Executor> executor_;
  std::unique_ptr<const Execution> execution_;
  std::list<std::pair<Device, std::shared_ptr<const PricedKernel>>>
      priced_;  // by structure, the newest first
};

}  // namespace clmodel
