#include "game/play/play_screen.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "files/disk/disk.hpp"
#include "files/level/level_file.hpp"
#include "game/play/desk/desk_buttons.hpp"
#include "game/play/desk/lane_drawing.hpp"
#include "game/play/guidance/quiet_spot.hpp"
#include "game/play/play_overlays.hpp"
#include "game/play/pointed_thing.hpp"
#include "game/play/wording.hpp"
#include "screen_fixture.hpp"
#include "sim/step.hpp"
#include "support/scenes.hpp"
#include "timeline/run.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST_F(ThePlayScreen, HowOftenItIsDrawnChangesNoHash) {
  const std::vector tapes{holdingUntil(3_seconds), fetchingTheCore()};
  const std::uint64_t headless = hashOf(runTapes(Level(twoFloors()), 0, tapes).world);
  frameSeconds = 0.1F;
  for (const int draws : {0, 1, 5}) {
    drawsAFrame = draws;
    open({.level = twoFloors(), .tapes = tapes, .watching = true});
    down(Action::forward);
    until([&] { return timeline().phase() == LoopPhase::won; });
    EXPECT_EQ(hashOf(timeline().world()), headless);
  }
}

TEST_F(ThePlayScreen, TheMouseAloneOpensScrubsAndStretches) {
  open({.level = twoFloors(), .tapes = {holdingUntil(10_seconds)}});
  click(layOutPlay(context.ui, 2, false).lanes.centre());
  ASSERT_TRUE(screen->session().desk());
  EXPECT_EQ(timeline().tick(), 0_ticks);

  const PlayLayout layout = layOutPlay(context.ui, 2, true);
  mouseDown(layout.lanes.at(0.1F, 0.5F));
  controls.mouse.at = layout.lanes.at(0.4F, -3);
  frame();
  EXPECT_NEAR(timeline().tick().count, (6_seconds).count, 1);
  click(layout.numbers.at(0.5F, 0.25F));
  EXPECT_EQ(screen->session().desk()->lane(), SelfId{0});
  click(DeskButton::longer);
  click(DeskButton::close);
  EXPECT_FALSE(screen->session().desk());
  EXPECT_EQ(timeline().tapes().front(), holdingUntil(630_ticks));
}

TEST_F(ThePlayScreen, TheEndOfAWaitCanBeDraggedAndUndoneInOneStep) {
  open({.level = twoFloors(), .tapes = {holdingUntil(6_seconds)}});
  tap(Action::timeline);
  const PlayLayout layout = layOutPlay(context.ui, 2, true);
  const Rect strip = stripOf(context.ui, {.area = layout.lane(0), .plotted = true, .open = true});
  mouseDown(strip.at(0.4F, 0.5F));
  controls.mouse.at = strip.at(0.602F, -4);
  frame();
  controls.mouse.left.held = false;
  frame();
  EXPECT_EQ(timeline().tapes().front(), holdingUntil(9_seconds));
  click(DeskButton::undo);
  EXPECT_EQ(timeline().tapes().front(), holdingUntil(6_seconds));
}

TEST_F(ThePlayScreen, TheMouseOpensTheMenuOrLeavesAReplay) {
  const Vec2 button = layOutPlay(context.ui, 1, false).menuButton().centre();
  int menus = 0;
  open({.level = twoFloors(), .onPause = [&](const auto&) { ++menus; }});
  click(button);
  EXPECT_EQ(menus, 1);
  EXPECT_FALSE(screen->session().desk());

  open({.level = twoFloors(), .tapes = {holdingUntil(3_seconds)}, .watching = true});
  ASSERT_FALSE(context.screens.settle());
  click(button);
  EXPECT_TRUE(context.screens.settle());
}

TEST_F(ThePlayScreen, TheMousePointsAtAThingUntilAKeyIsUsed) {
  const Level level(twoFloors());
  const World world = firstLoop(level, 0);
  const Scene scene{.level = level, .before = world, .after = world};
  const Camera camera = wholeView(level.map(), canvas.bounds());
  controls.pointing = true;
  controls.mouse.at = camera.toScreen(level.area(ThingId{1})).centre();
  EXPECT_EQ(thingPointedAt(context, scene, camera), ThingId{1});

  controls.pointing = false;
  EXPECT_EQ(thingPointedAt(context, scene, camera), std::nullopt);
}

TEST_F(ThePlayScreen, AClickOnABeaconLightsItInAWindowOfAnyShape) {
  Blueprint level = twoFloors();
  level.things.front() = {Beacon{{"a"}, 1_seconds}, {5, 5}};
  for (const PixelSize size : {PixelSize{320, 240}, {2560, 1080}, {540, 960}}) {
    canvas = canvas.layer(size);
    open({.level = level});
    const Camera camera = playView(level.map, layOutPlay(context.ui, 1, false).scene, {});
    click(camera.toScreen(centreOf(Tile{3, 5})));
    EXPECT_FALSE(timeline().world().thing(ThingId{0}).on) << size.width;
    click(camera.toScreen(centreOf(Tile{5, 5})));
    EXPECT_TRUE(timeline().world().thing(ThingId{0}).on) << size.width;
  }
}

TEST_F(ThePlayScreen, AClickOnADoorInTheOpenTimelineRehearsesIt) {
  open({.level = twoFloors()});
  tap(Action::timeline);
  pass(1);  // For the view to glide into place.
  const Camera camera = wholeView(timeline().level().map(), layOutPlay(context.ui, 1, true).scene);
  click(camera.toScreen(centreOf(Tile{5, 3})));
  EXPECT_EQ(timeline().rehearsing(), ThingId{1});
  click(camera.toScreen(centreOf(Tile{5, 3})));
  EXPECT_EQ(timeline().rehearsing(), std::nullopt);
}

TEST_F(ThePlayScreen, ASignThatIsRunPastStaysLongEnoughToRead) {
  Blueprint level = twoFloors();
  level.things = {{Sign{"Read me"}, {2, 5}}};
  open({.level = level});
  hold(Action::right, 2.5F);
  ASSERT_FALSE(signInView(timeline().level(), timeline().world()));
  EXPECT_EQ(noticeFor(context.text, screen->session()).value().body, "Read me");
  pass(2);
  EXPECT_FALSE(noticeFor(context.text, screen->session()));
}

TEST_F(ThePlayScreen, TheLiveSelfsDeathIsToldToThePlayer) {
  open({.level = spikedFloor()});
  down(Action::right);
  EXPECT_THAT(awaitNotice().body, ::testing::StartsWith("You were killed by spikes at 0:0"));
}

TEST_F(ThePlayScreen, ALaneShowsAClickAFreezeAndASlowingEvenDuringARun) {
  const auto picture = [&](Lane lane) {
    lane.presses = {{Key::right, 0_ticks, 10_seconds}};
    canvas.clear(kUiNight);
    drawLane(context.ui, lane, {}, {{0, 0, 400, 20}, kWhite, 10_seconds, kMaxLoopLength});
    return canvas.image();
  };
  const std::vector pictures{picture({}), picture({.clicks = {{.tick = 2_seconds}}}),
                             picture({.gaps = {{2_seconds, 5_seconds, 2_seconds, Pace::frozen}}}),
                             picture({.gaps = {{2_seconds, 5_seconds, 2_seconds, Pace::slowed}}})};
  for (const Image& one : pictures) {
    EXPECT_EQ(std::ranges::count(pictures, one), 1);
  }
}

TEST_F(ThePlayScreen, AnInterruptionOpensTheMenuOrElseStopsTime) {
  int menus = 0;
  open({.level = twoFloors(), .onPause = [&](const auto&) { ++menus; }});
  controls.interrupted = true;
  frame();
  EXPECT_EQ(menus, 1);

  open({.level = twoFloors()});
  down(Action::right);
  pass(0.1F);
  up(Action::right);
  controls.interrupted = true;
  pass(1);
  EXPECT_EQ(timeline().tick(), 6_ticks);
}

TEST_F(ThePlayScreen, EscapeClosesTheTimelineBeforeItPauses) {
  int menus = 0;
  open({.level = twoFloors(), .onPause = [&](const auto&) { ++menus; }});
  tap(Action::timeline);
  for (const int expected : {0, 1}) {
    controls.nav.add(Nav::back);
    tap(Action::pause);
    EXPECT_EQ(menus, expected);
  }
}

TEST_F(ThePlayScreen, HandsBackTheLoopsOfALevelLeftUnfinished) {
  std::vector<Tape> kept;
  open({.level = twoFloors(),
        .tapes = {holdingUntil(3_seconds)},
        .onLoops = [&](const Attempt& left) { kept = left.tapes; }});
  tap(Action::jump);
  screen->closing();
  EXPECT_THAT(kept, ::testing::ElementsAre(holdingUntil(3_seconds), Tape({{Key::jump}})));
}

TEST_F(ThePlayScreen, WarnsOfAParadoxAndThenExplainsItWithTheSignalsSymbol) {
  Blueprint level = twoFloors();
  level.things.push_back({Plate{{"b"}}, {4, 5}});
  level.things.push_back({Door{when("!b"), {}}, {3, 3}});
  const Tape upAndBack({{Key::jump, 0_ticks, 30_ticks},
                        {Key::right, 50_ticks, 40_ticks},
                        {Key::left, 5_seconds, 60_ticks},
                        {Key::warp, 7_seconds}});
  open({.level = level, .tapes = {upAndBack}});
  tap(Action::down);
  pass(2);
  hold(Action::right, 0.45F);
  until([&] { return status().starts_with("Paradox ahead: self 1 will be stranded"); });
  down(Action::forward);
  const Notice notice = awaitNotice();
  EXPECT_THAT(notice.body,
              ::testing::MatchesRegex("Self 1 was stopped by the .icon:1. door at 0:05\\..\\. "
                                      "So it was not in the pod at 0:07\\.0\\."));
  EXPECT_THAT(notice.keys, HasSubstr("{warp}"));
  up(Action::forward);
  tap(Action::warp);
  EXPECT_THAT(status(), HasSubstr("Move to"));
}

TEST_F(ThePlayScreen, AtTheLimitOffersRewindRetakeAndRestart) {
  Blueprint level = twoFloors();
  level.maxLoops = 1;
  open({.level = level, .tapes = {holdingUntil(3_seconds)}});
  EXPECT_THAT(awaitNotice().keys, ::testing::AllOf(HasSubstr("{rewind}"), HasSubstr("{timeline}"),
                                                   HasSubstr("{restart}")));
}

TEST_F(ThePlayScreen, EveryKindOfThingHasAName) {
  for (const Kind& kind : allKinds()) {
    const Level level(sketch({"P.C"}, {{kind, {1, 0}}}));
    EXPECT_THAT(thingText(context.text, level, ThingId{0}), Not(HasSubstr("play.")));
  }
}

TEST_F(ThePlayScreen, SixteenLanesLeaveMostOfASmallWindowToTheLevel) {
  Canvas small({800, 600});
  const Ui ui{small, controls, context.bindings};
  for (const bool opened : {false, true}) {
    const PlayLayout layout = layOutPlay(ui, kMaxLoops, opened);
    EXPECT_GE(layout.scene.h, 400);
    EXPECT_GT(layout.laneHeight, 7);
    EXPECT_LE(layout.lane(kMaxLoops - 1).bottom(), opened ? layout.buttons.y : 600);
  }
}

TEST_F(ThePlayScreen, AMomentLooksTheSameHoweverItWasReached) {
  const std::vector tapes{holdingUntil(3_seconds), fetchingTheCore()};
  const auto sceneAfter = [&](std::initializer_list<Ticks> stops) {
    PlaySession session(twoFloors(), tapes, true);
    PlayView view(context, session, "");
    session.timeline().finishWork();
    for (const Ticks stop : stops) {
      session.timeline().seek(LoopId{1}, stop);
      session.timeline().finishWork();
      view.update(10);
      view.arrange();
      view.draw();
    }
    std::vector<Texel> picture;
    for (int y = 0; y < floorInt(layOutPlay(context.ui, 2, false).scene.h); ++y) {
      std::ranges::copy(canvas.image().row(y), std::back_inserter(picture));
    }
    return picture;
  };
  EXPECT_TRUE(sceneAfter({100_ticks}) == sceneAfter({40_ticks, 200_ticks, 100_ticks}));
  EXPECT_FALSE(sceneAfter({100_ticks}) == sceneAfter({110_ticks}));
}

TEST(TheMusic, KeepsItsPitchAtALowGameSpeedButFollowsSlowMotionAndRewind) {
  Sitting player(twoFloors());
  player.speed = 0.55;
  player.tap(Action::down);
  player.pass(2);
  EXPECT_EQ(musicRate(player.session, player.speed), 1);
  player.down(Action::slow);
  player.frame();
  EXPECT_EQ(musicRate(player.session, player.speed), kSlowMotionRate);
  player.down(Action::rewind);
  player.frame();
  EXPECT_LT(musicRate(player.session, player.speed), 0);
}

TEST(QuietSpot, HidesNoThingEvenWhenAskedToBeOnOne) {
  const Level level(twoFloors());
  const Rect screen{0, 0, 1280, 640};
  const Camera camera = wholeView(level.map(), screen);
  for (const Thing& wanted : level.things()) {
    const Rect card = quietSpot(level, firstLoop(level, 0), camera, screen, {400, 80},
                                camera.toScreen(centreOf(wanted.at)));
    EXPECT_TRUE(screen.contains(card.corner()) && screen.contains(card.at(0.999F, 0.999F)));
    for (const Thing& thing : level.things()) {
      EXPECT_TRUE(intersection(card, camera.toScreen(boxOf(thing))).empty());
    }
  }
}

TEST(LoadLanding, IsWhereTheLoadThenComesToRest) {
  for (const bool thrown : {false, true}) {
    Sitting player(
        sketch({"............", "............", "............", "............", "P..........C"},
               {{Crate{}, {1, 4}}}));
    player.tap(Action::use);
    player.pass(0.2F);
    const auto landing = landingOf(player.timeline, thrown);
    ASSERT_TRUE(landing);
    if (thrown) {
      player.down(Action::up);
    }
    player.tap(Action::use);
    player.pass(2);
    EXPECT_EQ(player.timeline.world().loads.front().body.feet, landing->feet);
  }
}

TEST(WatchingAFile, ReportsABrokenSaveAndTakesUpTheNextGoodOne) {
  const auto file = std::filesystem::path(::testing::TempDir()) / "yesterself-watched-level.json";
  ASSERT_FALSE(writeFile(file, levelText(twoFloors())));
  LevelWatch watch(file);
  const auto afterAWhile = [&] {
    const auto first = watch.update(1);
    return first ? first : watch.update(1);
  };
  EXPECT_FALSE(afterAWhile());

  ASSERT_FALSE(writeFile(file, "{\"map\": [,]}"));
  EXPECT_FALSE(afterAWhile());
  EXPECT_THAT(describe(watch.errors()), HasSubstr("level.json:1:"));

  ASSERT_FALSE(writeFile(file, levelText(spikedFloor())));
  EXPECT_EQ(afterAWhile(), spikedFloor());
  EXPECT_TRUE(watch.errors().empty());
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace yesterself
