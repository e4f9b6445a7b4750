#include "model/analytic/wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace clmodel {
namespace {

using Kind = Resource::Kind;

struct PipeName {
  const char* key;
  const char* words;
};
constexpr EnumArray<OpClass, PipeName> pipe_names{{{{"float", "float arithmetic"},
                                                    {"double", "double arithmetic"},
                                                    {"half", "half arithmetic"},
                                                    {"integer", "integer arithmetic"},
                                                    {"integer_multiply", "integer multiplies"},
                                                    {"convert", "conversions"},
                                                    {"special", "special functions"},
                                                    {"uniform", "scalar arithmetic"}}}};

const Stream* stream_of(const Scenario& scenario, const Blame& blame) {
  const std::size_t flow = blame.charge.flow;
  return flow == Charge::none ? nullptr : &scenario.summary.streams[scenario.summary.flows[flow].stream];
}

// Sums the blames that are `alike`, and returns one of the largest kind with the whole kind's share.
template <class Alike>
std::vector<Blame> merged(const std::vector<Blame>& blames, Alike alike) {
  std::vector<Blame> kinds;
  for (const Blame& blame : blames) {
    const auto kind = std::ranges::find_if(kinds, [&](const Blame& other) { return alike(blame, other); });
    if (kind == kinds.end()) {
      kinds.push_back(blame);
    } else {
      kind->share += blame.share;
    }
  }
  std::ranges::sort(kinds, std::greater{}, &Blame::share);
  return kinds;
}

std::string describe_arithmetic(const Scenario& scenario, const Resource& resource) {
  const std::string what = resource.kind == Kind::Pipe
                               ? pipe_names[static_cast<OpClass>(resource.index)].words
                               : "arithmetic and addressing";
  const double active = scenario.summary.active_lanes;
  return active < 0.7 ? fmt::format("{}, with {:.0f}% of lanes active", what, active * 100) : what;
}

std::string describe(const Scenario& scenario, const Blame& blame) {
  const Stream* stream = stream_of(scenario, blame);
  std::string object = stream != nullptr ? stream->name : "";
  if (stream != nullptr && stream->kind == AccessKind::Local && scenario.device.local_is_emulated()) {
    object += " (emulated local memory)";
  }
  const std::string level =
      blame.charge.level != Charge::none ? scenario.device.levels[blame.charge.level].name : "";
  const char* accesses = stream != nullptr && stream->direction != Direction::Read ? "writes to" : "reads of";
  switch (blame.charge.cause) {
    case Cause::Launch: return "launch cost";
    case Cause::Dispatch: return "starting many small work-groups";
    case Cause::Arithmetic: return describe_arithmetic(scenario, *blame.resource);
    case Cause::DramBandwidth: return "DRAM bandwidth, most for " + object;
    case Cause::CacheBandwidth:
      return fmt::format("{}{} bandwidth, most for {}", level, level.ends_with("cache") ? "" : " cache",
                         object);
    case Cause::Uncoalesced:
      if (stream->channel_imbalance > 1.5 &&
          scenario.device.levels[blame.charge.level].kind == LevelKind::Dram) {
        return fmt::format("{} {} crowd into few DRAM channels", accesses, object);
      }
      return fmt::format("uncoalesced {} {}", accesses, object);
    case Cause::LocalBandwidth: return "local memory bandwidth for " + object;
    case Cause::BankConflicts: return "bank conflicts on " + object;
    case Cause::ConstantSerialisation: return fmt::format("divergent constant reads of {} serialise", object);
    case Cause::TextureRate: return "texture fetch rate for " + object;
    case Cause::Atomics: return "atomics on " + object;
    case Cause::Barriers: return "waiting at barriers";
    default: break;
  }
  const std::string waiting = stream != nullptr ? "waiting for " + object : "dependent instructions";
  const double occupancy = scenario.occupancy.fraction;
  const bool few_warps = occupancy < 0.5 && scenario.device.compute.style == ExecutionStyle::Warps;
  return few_warps ? fmt::format("{}, at {:.0f}% occupancy", waiting, occupancy * 100) : waiting;
}

// Calls `use` with the two parts of each key that the blame's cost comes from.
template <class Use>
void for_each_key(const Scenario& scenario, const Blame& blame, Use use) {
  const Stream* stream = stream_of(scenario, blame);
  if (!blame.resource) {
    if (blame.charge.cause == Cause::Launch) return use("dispatch", "launch");
    if (blame.charge.cause == Cause::Dispatch) return use("dispatch", "group_latency");
    if (blame.charge.cause == Cause::Barriers) return use("compute", "barrier_latency");
    if (stream == nullptr) return use("pipes.float", "latency");
    for (const std::size_t level : scenario.path_of(*stream))
      use(scenario.device.levels[level].name, "latency");
    return;
  }
  const auto of_level = [&](std::initializer_list<const char*> members) {
    for (const char* member : members) use(scenario.device.levels[blame.charge.level].name, member);
  };
  switch (blame.resource->kind) {
    case Kind::Issue: return use("compute", "issue_interval");
    case Kind::Pipe:
      return use(std::string("pipes.") + pipe_names[static_cast<OpClass>(blame.resource->index)].key, "rate");
    case Kind::Requests: return use("compute", "request_rate");
    case Kind::Level: return of_level({"bandwidth", "line_rate"});
    case Kind::Link: return of_level({"port_bandwidth"});
    case Kind::Texture: return use("texture", "fetch_rate");
    case Kind::Atomics: return of_level({"atomic_rate", "atomic_interval"});
    case Kind::Dispatch: return use("dispatch", "group_rate");
  }
}

}  // namespace

std::string describe_main_cause(const Scenario& scenario, const std::vector<Blame>& blames) {
  const auto same_cause = [](const Blame& a, const Blame& b) { return a.charge.cause == b.charge.cause; };
  const Blame main = merged(blames, same_cause).front();
  for (const Blame& blame : merged(blames, [&](const Blame& a, const Blame& b) {
         return same_cause(a, b) && a.resource == b.resource &&
                stream_of(scenario, a) == stream_of(scenario, b);
       })) {
    if (same_cause(blame, main)) return describe(scenario, blame);
  }
  return {};
}

std::vector<std::string> guesses_behind(const Scenario& scenario, const std::vector<Blame>& blames) {
  constexpr double notable_share = 0.05;
  std::vector<std::string> keys;
  const auto use = [&](const std::string& section, const char* member) {
    std::string key = section + "." + member;
    const auto found = scenario.device.provenance.find(key);
    const bool guessed = found != scenario.device.provenance.end() && found->second.basis == Basis::Guessed;
    if (guessed && std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
  };
  for (const Blame& blame : merged(blames, [&](const Blame& a, const Blame& b) {
         return a.resource == b.resource && a.charge.level == b.charge.level &&
                (a.resource ||
                 (a.charge.cause == b.charge.cause && stream_of(scenario, a) == stream_of(scenario, b)));
       })) {
    if (blame.share >= notable_share) for_each_key(scenario, blame, use);
  }
  use("compute", "clock");
  return keys;
}

}  // namespace clmodel
