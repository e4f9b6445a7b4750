#include "cli/sweep.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <iostream>
#include <limits>
#include <mutex>

#include "cli/progress.h"
#include "model/text.h"

namespace clmodel {
namespace {

// One strategy of one case, as one compiler sees it. Built by whichever thread needs it first.
struct Prepared {
  std::mutex building;
  std::shared_ptr<const Candidate> candidate;
  std::unique_ptr<Predictor> predictor;
};

// Lives, with its predictors, as long as a batch of it is in flight.
struct ActiveCase {
  Case source;
  std::vector<Prepared> prepared;  // by device file, then by strategy
};

// One case on a stretch of the device grid.
struct Batch {
  std::shared_ptr<ActiveCase> active;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::uint64_t progress = 0;
  std::vector<Comparison> comparisons;
  std::exception_ptr error;  // raised in order, so that threads do not decide which one the user sees
};

void add_transfer_guesses(Outcome& outcome, const Device& device) {
  const auto& [copies, tiling] = outcome.transfers;
  for (const auto& [key, cost] :
       {std::pair("transfer.bandwidth", copies), {"transfer.tiling_bandwidth", tiling}}) {
    const auto mark = device.provenance.find(key);
    if (cost.value > 0 && mark != device.provenance.end() && mark->second.basis == Basis::Guessed) {
      outcome.prediction.guesses.emplace_back(key);
    }
  }
}

class Sweep {
 public:
  Sweep(CaseStream& cases, const DeviceGrid& devices, Compiler& compiler, const SweepOptions& options)
      : cases_(cases),
        devices_(devices),
        compiler_(compiler),
        options_(options),
        sweeps_params_(cases.sweeps()) {}

  void run(View& view) {
    using tbb::filter_mode;
    Progress progress("Predicted", cases_.size() * devices_.size());
    const bool shares_terminal = view.streams() && isatty(STDOUT_FILENO) != 0;
    const auto produce = [&](tbb::flow_control& flow) {
      Batch batch = next_batch();
      if (!batch.active) flow.stop();
      return batch;
    };
    const auto compute = [&](Batch batch) {
      try {
        for (auto i = batch.first; i < batch.last; ++i)
          batch.comparisons.push_back(compare(*batch.active, devices_.at(i)));
      } catch (...) {
        batch.error = std::current_exception();
      }
      batch.active.reset();
      return batch;
    };
    const auto consume = [&](const Batch& batch) {
      if (shares_terminal) progress.clear();
      for (const Comparison& comparison : batch.comparisons) view.add(comparison);
      std::cout.flush();
      if (batch.error) std::rethrow_exception(batch.error);
      progress.update(batch.progress);
    };
    tbb::parallel_pipeline(2 * std::size_t(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, Batch>(filter_mode::serial_in_order, produce) &
                               tbb::make_filter<Batch, Batch>(filter_mode::parallel, compute) &
                               tbb::make_filter<Batch, void>(filter_mode::serial_in_order, consume));
    progress.clear();
    view.finish();
  }

 private:
  // Shards take whole cases while there are enough, so that no kernel is compiled in two of them.
  Batch next_batch() {
    const Shard& shard = options_.shard;
    const std::uint64_t stretch = std::clamp<std::uint64_t>(devices_.size() / 256, 1, 32);
    for (;;) {
      if (!active_ || next_device_ == devices_.size()) {
        std::optional<Case> next = cases_.next();
        if (!next) return {};
        const std::size_t slots = next->rows.size() * devices_.files().size();
        active_ = std::make_shared<ActiveCase>(ActiveCase{*std::move(next), std::vector<Prepared>(slots)});
        next_device_ = 0;
        ++cases_begun_;
      }
      Batch batch{active_, next_device_, std::min(next_device_ + stretch, devices_.size())};
      next_device_ = batch.last;
      batch.progress = (cases_begun_ - 1) * devices_.size() + batch.last;
      ++batches_begun_;
      const std::uint64_t turn = cases_.size() >= 4 * shard.count ? cases_begun_ : batches_begun_;
      if (turn % shard.count == shard.index % shard.count) return batch;
    }
  }

  // Device files with equal compiler settings share a predictor, and with it the execution.
  Prepared& prepare(ActiveCase& active, std::size_t strategy, std::size_t file) const {
    const auto& files = devices_.files();
    const CompilerSettings& settings = files[file]->compiler;
    const auto twin =
        std::ranges::find_if(files, [&](const auto& other) { return other->compiler == settings; });
    Prepared& prepared = active.prepared[(twin - files.begin()) * active.source.rows.size() + strategy];
    const std::scoped_lock lock(prepared.building);
    if (!prepared.predictor) {
      const auto signature_of = [&](const KernelSource& source) {
        return compiler_.signature(source, settings);
      };
      prepared.candidate =
          std::make_shared<const Candidate>(candidate_of(active.source.rows[strategy], signature_of));
      prepared.predictor = std::make_unique<Predictor>(compiler_, *prepared.candidate);
    }
    return prepared;
  }

  Outcome predict(ActiveCase& active, std::size_t strategy, std::size_t file, const Device& device,
                  PredictOptions options) const {
    // Isolated, so that a thread that holds a predictor's lock never picks up a task that needs it.
    return tbb::this_task_arena::isolate([&] {
      Outcome outcome{active.source.rows[strategy].strategy};
      try {
        const Prepared& prepared = prepare(active, strategy, file);
        outcome.candidate = prepared.candidate;
        outcome.prediction = prepared.predictor->predict(device, options);
        outcome.transfers = transfer_cost(*prepared.candidate, device);
        if (options_.transfers && outcome.prediction.runs()) add_transfer_guesses(outcome, device);
      } catch (const InvalidGroupSize& error) {
        // A grid of shapes is bound to hold some that do not fit the launch.
        if (!sweeps_params_) throw;
        outcome.prediction.refusal = error.what();
      } catch (const InputError& fault) {
        throw in_context(fault, active.source.rows[strategy]);
      }
      return outcome;
    });
  }

  Comparison compare(ActiveCase& active, const DevicePoint& target) const {
    const std::vector<Row>& rows = active.source.rows;
    const Workload& workload = *rows.front().workload;
    Comparison comparison{name_of(workload), description_of(workload), rows.front().params(),
                          active.source.point, target};
    comparison.outcomes.resize(rows.size());
    std::vector<std::exception_ptr> errors(rows.size());
    tbb::parallel_for(std::size_t{0}, rows.size(), [&](std::size_t strategy) {
      try {
        comparison.outcomes[strategy] =
            predict(active, strategy, target.file, *target.device, options_.predict);
      } catch (...) {
        errors[strategy] = std::current_exception();
      }
    });
    for (const std::exception_ptr& error : errors) {
      if (error) std::rethrow_exception(error);
    }
    rank(comparison, options_.transfers);
    if (options_.sensitivity) {
      comparison.sensitivity =
          analyse_sensitivity(*target.device, rows.size(), [&](std::size_t strategy, const Device& device) {
            const Outcome outcome = predict(active, strategy, target.file, device,
                                            {options_.predict.engine, options_.predict.exhaustive});
            if (!outcome.prediction.runs()) return std::numeric_limits<double>::infinity();
            return outcome.time(options_.transfers).value;
          });
    }
    return comparison;
  }

  CaseStream& cases_;
  const DeviceGrid& devices_;
  Compiler& compiler_;
  const SweepOptions& options_;
  bool sweeps_params_;
  std::shared_ptr<ActiveCase> active_;
  std::uint64_t next_device_ = 0;
  std::uint64_t cases_begun_ = 0;
  std::uint64_t batches_begun_ = 0;
};

}  // namespace

Shard parse_shard(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const double index = parse_number(parts.front()).value_or(-1);
  const double count = parse_number(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 0 || index > count || count < 1 || count > 1e9 ||
      index != std::round(index) || count != std::round(count)) {
    throw InputError(fmt::format("--shard {}: expected I/N with I from 1 to N, or from 0 to N - 1", text));
  }
  return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

void run_sweep(CaseStream& cases, const DeviceGrid& devices, Compiler& compiler, const SweepOptions& options,
               View& view) {
  Sweep(cases, devices, compiler, options).run(view);
}

}  // namespace clmodel
