#include "sim/hasher.hpp"
#include "sim/reach.hpp"
#include "sim/trial.hpp"

// What needs exact positions. The rest of each kind's behaviour is in tests/gameplay/things.

namespace yesterself {
namespace {

Blueprint hall(std::vector<Thing> things) {
  Blueprint level{.map = {20, 16}, .things = std::move(things)};
  level.map.set({2, 15}, Terrain::pod);
  level.map.set({19, 0}, Terrain::core);
  return level;
}

Subpixels peakOver(Trial& trial, const Body& body, Ticks length) {
  Subpixels highest = body.feet.y;
  for (Ticks tick; tick < length; ++tick) {
    trial.wait(1_ticks);
    highest = std::min(highest, body.feet.y);
  }
  return tileEdge(16) - highest;
}

class LiftDirection : public testing::TestWithParam<Tile> {};

TEST_P(LiftDirection, ThreeCratesAndThreeSelvesKeepTheirOffsets) {
  const Lift lift{.when = when("go"), .to = GetParam(), .speed = kTilePerSecond * 7};
  const Timer timer{.signal = {"go"}, .onFor = 50_ticks, .period = 100_ticks, .phase = 90_ticks};
  Trial trial{hall({{lift, {8, 11}},
                    {timer, {0, 0}},
                    {Crate{}, {8, 8}},
                    {Crate{}, {8, 10}},
                    {Crate{}, {8, 9}}}),
              3};
  for (int self = 0; self < 3; ++self) {
    trial.put(self, floorOf({8, 7 - self}));
  }
  trial.wait(2_ticks);
  const World start = trial.world;
  Point farthest;
  for (Ticks tick; tick < 200_ticks; ++tick) {
    trial.wait(1_ticks);
    const Point shift = trial.world.platforms[0].corner - start.platforms[0].corner;
    farthest = squaredLength(shift) > squaredLength(farthest) ? shift : farthest;
    for (int index = 0; index < 3; ++index) {
      ASSERT_EQ(trial.world.selves[index].body.feet, start.selves[index].body.feet + shift);
      ASSERT_EQ(trial.world.loads[index].body.feet, start.loads[index].body.feet + shift);
    }
    ASSERT_EQ(trial.world.platforms[0].weight, 6);
  }
  EXPECT_EQ(farthest, centreOf(GetParam()) - centreOf(Tile{8, 11}));
}

INSTANTIATE_TEST_SUITE_P(Stacks, LiftDirection,
                         testing::Values(Tile{4, 11}, Tile{12, 11}, Tile{8, 7}, Tile{8, 15}));

TEST(Lifts, LeaveARiderBehindAtACeiling) {
  Blueprint level = hall({{Lift{.to = {2, 8}}, {2, 15}}});
  level.map.set({2, 11}, Terrain::wall);
  Trial trial{level};
  trial.put(0, floorOf({2, 14}));
  trial.wait(4_seconds);
  EXPECT_EQ(trial.body().feet, floorOf({2, 15}));
}

TEST(Movers, AreAFormulaOfTheTick) {
  const Mover mover{.path = {{9, 5}, {9, 9}}, .period = 4_seconds, .phase = 1_seconds};
  Trial trial{hall({{mover, {5, 5}}})};
  EXPECT_EQ(trial.world.platforms[0].corner, (Point{tileEdge(9), tileEdge(5)}));
  trial.wait(77_ticks);
  EXPECT_EQ(trial.world.platforms[0].corner,
            moverCorner(trial.level, ThingId{0}, 77_ticks + 400_seconds));
  EXPECT_EQ(moverCorner(trial.level, ThingId{0}, 1_seconds), (Point{tileEdge(9), tileEdge(9)}));
}

TEST(Crates, AreThrownThreeTilesHighAndSixFar) {
  Trial trial{hall({{Crate{}, {3, 15}}})};
  trial.tap({Key::use});
  trial.tap({Key::up, Key::drop});
  const Body& crate = trial.world.loads[0].body;
  EXPECT_EQ(peakOver(trial, crate, 60_ticks) / kTile, 3);
  EXPECT_EQ(crate.feet, floorOf({8, 15}));
}

TEST(Crates, SleepAtRestAndFallWhenTheOneBelowIsTaken) {
  Trial trial{hall({{Crate{}, {3, 15}}, {Crate{}, {3, 14}}})};
  trial.wait(2_ticks);
  EXPECT_TRUE(trial.world.loads[1].asleep);
  trial.tap({Key::use});
  trial.wait(30_ticks);
  EXPECT_EQ(trial.world.live().carrying, LoadId{0});
  EXPECT_EQ(trial.world.loads[1].body.feet, floorOf({3, 15}));
}

TEST(Crates, CannotBeTakenFromUnderASelf) {
  Trial trial{hall({{Crate{}, {3, 15}}}), 2};
  EXPECT_TRUE(loadInReach(trial.level, trial.world, SelfId{1}));
  trial.put(0, floorOf({3, 14}));
  trial.wait(1_ticks);
  EXPECT_FALSE(loadInReach(trial.level, trial.world, SelfId{1}));
}

TEST(Springs, ClearTheirHeightByLessThanHalfATile) {
  for (const int height : {1, 5, 12}) {
    Trial trial{hall({{Spring{Tiles{height}}, {2, 15}}})};
    EXPECT_EQ(peakOver(trial, trial.body(), 60_ticks) / (kTile / 2), height * 2);
  }
}

TEST(Crawlers, BounceTheSelfThatLandsOnThemFourTiles) {
  Trial trial{hall({{Crawler{}, {8, 15}}})};
  trial.put(0, floorOf({8, 14}) + Point{8_px, 0_sub});
  EXPECT_EQ(peakOver(trial, trial.body(), 60_ticks) / kTile, 4);
  EXPECT_TRUE(trial.world.crawlers[0].defeated);
  EXPECT_FALSE(trial.world.failure);
}

TEST(Crawlers, WanderByTheirOwnDrawsFromTheSeed) {
  const auto endOf = [](Seed seed, std::vector<Thing> others) {
    others.insert(others.begin(), Thing{Crawler{.wander = true}, {4, 15}});
    Blueprint level = hall(others);
    level.seed = seed;
    Trial trial{level};
    trial.wait(7_seconds);
    return trial.world.crawlers[0].body.feet;
  };
  EXPECT_EQ(endOf(1, {}), endOf(1, {{Crawler{.wander = true}, {6, 15}}}));
  EXPECT_NE(endOf(1, {}), endOf(2, {}));
}

TEST(Cannons, FireShotsThatAreAFormulaOfTheirLaunch) {
  const Cannon cannon{.velocity = {kTilePerSecond * 6, kTilePerSecond * -15}, .arc = true};
  const Level level{hall({{cannon, {5, 12}}})};
  const Point flight = shotPosition(level, ThingId{0}, 30_ticks) - centreOf(Tile{5, 12});
  EXPECT_EQ(flight, (Point{kTile * 3, -kTile * 15 / 2 + kTuning.gravity * 450}));
}

TEST(Cannons, ShotsLastTenSecondsAtMost) {
  Trial trial{hall({{Cannon{.velocity = {}, .period = 15_ticks}, {9, 5}}})};
  trial.wait(20_seconds + 1_ticks);
  EXPECT_EQ(trial.world.shots.size(), 40U);
}

TEST(Doors, LetABodyInsideLeaveButNotComeBack) {
  const Timer timer{.signal = {"a"}, .onFor = 20_ticks};
  Trial trial{hall({{timer, {0, 0}}, {Door{.when = when("a")}, {4, 14}}})};
  trial.hold({Key::right}, 60_ticks);
  EXPECT_GT(trial.tile().x, 5);
  trial.hold({Key::left}, 60_ticks);
  EXPECT_EQ(trial.tile().x, 5);
  EXPECT_EQ(trial.world.live().stoppedBy, ThingId{1});
}

TEST(Stasis, AtHalfRateGivesTheSamePathInTwiceTheTime) {
  const Stasis field{.size = {Tiles{20}, Tiles{16}}, .rate = Pace::slowed};
  Trial slowed{hall({{field, {0, 0}}})};
  Trial normal{hall({})};
  slowed.hold({Key::right, Key::jump}, 60_ticks);
  normal.hold({Key::right, Key::jump}, 30_ticks);
  EXPECT_EQ(slowed.body().feet, normal.body().feet);
  EXPECT_EQ(slowed.world.live().clock, 30_ticks);
}

TEST(Signs, ShowOnlyNearTheLiveSelf) {
  Trial trial{hall({{Sign{"far"}, {12, 15}}, {Sign{"near"}, {3, 15}}}), 2};
  EXPECT_EQ(signInView(trial.level, trial.world), ThingId{1});
  trial.put(1, floorOf({8, 15}));
  EXPECT_EQ(signInView(trial.level, trial.world), std::nullopt);
}

TEST(Extremes, TheFastestAndLargestThingsKeepEverythingOnTheMap) {
  const Speed top{kSignedSpeedRange.most};
  Blueprint level{.map = {kMaxMapSide, kMaxMapSide}};
  level.map.set({0, 254}, Terrain::pod);
  std::vector<Tile> zigzag;
  for (int leg = 0; leg < 32; ++leg) {
    zigzag.insert(zigzag.end(), {{254, 1}, {0, 255}});
  }
  level.things = {{Mover{.path = zigzag, .period = 30_ticks, .phase = kMaxLoopLength}, {0, 255}},
                  {Cannon{.velocity = {top, -top}, .period = 15_ticks, .arc = true}, {9, 9}},
                  {Spring{Tiles{64}}, {200, 255}},
                  {Crate{}, {200, 0}},
                  {Crate{}, {1, 254}}};
  Trial trial{level};
  for (Ticks tick; tick < 10_seconds; ++tick) {
    trial.wait(1_ticks);
    for (const Body& body : {trial.body(), trial.world.loads[0].body, trial.world.loads[1].body}) {
      ASSERT_TRUE(level.map.contains(tileAt(centreOf(body))));
    }
  }
}

TEST(Frozen, ASelfWaitsForACrateThatABeltIsAboutToBring) {
  const Timer later{{"hold"}, 1_seconds};
  Trial trial{
      sketch({"..........", "P........C", "##########"}, {{Stasis{.when = when("!a")}, {0, 0}},
                                                          {later, {9, 0}},
                                                          {Conveyor{.when = when("!hold")}, {3, 2}},
                                                          {Crate{}, {3, 1}},
                                                          {Plate{{"a"}}, {6, 1}}})};
  trial.wait(3_seconds);
  EXPECT_FALSE(trial.world.failure);
  EXPECT_EQ(trial.body().pace, Pace::normal);
}

TEST(Inputs, ASelfPastTheirEndHoldsNoKeys) {
  Trial trial{sketch({"P..C"}), 3};
  const std::vector<Input> one{{{Key::right}, {Key::right}}};
  step(trial.level, trial.world, one);
  EXPECT_GT(trial.world.selves[0].body.feet.x, tileMiddle(0));
  EXPECT_EQ(trial.body().feet.x, tileMiddle(0));
}

TEST(Hashes, TellApartValuesThatDifferOnlyInTheirTopHalves) {
  EXPECT_NE(Hasher{}.add(std::uint64_t{1} << 40U).value(),
            Hasher{}.add(std::uint64_t{1} << 41U).value());
  EXPECT_EQ(Hasher{}.add(std::int64_t{-7}, std::uint64_t{9}).value(), Hasher{}.add(-7, 9U).value());
}

}  // namespace
}  // namespace yesterself
