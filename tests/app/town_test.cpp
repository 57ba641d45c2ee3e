#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "game/menus/settings_screen.hpp"
#include "game/story/ending_screen.hpp"
#include "game/world_map.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class InTown : public ::testing::Test, public Rig {
 protected:
  void describeFirstWorld(const std::string& fields) {
    writeTestFile(campaign() / "1-dawn" / "pack.json", "{" + fields + "}");
  }
  void addBonusRoom(int medals) {
    writeTestFile(campaign() / "bonus" / "a.json", hopLevelText("Extra"));
    writeTestFile(campaign() / "bonus" / "pack.json",
                  R"({"medals": {"a": )" + std::to_string(medals) + "}}");
  }
  void openEnding() {
    launch();
    context().screens.push(endingScreen(context(), loadCampaign(campaign())));
    frame();
  }
  /// Without drawing it all, which takes long.
  void pass(int seconds) {
    frame();
    frame();
    for (int updates = 0; updates < 4 * seconds; ++updates) {
      context().screens.open().back()->update(0.25F);
    }
    frame();
  }
};

TEST_F(InTown, AnOpeningPlaysByItselfAndWaitsAtItsLastShot) {
  describeFirstWorld(R"("opening": [{"show": "running"}, {"show": "note", "text": "Go."}])");
  launch();
  tap({SDL_SCANCODE_RETURN});
  pass(7);
  ASSERT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RIGHT});
  EXPECT_EQ(screen(), "play");
}

TEST_F(InTown, ASceneCanBeSteppedThroughOrSkippedWhole) {
  std::string shots;
  for (const std::string_view sight : kSightNames) {
    shots += (shots.empty() ? "" : ",") + (R"({"text": "{0} %s", "show": ")" + std::string(sight)) +
             "\"}";
  }
  describeFirstWorld(R"("opening": [)" + shots + "]");
  launch();
  tap({SDL_SCANCODE_RETURN});
  for (std::size_t shot = 0; shot < kSightNames.size(); ++shot) {
    ASSERT_EQ(screen(), "story");
    if (shot % 2 == 0) {
      click({200, 100});
    } else {
      tap({SDL_SCANCODE_RETURN});
    }
  }
  EXPECT_EQ(screen(), "play");

  std::filesystem::remove_all(playerFolder());
  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN});
  EXPECT_EQ(screen(), "play");
}

TEST_F(InTown, AnAfterwordFollowsOnlyTheFirstWin) {
  describeFirstWorld(R"("afterword": {"1": "It is lit."})");
  startPlaying();
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "story");
  tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  winLevel();
  tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dawn 2"));
}

TEST_F(InTown, GoingToTheMapDoesNotMissAPacksClosing) {
  launch();
  drop(campaign() / "2-dusk");
  tap({SDL_SCANCODE_RETURN});
  await("play");
  winLevel();
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  winLevel();
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "map");
}

TEST_F(InTown, MedalsOpenABonusRoom) {
  addBonusRoom(3);
  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
       SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "map");
  tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  winLevel();

  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("Extra"));
}

TEST_F(InTown, ATallWindowShowsALongPackAFewHousesAtATime) {
  for (int level = 1; level <= 10; ++level) {
    const std::string name = "long " + std::to_string(level);
    writeTestFile(scratch() / "long" / (name + ".json"), hopLevelText(name));
  }
  resize({520, 800});
  launch();
  context().settings.textSize = 150;
  context().applySettings();
  drop(scratch() / "long");
  context().screens.pop();
  frame();
  ASSERT_EQ(screen(), "map");
  for (int page = 0; page < 2; ++page) {
    click({510, 478});
    pass(1);
  }
  click({314, 478});
  EXPECT_THAT(windowTitle(), HasSubstr("long 10"));
}

TEST_F(InTown, TheEndingIsPlayedByKeys) {
  openEnding();
  sendKey({SDL_SCANCODE_LEFT});
  pass(2);
  tap({SDL_SCANCODE_E});
  pass(18);
  ASSERT_EQ(screen(), "ending");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "credits");
}

TEST_F(InTown, TheEndingIsPlayedByAHeldPointer) {
  openEnding();
  for (const int seconds : {2, 18}) {
    sendMouseButton({4, 60}, true);
    pass(seconds);
    sendMouseButton({4, 60}, false);
    frame();
  }
  ASSERT_EQ(screen(), "ending");
  click({4, 60});
  EXPECT_EQ(screen(), "credits");
}

TEST_F(InTown, AnEpilogueWaitsForThePlayerToCrossTheWorkshopAndLetGo) {
  writeTestFile(campaign() / "2-dusk" / "pack.json", R"({"epilogue": [{"show": "morning"}]})");
  openEnding();
  sendKey({SDL_SCANCODE_LEFT});
  pass(2);
  tap({SDL_SCANCODE_E});
  pass(18);
  sendKey({SDL_SCANCODE_LEFT, false});
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_E});
  sendKey({SDL_SCANCODE_RIGHT});
  pass(12);
  sendKey({SDL_SCANCODE_RIGHT, false});
  ASSERT_EQ(screen(), "homecoming");
  tap({SDL_SCANCODE_E});
  pass(7);
  await("story");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "credits");
}

TEST_F(InTown, OneWhoHadFinishedTheOldWorldsSeesTheNextActOpenOnce) {
  writeTestFile(campaign() / "2-dusk" / "pack.json", R"({"opening": [{"show": "refusing"}]})");
  launch();
  const WorldMap worlds = loadCampaign(campaign());
  for (const MapLevel& entry : worlds.front().levels) {
    context().saves.note(entry.key.text, {.best = Score{1, 1_seconds}});
    context().saves.notePlayed(entry.key.text);
  }
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  ASSERT_EQ(screen(), "story");
  tap({SDL_SCANCODE_RETURN});
  EXPECT_THAT(windowTitle(), HasSubstr("dusk 1"));

  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(screen(), "play");
}

TEST_F(InTown, TheTextSizeStopsAtEitherEnd) {
  launch();
  context().screens.push(settingsScreen(context()));
  frame();
  for (int row = 0; row < 20 && context().settings.textSize == 100; ++row) {
    tap({SDL_SCANCODE_UP, SDL_SCANCODE_LEFT});
  }
  tap({SDL_SCANCODE_LEFT});
  EXPECT_EQ(context().settings.textSize, 85);
  for (int press = 0; press < 5; ++press) {
    tap({SDL_SCANCODE_RIGHT});
  }
  EXPECT_EQ(context().settings.textSize, 150);
}

}  // namespace
}  // namespace yesterself
