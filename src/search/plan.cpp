#include "search/plan.hpp"

#include <algorithm>

#include "search/route.hpp"
#include "sim/hasher.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

constexpr Ticks kMostLateness{15};

/// Plays a plan's steps, and writes down the keys.
class Performer {
 public:
  Performer(const Level& level, const World& start, std::span<const Tape> elders)
      : level_(level), elders_(elders), deck_(level, elders), world_(start) {}

  bool ended() const { return world_.failure || world_.live().presence != Presence::out; }
  Tile tile() const { return tileOf(world_.live().body); }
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

  Sliced<Done> hold(KeySet keys, Ticks length) {
    for (Ticks taken; taken < length && !ended(); ++taken) {
      play(inputAfter(held_, keys));
      co_await kSliceEnd;
    }
    co_return Done{};
  }

  /// A person who is late to change keys is still holding the last ones.
  Sliced<Done> dawdle(Ticks length) { return hold(held_, length); }

  Sliced<std::optional<StepFault>> perform(const PlanStep& step) {
    if (!step.blind) {
      held_ = {};
    }
    std::optional<StepFault> fault = co_await carryOut(step);
    if (!step.blind) {
      held_ = {};
    }
    co_return fault;
  }

 private:
  Sliced<std::optional<StepFault>> carryOut(const PlanStep& step) {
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
      default:
        return act(step);
    }
  }

  /// The steps that cannot fail.
  Sliced<std::optional<StepFault>> act(const PlanStep& step) {
    switch (step.verb) {
      case PlanStep::Verb::waitUntil:
        while (world_.tick < step.time && !ended()) {
          play({});
          co_await kSliceEnd;
        }
        break;
      case PlanStep::Verb::face:
        turn(step.keys);
        break;
      case PlanStep::Verb::click:
        play(
            {.click = Click{toPixels(tileMiddle(step.tile.x)), toPixels(tileMiddle(step.tile.y))}});
        break;
      default:
        co_await this->hold(step.keys, step.time);
    }
    co_return std::nullopt;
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

  void tap(KeySet keys) {
    if (!ended()) {
      play(inputAfter(held_, keys));
    }
  }

  void turn(KeySet key) {
    if (sign(world_.live().facing) != axis(key, Key::left, Key::right)) {
      tap(key);
      tap({});
    }
  }

  Sliced<std::optional<StepFault>> go(Goal goal, const PlanStep& step) {
    const bool aimed = goal.tile.has_value();
    if (aimed && level_.map().at(*goal.tile) == Terrain::wall) {
      co_return StepFault{StepFault::Cause::aimsIntoWall};
    }
    RouteSearch search{level_, elders_, world_, {std::move(goal)}, {step.avoiding}};
    while (search.work(1)) {
      co_await kSliceEnd;
    }
    const std::optional<Route> route = search.routeTo();
    if (!route) {
      co_return StepFault{StepFault::Cause::noRoute,
                          aimed ? std::optional{search.nearest()} : std::nullopt};
    }
    for (const Input& input : *route) {
      play(input);
      co_await kSliceEnd;
    }
    co_return std::nullopt;
  }

  Sliced<std::optional<StepFault>> goAndWarp(const PlanStep& step) {
    Sliced<std::optional<StepFault>> going = go(goalInPod(level_), step);
    std::optional<StepFault> fault = co_await going;
    if (!fault) {
      tap({Key::warp});
    }
    co_return fault;
  }

  Sliced<std::optional<StepFault>> waitForSignal(const Term& term) {
    // By name, since a level that has lost a source numbers its signals anew.
    const SignalId signal = level_.signalNamed(term.signal.name).value_or(kUndrivenSignal);
    while (world_.signals[indexOf(signal)] != term.wanted && !ended()) {
      if (world_.tick + 1_seconds >= kMaxLoopLength) {
        co_return StepFault{StepFault::Cause::signalNeverChanges};
      }
      play({});
      co_await kSliceEnd;
    }
    co_return std::nullopt;
  }

  const Level& level_;
  std::span<const Tape> elders_;
  TapeDeck deck_;
  World world_;
  Tape tape_;
  KeySet held_;
};

/// Adds the plan's tape to `compiled`, as far as it gets.
Sliced<Done> compilePlan(const Level& level, const World& start, const Plan& plan,
                         std::optional<Seed> lateness, CompiledLoops& compiled) {
  Performer performer{level, start, compiled.tapes};
  for (std::size_t step = 0; step < plan.size() && !performer.ended(); ++step) {
    if (lateness) {
      const std::uint64_t draw = Hasher{}.add(*lateness, compiled.tapes.size(), step).value();
      const Ticks delay{static_cast<int>(draw % (kMostLateness.count + 1))};
      co_await performer.dawdle(delay);
    }
    if (performer.ended()) {
      break;
    }
    const Tile at = performer.tile();
    std::optional<StepFault> fault = co_await performer.perform(plan[step]);
    if (fault) {
      compiled.failure = PlanFailure{step, at, *fault};
      break;
    }
  }
  compiled.tapes.push_back(compiled.failure ? performer.tape() : performer.finishedTape());
  co_return Done{};
}

}  // namespace

CompiledLoops compileLoops(const Level& level, Seed seed, std::span<const LoopScript> loops,
                           std::optional<Seed> lateness) {
  return compileLoopsInSlices(level, seed, loops, lateness).finish();
}

Sliced<CompiledLoops> compileLoopsInSlices(const Level& level, Seed seed,
                                           std::span<const LoopScript> loops,
                                           std::optional<Seed> lateness) {
  CompiledLoops compiled;
  for (const LoopScript& loop : loops) {
    if (const Tape* keys = std::get_if<Tape>(&loop)) {
      compiled.tapes.push_back(*keys);
      continue;
    }
    const std::optional<World> start = co_await loopAfterInSlices(level, seed, compiled.tapes);
    if (!start) {
      break;
    }
    co_await compilePlan(level, *start, std::get<Plan>(loop), lateness, compiled);
    if (compiled.failure) {
      break;
    }
  }
  co_return compiled;
}

}  // namespace yesterself
