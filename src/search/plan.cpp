#include "search/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "search/route.hpp"
#include "sim/hasher.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

constexpr Ticks kMostLateness{15};
constexpr Ticks kLongestSignalWait = 600_seconds;

/// Plays a plan's steps, and writes down the keys.
class Performer {
 public:
  Performer(const Level& level, const World& start, std::span<const Tape> elders)
      : level_(level), elders_(elders), deck_(level, elders), world_(start) {}

  bool ended() const { return world_.failure || world_.live().presence != Presence::out; }
  Tile tile() const { return tileAt(centreOf(world_.live().body)); }
  const Tape& tape() const { return tape_; }

  /// A tape has no way to say that it ends by standing about, and a run stops where it does. So a
  /// last press of `left` with `right`, which cancel, marks the end of the plan.
  Tape finishedTape() const {
    Tape tape = tape_;
    const Ticks clock = world_.live().clock;
    if (!tape.warp() && (clock > tape.length() || world_.failure)) {
      tape.append(std::max(clock - 1_ticks, tape.length()),
                  inputAfter({}, {Key::left, Key::right}));
    }
    return tape;
  }

  void hold(KeySet keys, Ticks length) {
    for (Ticks taken; taken < length && !ended(); ++taken) {
      play(inputAfter(held_, keys));
    }
  }

  /// A person who is late to change keys is still holding the last ones.
  void dawdle(Ticks length) { hold(held_, length); }

  /// Returns why it could not be done.
  std::optional<std::string> perform(const PlanStep& step) {
    if (!step.blind) {
      held_ = {};
    }
    std::optional<std::string> fault = carryOut(step);
    if (!step.blind) {
      held_ = {};
    }
    return fault;
  }

 private:
  std::optional<std::string> carryOut(const PlanStep& step) {
    using enum PlanStep::Verb;
    switch (step.verb) {
      case goTile:
        return go(goalAt(step.tile), step);
      case goCore:
        return go(goalWithCore(level_), step);
      case goPod:
        return go(goalInPod(level_), step);
      case goOnSelf:
        return go(goalOnSelf(step.self), step);
      case goOnThing:
        return go(goalOnThing(level_, step.thing), step);
      case waitFor:
        return waitForSignal(step.term);
      case warp:
        return goAndWarp(step);
      case waitUntil:
        while (world_.tick < step.time && !ended()) {
          play({});
        }
        break;
      case face:
        turn(step.keys);
        break;
      case click:
        play(
            {.click = Click{toPixels(tileMiddle(step.tile.x)), toPixels(tileMiddle(step.tile.y))}});
        break;
      default:
        this->hold(step.keys, step.time);
    }
    return std::nullopt;
  }

  /// One of the self's own ticks.
  void play(const Input& input) {
    const Ticks clock = world_.live().clock;
    tape_.append(clock, input);
    held_ = input.held;
    while (world_.live().clock == clock && !ended()) {
      deck_.advance(world_, input);
    }
  }

  void turn(KeySet key) {
    if (sign(world_.live().facing) != axis(key, Key::left, Key::right)) {
      hold(key, 1_ticks);
      hold({}, 1_ticks);
    }
  }

  std::optional<std::string> go(Goal goal, const PlanStep& step) {
    const bool aimed = goal.tile.has_value();
    RouteSearch search{level_, elders_, world_, {std::move(goal)}, {step.avoiding}};
    search.finish();
    const std::optional<Route> route = search.routeTo();
    if (!route) {
      const Tile nearest = search.nearest();
      return aimed ? fmt::format("no route found; the nearest that it can get is {},{}", nearest.x,
                                 nearest.y)
                   : "no route found";
    }
    for (const Input& input : *route) {
      play(input);
    }
    return std::nullopt;
  }

  std::optional<std::string> goAndWarp(const PlanStep& step) {
    std::optional<std::string> fault = go(goalInPod(level_), step);
    if (!fault) {
      hold({Key::warp}, 1_ticks);
    }
    return fault;
  }

  std::optional<std::string> waitForSignal(const Term& term) {
    const Ticks deadline = world_.tick + kLongestSignalWait;
    while (world_.signals[indexOf(term.signal.id)] != term.wanted && !ended()) {
      if (world_.tick >= deadline) {
        return fmt::format("the signal \"{}\" stays {}", term.signal.name,
                           term.wanted ? "off" : "on");
      }
      play({});
    }
    return std::nullopt;
  }

  const Level& level_;
  std::span<const Tape> elders_;
  TapeDeck deck_;
  World world_;
  Tape tape_;
  KeySet held_;
};

std::vector<Ticks> delaysFor(const Plan& plan, std::size_t loop, std::optional<Seed> lateness) {
  std::vector<Ticks> delays;
  for (std::size_t step = 0; lateness && step < plan.size(); ++step) {
    const std::uint64_t draw = Hasher{}.add(*lateness, loop, step).value();
    delays.emplace_back(static_cast<int>(draw % (kMostLateness.count + 1)));
  }
  return delays;
}

}  // namespace

CompiledPlan compilePlan(const Level& level, const World& start, std::span<const Tape> elders,
                         const Plan& plan, std::span<const Ticks> delays) {
  Performer performer{level, start, elders};
  for (std::size_t step = 0; step < plan.size() && !performer.ended(); ++step) {
    performer.dawdle(step < delays.size() ? delays[step] : 0_ticks);
    const Tile at = performer.tile();
    std::optional<std::string> fault =
        performer.ended() ? std::nullopt : performer.perform(plan[step]);
    if (fault) {
      return {performer.tape(), PlanFailure{step, at, std::move(*fault)}};
    }
  }
  return {performer.finishedTape()};
}

CompiledLoops compileLoops(const Level& level, Seed seed, std::span<const LoopScript> loops,
                           std::optional<Seed> lateness) {
  CompiledLoops compiled;
  for (const LoopScript& loop : loops) {
    if (const Tape* keys = std::get_if<Tape>(&loop)) {
      compiled.tapes.push_back(*keys);
      continue;
    }
    const std::optional<World> start = loopAfter(level, seed, compiled.tapes);
    if (!start) {
      break;
    }
    const Plan& plan = std::get<Plan>(loop);
    CompiledPlan one = compilePlan(level, *start, compiled.tapes, plan,
                                   delaysFor(plan, compiled.tapes.size(), lateness));
    compiled.tapes.push_back(std::move(one.tape));
    compiled.failure = std::move(one.failure);
    if (compiled.failure) {
      break;
    }
  }
  return compiled;
}

}  // namespace yesterself
