#include <gmock/gmock.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "editor/editor_screen.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "game/languages.hpp"
#include "game/menus/transfer_screen.hpp"
#include "game/story/ending_screen.hpp"
#include "game/story/homecoming_screen.hpp"
#include "rig.hpp"
#include "support/scenes.hpp"

// Random input from every screen. YESTERSELF_MONKEY_SECONDS=600 keeps it going, with new seeds,
// for ten minutes in all.

namespace yesterself {
namespace {

constexpr int kMonkeySteps = 120;

constexpr std::array kMonkeyKeys{SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,     SDL_SCANCODE_UP,
                                 SDL_SCANCODE_DOWN,   SDL_SCANCODE_RETURN,    SDL_SCANCODE_SPACE,
                                 SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,       SDL_SCANCODE_LSHIFT,
                                 SDL_SCANCODE_DELETE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_F5};
constexpr auto kMonkeyWindows =
    std::to_array<PixelSize>({{320, 240}, {520, 360}, {900, 250}, {330, 600}});

/// `level` is a copy of one of the campaign's, with its solution. Each seed has another.
using Reach = std::function<void(Rig&, const std::filesystem::path& level)>;

struct MonkeyStart {
  std::string screen;
  Reach reach;
  std::string variant;
};

void PrintTo(const MonkeyStart& start, std::ostream* out) { *out << start.screen << start.variant; }

std::filesystem::path copyOfShippedLevel(const Rig& rig, Dice& dice) {
  std::vector<std::filesystem::path> levels =
      filesBelow(YESTERSELF_SOURCE_DIR "/levels").value.value();
  std::erase_if(levels, [](const auto& file) { return roleOf(file) != FileRole::level; });
  const std::filesystem::path& file = levels[dice.between(0, static_cast<int>(levels.size()) - 1)];
  std::filesystem::copy(file.parent_path(), rig.scratch() / "shipped",
                        std::filesystem::copy_options::recursive);
  return rig.scratch() / "shipped" / file.filename();
}

Reach titleRow(int row, bool further = false) {
  return [=](Rig& rig, const auto&) {
    rig.startPlaying();
    rig.winLevel();
    rig.launch();
    for (int step = 0; step < row; ++step) {
      rig.tap({SDL_SCANCODE_DOWN});
    }
    rig.tap({SDL_SCANCODE_RETURN});
    if (further) {
      rig.tap({SDL_SCANCODE_RETURN});
    }
  };
}

/// Over the title.
Reach pushed(auto make, std::optional<SDL_Scancode> then = {}) {
  return [=](Rig& rig, const std::filesystem::path& level) {
    rig.launch();
    rig.context().screens.push(make(rig, level));
    rig.frame();
    if (then) {
      rig.tap({*then});
    }
  };
}

Reach watching(bool withTimeline) {
  return [=](Rig& rig, const std::filesystem::path& level) {
    rig.launch();
    rig.drop(solutionPathOf(level));
    rig.await("watch");
    if (withTimeline) {
      rig.tap({SDL_SCANCODE_TAB});
    }
  };
}

const auto& monkeyStarts() {
  const auto editor = [](Rig& rig, const auto& level) {
    return editorScreen(rig.context(), level);
  };
  static const auto starts = std::to_array<MonkeyStart>({
      {"title", [](Rig& rig, const auto&) { rig.launch(); }},
      {"story", [](Rig& rig, const auto&) { rig.launch(), rig.tap({SDL_SCANCODE_RETURN}); }},
      {"pause", [](Rig& rig, const auto&) { rig.startPlaying(), rig.tap({SDL_SCANCODE_ESCAPE}); }},
      {"results", [](Rig& rig, const auto&) { rig.startPlaying(), rig.winLevel(); }},
      {"map", titleRow(0)},
      {"play", titleRow(0, true)},
      {"play", [](Rig& rig, const auto& level) { rig.launch(), rig.drop(level); }, "Shipped"},
      {"watch", watching(false)},
      {"watch", watching(true), "Timeline"},
      {"replays", titleRow(1)},
      {"editor", titleRow(2)},
      {"editor", pushed(editor), "Shipped"},
      {"editor_keys", pushed(editor, SDL_SCANCODE_F1)},
      {"settings", titleRow(3)},
      {"controls", titleRow(3, true)},
      {"credits", titleRow(4)},
      {"transfer", pushed([](Rig& rig, const auto&) { return transferScreen(rig.context()); })},
      {"ending", pushed([](Rig& rig, const auto&) {
         return endingScreen(rig.context(), loadCampaign(rig.campaign()));
       })},
      {"homecoming", pushed([](Rig& rig, const auto&) {
         return homecomingScreen(rig.context(), loadCampaign(rig.campaign()));
       })},
  });
  return starts;
}

class Monkey {
 public:
  Monkey(Rig& rig, unsigned seed) : rig_(rig), dice_(seed) {}

  void act() {
    const int choice = roll(100);
    // The editor's browser, and a name typed by pad, could lead it to save over files that are not
    // the test's own.
    if (rig_.screen() == "browser") {
      sendTap(choice < 70 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_ESCAPE);
    } else if (choice < 55 || rig_.screen() == "prompt") {
      useKeyboard();
    } else if (choice < 72) {
      useMouse();
    } else if (choice < 80) {
      useFinger();
    } else if (choice < 94) {
      usePad();
    } else {
      meddle();
    }
    rig_.frame(static_cast<float>(1 + roll(roll(8) == 0 ? 400 : 30)) / 1000);
  }

 private:
  int roll(std::size_t sides) { return dice_.between(0, static_cast<int>(sides) - 1); }

  void useKeyboard() {
    const SDL_Scancode key = roll(3) > 0 ? kMonkeyKeys[roll(kMonkeyKeys.size())]
                                         : static_cast<SDL_Scancode>(SDL_SCANCODE_A + roll(79));
    sendKey({key, true, static_cast<Uint16>(roll(8) == 0 ? KMOD_LCTRL : KMOD_NONE)});
    sendText(roll(2) == 0 ? "é{時" : "7", roll(4) == 0 ? SDL_TEXTEDITING : SDL_TEXTINPUT);
    sendKey({roll(4) > 0 ? key : kMonkeyKeys[roll(kMonkeyKeys.size())], false});
  }

  void useMouse() {
    const PixelSize size = rig_.context().canvas.size();
    const int x = roll(size.width + 20) - 10;
    const Vec2 at = vec2(x, roll(size.height + 20) - 10);
    const auto button = static_cast<Uint8>(roll(4) > 0 ? SDL_BUTTON_LEFT : 1 + roll(4));
    sendMouseMove(at);
    sendMouseButton(at, roll(3) > 0, button);
    if (roll(4) == 0) {
      sendWheel(static_cast<float>(roll(7) - 3));
    }
  }

  void useFinger() {
    constexpr std::array kTouches{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const int x = roll(101);
    const Vec2 at = vec2(x, roll(101)) * 0.01F;
    const SDL_EventType touch = kTouches[roll(kTouches.size())];
    sendFinger(touch, roll(3), at);
  }

  void usePad() {
    if (!pad_) {
      pad_.emplace();
    }
    const auto button = static_cast<SDL_GameControllerButton>(roll(SDL_CONTROLLER_BUTTON_MISC1));
    const auto axis = static_cast<SDL_GameControllerAxis>(roll(SDL_CONTROLLER_AXIS_MAX));
    pad_->set(button, roll(3) > 0);
    pad_->lean(axis, static_cast<Sint16>(roll(65536) - 32768));
  }

  void meddle() {
    const int choice = roll(10);
    if (choice < 3) {
      rig_.resize(kMonkeyWindows[roll(kMonkeyWindows.size())]);
    } else if (choice < 5) {
      pad_.reset();
    } else if (choice < 7) {
      sendFocusLost();
    } else if (choice < 9) {
      rig_.context().settings.language = languages()[roll(languages().size())].code;
      rig_.context().settings.textSize = 50 + roll(151);
    } else {
      const auto files = filesBelow(rig_.scratch()).value.value();
      sendDrop(pathText(files[roll(files.size())]));
    }
  }

  Rig& rig_;
  Dice dice_;
  std::optional<VirtualPad> pad_;
};

class RandomInput : public ::testing::TestWithParam<MonkeyStart> {};

TEST_P(RandomInput, NeitherCrashesNorDamagesTheSaves) {
  using Clock = std::chrono::steady_clock;
  const char* asked = std::getenv("YESTERSELF_MONKEY_SECONDS");
  const auto end = Clock::now() + std::chrono::seconds(asked == nullptr ? 0 : std::stoi(asked)) /
                                      std::ssize(monkeyStarts());
  for (unsigned seed = 1; !HasFailure() && (seed == 1 || Clock::now() < end); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Rig rig;
    Dice dice(seed);
    GetParam().reach(rig, copyOfShippedLevel(rig, dice));
    ASSERT_EQ(rig.screen(), GetParam().screen);
    {
      Monkey monkey(rig, seed);
      for (int step = 0; step < (seed == 1 ? 1 : 8) * kMonkeySteps && rig.app().running(); ++step) {
        monkey.act();
      }
    }
    rig.launch();
    EXPECT_EQ(describe(rig.context().saveProblems), "");
  }
}

INSTANTIATE_TEST_SUITE_P(From, RandomInput, ::testing::ValuesIn(monkeyStarts()),
                         [](const auto& start) {
                           return start.param.screen + start.param.variant;
                         });

}  // namespace
}  // namespace yesterself
