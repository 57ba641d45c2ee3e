#include <gmock/gmock.h>

#include <array>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/rig.hpp"
#include "easel.hpp"
#include "editor/editor_screen.hpp"
#include "game/menus/controls_screen.hpp"
#include "game/menus/credits_screen.hpp"
#include "game/menus/replays_screen.hpp"
#include "game/menus/settings_screen.hpp"
#include "game/menus/title_screen.hpp"
#include "game/story/ending_screen.hpp"
#include "game/story/scene_screen.hpp"
#include "platform/frost.hpp"
#include "platform/software/software_painter.hpp"
#include "platform/system/paths.hpp"
#include "support/chart.hpp"
#include "support/scenes.hpp"
#include "view/studio.hpp"

namespace yesterself {
namespace {

::testing::AssertionResult paintsTheSame(Easel& easel, const DrawList& list,
                                         const std::string& name) {
  return looksLike(easel.painted(list), paintedImage(list), kSamePicture, name);
}

const DrawList& frameOf(Studio& studio, const Scene& scene, const Camera& camera) {
  studio.canvas.clear(kClear);
  studio.stage.follow(scene.level);
  studio.stage.draw(studio.canvas, scene, camera);
  return studio.canvas.list();
}

/// OpenGL ES 2 is what a browser has.
class SamePictureOn : public ::testing::TestWithParam<const char*> {};

TEST_P(SamePictureOn, EveryDrawingCall) {
  Easel easel(GetParam());
  Canvas canvas(kChartSize);
  drawChart(canvas);
  EXPECT_TRUE(paintsTheSame(easel, canvas.list(), "chart"));
  canvas.draw(frosted(canvas, faded(kBlack, 0.3F)), canvas.bounds());
  EXPECT_TRUE(paintsTheSame(easel, canvas.list(), "frosted chart"));
}

INSTANTIATE_TEST_SUITE_P(Drivers, SamePictureOn, ::testing::Values("opengl", "opengles2"));

TEST(SamePicture, EveryKindInEveryTheme) {
  Easel easel;
  Dice dice(3);
  std::set<std::size_t> kinds;
  for (const Theme& theme : allThemes()) {
    Blueprint room = randomLevel(dice, {.things = 40});
    room.theme = theme.name;
    for (const Thing& thing : room.things) {
      kinds.insert(thing.kind.index());
    }
    Studio studio(room, 3);
    studio.play(20_ticks, {Key::right});
    EXPECT_TRUE(paintsTheSame(easel, frameOf(studio, studio.scene(), studio.camera()), room.theme));
  }
  EXPECT_EQ(kinds.size(), kKindCount);
}

TEST(SamePicture, EveryEffect) {
  Easel easel;
  Studio studio(studioRoom({{Lever{{"a"}}, {9, 6}}}), 2);
  studio.place(SelfId{0}, {5, 6});
  studio.play(3_seconds);
  const auto expectSame = [&](const Scene& scene, const std::string& name) {
    EXPECT_TRUE(paintsTheSame(easel, frameOf(studio, scene, studio.camera()), name));
  };
  for (std::size_t kind = 0; kind < kEventNames.size(); ++kind) {
    studio.events.clear();
    studio.report(static_cast<EventKind>(kind), {6, 4});
    studio.events[0].tick -= 10_ticks;
    expectSame(studio.scene(), std::string(kEventNames[kind]));
  }
  Scene rewinding = studio.scene();
  rewinding.rewind = 1;
  expectSame(rewinding, "rewind");
  for (const FailureKind kind : {FailureKind::dead, FailureKind::stranded}) {
    World world = studio.world;
    world.failure = Failure{.kind = kind, .self = SelfId{0}};
    world.selves[0].presence = kind == FailureKind::dead ? Presence::dead : Presence::out;
    expectSame({.level = studio.level, .before = world, .after = world, .overtime = 0.2F},
               kind == FailureKind::dead ? "death" : "paradox");
  }
}

TEST(SamePicture, InMidZoomAndFromAfar) {
  Easel easel;
  Dice dice(4);
  Studio studio(randomLevel(dice, {.width = 200, .height = 90}));
  const Camera close = playView(studio.level.map(), studio.canvas.bounds(), {40, 30});
  const Camera whole = wholeView(studio.level.map(), studio.canvas.bounds());
  for (const Camera& camera : {close, glided(close, whole, 0.005F), whole}) {
    studio.canvas.art().startFrame();
    EXPECT_TRUE(paintsTheSame(easel, frameOf(studio, studio.scene(), camera), "zoom"));
  }
}

/// The last frame of each screen, and one of each way of changing screens.
std::vector<std::pair<std::string, DrawList>> framesOfEveryScreen() {
  std::vector<std::pair<std::string, DrawList>> frames;
  Rig rig({640, 360});
  const auto keep = [&](const std::string& name) {
    frames.emplace_back(name, rig.context().canvas.list());
  };
  const auto keepScreen = [&](std::initializer_list<SDL_Scancode> keys = {}) {
    rig.tap(keys);
    rig.frame(0.2F);
    rig.frame(0.2F);
    rig.frame(0.2F);
    keep(rig.screen());
  };
  rig.launch();
  keepScreen();
  for (const auto screen : {settingsScreen, controlsScreen, creditsScreen}) {
    rig.context().screens.push(screen(rig.context()));
    keepScreen();
    rig.tap({SDL_SCANCODE_ESCAPE});
  }
  rig.context().screens.push(endingScreen(rig.context(), loadCampaign(rig.campaign())));
  keepScreen();
  rig.tap({SDL_SCANCODE_ESCAPE});
  keepScreen({SDL_SCANCODE_RETURN});
  rig.tap({SDL_SCANCODE_RETURN});
  rig.frame(0.15F);
  keep("iris");
  keepScreen();
  keepScreen({SDL_SCANCODE_TAB});
  rig.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE});
  rig.frame();
  keep("fade");
  keepScreen();
  rig.startPlaying();
  rig.winLevel();
  keepScreen();
  keepScreen({SDL_SCANCODE_ESCAPE});
  rig.context().screens.push(replaysScreen(rig.context()));
  keepScreen();
  rig.context().report("Damaged", {{.file = "a.json", .message = "it ends too soon"}});
  keepScreen();
  rig.context().screens.push(editorScreen(rig.context(), {}));
  keepScreen();
  keepScreen({SDL_SCANCODE_F1});
  keepScreen({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F10});
  rig.tap({SDL_SCANCODE_ESCAPE});
  for (const SDL_Scancode key : {SDL_SCANCODE_O, SDL_SCANCODE_S}) {
    sendKey({key, true, KMOD_LCTRL});
    sendKey({key, false});
    keepScreen();
    rig.tap({SDL_SCANCODE_ESCAPE});
  }
  return frames;
}

TEST(SamePicture, EveryScreen) {
  const auto frames = framesOfEveryScreen();
  Easel easel;
  std::vector<std::string> names;
  for (const auto& [name, frame] : frames) {
    EXPECT_TRUE(paintsTheSame(easel, frame, name));
    names.push_back(name);
  }
  EXPECT_THAT(names, ::testing::IsSupersetOf({"title", "settings", "controls", "credits", "story",
                                              "play", "pause", "results", "map", "replays",
                                              "dialog", "editor", "editor_keys", "editor_menu",
                                              "browser", "prompt", "ending"}));
}

TEST(SamePicture, WithMoreArtThanASheetHolds) {
  Easel easel;
  Canvas canvas({320, 200});
  for (int frame = 0; frame < 3; ++frame) {
    canvas.clear(kBlack);
    for (int index = 0; index < 50; ++index) {
      Canvas tile = canvas.layer({330, 330});
      tile.clear({static_cast<std::uint8_t>(5 * index), static_cast<std::uint8_t>(80 * frame), 99});
      canvas.draw(Picture(tile.image()), rectOf({32, 32}).moved(vec2(index % 10, index / 10) * 32));
      canvas.disc(vec2(index % 10, index / 10) * 32, 4, kWhite);
    }
    EXPECT_TRUE(paintsTheSame(easel, canvas.list(), "many sheets"));
  }
}

TEST(SamePicture, WithAPictureWiderThanTheCardAllows) {
  Easel easel;
  Canvas wide({40'000, 4});
  wide.clear(kBlack);
  wide.fill({20'000, 0, 10'000, 4}, kWhite);
  Canvas canvas({400, 40});
  canvas.draw(wide.snapshot(), canvas.bounds());
  EXPECT_TRUE(paintsTheSame(easel, canvas.list(), "wide"));
}

/// Two frames running of each screen that shows the town, once its pictures are painted.
auto steadyFramesOfTheTown() {
  Rig rig({640, 360});
  rig.launch();
  Context& context = rig.context();
  const WorldMap campaign = loadCampaign(dataFolder() / "levels");
  for (const MapLevel& entry : std::span(campaign.front().levels).first(6)) {
    context.saves.note(entry.key.text, {.best = Score{3, 1_seconds}});
    context.saves.notePlayed(entry.key.text);
  }
  std::vector<std::pair<std::string, std::array<DrawList, 2>>> frames;
  const auto keep = [&](const std::string& name) {
    rig.wait(0.6F);
    for (int waited = 0; waited < 60 && context.canvas.art().rough(); ++waited) {
      rig.frame(0.001F);
    }
    const DrawList first = context.canvas.list();
    rig.frame(0.001F);
    frames.push_back({name, {first, context.canvas.list()}});
  };
  context.screens.push(titleScreen(context, dataFolder() / "levels", [] {}));
  keep("title");
  rig.tap({SDL_SCANCODE_RETURN});
  keep("map");
  for (const StorySight sight : {StorySight::waking, StorySight::gathering, StorySight::mending}) {
    showScene(context, campaign, {0, 3}, {{sight, "Words."}}, [] {});
    keep(std::string(kSightNames[indexOf(sight)]));
  }
  context.screens.push(endingScreen(context, campaign));
  keep("ending");
  return frames;
}

TEST(FrameCost, StaysInBudgetInTheTown) {
  const auto frames = steadyFramesOfTheTown();
  Easel easel;
  for (const auto& [name, pair] : frames) {
    // The first may overflow the sheets of the screen before, which are then packed again.
    easel.painted(pair[0]);
    easel.painted(pair[0]);
    easel.painted(pair[1]);
    EXPECT_LE(easel.cost().drawCalls, 60) << name;
    EXPECT_LE(easel.cost().overdraw, 5) << name;
    EXPECT_EQ(easel.cost().uploads, 0) << name;
  }
}

TEST(FrameCost, StaysInBudgetWhileScrollingAndUploadsNothingTwice) {
  Easel easel;
  Dice dice(1);
  Studio studio(randomLevel(dice, {.width = 96, .height = 24, .things = 120}), 4);
  studio.play(20_ticks);
  for (const bool steady : {false, true}) {
    for (int x = 0; x < 96; x += 24) {
      const Camera camera = playView(studio.level.map(), studio.canvas.bounds(), vec2(x, 20));
      frameOf(studio, studio.scene(), camera);
      drawText(studio.canvas, "0:" + std::to_string(steady ? x + 135 : x), {20, 20}, {});
      easel.painted(studio.canvas.list());
      EXPECT_LE(easel.cost().drawCalls, 60);
      EXPECT_LE(easel.cost().overdraw, 5);
      EXPECT_TRUE(!steady || easel.cost().uploads == 0) << "at " << x;
    }
  }
}

}  // namespace
}  // namespace yesterself
