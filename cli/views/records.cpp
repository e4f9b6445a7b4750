#include "cli/views/records.h"

namespace clmodel {

std::vector<std::string> record_columns() {
  return {"workload", "params", "strategy",  "device", "set",     "time_s",   "status",   "low_s", "high_s",
          "rank",     "ratio",  "too_close", "cause",  "queue_s", "copies_s", "tiling_s", "calls"};
}

Cells record_of(const Comparison& comparison, const Outcome& outcome) {
  const Device& device = comparison.device();
  const Prediction& prediction = outcome.prediction;
  // Nothing here is shown to people, and wording each number would take most of a sweep's time.
  const auto number = [&](double value) { return prediction.runs() ? Cell(value, "") : Cell(); };
  const Seconds queue = device.dispatch.queue.at(device.compute.clock) / device.compute.clock;
  return {comparison.workload,
          comparison.params,
          outcome.strategy,
          device.name,
          to_string(comparison.target.settings),
          number(prediction.time.value),
          prediction.runs() ? "ok" : prediction.refusal,
          prediction.interval ? number(prediction.interval->low.value) : Cell(),
          prediction.interval ? number(prediction.interval->high.value) : Cell(),
          number(outcome.rank),
          number(outcome.ratio),
          number(outcome.too_close ? 1 : 0),
          prediction.explanation,
          number(queue.value),
          number(outcome.transfers.copies.value),
          number(outcome.transfers.tiling.value),
          number(outcome.candidate ? double(outcome.candidate->calls) : 0)};
}

}  // namespace clmodel
