#include "input/bindings.hpp"

#include <gmock/gmock.h>

#include <random>

#include "input/prompts.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using enum BindingFault::Kind;
using enum Device;

TEST(Rebinding, LeavesNoActionOutOfReach) {
  Bindings bindings;
  EXPECT_TRUE(bindings.rebind(Action::jump, {Device::pad, "y"}));
  EXPECT_THAT(bindings.of(Action::jump, Device::pad), ElementsAre("y"));
  EXPECT_THAT(bindings.of(Action::warp, Device::pad), ElementsAre("a"));
  EXPECT_FALSE(bindings.rebind(Action::restart, {Device::pad, "start"}));
  EXPECT_EQ(bindings.actionOf({Device::pad, "start"}), Action::pause);
}

TEST(Rebinding, SurvivesTheSettingsFile) {
  Bindings bindings;
  bindings.rebind(Action::jump, {Device::keyboard, "Up"});
  bindings.rebind(Action::slow, {Device::keyboard, "F"});
  const Bindings loaded(bindings.changed(Device::keyboard));
  EXPECT_EQ(loaded.changed(Device::keyboard), bindings.changed(Device::keyboard));
  EXPECT_THAT(loaded.of(Action::up, Device::keyboard), ElementsAre("W"));
  EXPECT_THAT(loaded.of(Action::forward, Device::keyboard), ElementsAre("V"));
}

TEST(Rebinding, TakingEnterLeavesWarpMoreThanTheKeypad) {
  Bindings bindings;
  bindings.rebind(Action::jump, {keyboard, "Return"});
  EXPECT_THAT(bindings.of(Action::warp, keyboard), ElementsAre("Space", "Keypad Enter"));
}

TEST(BindingsFromSettings, WhatMeansNothingIsReportedAndTheRestIsKept) {
  const Bindings loaded({{"jump", {"K", "Any Key", "Left Ctrl"}}, {"rewnd", {"J"}}},
                        {{"use", {"guide"}}});
  EXPECT_EQ(loaded.changed(keyboard), (BindingNames{{"jump", {"K"}}}));
  EXPECT_THAT(loaded.changed(pad), IsEmpty());
  EXPECT_THAT(loaded.faults(), ElementsAre(BindingFault{unknownName, keyboard, "jump", "Any Key"},
                                           BindingFault{unknownName, keyboard, "jump", "Left Ctrl"},
                                           BindingFault{unknownAction, keyboard, "rewnd"},
                                           BindingFault{unknownName, pad, "use", "guide"}));
}

TEST(BindingsFromSettings, CaseAndSurroundingSpacesDoNotMatter) {
  const Bindings loaded({{" Jump", {"left shift "}}, {"UNDO", {"shift+ctrl+u"}}},
                        {{"use", {" LeftStick"}}});
  EXPECT_THAT(loaded.faults(), IsEmpty());
  EXPECT_THAT(loaded.of(Action::jump, keyboard), ElementsAre("Left Shift"));
  EXPECT_THAT(loaded.of(Action::undo, keyboard), ElementsAre("Ctrl+Shift+U"));
  EXPECT_THAT(loaded.of(Action::use, pad), ElementsAre("leftstick"));
}

TEST(BindingsFromSettings, AKeyListedTwiceIsReported) {
  const Bindings loaded({{"jump", {"K", "J"}}, {"use", {"K"}}});
  EXPECT_THAT(loaded.faults(), ElementsAre(BindingFault{takenTwice, keyboard, "jump", "K"}));
}

TEST(BindingsFromSettings, PauseAndWarpGetASpareWhenTheirsIsTaken) {
  const Bindings loaded({{"jump", {"Escape", "Return"}}}, {{"jump", {"y"}}});
  EXPECT_THAT(loaded.of(Action::jump, keyboard), ElementsAre("Escape", "Return"));
  EXPECT_THAT(loaded.faults(), ElementsAre(BindingFault{leftUnbound, keyboard, "pause", "P"},
                                           BindingFault{leftUnbound, keyboard, "warp", "Backspace"},
                                           BindingFault{leftUnbound, pad, "warp", "leftstick"}));
}

TEST(BindingsFromSettings, NoFileLeavesPauseOrWarpUnbound) {
  const std::vector<std::string> buttons{"a",
                                         "b",
                                         "x",
                                         "y",
                                         "back",
                                         "start",
                                         "leftstick",
                                         "rightstick",
                                         "leftshoulder",
                                         "rightshoulder",
                                         "lefttrigger",
                                         "righttrigger",
                                         "dpleft",
                                         "dpright",
                                         "dpup",
                                         "dpdown",
                                         "leftx-",
                                         "leftx+",
                                         "lefty-",
                                         "lefty+"};
  std::minstd_rand dice(1);
  for (int trial = 0; trial < 300; ++trial) {
    BindingNames listed;
    for (auto count = dice() % 80; count > 0; --count) {
      listed[std::string(kActionNames[dice() % kActionNames.size()])].push_back(
          buttons[dice() % buttons.size()]);
    }
    const Bindings loaded({}, listed);
    for (const Action action : {Action::pause, Action::warp}) {
      ASSERT_FALSE(loaded.of(action, pad).empty()) << trial;
      ASSERT_EQ(loaded.actionOf({pad, loaded.of(action, pad).front()}), action) << trial;
    }
  }
}

TEST(BindingsFromSettings, AnOldFileThatUsesTheCommaKeepsIt) {
  const Bindings loaded(BindingNames{{"use", {","}}});
  EXPECT_EQ(loaded.actionOf({keyboard, ","}), Action::use);
  EXPECT_THAT(loaded.faults(), IsEmpty());
}

TEST(Prompts, EachFamilyOfPadHasItsOwnLabels) {
  const Bindings bindings;
  EXPECT_EQ(promptFor("jump", bindings, pad, PadFamily::playStation), "✕");
  EXPECT_EQ(promptFor("back", bindings, pad, PadFamily::playStation), "○");
  EXPECT_EQ(promptFor("rewind", bindings, pad, PadFamily::playStation), "L2");
  EXPECT_EQ(promptFor("rewind", bindings, pad, PadFamily::nintendo), "ZL");
  EXPECT_EQ(promptFor("pad:start", bindings, keyboard, PadFamily::nintendo), "Plus");
}

}  // namespace
}  // namespace yesterself
