#include "search/plan.hpp"

#include <algorithm>

#include "search/plan_goals.hpp"
#include "search/route.hpp"
#include "sim/hasher.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

/// A tape has no way to say that it ends by standing about, and a run stops where it does. So a
/// last press of `left` with `right`, which cancel, marks the end.
void markEnd(Tape& tape, Ticks clock) {
  tape.append(std::max(clock - 1_ticks, tape.length()), inputAfter({}, {Key::left, Key::right}));
}

/// Plays a plan's steps, and writes down the keys.
class Performer {
 public:
  /// The elders' tapes are those of `compiled`, which also gets what is learnt on the way.
  Performer(const Level& level, const World& start, const PlanOptions& options,
            CompiledLoops& compiled)
      : level_(level),
        options_(options),
        compiled_(compiled),
        deck_(level, compiled.tapes),
        world_(start) {}

  bool ended() const { return world_.failure || world_.live().presence != Presence::out; }
  Tile tile() const { return tileOf(world_.live().body); }
  const Tape& tape() const { return tape_; }
  Ticks clock() const { return world_.live().clock; }

  Tape finishedTape() const {
    Tape tape = tape_;
    if (!tape.warp() && (clock() > tape.length() || world_.failure)) {
      markEnd(tape, clock());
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

  Sliced<std::optional<StepFault>> perform(const PlanStep& step, StepPlace place) {
    place_ = place;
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
      case goThing:
        return go(goalAtThing(level_, world_, step.thing), step);
      case useThing:
        return goAndUse(step);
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
        if (!step.blind && !step.keys.empty()) {
          compiled_.handiwork.push_back({place_, clock()});
        }
        co_await this->hold(step.keys, step.time);
    }
    co_return std::nullopt;
  }

  /// One of the self's own ticks.
  void play(const Input& input) {
    const Ticks before = clock();
    tape_.append(before, input);
    held_ = input.held;
    while (clock() == before && !ended()) {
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
    if (aimsIntoWall(level_, step)) {
      co_return StepFault{StepFault::Cause::aimsIntoWall};
    }
    RouteOptions limits{step.avoiding};
    limits.effort = options_.routeEffort.value_or(limits.effort);
    RouteSearch search{level_, compiled_.tapes, world_, {std::move(goal)}, limits};
    while (search.work(1)) {
      co_await kSliceEnd;
    }
    compiled_.searched += search.ticksTaken();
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

  Sliced<std::optional<StepFault>> goAndUse(const PlanStep& step) {
    Sliced<std::optional<StepFault>> going = go(goalToUse(level_, world_, step.thing), step);
    std::optional<StepFault> fault = co_await going;
    if (!fault && level_.is<Beacon>(step.thing)) {
      play({.click = clickOn(level_, step.thing)});
    } else if (!fault) {
      compiled_.handiwork.push_back({place_, clock()});
      tap({Key::use});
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
  const PlanOptions& options_;
  CompiledLoops& compiled_;
  TapeDeck deck_;
  World world_;
  Tape tape_;
  KeySet held_;
  StepPlace place_;
};

/// Adds the plan's tape to `compiled`, as far as it gets.
Sliced<Done> compilePlan(const Level& level, const World& start, const Plan& plan,
                         const PlanOptions& options, CompiledLoops& compiled) {
  Performer performer{level, start, options, compiled};
  for (std::size_t step = 0; step < plan.size() && !performer.ended(); ++step) {
    const StepPlace place{start.liveId(), step};
    if (options.lateness) {
      const Ticks delay = latenessOf(*options.lateness, place);
      co_await performer.dawdle(delay);
    }
    if (performer.ended()) {
      break;
    }
    const Tile at = performer.tile();
    const Ticks clock = performer.clock();
    std::optional<StepFault> fault = co_await performer.perform(plan[step], place);
    if (fault) {
      compiled.failure = PlanFailure{step, at, *fault, clock};
      break;
    }
  }
  compiled.tapes.push_back(compiled.failure ? performer.tape() : performer.finishedTape());
  co_return Done{};
}

}  // namespace

Ticks latenessOf(Seed seed, StepPlace place) {
  const std::uint64_t draw = Hasher{}.add(seed, indexOf(place.loop), place.step).value();
  return Ticks{static_cast<int>(draw % (kMostLateness.count + 1))};
}

CompiledLoops compileLoops(const Level& level, Seed seed, std::span<const LoopScript> loops,
                           PlanOptions options) {
  return compileLoopsInSlices(level, seed, loops, options).finish();
}

Sliced<CompiledLoops> compileLoopsInSlices(const Level& level, Seed seed,
                                           std::span<const LoopScript> loops, PlanOptions options) {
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
    co_await compilePlan(level, *start, std::get<Plan>(loop), options, compiled);
    if (compiled.failure) {
      break;
    }
  }
  co_return compiled;
}

std::vector<Tape> tapesUpToFailure(CompiledLoops compiled) {
  if (compiled.failure && compiled.failure->clock > compiled.tapes.back().length()) {
    markEnd(compiled.tapes.back(), compiled.failure->clock);
  }
  return std::move(compiled.tapes);
}

bool aimsIntoWall(const Level& level, const PlanStep& step) {
  return step.verb == PlanStep::Verb::goTile && level.map().at(step.tile) == Terrain::wall;
}

}  // namespace yesterself
