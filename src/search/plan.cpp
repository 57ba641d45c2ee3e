#include "search/plan.hpp"

#include <fmt/format.h>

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
    if (aimed && level_.map().at(*goal.tile) == Terrain::wall) {
      return "that tile is wall; name the one that the self stands in, above the floor";
    }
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
    // By name, since a level that has lost a source numbers its signals anew.
    const SignalId signal = level_.signalNamed(term.signal.name).value_or(kUndrivenSignal);
    while (world_.signals[indexOf(signal)] != term.wanted && !ended()) {
      if (world_.tick + 1_seconds >= kMaxLoopLength) {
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

/// Adds the plan's tape to `compiled`, as far as it gets.
void compilePlan(const Level& level, const World& start, const Plan& plan,
                 std::optional<Seed> lateness, CompiledLoops& compiled) {
  Performer performer{level, start, compiled.tapes};
  for (std::size_t step = 0; step < plan.size() && !performer.ended(); ++step) {
    if (lateness) {
      const std::uint64_t draw = Hasher{}.add(*lateness, compiled.tapes.size(), step).value();
      performer.dawdle(Ticks{static_cast<int>(draw % (kMostLateness.count + 1))});
    }
    const Tile at = performer.tile();
    if (auto fault = performer.ended() ? std::nullopt : performer.perform(plan[step])) {
      compiled.failure = PlanFailure{step, at, std::move(*fault)};
      break;
    }
  }
  compiled.tapes.push_back(compiled.failure ? performer.tape() : performer.finishedTape());
}

}  // namespace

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
    compilePlan(level, *start, std::get<Plan>(loop), lateness, compiled);
    if (compiled.failure) {
      break;
    }
  }
  return compiled;
}

}  // namespace yesterself
