#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/editor_screen.hpp"
#include "editor/model/empty_room.hpp"
#include "files/language/text_table.hpp"
#include "game/languages.hpp"
#include "game/map/map_screen.hpp"
#include "game/menus/controls_screen.hpp"
#include "game/menus/credits_screen.hpp"
#include "game/menus/pause_screen.hpp"
#include "game/menus/replays_screen.hpp"
#include "game/menus/results_screen.hpp"
#include "game/menus/settings_screen.hpp"
#include "game/menus/title_screen.hpp"
#include "game/menus/transfer_screen.hpp"
#include "game/play/hud.hpp"
#include "game/play_request.hpp"
#include "game/story/caption.hpp"
#include "platform/system/paths.hpp"
#include "platform/text.hpp"
#include "proofreader.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

/// No window is narrower for its height.
constexpr PixelSize kNarrowest{1040, 720};

class AtTheLargestTextSize : public ::testing::Test, public Proofreader {
 protected:
  AtTheLargestTextSize() : Proofreader(kNarrowest, Device::keyboard) { context().workShare = {}; }

  void inEveryLanguage(const std::function<void()>& visit) {
    for (const Language& language : languages()) {
      begin(language.code);
      visit();
    }
  }

  void visit(std::unique_ptr<Screen> screen, int rows = 1) {
    open(std::move(screen));
    readRows(top().name(), rows);
    closeAll();
  }

  /// The level whose words, as `wordsOf` picks them, are the longest in this language.
  template <class Words>
  MapPlace wordiest(const WorldMap& worldMap, const Words& wordsOf) {
    return std::ranges::max(everyPlace(worldMap), {}, [&](MapPlace place) {
      return context()
          .text.authored(std::invoke(wordsOf, worldMap[place.pack].levels[place.level]))
          .size();
    });
  }

  /// The keys that begin so.
  std::vector<std::string> phrases(std::string_view group) const {
    std::vector<std::string> keys;
    for (const auto& [key, english] : english_) {
      if (key.starts_with(group)) {
        keys.push_back(key);
      }
    }
    return keys;
  }

  const Phrasebook& text = context().text;

 private:
  TextTable english_ = loadTextTable(dataFolder() / "assets" / "text" / "en.json").value.value();
};

std::string longestHint(const MapLevel& entry) {
  const std::vector<std::string>& hints = entry.level.value->hints;
  return hints.empty() ? "" : std::ranges::max(hints, {}, &std::string::size);
}

TEST(Misfits, AreTextsThatAreCutOrRunOff) {
  Canvas canvas({200, 100});
  std::vector<std::string> misfits;
  canvas.misfits = &misfits;
  drawTextIn(canvas, "Fits on two lines", {0, 0, 70, 40}, {20});
  drawTextIn(canvas, "Too long for one", {0, 0, 70, 20}, {20});
  drawParagraph(canvas, "Far too many words for so small a box", {0, 0, 70, 20}, {20});
  drawText(canvas, "Off the side", {180, 50}, {20});
  EXPECT_THAT(misfits,
              ::testing::IsSupersetOf(
                  {"Too long for one", "Far too many words for so small a box", "Off the side"}));
  EXPECT_THAT(misfits, ::testing::Not(::testing::Contains("Fits on two lines")));
}

TEST_F(AtTheLargestTextSize, TheMenusFit) {
  const ScratchFolder noCampaign;
  inEveryLanguage([&] {
    visit(titleScreen(context(), noCampaign.path(), [] {}));
    visit(settingsScreen(context()), 14);
    visit(controlsScreen(context()), static_cast<int>(kActionNames.size()) + 1);
    visit(creditsScreen(context()));
    visit(transferScreen(context()));
    visit(replaysScreen(context()));
    visit(resultsScreen(context(),
                        {.score = {4, 20_seconds},
                         .formerBest = Score{3, 20_seconds},
                         .goals = {3, 30_seconds},
                         .choices = {{.label = text("results.edit"), .icon = "ui/menu-editor"}}}));
    context().report(text("saves.damaged"), {});
    read("dialog");
  });
}

TEST_F(AtTheLargestTextSize, TheCampaignsLongestWordsFit) {
  const auto worldMap = std::make_shared<WorldMap>(loadCampaign(YESTERSELF_SOURCE_DIR "/levels"));
  const auto at = [&](MapPlace place) -> MapLevel& {
    return (*worldMap)[place.pack].levels[place.level];
  };
  for (const MapPlace place : everyPlace(*worldMap)) {
    context().saves.note(at(place).key.text, {.best = Score{4, 20_seconds}});
    at(place).goals = {};
  }
  inEveryLanguage([&] {
    const MapLevel& named = at(wordiest(*worldMap, &MapLevel::name));
    visit(playScreen(context(), {.level = *named.level.value, .label = named.label}));
    visit(pauseScreen(context(), {.entry = at(wordiest(*worldMap, longestHint)),
                                  .record = [] { return LevelProgress{.hintsSeen = 9}; },
                                  .onMap = true,
                                  .watchSolution = [] {}}));
    const MapLevel& praised = at(wordiest(*worldMap, &MapLevel::afterword));
    context().saves.notePlayed(praised.key.text);
    visit(mapScreen(context(), worldMap));
    read("story", [&] {
      drawCaption(context(), headingOf(text, named), text.authored(praised.afterword), 1);
    });
  });
}

TEST_F(AtTheLargestTextSize, WhatIsSaidInPlayFits) {
  inEveryLanguage([&] {
    const PlayLayout layout = layOutPlay(context().ui, 1, false);
    for (const char* group : {"play.status.", "play.remark.", "play.ahead."}) {
      for (const std::string& key : phrases(group)) {
        read(key, [&] { drawStatus(context().ui, {text(key), kUiText}, layout); });
      }
    }
    open(playScreen(context(), {.level = emptyRoom().level,
                                .label = text("editor.way_back", {{"key", "F5"}})}));
    read("play");
    tap(Action::timeline);
    read("timeline");
  });
}

TEST(OnAPhone, ACardKeepsClearOfTheThumbs) {
  Proofreader phone({844, 390}, Device::touch);
  phone.open(playScreen(phone.context(), {.level = emptyRoom().level}));
  phone.frame();
  const Ui& ui = phone.context().ui;
  const Rect notices = layOutPlay(ui, 1, false).notices;
  ASSERT_FALSE(ui.touchControls.buttons.empty());
  for (const TouchButton& button : ui.touchControls.buttons) {
    EXPECT_TRUE(intersection(notices, button.area.inset(ui.pt(2))).empty())
        << nameOf(button.action);
  }
}

TEST_F(AtTheLargestTextSize, TheEditorFits) {
  withPictures = true;
  inEveryLanguage([&] {
    open(editorScreen(context(), {}));
    for (const char* key : {"2", "9", "F1", "F1", "F10"}) {
      strike(key);
      read(top().name());
    }
  });
}

}  // namespace
}  // namespace yesterself
