#include "search/plan_sweep.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "timeline/run.hpp"

namespace yesterself {
namespace {

/// Most changes leave a route shut, and to prove that takes far longer than to find an open one.
constexpr std::int64_t kSweptRouteEffort = 100'000;

std::vector<Ticks> sweptOffsets() {
  struct Pass {
    Ticks stride;
    Ticks reach;
  };
  constexpr std::array kPasses{Pass{1_seconds, 8_seconds}, Pass{15_ticks, 4_seconds},
                               Pass{5_ticks, 4_seconds}, Pass{1_ticks, 15_ticks}};
  std::vector<Ticks> offsets;
  for (const auto& [stride, reach] : kPasses) {
    for (Ticks by = stride; by <= reach; by += stride) {
      if (std::ranges::count(offsets, by) == 0) {
        offsets.insert(offsets.end(), {by, -by});
      }
    }
  }
  return offsets;
}

bool isTimedWait(const PlanStep& step) {
  return step.verb == PlanStep::Verb::wait || step.verb == PlanStep::Verb::waitUntil;
}

void addJointsOfPlan(std::span<const PlanStep> plan, LoopId loop, std::vector<Retiming>& joints) {
  joints.push_back({Retiming::Kind::wholePlan, {loop}});
  for (std::size_t index = 0; index < plan.size(); ++index) {
    const PlanStep& step = plan[index];
    if (isTimedWait(step) || step.blind) {
      joints.push_back({Retiming::Kind::stepTime, {loop, index}});
    }
    // A pause next to a wait is that wait made longer, and one between holds would let keys go.
    if (index > 0 && !isTimedWait(step) && !isTimedWait(plan[index - 1]) &&
        !(step.blind && plan[index - 1].blind)) {
      joints.push_back({Retiming::Kind::pauseBefore, {loop, index}});
    }
  }
}

void addJointsOfKeys(const Tape& tape, LoopId loop, std::vector<Retiming>& joints) {
  std::set<Ticks> moments;
  for (const Press& press : tape.presses()) {
    moments.insert({press.start, press.end() - 1_ticks});
  }
  for (const TimedClick& click : tape.clicks()) {
    moments.insert(click.tick);
  }
  for (const Ticks clock : moments) {
    joints.push_back({Retiming::Kind::keysFrom, {loop}, clock});
  }
}

/// Where the timing can change. Nothing after a step that fails can matter.
std::vector<Retiming> jointsOf(std::span<const LoopScript> loops, const CompiledLoops& compiled) {
  std::vector<Retiming> joints;
  for (std::size_t index = 0; index < compiled.tapes.size(); ++index) {
    const auto loop = static_cast<LoopId>(index);
    if (const Plan* plan = std::get_if<Plan>(&loops[index])) {
      const bool fails = compiled.failure && index + 1 == compiled.tapes.size();
      addJointsOfPlan(std::span{*plan}.first(fails ? compiled.failure->step + 1 : plan->size()),
                      loop, joints);
    } else {
      addJointsOfKeys(std::get<Tape>(loops[index]), loop, joints);
    }
  }
  return joints;
}

/// Returns false if there is no such time to take away.
bool retime(Tape& tape, const Retiming& change) {
  const Ticks from = change.clock + std::min(change.by, 0_ticks);
  if (from < 0_ticks || tape.slackAt(from) < -change.by) {
    return false;
  }
  tape.stretch(from, change.by);
  return true;
}

bool retime(Plan& plan, const Retiming& change) {
  if (change.kind == Retiming::Kind::stepTime) {
    PlanStep& step = plan[change.place.step];
    step.time += change.by;
    return step.time >= (step.blind ? 1_ticks : 0_ticks);
  }
  for (PlanStep& step : plan) {
    if (change.kind == Retiming::Kind::wholePlan && step.verb == PlanStep::Verb::waitUntil) {
      step.time += change.by;
    }
  }
  plan.insert(plan.begin() + static_cast<std::ptrdiff_t>(change.place.step),
              {.verb = PlanStep::Verb::wait, .time = change.by});
  return change.by > 0_ticks;
}

/// Takes what it simulates from `effort`.
Sliced<bool> winsWithin(const Level& level, Seed seed, std::span<const LoopScript> loops,
                        std::int64_t& effort) {
  const PlanOptions options{.routeEffort = kSweptRouteEffort};
  const CompiledLoops compiled = co_await compileLoopsInSlices(level, seed, loops, options);
  effort -= compiled.searched;
  // Each plan has been played once already, after the loops before it.
  Ticks lead;
  for (std::size_t loop = 0; loop < compiled.tapes.size(); ++loop) {
    lead += compiled.tapes[loop].length();
    effort -= std::holds_alternative<Plan>(loops[loop]) ? lead.count : 0;
  }
  RunOptions counting{.explain = false};
  counting.onWorld = [&effort](const World&) { --effort; };
  const RunResult result = co_await runTapesInSlices(level, seed, compiled.tapes, counting);
  co_return result.outcome == Outcome::won;
}

}  // namespace

Sliced<std::optional<Retiming>> sweepTimings(const Level& level, Seed seed,
                                             std::span<const LoopScript> loops,
                                             const CompiledLoops& compiled, std::int64_t effort) {
  const std::vector<Retiming> joints = jointsOf(loops, compiled);
  const std::vector<Ticks> offsets = sweptOffsets();
  for (std::size_t turn = 0; turn < offsets.size() * joints.size() && effort > 0; ++turn) {
    co_await kSliceEnd;
    Retiming change = joints[turn % joints.size()];
    change.by = offsets[turn / joints.size()];
    const std::size_t loop = indexOf(change.place.loop);
    LoopScript changed = loops[loop];
    if (!std::visit([&](auto& script) { return retime(script, change); }, changed)) {
      continue;
    }
    // The loops before it make the keys that they did.
    const auto before = std::span{compiled.tapes}.first(loop);
    const auto after = loops.subspan(loop + 1);
    std::vector<LoopScript> scripts(before.begin(), before.end());
    scripts.push_back(std::move(changed));
    scripts.insert(scripts.end(), after.begin(), after.end());

    const bool wins = co_await winsWithin(level, seed, scripts, effort);
    if (wins) {
      co_return change;
    }
  }
  co_return std::nullopt;
}

}  // namespace yesterself
