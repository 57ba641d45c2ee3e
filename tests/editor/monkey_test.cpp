#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>
#include <string>

#include "editor/model/empty_room.hpp"
#include "editor/model/properties.hpp"
#include "files/level/level_file.hpp"
#include "studio.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr PixelSize kMonkeyWindow{520, 360};
constexpr std::array kMonkeyKeys{
    SDL_SCANCODE_LEFT,      SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
    SDL_SCANCODE_RETURN,    SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,
    SDL_SCANCODE_DELETE,    SDL_SCANCODE_1,     SDL_SCANCODE_2,      SDL_SCANCODE_3,
    SDL_SCANCODE_4,         SDL_SCANCODE_6,     SDL_SCANCODE_7,      SDL_SCANCODE_8,
    SDL_SCANCODE_9,         SDL_SCANCODE_F,     SDL_SCANCODE_I,      SDL_SCANCODE_N,
    SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_0,     SDL_SCANCODE_MINUS,  SDL_SCANCODE_EQUALS,
    SDL_SCANCODE_F1,        SDL_SCANCODE_F5};
constexpr std::array kMonkeyShortcuts{SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_C,
                                      SDL_SCANCODE_V, SDL_SCANCODE_X, SDL_SCANCODE_D,
                                      SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_LEFT};
constexpr std::array kMonkeyWords{"0",    "1",    "3",  "-1",         "1e99",  "256", "0.001",
                                  "2, 3", "0, 0", "!a", "9, 9; 1, 1", "扉 \"", " "};

/// Parameterised by its seed.
class EditorMonkey : public ::testing::TestWithParam<int>, protected Studio {
 protected:
  EditorMonkey() : Studio(kMonkeyWindow), random_(GetParam()) {}

  int below(int limit) { return static_cast<int>(random_() % limit); }
  template <class Items>
  auto anyOf(const Items& items) {
    return items[random_() % items.size()];
  }

  void sendAnything() {
    const Vec2 pixel = vec2(below(kMonkeyWindow.width), below(kMonkeyWindow.height));
    const int choice = below(40);
    if (choice < 16) {
      const Uint8 button = choice < 13 ? SDL_BUTTON_LEFT : static_cast<Uint8>(2 + below(2));
      sendMouseButton(pixel, true, button);
      if (below(3) != 0) {
        sendMouseButton(pixel, false, button);
      }
    } else if (choice < 22) {
      sendMouseMove(pixel);
    } else if (choice < 32) {
      const SDL_Scancode key = anyOf(kMonkeyKeys);
      sendKey({key, true, static_cast<Uint16>(below(5) == 0 ? KMOD_LSHIFT : KMOD_NONE)});
      sendKey({below(6) == 0 ? anyOf(kMonkeyKeys) : key, false});
    } else if (choice < 37) {
      sendTap(anyOf(kMonkeyShortcuts), KMOD_LCTRL);
    } else if (choice < 39) {
      sendWheel(static_cast<float>(below(3) - 1));
    } else {
      sendFocusLost();
    }
  }

  /// It spends little time on other screens, and none choosing files: they could be anywhere.
  void comeBack() {
    const std::string caption = context().screens.open().back()->caption();
    if (screen() == "prompt" && caption != context().text("editor.save_as")) {
      enter(anyOf(kMonkeyWords));
    }
    for (int tries = 0; tries < 10 && screen() != "editor"; ++tries) {
      if (drawn_.insert(screen()).second) {
        draw();
      }
      tap(SDL_SCANCODE_ESCAPE);
    }
  }

 private:
  std::mt19937 random_;
  std::set<std::string> drawn_;  ///< Drawing is slow, so each other screen gets one turn.
};

TEST_P(EditorMonkey, NeverCrashesItAndAlwaysLeavesALevelThatReopens) {
  edit("a.json");
  int edits = 0;
  for (int step = 0; step < 600; ++step) {
    const Blueprint before = level();
    for (int burst = below(3); burst >= 0; --burst) {
      sendAnything();
    }
    frame();
    comeBack();
    ASSERT_EQ(screen(), "editor") << step;
    if (step % 100 == 0) {
      draw();
    }
    if (level() != before) {
      ++edits;
      const auto reread = parseLevel(levelText(level()), "a.json", Readiness::draft);
      ASSERT_TRUE(reread.value && reread.value->blueprint == level())
          << describe(reread.problems) << levelText(level());
    }
  }
  EXPECT_GT(edits, 15);
  Document document = editor().bench().document();
  while (document.canUndo()) {
    document.undo();
  }
  document.abandon();
  EXPECT_TRUE(document.draft() == emptyRoom("a"));
}

INSTANTIATE_TEST_SUITE_P(Seeded, EditorMonkey, ::testing::Range(1, 3));

TEST(EditorText, EveryKindHasANameAndEveryPropertyAHelp) {
  Studio studio(kMonkeyWindow);
  studio.edit();
  const Phrasebook& text = studio.context().text;
  const Blueprint level = emptyRoom().level;
  for (const Kind& kind : allKinds()) {
    EXPECT_THAT(nameOf(kind, text), Not(HasSubstr("editor.")));
  }
  for (const Property& property : levelProperties(level, text)) {
    EXPECT_THAT(property.label + property.help, Not(HasSubstr("editor.")));
  }
  for (std::size_t index = 0; index < kEditorCommands.size(); ++index) {
    EXPECT_THAT(text(textKeyOf(static_cast<EditorCommand>(index))), Not(HasSubstr("editor.")));
  }
}

}  // namespace
}  // namespace yesterself
