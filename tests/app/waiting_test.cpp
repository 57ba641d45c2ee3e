#include <gmock/gmock.h>

#include <chrono>
#include <string>

#include "editor/editor.hpp"
#include "game/map/map_screen.hpp"
#include "rig.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

/// With no time to spare, a frame does one slice: any work that it finishes, it was made to wait
/// for.
class Waiting : public ::testing::Test, public Rig {
 protected:
  Waiting() {
    writeTestFile(solution, R"({"level": "1.json", "loops": [{"plan": ["go core", "warp"]}]})");
    launch();
    context().workShare = {};
  }
  void spareTime() {
    context().workShare = std::chrono::hours(1);
    frame();
  }

  std::filesystem::path solution = campaign() / "1-dawn/1.solution.json";
};

TEST_F(Waiting, TheMapShowsBeforeItKnowsItsTargetTimes) {
  const auto map = std::make_shared<WorldMap>(loadCampaign(campaign()));
  context().screens.push(mapScreen(context(), map));
  wait(0.3F);
  EXPECT_EQ(screen(), "map");
  EXPECT_EQ(goalsOf(map->at(0).levels.at(0)).par, 1);
  EXPECT_FALSE(goalsOf(map->at(0).levels.at(0)).time);
  spareTime();
  EXPECT_TRUE(goalsOf(map->at(0).levels.at(0)).time);
}

TEST_F(Waiting, ADroppedPlanIsWorkedOutUnderACardThatCanBeLeft) {
  drop(solution);
  EXPECT_EQ(screen(), "waiting");
  tap({SDL_SCANCODE_ESCAPE});
  EXPECT_EQ(screen(), "title");
  drop(solution);
  spareTime();
  EXPECT_EQ(screen(), "watch");
}

TEST_F(Waiting, TheEditorOpensAPlanAndChecksItBetweenFrames) {
  context().screens.push(std::make_unique<Editor>(context(), campaign() / "1-dawn/1.json"));
  frame();
  ASSERT_EQ(screen(), "editor");
  const Screen& editor = *context().screens.open().back();
  EXPECT_FALSE(editor.idle());
  spareTime();
  EXPECT_TRUE(editor.idle());

  context().workShare = {};
  tap({SDL_SCANCODE_2, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE});
  frame();
  EXPECT_FALSE(editor.idle());
  spareTime();
  EXPECT_TRUE(editor.idle());
}

}  // namespace
}  // namespace yesterself
