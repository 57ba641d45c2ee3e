#include "view/things.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/icons.hpp"
#include "view/posing.hpp"

namespace yesterself {
namespace {

using Change = std::function<void(World&)>;

/// The variants of a kind, and the states that each can be in besides its first.
struct Repertoire {
  std::vector<Kind> variants;
  std::vector<Change> states;
};

void switchOver(World& world) {
  world.things[0].on = !world.things[0].on;
  world.things[0].since = world.tick - 30_ticks;
}

void movePlatform(World& world) { world.platforms[0].corner.y -= kTile; }

std::vector<Repertoire> repertoires() {
  const Signal a{"a"};
  const Condition whenA = when("a");
  return {
      {{Plate{a, 2}, Plate{a, 3}}, {switchOver, [](World& w) { w.things[0].weight = 1; }}},
      {{Lever{a}, Lever{.signal = a, .timeless = true}}, {switchOver}},
      {{Button{a}}, {switchOver}},
      {{Beacon{a}}, {switchOver, [](World& w) { w.selves[0].presence = Presence::home; }}},
      {{Timer{a, 1_seconds, 3_seconds}}, {switchOver, [](World& w) { w.tick += 1_seconds; }}},
      {{Door{whenA}, Door{whenA, {Tiles{2}, Tiles{1}}}}, {switchOver}},
      {{Gate{SelfKind::past}, Gate{SelfKind::live}}, {}},
      {{Lift{whenA, {6, 2}}}, {switchOver, movePlatform}},
      {{Mover{{{6, 2}}}}, {movePlatform}},
      {{Scale{{3, 5}}}, {movePlatform, [](World& w) { w.platforms[0].weight = 1; }}},
      {{Conveyor{.when = whenA}, Conveyor{.speed = kTilePerSecond * -3, .when = whenA}},
       {switchOver}},
      {{Spring{}, Spring{Tiles{2}}}, {[](World& w) { w.things[0].since = w.tick - 6_ticks; }}},
      {{Crumble{}},
       {switchOver,
        [](World& w) {
          w.things[0] = {.on = true, .since = w.tick - 2_seconds};
          w.platforms[0].gone = true;
        }}},
      {{Crate{}, Crate{true}}, {[](World& w) { w.loads[0].copy = true; }}},
      {{Bomb{}},
       {[](World& w) { w.loads[0].lit = true; },
        [](World& w) { w.loads[0].place = Load::Place::gone; }}},
      {{Laser{Direction::up, whenA}, Laser{Direction::left, whenA}}, {switchOver}},
      {{Cannon{.when = whenA}}, {switchOver}},
      {{Crawler{}},
       {[](World& w) { w.crawlers[0].facing = Facing::left; },
        [](World& w) { w.crawlers[0].defeated = true; }}},
      {{Stasis{.when = whenA}, Stasis{.when = whenA, .rate = Pace::slowed}}, {switchOver}},
      {{Sign{"Hello"}}, {[](World& w) { w.selves[0].body.feet = floorOf({6, 5}); }}},
  };
}

/// The thing alone, without its wires, at the tile size of a 1280 by 720 window.
Image portraitOf(Canvas& canvas, const Kind& kind, const Change& change) {
  Studio studio(studioRoom({{kind, {6, 5}}, {Lever{{"a"}}, {1, 6}}}));
  change(studio.world);
  canvas.clear(themeNamed("").skyMiddle);
  const Scene scene = studio.scene();
  drawThing(Tableau(scene, Pen(canvas, {-80, -40}, 40)), ThingId{});
  return canvas.image();
}

TEST(Things, EveryKindLooksDifferentInEachOfItsStatesInGreyscale) {
  Canvas canvas({320, 260});
  std::vector<Repertoire> all = repertoires();
  // A kind with no repertoire of its own must at least show its switch.
  for (const Kind& kind : allKinds().subspan(all.size())) {
    if (signalOf(kind) != nullptr || conditionOf(kind) != nullptr) {
      all.push_back({{kind}, {switchOver}});
    }
  }
  for (const Repertoire& repertoire : all) {
    SCOPED_TRACE(infoOf(repertoire.variants[0]).type);
    std::vector<Image> portraits;
    for (const Kind& variant : repertoire.variants) {
      portraits.push_back(portraitOf(canvas, variant, [](World&) {}));
      for (const Change& state : repertoire.states) {
        portraits.push_back(portraitOf(canvas, variant, state));
      }
    }
    expectAllDifferentInGrey(portraits, 25);
  }
}

TEST(Things, EveryKindHasItsOwnIconInGreyscale) {
  Canvas canvas({32, 32});
  std::vector<Image> icons;
  for (const Kind& kind : allKinds()) {
    canvas.clear(kInk);
    drawThingIcon(canvas, kind, canvas.bounds());
    icons.push_back(canvas.image());
  }
  expectAllDifferentInGrey(icons, 50);
}

TEST(Robot, HasAPoseForAllThatItDoes) {
  const std::vector<std::function<void(Studio&)>> doings{
      [](Studio&) {},
      [](Studio& s) { s.play(10_ticks, {Key::right}); },
      [](Studio& s) { s.play(5_ticks, {Key::jump}); },
      [](Studio& s) { s.play(30_ticks, {Key::jump}); },
      [](Studio& s) { s.world.selves[0].climbing = true; },
      [](Studio& s) { s.world.selves[0].carrying = LoadId{}; },
      [](Studio& s) { s.report(EventKind::tookCore, {}); },
      [](Studio& s) { s.world.failure = Failure{.kind = FailureKind::stranded}; },
      [](Studio& s) { s.world.selves.push_back({.body = {.footing = {Footing::On::head, 0}}}); },
      [](Studio& s) {
        s.world.failure = Failure{};
        s.world.selves[0].presence = Presence::dead;
      },
  };
  Canvas canvas({64, 64});
  std::vector<Image> poses;
  for (const auto& doing : doings) {
    Studio studio(studioRoom({{Crate{}, {9, 6}}}));
    studio.play(2_ticks);
    doing(studio);
    const Scene scene = studio.scene();
    const Pen pen(canvas, {32, 56}, 40);
    RobotPose pose = poseOf(Tableau(scene, pen), SelfId{});
    pose.seconds = 0;
    canvas.clear(kInk);
    drawRobot(pen, pose, SelfId{}, SelfKind::live);
    poses.push_back(canvas.image());
  }
  expectAllDifferentInGrey(poses, 25);
}

TEST(Lamps, LightTheAirButNotAWall) {
  const auto pictureOf = [](Tile tile, std::vector<Thing> things) {
    Blueprint room = studioRoom(std::move(things));
    room.map.set({5, 5}, Terrain::wall);
    Studio studio(room);
    const Rect middle = rectAround(vec2(tile.x, tile.y) + Vec2{0.5F, 0.5F}, 0.6F);
    const ClipScope clip(studio.canvas, studio.camera().toScreen(middle));
    return studio.picture();
  };
  const Thing lamp{Lamp{{Tiles{6}, Tiles{6}}}, {4, 1}};
  EXPECT_EQ(greyDifference(pictureOf({5, 5}, {lamp}), pictureOf({5, 5}, {})), 0);
  EXPECT_GT(greyDifference(pictureOf({7, 5}, {lamp}), pictureOf({7, 5}, {})), 100);
}

TEST(Hatches, DoNotCoverTheLabelOfWhatStandsOnThem) {
  const Thing hatch{Door{when("a"), {Tiles{4}, Tiles{1}}}, {5, 5}};
  for (const Kind& kind : {Kind{Plate{{"a"}, 2}}, Kind{Pedal{}}}) {
    const Thing above{kind, {6, 4}};
    const auto pictureOf = [](std::vector<Thing> things) {
      things.push_back({Lever{{"a"}}, {1, 6}});
      return Studio(studioRoom(std::move(things))).picture();
    };
    EXPECT_EQ(greyDifference(pictureOf({above, hatch}), pictureOf({hatch, above})), 0);
  }
}

TEST(Gates, LookLikeAFloorOnlyIfThePlayerCanStandOnThem) {
  const auto topEdgeOf = [](std::vector<Thing> things) {
    Studio studio(studioRoom(std::move(things)));
    const ClipScope clip(studio.canvas, studio.camera().toScreen(Rect{5, 4, 1, 0.05F}));
    return studio.picture();
  };
  const auto lineAlong = [&](SelfKind pass) {
    return greyDifference(topEdgeOf({{Gate{pass, {Tiles{6}, Tiles{1}}}, {4, 4}}}), topEdgeOf({}));
  };
  EXPECT_LT(lineAlong(SelfKind::live) * 4, lineAlong(SelfKind::past));
}

TEST(Crawlers, OnOneSpotCanBeCounted) {
  std::vector<Thing> crawlers;
  std::vector<Image> pictures;
  for (int count = 1; count <= 3; ++count) {
    crawlers.push_back({Crawler{}, {6, 6}});
    Studio studio(studioRoom(crawlers));
    // The top of the heap, well above one crawler's back.
    const Rect above = studio.camera().toScreen(Rect{6, 4, 1, 2.1F});
    const ClipScope clip(studio.canvas, above);
    pictures.push_back(studio.picture());
  }
  expectAllDifferentInGrey(pictures, 40);
}

}  // namespace
}  // namespace yesterself
