#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "platform/system/paths.hpp"
#include "studio.hpp"
#include "support/scratch_folder.hpp"
#include "view/level_backdrop.hpp"
#include "view/scenery/dressing.hpp"
#include "view/theme.hpp"
#include "view/townsfolk.hpp"

namespace yesterself {
namespace {

std::vector<Blueprint> campaignRooms() {
  std::vector<Blueprint> rooms;
  for (const auto& world : packFoldersIn(dataFolder() / "levels")) {
    const Pack pack = loadPack(world).value.value();
    for (const PackLevel& level : pack.levels) {
      rooms.push_back(loadLevel(level.path).value.value().blueprint);
    }
  }
  return rooms;
}

bool isLandmarkProp(const PlacedProp& placed) { return placed.prop->place == PropPlace::landmark; }

void expectClearOfThePuzzle(const Level& level, const PlacedProp& placed) {
  const Rect area = placed.area.inset(0.3F);
  for (const Thing& thing : level.things()) {
    EXPECT_TRUE(intersection(area, inTiles(boxOf(thing))).empty()) << placed.prop->name;
  }
  const Vec2 middle = area.centre();
  EXPECT_EQ(level.map().at({floorInt(middle.x), floorInt(middle.y)}),
            placed.prop->place == PropPlace::wall ? Terrain::wall : Terrain::empty);
}

TEST(Scenery, EveryRoomOfTheCampaignHasALandmarkOfItsOwnAndSomebodyInIt) {
  std::set<std::string> landmarks;
  const std::vector<Blueprint> rooms = campaignRooms();
  for (const Blueprint& room : rooms) {
    const Dressing dressing = dress(Level(room), themeOf(room));
    const auto landmark = std::ranges::find_if(dressing.props, isLandmarkProp);
    ASSERT_NE(landmark, dressing.props.end()) << room.name;
    landmarks.insert(landmark->prop->name);
    EXPECT_FALSE(dressing.people.empty()) << room.name;
    EXPECT_EQ(describe(problemsOfLook(room)), "") << room.name;
  }
  EXPECT_GE(landmarks.size(), std::min<std::size_t>(rooms.size(), 48));
}

TEST(Scenery, ABareLevelIsDressedClearOfItsPuzzle) {
  for (Blueprint room : campaignRooms()) {
    SCOPED_TRACE(room.name);
    room.props.clear();
    const Level level(room);
    const Dressing dressing = dress(level, themeOf(room));
    EXPECT_GE(dressing.props.size(), 5);
    EXPECT_EQ(std::ranges::count_if(dressing.props, isLandmarkProp), 1);
    for (const PlacedProp& placed : dressing.props) {
      if (!isLandmarkProp(placed)) {
        expectClearOfThePuzzle(level, placed);
      }
    }
  }
}

TEST(Scenery, ALevelPlacesAnyBuiltInPropWhereItSays) {
  Blueprint room = studioRoom();
  room.props = {{"anchor", Tile{5, 6}, true}, {"baker", Tile{8, 6}}, {"bakr"}};
  const Dressing dressing = dress(Level(room), themeOf(room));

  EXPECT_EQ(dressing.props.at(0).prop->name, "anchor");
  EXPECT_EQ(dressing.props.at(0).area.at(0.5F, 1), (Vec2{5.5F, 7}));
  ASSERT_EQ(dressing.people.size(), 1);
  EXPECT_EQ(dressing.people[0].feet, (Vec2{8.5F, 7}));
  EXPECT_THAT(describe(problemsOfLook(room)), testing::HasSubstr(R"(did you mean "baker"?)"));
}

TEST(Scenery, TownspeopleAndWeatherMoveOnlyOnceTheLevelIsWon) {
  Blueprint room = studioRoom();
  room.props = {{"baker", Tile{8, 6}}};
  Studio studio(room);
  // The right of the room, where nothing else is.
  const auto corner = [&](float overtime) {
    Scene scene = studio.scene();
    scene.overtime = overtime;
    Canvas canvas({96, 72});
    studio.stage.draw(canvas, scene, {canvas.bounds(), {8.5F, 6.5F}, 24});
    return canvas.image();
  };
  const Image stopped = corner(0);
  studio.play(30_ticks);
  EXPECT_TRUE(corner(0) == stopped);

  Scene encore = studio.scene();
  encore.awake = 1;
  EXPECT_GT(greyDifference(studio.picture(encore), studio.picture()), 100);

  studio.world.coreHolder = SelfId{0};
  studio.world.selves[0].presence = Presence::home;
  ASSERT_TRUE(won(studio.world));
  expectAllDifferentInGrey({stopped, corner(1), corner(1.3F)}, 20);
}

TEST(Scenery, EveryTownspersonHasTwoPosesOfTheirOwn) {
  Canvas canvas({60, 80});
  std::vector<Image> poses;
  for (const std::string_view name : kTownspeople) {
    for (const float seconds : {0.0F, 5.0F}) {
      canvas.clear(kInk);
      drawTownsperson(Pen(canvas, {30, 80}, 40), name, {.secondsAwake = seconds, .calm = true});
      poses.push_back(canvas.image());
    }
  }
  expectAllDifferentInGrey(poses, 30);
}

TEST(Scenery, TheClockShowsPastAFloorThatWouldCrossIt) {
  const Theme& theme = themeNamed("echoes");
  const Rect room{0, 0, 32, 16};
  TileMap map(32, 16);
  EXPECT_FALSE(clearestHanging(map, Ground(map), theme, room).close);

  const int floor = floorInt(dialIn(theme, room, {}).value().y);
  for (int x = 0; x < map.width(); ++x) {
    map.set({x, floor}, Terrain::wall);
  }
  const Vec2 dial = dialIn(theme, room, clearestHanging(map, Ground(map), theme, room)).value();
  EXPECT_GT(std::abs(dial.y - (static_cast<float>(floor) + 0.5F)), 1.4F);
}

TEST(Scenery, ALampLightsTheWallsNearItAlone) {
  const TileMap map = studioRoom().map;
  const Ground dark(map);
  Ground lit = dark;
  lit.light({3, 6}, 3);

  EXPECT_LT(lit.shadeAt({3, 7}), dark.shadeAt({3, 7}));
  EXPECT_EQ(lit.shadeAt({9, 7}), dark.shadeAt({9, 7}));
  EXPECT_LT(dark.shadeAt({9, 7}), dark.shadeAt({9, 9}));
}

TEST(Scenery, ALevelIsDrawnInItsPacksOwnTheme) {
  const ScratchFolder pack;
  pack.write("pack.json", R"({"theme": "lime"})");
  pack.write("themes/lime/wall.svg",
             R"(<svg viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="#00c800"/></svg>)");
  const auto file = pack.write("a.json", levelText(studioRoom()));
  const auto floorColour = [&](const std::string& theme) {
    pack.write("themes/lime/theme.json", theme);
    Studio studio(loadLevel(file).value.value().blueprint);
    const Vec2 pixel = studio.camera().toScreen(Vec2{6.5F, 7.7F});
    return studio.picture().pixel(floorInt(pixel.x), floorInt(pixel.y));
  };

  const Colour own = floorColour(R"({"materials": {"wall": "wall.svg"}, "props": []})");
  EXPECT_GT(own.g, 2 * own.r);
  const Colour broken = floorColour(R"({"materials": {"wall": "gone.svg"}})");
  EXPECT_LT(broken.g, 2 * broken.r);
  EXPECT_THAT(describe(problemsOfLook(loadLevel(file).value.value().blueprint)),
              testing::HasSubstr("gone.svg"));
}

}  // namespace
}  // namespace yesterself
