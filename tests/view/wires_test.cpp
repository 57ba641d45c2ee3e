#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/things.hpp"
#include "view/wire_routes.hpp"

namespace yesterself {
namespace {

bool isWired(const WirePlan& plan, Tile tile) {
  return std::ranges::any_of(plan.routes, [&](const WireRoute& route) {
    return std::ranges::find(route.tiles, tile) != route.tiles.end();
  });
}

TEST(Wires, JoinADoorToItsPlateWithoutAGap) {
  const WirePlan plan =
      planWires(Level(studioRoom({{Plate{{"a"}}, {4, 6}}, {Door{when("a")}, {8, 5}}})));
  ASSERT_EQ(plan.routes.size(), 1);
  EXPECT_EQ(plan.routes[0].tiles, (std::vector<Tile>{{8, 7}, {7, 7}, {6, 7}, {5, 7}, {4, 7}}));
}

TEST(Wires, KeepOutOfTheRowThatTheTitleCovers) {
  const WirePlan plan = planWires(Level(studioRoom(
      {{Timer{{"a"}, 1_seconds}, {2, 1}}, {Laser{Direction::down, when("a")}, {8, 1}}})));
  ASSERT_EQ(plan.routes.size(), 1);
  for (const Tile tile : plan.routes[0].tiles) {
    EXPECT_GT(tile.y, 0);
  }
}

TEST(Wires, GoRoundAnotherSignalsSocket) {
  const WirePlan plan = planWires(Level(
      studioRoom({{Plate{{"a"}}, {4, 6}}, {Lever{{"b"}}, {6, 6}}, {Door{when("a")}, {8, 5}}})));
  EXPECT_TRUE(isWired(plan, {4, 7}));
  EXPECT_FALSE(isWired(plan, {6, 7}));
  EXPECT_FALSE(isWired(plan, {6, 6}));
}

TEST(Wires, AShutDoorShowsWhichOfItsSignalsItStillNeeds) {
  Studio studio(studioRoom(
      {{Door{{{{"a"}}, {{"b"}}}}, {8, 5}}, {Lever{{"a"}}, {4, 6}}, {Lever{{"b"}}, {6, 6}}}));
  std::vector<Image> doors;
  for (const int lit : {0, 1, 2}) {
    studio.world.signals[0] = lit == 1;
    studio.world.signals[1] = lit == 2;
    const Scene scene = studio.scene();
    studio.canvas.clear(kInk);
    drawThing(Tableau(scene, Pen(studio.canvas, {}, 40)), ThingId{});
    doors.push_back(studio.canvas.image());
  }
  expectAllDifferentInGrey(doors, 200);
}

TEST(Wires, CrossTheAirRatherThanRunAlongTheWindowsEdge) {
  for (const int x : {1, 10}) {
    Blueprint room = studioRoom({{Plate{{"a"}}, {x, 1}}, {Door{when("a")}, {x, 5}}});
    room.map.set({x, 2}, Terrain::wall);
    const WirePlan plan = planWires(Level(room));
    ASSERT_EQ(plan.routes.size(), 1);
    for (const Tile tile : plan.routes[0].tiles) {
      EXPECT_TRUE(tile.x > 0 && tile.x < 11 && tile.y < 8) << tile.x << ", " << tile.y;
    }
  }
}

}  // namespace
}  // namespace yesterself
