#include "verdict/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "files/replay/plan_steps.hpp"
#include "files/replay/replay_file.hpp"
#include "search/plan.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

// In simulated ticks.
constexpr std::int64_t kNarrationEffort = 8'000'000;
constexpr std::int64_t kNarratedRouteEffort = 150'000;

/// Writes down the steps of one loop's live self as it watches.
class Narrator {
 public:
  Narrator(const Level& level, const Tape& tape, LoopId loop)
      : level_(level), tape_(tape), loop_(loop) {}

  /// `world` is about to take a tick.
  void watch(const World& world) {
    constexpr Ticks kShortestStand{8};
    const Self& self = world.live();
    if (self.presence != Presence::out || !takesTick(self.body, world.tick)) {
      return;
    }
    if (world.coreHolder == loop_ && !std::exchange(hasCore_, true)) {
      say("go core");
    }
    const Input input = tape_.inputAt(self.clock);
    const std::vector<std::string> deed = deedOf(input, self);
    if (input.held.empty() && deed.empty() && isSupported(self)) {
      place_ = ++stood_ <= kShortestStand ? placeText(self) : place_;
      return;
    }
    if (stood_ >= kShortestStand || !deed.empty()) {
      say(stood_ >= kShortestStand ? place_ : placeText(self));
      say(fmt::format("wait until {:.2f}", world.tick.count / double{kTicksPerSecond}));
    }
    for (const std::string& step : deed) {
      say(step);
    }
    stood_ = 0_ticks;
  }

  Plan plan;

 private:
  static std::string placeText(const Self& self) {
    if (self.body.footing.on == Footing::On::head) {
      return fmt::format("go on self {}", self.body.footing.index + 1);
    }
    return fmt::format("go {},{}", tileOf(self.body).x, tileOf(self.body).y);
  }

  static std::vector<std::string> deedOf(const Input& input, const Self& self) {
    const std::string face = self.facing == Facing::left ? "face left" : "face right";
    if (input.click) {
      const Tile tile = tileAt({toSubpixels(input.click->x), toSubpixels(input.click->y)});
      return {fmt::format("click {},{}", tile.x, tile.y)};
    }
    if (input.pressed.has(Key::warp)) {
      return {"warp"};
    }
    if (input.pressed.has(Key::use)) {
      return {face, "use"};
    }
    if (input.pressed.has(Key::drop)) {
      return {face, input.held.has(Key::up) ? "throw" : "drop"};
    }
    return {};
  }

  void say(const std::string& text) {
    auto parsed = parsePlanStep(text, level_, loop_);
    if (auto* step = std::get_if<PlanStep>(&parsed)) {
      plan.push_back(std::move(*step));
    }
  }

  const Level& level_;
  const Tape& tape_;
  LoopId loop_;
  bool hasCore_ = false;
  Ticks stood_;
  std::string place_;  ///< Where that stand began.
};

using Plans = std::vector<std::optional<Plan>>;

/// Keeps the plans in `told` if they win. Takes what it simulates from `effort`.
Sliced<bool> adopt(const Level& level, Seed seed, Plans plans, Narration& told,
                   std::int64_t& effort) {
  std::vector<LoopScript> scripts;
  bool settled = true;  // The keys of a plan can change only if it or an earlier one does.
  for (std::size_t loop = 0; loop < plans.size(); ++loop) {
    const std::optional<Plan>& plan = plans[loop];
    const std::optional<Plan>& was = told.plans[loop];
    if (plan && plan->size() > kMaxPlanSteps) {
      co_return false;
    }
    settled = settled && (!plan || (was && was->size() == plan->size()));
    scripts.push_back(plan && !settled ? LoopScript{*plan} : LoopScript{told.tapes[loop]});
  }
  const PlanOptions options{.routeEffort = kNarratedRouteEffort};
  CompiledLoops compiled = co_await compileLoopsInSlices(level, seed, scripts, options);
  effort -= compiled.searched;
  for (const Tape& tape : told.tapes) {
    effort -= std::int64_t{tape.length().count} * 2;
  }
  if (compiled.failure || compiled.tapes.size() != plans.size()) {
    co_return false;
  }
  const bool wins = co_await tapesWinInSlices(level, seed, compiled.tapes);
  if (wins) {
    told = {std::move(compiled.tapes), std::move(plans)};
  }
  co_return wins;
}

/// Tries the loop without each run of `count` steps, from the end.
Sliced<Done> shorten(const Level& level, Seed seed, std::size_t loop, std::ptrdiff_t count,
                     Narration& told, std::int64_t& effort) {
  std::ptrdiff_t end = told.plans[loop] ? std::ssize(*told.plans[loop]) - 1 : 0;
  while (end >= count && effort > 0) {
    Plans plans = told.plans;
    plans[loop]->erase(plans[loop]->begin() + (end - count), plans[loop]->begin() + end);
    const bool shorter = co_await adopt(level, seed, std::move(plans), told, effort);
    end -= shorter ? count : 1;
  }
  co_return Done{};
}

}  // namespace

Sliced<Done> narrate(const Level& level, Seed seed, Narration& told) {
  const std::vector<Tape> tapes = told.tapes;
  std::vector<Narrator> narrators;
  narrators.reserve(tapes.size());
  for (std::size_t loop = 0; loop < tapes.size(); ++loop) {
    narrators.emplace_back(level, tapes[loop], static_cast<LoopId>(loop));
  }
  RunOptions options{.explain = false};
  options.onWorld = [&](const World& world) { narrators[indexOf(world.liveId())].watch(world); };
  co_await runTapesInSlices(level, seed, tapes, options);

  std::int64_t effort = kNarrationEffort;
  Plans all(tapes.size());
  std::ranges::transform(narrators, all.begin(), &Narrator::plan);
  const bool allTold = co_await adopt(level, seed, all, told, effort);
  for (std::size_t loop = tapes.size(); !allTold && loop-- > 0;) {
    Plans some = told.plans;
    some[loop] = all[loop];
    co_await adopt(level, seed, std::move(some), told, effort);
  }
  for (const std::ptrdiff_t count : {4, 2, 1}) {
    for (std::size_t loop = tapes.size(); loop-- > 0;) {
      co_await shorten(level, seed, loop, count, told, effort);
    }
  }
  co_return Done{};
}

}  // namespace yesterself
