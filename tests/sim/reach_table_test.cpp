#include <set>
#include <tuple>

#include "sim/trial.hpp"

namespace yesterself {
namespace {

constexpr int kGround = 12;
constexpr int kObstacleColumn = 4;

/// Ground with the pod on the left, then a wall of `height` or a gap of `width`.
Blueprint obstacleCourse(int height, int gapWidth, std::vector<Thing> things = {}) {
  Blueprint level{.map = {14, kGround + 4}, .things = std::move(things)};
  for (int x = 0; x < level.map.width(); ++x) {
    const bool inGap = x >= kObstacleColumn && x < kObstacleColumn + gapWidth;
    level.map.set({x, inGap ? kGround + 3 : kGround}, inGap ? Terrain::spikes : Terrain::wall);
    for (int y = kGround - height; y < kGround && x >= kObstacleColumn; ++y) {
      level.map.set({x, y}, Terrain::wall);
    }
  }
  level.map.set({kObstacleColumn - 1, kGround - 1}, Terrain::pod);
  level.map.set({13, 0}, Terrain::core);
  return level;
}

bool isAcross(const World& world, int height, int gapWidth) {
  const Body& body = world.live().body;
  return body.footing.on == Footing::On::tile && body.feet.y == tileEdge(kGround - height) &&
         boxOf(body).right > tileEdge(kObstacleColumn + gapWidth);
}

/// The highest that the live self's feet get under any use of `jump`, with its elders still.
Subpixels highestReach(const Trial& trial) {
  Subpixels highest = tileEdge(kGround);
  std::set<std::tuple<Subpixels, Subpixels, Ticks, Ticks, bool, bool>> seen;
  std::vector<std::pair<World, bool>> open{{trial.world, false}};
  std::vector<Input> inputs(trial.world.selves.size());
  while (!open.empty()) {
    const auto [from, wasHeld] = open.back();
    open.pop_back();
    for (const bool held : {false, true}) {
      World world = from;
      const KeySet keys = held ? KeySet{Key::jump} : KeySet{};
      inputs.back() = {keys, wasHeld ? KeySet{} : keys};
      step(trial.level, world, inputs);
      const Self& self = world.live();
      highest = std::min(highest, self.body.feet.y);
      if (seen.emplace(self.body.feet.y, self.body.velocity.y, self.coyote, self.jumpBuffer,
                       self.jumping, held)
              .second) {
        open.emplace_back(world, held);
      }
    }
  }
  return tileEdge(kGround) - highest;
}

bool climbsWall(Trial trial, int height, bool stepFirst) {
  if (stepFirst) {
    trial.hold({Key::jump}, 40_ticks);
    trial.wait(1_ticks);
  }
  trial.hold({Key::jump, Key::right}, 50_ticks);
  return isAcross(trial.world, height, 0);
}

/// Of the 40 ticks after its elder jumps, on how many can a rider jump and get on the wall?
int ticksThatClear(int height) {
  int ticks = 0;
  for (Ticks delay; delay < 40_ticks; ++delay) {
    Trial trial{obstacleCourse(height, 0), 2};
    trial.hold({Key::jump}, 40_ticks);
    trial.holdEach({{Key::jump}, {}}, delay);
    trial.holdEach({{Key::jump}, {Key::jump, Key::right}}, 60_ticks);
    ticks += static_cast<int>(isAcross(trial.world, height, 0));
  }
  return ticks;
}

/// Running at a gap, on how many ticks can a jump start and clear it?
int ticksThatCross(int width, Subpixels headStart = {}) {
  int ticks = 0;
  for (Ticks runUp; runUp < 60_ticks; ++runUp) {
    Trial trial{obstacleCourse(0, width)};
    trial.put(0, floorOf({0, kGround - 1}) + Point{headStart, 0_sub});
    trial.hold({Key::right}, runUp);
    trial.hold({Key::right, Key::jump}, 60_ticks);
    trial.hold({Key::right}, 30_ticks);
    ticks += static_cast<int>(isAcross(trial.world, 0, width));
  }
  return ticks;
}

TEST(ReachTable, AloneAWallOfTwoIsEasyAndThreeImpossible) {
  EXPECT_TRUE(climbsWall(Trial{obstacleCourse(2, 0)}, 2, false));
  EXPECT_FALSE(climbsWall(Trial{obstacleCourse(3, 0)}, 3, false));
  EXPECT_EQ(highestReach(Trial{obstacleCourse(3, 0)}) * 100 / kTile, 235);
}

TEST(ReachTable, FromAStandingSelfThreeIsEasyAndFourImpossible) {
  EXPECT_TRUE(climbsWall(Trial{obstacleCourse(3, 0), 2}, 3, true));
  EXPECT_LT(highestReach(Trial{obstacleCourse(4, 0), 2}), kTile * 4);
}

TEST(ReachTable, FromACrateThreeIsEasyAndFourImpossible) {
  const Thing crate{Crate{}, {kObstacleColumn - 1, kGround - 1}};
  EXPECT_TRUE(climbsWall(Trial{obstacleCourse(3, 0, {crate})}, 3, true));
  EXPECT_LT(highestReach(Trial{obstacleCourse(4, 0, {crate})}), kTile * 4);
}

TEST(ReachTable, OffAJumpingSelfFourIsEasyAndSixImpossible) {
  EXPECT_GE(ticksThatClear(4), 25);
  EXPECT_GT(ticksThatClear(5), 0);
  EXPECT_EQ(ticksThatClear(6), 0);
}

TEST(ReachTable, AGapOfThreeIsEasyFourTakesCareAndSixIsImpossible) {
  EXPECT_GE(ticksThatCross(3), 18);
  EXPECT_GE(ticksThatCross(4), 8);
  for (Subpixels headStart; headStart < kTuning.runSpeed; headStart += 64_sub) {
    EXPECT_EQ(ticksThatCross(6, headStart), 0);
  }
}

TEST(ReachTable, AFullJumpLastsThirtyFourTicks) {
  Trial trial{obstacleCourse(0, 0)};
  trial.hold({Key::jump}, 33_ticks);
  EXPECT_FALSE(trial.body().footing);
  trial.hold({Key::jump}, 1_ticks);
  EXPECT_TRUE(trial.body().footing);
}

}  // namespace
}  // namespace yesterself
