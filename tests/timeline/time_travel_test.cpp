#include <gtest/gtest.h>

#include <algorithm>

#include "timeline/stories.hpp"

// Seeded properties: no way of reaching a moment changes it.

namespace yesterself {
namespace {

void playAtRandom(Dice& dice, Timeline& timeline) {
  const Ticks length{dice.between(1, 150)};
  for (const Input& input : randomInputs(dice, timeline.level().blueprint(), length)) {
    timeline.play(input);
    if (timeline.canWarp() && dice.oneIn(40)) {
      hold(timeline, {Key::warp}, 1);
      timeline.resume();
    }
  }
}

void actAtRandom(Dice& dice, Timeline& timeline) {
  const auto anyLoop =
      static_cast<LoopId>(dice.between(0, static_cast<int>(timeline.tapes().size()) - 1));
  switch (dice.between(0, 14)) {
    case 0:
      timeline.scrub(Ticks{dice.between(-200, 0)});
      break;
    case 1:
      timeline.scrub(Ticks{dice.between(0, 700)});
      break;
    case 2:
      timeline.seek(anyLoop, Ticks{dice.between(0, 100)});
      break;
    case 3:
      timeline.stretch(Ticks{dice.between(-40, 40)},
                       dice.oneIn(2) ? std::optional{anyLoop} : std::nullopt);
      break;
    case 4:
      dice.oneIn(8) ? timeline.restart() : timeline.deleteLoop(anyLoop);
      break;
    case 5:
      timeline.undo();
      break;
    case 6:
      timeline.redo();
      break;
    case 7:
      timeline.resume();
      break;
    case 8:
      timeline.goBack();
      break;
    case 9:
      timeline.finishWork();
      break;
    default:
      playAtRandom(dice, timeline);
  }
}

void expectAFreshRunToAgree(const Timeline& timeline) {
  Events recent;
  const auto keepRecent = [&](LoopId loop, const Event& event) {
    if (loop == timeline.loop() && event.tick >= timeline.tick() - kEventMemory) {
      recent.push_back(event);
    }
  };
  const RunResult fresh =
      runTapes(timeline.level(), timeline.seed(), timeline.tapesSoFar(),
               {.until = timeline.tick(), .onEvent = keepRecent, .explain = false});
  ASSERT_TRUE(timeline.world() == fresh.world);
  const Ticks before = std::max(timeline.tick() - 1_ticks, 0_ticks);
  ASSERT_TRUE(timeline.previous() == runTapes(timeline.level(), timeline.seed(),
                                              timeline.tapesSoFar(),
                                              {.until = before, .explain = false})
                                         .world);
  ASSERT_TRUE(std::ranges::equal(timeline.recentEvents(), recent));
}

void expectFreshLanesToAgree(const Timeline& timeline) {
  Timeline fresh =
      timelineOf(timeline.level().blueprint(), {timeline.tapes().begin(), timeline.tapes().end()});
  fresh.finishWork();
  fresh.seek(timeline.loop(), timeline.tick());
  const auto behind = [](const Timeline& one, std::size_t self) {
    auto signals = one.lanes({}, one.tick() - 1_ticks)[self].signals;
    for (SignalSpan& span : signals) {
      span.end = std::min(span.end, one.tick());
    }
    return signals;
  };
  for (std::size_t self = 0; self < timeline.world().selves.size(); ++self) {
    ASSERT_TRUE(behind(timeline, self) == behind(fresh, self));
  }
}

class TimeTravel : public testing::TestWithParam<int> {
 protected:
  Dice dice{static_cast<std::uint64_t>(GetParam())};
  Blueprint blueprint = GetParam() < 10 ? randomLevelUnder(dice, GetParam())
                                        : randomLevel(dice, {.deadly = GetParam() % 2 == 0});
};

TEST_P(TimeTravel, AnyEditsEqualAFreshRunOfTheTapesThatRemain) {
  Timeline timeline = timelineOf(blueprint);
  for (int act = 0; act < 150; ++act) {
    SCOPED_TRACE(act);
    actAtRandom(dice, timeline);
    timeline.laterSelves();
    timeline.forgottenSelf();
    ASSERT_NO_FATAL_FAILURE(expectAFreshRunToAgree(timeline));
    if (act % 10 == 0) {
      ASSERT_NO_FATAL_FAILURE(expectFreshLanesToAgree(timeline));
    }
  }
}

TEST_P(TimeTravel, SeekingBackwardsMeetsEveryForwardHash) {
  Timeline timeline = timelineOf(blueprint, randomErrands(dice, Level{blueprint}, 3));
  timeline.finishWork();
  timeline.seek(LoopId{2}, 0_ticks);
  std::vector<std::uint64_t> hashes{hashOf(timeline.world())};
  while (!over(timeline.world()) && timeline.scrub(1_ticks)) {
    hashes.push_back(hashOf(timeline.world()));
  }
  for (auto tick = static_cast<int>(hashes.size()) - 1; tick >= 0; --tick) {
    timeline.seek(Ticks{tick});
    ASSERT_EQ(hashOf(timeline.world()), hashes[tick]) << tick;
  }
}

TEST_P(TimeTravel, RestoringAtAnyTickAndRunningOnEqualsTheStraightRun) {
  const Level level{blueprint};
  std::vector<Tape> tapes(1);
  tapes[0].append(0_ticks, randomInputs(dice, blueprint, 200_ticks));
  const World straight = runTapes(level, blueprint.seed, tapes, {.until = 200_ticks}).world;
  World snapshot = firstLoop(level, blueprint.seed);
  TapeDeck deck{level, tapes};
  while (snapshot.tick < straight.tick) {
    World restored = snapshot;
    while (restored.tick < straight.tick) {
      deck.advance(restored);
    }
    ASSERT_TRUE(restored == straight) << snapshot.tick.count;
    deck.advance(snapshot);
  }
}

TEST_P(TimeTravel, APastSelfInAnUnchangedWorldRepeatsItsPath) {
  // These treat a second loop differently by design.
  std::erase_if(blueprint.things, [](const Thing& thing) {
    const auto* lever = std::get_if<Lever>(&thing.kind);
    const auto* crate = std::get_if<Crate>(&thing.kind);
    return std::holds_alternative<Gate>(thing.kind) || std::holds_alternative<Pedal>(thing.kind) ||
           std::holds_alternative<Metronome>(thing.kind) || (lever != nullptr && lever->timeless) ||
           (crate != nullptr && crate->timeless);
  });
  const Level level{blueprint};
  std::vector tapes{Tape{}, warpAt(0)};
  tapes[0].append(0_ticks, randomInputs(dice, blueprint, 20_seconds));
  World alone = firstLoop(level, blueprint.seed);
  World again = nextLoop(level, alone);
  // The newcomer must not so much as weigh on a plate in the pod.
  again.selves[1].presence = Presence::home;
  again.things = alone.things;
  again.signals = alone.signals;
  again.platforms = alone.platforms;
  TapeDeck deck{level, tapes};
  while (!over(alone) && alone.tick < 20_seconds) {
    deck.advance(alone);
    deck.advance(again);
    ASSERT_TRUE(again.selves[0] == alone.selves[0]) << alone.tick.count;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, TimeTravel, testing::Range(0, 16));

}  // namespace
}  // namespace yesterself
