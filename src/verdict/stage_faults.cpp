#include "verdict/stage_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "files/replay/result_json.hpp"

namespace yesterself {
namespace {

using Lines = std::vector<std::string>;

/// The events of a run so far.
class EventLog {
 public:
  void add(LoopId loop, const Event& event) { byKind_[event.kind].push_back({loop, event}); }

  std::int64_t count(const EventPattern& pattern) const {
    const auto events = byKind_.find(pattern.kind);
    return events == byKind_.end() ? 0
                                   : std::ranges::count_if(events->second, [&](const auto& one) {
                                       return pattern.matches(one.loop, one.event);
                                     });
  }

 private:
  std::map<EventKind, std::vector<LoopEvent>> byKind_;
};

Lines faultsOfStage(const Level& level, const Expectation& stage, const RunResult& result,
                    const EventLog& events) {
  Lines faults;
  if (stage.namesLoop && result.loop != stage.loop) {
    faults.emplace_back("the run never got to that loop");
  } else {
    faults = differences(stage, resultJson(level, result));
    for (const EventPattern& pattern : stage.events) {
      if (std::optional<std::string> fault = countFault(pattern, events.count(pattern))) {
        faults.push_back(std::move(*fault));
      }
    }
  }
  if (faults.empty()) {
    return faults;
  }
  const std::string moment =
      (stage.namesLoop ? fmt::format("in loop {}, ", indexOf(stage.loop) + 1) : "") +
      (stage.until ? fmt::format("at tick {}, ", stage.until->count) : "");
  for (std::string& line : faults) {
    line.insert(0, moment);
  }
  faults.push_back("the run was " + resultSentence(level, result));
  return faults;
}

/// Stages that one run can judge, by their ticks. They are of one loop, and all or none of them
/// name a tick.
using Sitting = std::multimap<std::optional<Ticks>, std::size_t>;

Sliced<Done> judgeSitting(const Level& level, const Replay& replay, std::span<const Tape> tapes,
                          Sitting waiting, std::vector<Lines>& faults) {
  EventLog events;
  const auto judgeUpTo = [&](std::optional<Ticks> tick, const RunResult& result) {
    for (; !waiting.empty() && waiting.begin()->first <= tick; waiting.erase(waiting.begin())) {
      const std::size_t index = waiting.begin()->second;
      faults[index] = faultsOfStage(level, replay.expectations[index], result, events);
    }
  };
  RunOptions options{.until = waiting.rbegin()->first};
  options.onTick = [&](const RunResult& now) { judgeUpTo(now.world.tick, now); };
  options.onEvent = [&](LoopId loop, const Event& event) { events.add(loop, event); };
  const RunResult end = co_await runReplayInSlices(level, replay, tapes, options);
  judgeUpTo(options.until, end);
  co_return Done{};
}

}  // namespace

Sliced<Lines> faultsOfStages(const Level& level, const Replay& replay,
                             std::span<const Tape> tapes) {
  const std::vector<Expectation>& stages = replay.expectations;
  std::map<std::pair<LoopId, bool>, Sitting> sittings;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const Expectation& stage = stages[index];
    sittings[{stage.loop, stage.until.has_value()}].emplace(stage.until, index);
  }
  std::vector<Lines> byStage(stages.size());
  for (const auto& sitting : sittings) {
    const std::size_t loops = std::min(indexOf(sitting.first.first) + 1, tapes.size());
    co_await judgeSitting(level, replay, tapes.first(loops), sitting.second, byStage);
  }
  Lines faults;
  for (const Lines& lines : byStage) {
    faults.insert(faults.end(), lines.begin(), lines.end());
  }
  co_return faults;
}

}  // namespace yesterself
