#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/things.hpp"
#include "view/wire_routes.hpp"
#include "view/wires.hpp"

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

TEST(Wires, ShowInTheAirOnlyWhenPointedAtOrNearOrJustChanged) {
  Blueprint room = studioRoom({{Plate{{"a"}}, {8, 1}}, {Door{when("a")}, {8, 5}}});
  room.map.set({8, 2}, Terrain::wall);
  Studio studio(room);
  const WirePlan plan = planWires(studio.level);
  const auto shows = [&](const Scene& scene) {
    Canvas canvas({240, 20});
    drawWires(Tableau(scene, Pen(canvas, {0, -60}, 20)), plan);
    return canvas.image() != Image(canvas.size());
  };
  EXPECT_FALSE(shows(studio.scene()));

  Scene pointed = studio.scene();
  pointed.overlays.pointedAt = thingShownAt(Tableau(pointed, Pen(studio.canvas, {}, 1)), {8.5F, 6});
  EXPECT_EQ(pointed.overlays.pointedAt, ThingId{1});
  EXPECT_TRUE(shows(pointed));

  studio.place(SelfId{0}, {7, 6});
  EXPECT_TRUE(shows(studio.scene()));

  studio.place(SelfId{0}, {1, 6});
  studio.play(5_ticks);
  studio.world.things[0].since = studio.world.tick;
  EXPECT_TRUE(shows(studio.scene()));
  studio.play(2_seconds);
  EXPECT_FALSE(shows(studio.scene()));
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
