#include <gmock/gmock.h>

#include "files/sentences.hpp"
#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using testing::ContainsRegex;

constexpr int kPit = 20;
const Press kWalkOut = press(Key::right, 30, 100);

/// Does `errand`, then from tick 160 walks home, leaping any pit, and warps.
Tape thereAndBack(const Blueprint& level, std::vector<Press> errand = {kWalkOut}) {
  Timeline timeline = timelineOf(level, {Tape{std::move(errand)}});
  timeline.seek(160_ticks);
  const bool pit = level.map.at({kPit, kHallFloor}) != Terrain::wall;
  KeySet before;
  while (timeline.world().live().body.feet.x > centreOf(kHallPod).x + 4_px &&
         timeline.phase() == LoopPhase::playing && timeline.tick() < 20_seconds) {
    const int column = tileAt(timeline.world().live().body.feet).x;
    const bool leap = pit && column >= kPit && column <= kPit + 2;
    const KeySet keys = leap ? KeySet{Key::left, Key::jump} : KeySet{Key::left};
    before = timeline.play(inputAfter(before, keys)) ? keys : before;
  }
  hold(timeline, {}, 30);
  hold(timeline, {Key::warp}, 1);
  EXPECT_EQ(timeline.phase(), LoopPhase::loopOver);
  return timeline.tapes()[0];
}

Tape flipAt(int tick) { return Tape{{press(Key::use, tick), press(Key::warp, tick + 1)}}; }

std::string told(const Blueprint& blueprint, const std::vector<Tape>& tapes) {
  const Level level{blueprint};
  const auto explanation = runTapes(level, 0, tapes).explanation;
  return explanation ? sentenceFor(level, *explanation) : "nothing went wrong";
}

/// What is told of self 1's walk when self 2 flips the lever.
std::string toldOfFlip(const Blueprint& level, int tick) {
  return told(level, {thereAndBack(level), flipAt(tick)});
}

Blueprint hallWithPit(std::vector<Thing> things) {
  Blueprint level = hall(std::move(things));
  for (const int x : {kPit, kPit + 1}) {
    level.map.set({x, kHallFloor}, Terrain::empty);
    level.map.set({x, kHallFloor + 1}, Terrain::spikes);
  }
  return level;
}

constexpr TileSize kTall{Tiles{1}, Tiles{6}};
constexpr TileSize kFlat{Tiles{2}, Tiles{1}};

TEST(Explanation, NamesTheDoorThatShutAndDrawsBothPaths) {
  const Blueprint blueprint = hall({{Door{when("!a"), kTall}, {20, 0}}});
  const Level level{blueprint};
  const std::vector tapes{thereAndBack(blueprint), flipAt(140)};
  const Explanation explanation = runTapes(level, 0, tapes).explanation.value();
  EXPECT_THAT(sentenceFor(level, explanation),
              ContainsRegex("^Self 1 was stopped by the ▲ door at 0:03.., so it was not in the "
                            "pod at 0:04..$"));
  EXPECT_EQ(explanation.diverged, explanation.influence->tick);
  EXPECT_EQ(explanation.goBackTo, 141_ticks - kRunUp);
  EXPECT_EQ(explanation.path.points().front(), explanation.formerPath.points().front());
  EXPECT_EQ(tileAt(explanation.path.points().back().feet).x, 21);
  EXPECT_EQ(tileAt(explanation.formerPath.points().back().feet).x, kHallPod.x);
}

TEST(Explanation, NamesADoorThatOpened) {
  EXPECT_THAT(toldOfFlip(hall({{Door{when("a"), kTall}, {20, 0}}}), 0),
              ContainsRegex("was no longer stopped by the ▲ door"));
}

TEST(Explanation, NamesADoorOverhead) {
  Blueprint level = hall({{Door{when("!a"), kFlat}, {17, 3}}});
  level.map.set(inHall(19), Terrain::spikes);
  const Tape leaps{{press(Key::right, 30, 50), press(Key::jump, 48, 30), press(Key::left, 100, 50),
                    press(Key::jump, 103, 30), press(Key::warp, 200)}};
  EXPECT_THAT(told(level, {leaps, flipAt(0)}), ContainsRegex("was stopped by the ▲ door.*spikes"));
}

TEST(Explanation, NamesADoorWhoseCornerTurnedAJumpAside) {
  // Only just in the pod, and only just under the door.
  const Blueprint level = hall({{Door{when("!a")}, {15, 2}}});
  const Tape hops{{press(Key::right, 10, 8), press(Key::jump, 40, 30), press(Key::right, 100, 3),
                   press(Key::warp, 200)}};
  EXPECT_THAT(told(level, {hops, flipAt(0)}), ContainsRegex("was stopped by the ▲ door"));
}

TEST(Explanation, NamesTheSelfThatItRodeOn) {
  const Blueprint level = hall({{Door{when("!a"), kTall}, {20, 0}}});
  const Tape carrier{{press(Key::right, 40, 90), press(Key::left, 160, 90), press(Key::warp, 300)}};
  const Tape rider{{press(Key::jump, 0, 20), press(Key::warp, 280)}};
  EXPECT_THAT(told(level, {carrier, rider, flipAt(140)}),
              ContainsRegex("^Self 2 was no longer carried by self 1"));
}

TEST(Explanation, NamesAGateThatOnlyTheLiveSelfPasses) {
  EXPECT_THAT(toldOfFlip(hall({{Gate{SelfKind::live, kTall}, {20, 0}}}), 0),
              ContainsRegex("was stopped by the gate"));
}

TEST(Explanation, NamesTheFloorThatWasTakenAway) {
  EXPECT_THAT(toldOfFlip(hallWithPit({{Door{when("a"), kFlat}, {kPit, kHallFloor}}}), 0),
              ContainsRegex("found no footing on the ▲ door at .*, so it was killed by spikes"));
  EXPECT_THAT(toldOfFlip(hallWithPit({{Lift{when("a"), {kPit, 0}}, {kPit, kHallFloor}}}), 0),
              ContainsRegex("found no footing on the ▲ lift"));

  const Blueprint crumbling = hallWithPit({{Crumble{Tiles{2}}, {kPit, kHallFloor}}});
  const Tape first{{press(Key::right, 0, 100), press(Key::warp, 900)}};
  EXPECT_THAT(told(crumbling, {thereAndBack(crumbling, {press(Key::right, 60, 90)}), first}),
              ContainsRegex("Self 1 found no footing on the crumble"));
}

TEST(Explanation, NamesAPlatformThatMovedIt) {
  const Blueprint level = hallWithPit({{Lift{when("a"), {30, kHallFloor}}, {kPit, kHallFloor}}});
  const Tape rides = thereAndBack(level, {press(Key::right, 30, 50)});
  EXPECT_THAT(told(level, {rides, flipAt(90)}), ContainsRegex("was moved by the ▲ lift"));
}

TEST(Explanation, NamesAConveyorThatStartedOrStopped) {
  const auto belt = [](std::string_view term) {
    return hall({{Conveyor{Tiles{12}, -kTilePerSecond * 2, when(term)}, {22, kHallFloor}}});
  };
  EXPECT_THAT(toldOfFlip(belt("a"), 0), ContainsRegex("was moved by the ▲ conveyor"));
  EXPECT_THAT(toldOfFlip(belt("!a"), 0), ContainsRegex("was no longer carried by the ▲ conveyor"));
}

TEST(Explanation, NamesTheLastOfSeveralThings) {
  const Blueprint level = hall({{Door{when("a"), kTall}, {20, 0}}, {Spring{}, inHall(24)}});
  EXPECT_THAT(toldOfFlip(level, 0), ContainsRegex("was launched by the spring"));
}

TEST(Explanation, NamesWhatKilledASelfThatKeptItsPath) {
  const Blueprint laser = hall({{Laser{Direction::down, when("a")}, {20, 0}}});
  EXPECT_THAT(toldOfFlip(laser, 0), ContainsRegex("^Self 1 was killed by the ▲ laser at 0:01..$"));
  const std::vector tapes{thereAndBack(laser), flipAt(0)};
  EXPECT_FALSE(runTapes(Level{laser}, 0, tapes).explanation->diverged);

  const Cannon cannon{{kTilePerSecond * -9, {}}, 30_ticks, {}, false, when("a")};
  EXPECT_THAT(toldOfFlip(hall({{cannon, inHall(32)}}), 0),
              ContainsRegex("^Self 1 was shot by the ▲ cannon"));
  const Blueprint pen =
      hall({{Crawler{Facing::left}, inHall(28)}, {Stasis{.when = when("!a")}, {28, 4}}});
  EXPECT_THAT(toldOfFlip(pen, 0), ContainsRegex("^Self 1 was killed by the crawler"));

  Blueprint bomb = hall();
  bomb.things = {{Bomb{30_ticks}, inHall(16)}};
  EXPECT_THAT(told(bomb, {warpAt(100), flipAt(0)}),
              ContainsRegex("^Self 1 was killed by the bomb"));
}

TEST(Explanation, NamesAStasisField) {
  const auto field = [](std::string_view term, Pace pace) {
    return Thing{Stasis{{Tiles{9}, Tiles{2}}, when(term), pace}, {19, 4}};
  };
  EXPECT_THAT(toldOfFlip(hall({field("a", Pace::frozen)}), 0),
              ContainsRegex("was frozen by the ▲ stasis field at .*, so it had nothing left"));

  const Thing timer{Timer{{"b"}, 280_ticks}, {0, 0}};
  const Thing lateLaser{Laser{Direction::down, when("!b")}, {18, 0}};
  EXPECT_THAT(toldOfFlip(hall({field("a", Pace::slowed), timer, lateLaser}), 0),
              ContainsRegex("was slowed by the ▲ stasis field .* killed by the ● laser"));
  const Thing laser{Laser{Direction::down, when("a")}, {18, 0}};
  EXPECT_THAT(toldOfFlip(hall({field("!a", Pace::slowed), laser}), 100),
              ContainsRegex("was no longer held by the ▲ stasis field"));
}

TEST(Explanation, NamesTheCrateThatItMissed) {
  Blueprint level = hall({{Conveyor{Tiles{6}, kTilePerSecond * 3, when("a")}, {20, kHallFloor}},
                          {Crate{}, inHall(20)}});
  level.keepsakes = true;
  const Tape fetches = thereAndBack(level, {press(Key::right, 30, 36), press(Key::use, 120)});
  EXPECT_THAT(told(level, {fetches, flipAt(0)}),
              ContainsRegex("missed the crate at 0:02.0, so it warped without its crate"));
}

TEST(Explanation, ComparesWithTheLatestLoopInWhichTheSelfGotHome) {
  const Blueprint level = hall({{Door{when("!a"), kTall}, {20, 0}}});
  const std::vector tapes{thereAndBack(level), warpAt(1), flipAt(140), warpAt(1)};
  EXPECT_EQ(runTapes(Level{level}, 0, tapes).explanation->reference, LoopId{1});
}

TEST(Explanation, TellsOfTheLiveSelfWithNoPathToCompare) {
  EXPECT_EQ(told(hall(), {Tape{{kWalkOut, press(Key::warp, 3726)}}}),
            "Self 1 was not in the pod at 1:02.1");
}

TEST(Explanation, FindsAReasonWheneverASelfLeftItsPath) {
  int diverged = 0;
  for (int seed = 0; seed < 250; ++seed) {
    Dice dice{static_cast<std::uint64_t>(seed)};
    const Level level{randomLevel(dice, {.width = 12, .height = 9})};
    const auto tapes = randomErrands(dice, level, 4);
    const auto explanation = runTapes(level, level.blueprint().seed, tapes).explanation;
    if (explanation && explanation->diverged) {
      ++diverged;
      EXPECT_TRUE(explanation->influence) << seed << ": " << sentenceFor(level, *explanation);
      EXPECT_LE(explanation->goBackTo, explanation->failure.tick);
    }
  }
  EXPECT_GT(diverged, 10);
}

}  // namespace
}  // namespace yesterself
