#include "timeline/run.hpp"

#include <algorithm>
#include <utility>

#include "timeline/inquest.hpp"
#include "timeline/tape_deck.hpp"

namespace yesterself {
namespace {

/// Holds one loop to the checks that it should meet, and takes new ones.
class Checker {
 public:
  Checker(const RunOptions& options, RunResult& result) : result_(&result) {
    if (indexOf(result.loop) < options.checks.size()) {
      expected_ = options.checks[indexOf(result.loop)];
    }
    result.checks.emplace_back();
  }

  /// Call at each tick. `last` is where the loop ends unless told otherwise.
  void look(const World& world, bool last) {
    for (; !expected_.empty() && expected_.front().tick <= world.tick;
         expected_ = expected_.subspan(1)) {
      if (const std::uint64_t hash = hashOf(world); hash != expected_.front().hash) {
        report(hash);
      }
    }
    if (!ended_ && (last || world.tick % kCheckInterval == 0_ticks)) {
      result_->checks.back().push_back({world.tick, hashOf(world)});
    }
    ended_ = ended_ || last;
  }

  /// Call when the loop can go no further.
  void close() {
    if (!expected_.empty()) {
      report(std::nullopt);
    }
  }

 private:
  void report(std::optional<std::uint64_t> found) {
    if (!result_->mismatch) {
      result_->mismatch = {result_->loop, expected_.front(), found};
    }
  }

  RunResult* result_;
  std::span<const StateCheck> expected_;
  bool ended_ = false;
};

/// Runs the loop that `result.world` starts. Returns the start of the next, if this one stands.
Sliced<std::optional<World>> runOneLoop(const Level& level, std::span<const Tape> tapes,
                                        const RunOptions& options, RunResult& result) {
  World& world = result.world;
  result.loop = world.liveId();
  const Tape& tape = tapes[indexOf(result.loop)];
  const auto until = world.selves.size() == tapes.size() ? options.until : std::nullopt;

  TapeDeck deck{level, tapes};
  Checker checker{options, result};
  Events events;
  std::optional<World> sequel;
  while (true) {
    if (options.onWorld) {
      options.onWorld(world);
    }
    const bool ends = over(world) || playedOut(world, tape);
    checker.look(world, ends);
    if (until ? over(world) : ends) {
      checker.close();
      co_return sequel;
    }
    if (until && world.tick >= *until) {
      co_return std::nullopt;
    }
    if (until && options.onTick) {
      options.onTick(result);
    }
    deck.advance(world, options.onEvent ? &events : nullptr);
    for (const Event& event : events) {
      options.onEvent(result.loop, event);
    }
    events.clear();
    if (!sequel && world.live().presence == Presence::home && world.selves.size() < tapes.size()) {
      sequel = nextLoop(level, world);
    }
    co_await kSliceEnd;
  }
}

}  // namespace

Outcome outcomeOf(const World& world) {
  if (world.failure) {
    return world.failure->kind == FailureKind::dead ? Outcome::dead : Outcome::paradox;
  }
  return won(world) ? Outcome::won : Outcome::unfinished;
}

RunResult runTapes(const Level& level, Seed seed, std::span<const Tape> tapes,
                   const RunOptions& options) {
  return runTapesInSlices(level, seed, tapes, options).finish();
}

Sliced<RunResult> runTapesInSlices(const Level& level, Seed seed, std::span<const Tape> tapes,
                                   RunOptions options) {
  const Tape idle;
  tapes = tapes.empty() ? std::span{&idle, 1}
                        : tapes.first(std::min<std::size_t>(tapes.size(), kMaxLoops));

  RunResult result;
  World start = firstLoop(level, seed);
  std::array<std::optional<World>, kMaxLoops> references;
  while (true) {
    result.world = start;
    std::optional<World> sequel = co_await runOneLoop(level, tapes, options, result);
    if (!sequel || won(result.world)) {
      break;
    }
    for (std::size_t self = 0; self < start.selves.size(); ++self) {
      if (result.world.selves[self].presence == Presence::home) {
        references[self] = start;
      }
    }
    start = std::move(*sequel);
  }

  result.outcome = outcomeOf(result.world);
  if (result.world.failure && options.explain) {
    Inquest inquest{start, result.world, references[indexOf(result.world.failure->self)]};
    while (!inquest.done()) {
      inquest.work(level, tapes, 1_seconds);
      co_await kSliceEnd;
    }
    result.explanation = inquest.explanation();
  }
  co_return result;
}

bool tapesWin(const Level& level, Seed seed, std::span<const Tape> tapes) {
  return tapesWinInSlices(level, seed, tapes).finish();
}

Sliced<bool> tapesWinInSlices(const Level& level, Seed seed, std::span<const Tape> tapes) {
  const RunOptions options{.explain = false};
  const RunResult result = co_await runTapesInSlices(level, seed, tapes, options);
  co_return result.outcome == Outcome::won;
}

std::optional<World> loopAfter(const Level& level, Seed seed, std::span<const Tape> tapes) {
  return loopAfterInSlices(level, seed, tapes).finish();
}

Sliced<std::optional<World>> loopAfterInSlices(const Level& level, Seed seed,
                                               std::span<const Tape> tapes) {
  if (tapes.size() >= kMaxLoops) {
    co_return std::nullopt;
  }
  World world = firstLoop(level, seed);
  for (const Tape& tape : tapes) {
    TapeDeck deck{level, tapes};
    while (tape.warp() && !over(world) && world.live().presence == Presence::out) {
      deck.advance(world);
      co_await kSliceEnd;
    }
    if (world.live().presence != Presence::home) {
      co_return std::nullopt;
    }
    world = nextLoop(level, world);
  }
  co_return world;
}

}  // namespace yesterself
