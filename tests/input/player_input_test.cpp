#include "input/player_input.hpp"

#include <gmock/gmock.h>

#include <optional>

#include "input/prompts.hpp"
#include "platform/window.hpp"
#include "support/devices.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

class Devices : public ::testing::Test {
 protected:
  static void SetUpTestSuite() { useNoHardware(); }
  void SetUp() override { poll(); }

  const Controls& poll(float seconds = 0.016F, float density = 1) {
    devices.poll(bindings, seconds, {320, 240}, density);
    return devices.controls();
  }

  Window window{"test", {320, 240}};
  PlayerInput devices;
  Bindings bindings;
  const Controls& controls = devices.controls();
};

TEST_F(Devices, ATapWithinOnePollIsAPressAndARelease) {
  sendTap(SDL_SCANCODE_SPACE);
  EXPECT_THAT(poll().changes,
              ElementsAre(ActionChange{Action::jump, true}, ActionChange{Action::jump, false}));
  EXPECT_TRUE(controls.pressed.has(Action::jump));
  EXPECT_TRUE(controls.held.empty());
  EXPECT_FALSE(poll().any);
}

TEST_F(Devices, KeyRepeatIsNoPress) {
  sendKey({SDL_SCANCODE_SPACE});
  poll();
  sendKey({.place = SDL_SCANCODE_SPACE, .repeat = true});
  EXPECT_TRUE(poll().changes.empty());
  EXPECT_TRUE(controls.nav.empty());
  EXPECT_TRUE(controls.held.has(Action::jump));
  EXPECT_FALSE(controls.struck("Space"));
  EXPECT_TRUE(controls.struckOrRepeated("Space"));
}

TEST_F(Devices, AnActionIsHeldUntilItsLastKeyIsLetGo) {
  sendKey({SDL_SCANCODE_LEFT});
  sendKey({SDL_SCANCODE_A});
  sendKey({SDL_SCANCODE_LEFT, false});
  EXPECT_THAT(poll().changes, ElementsAre(ActionChange{Action::left, true}));
  sendKey({SDL_SCANCODE_A, false});
  EXPECT_TRUE(poll().held.empty());
}

TEST_F(Devices, OnAzertyMovementGoesByPlaceAndUndoByLetter) {
  sendKey({.place = SDL_SCANCODE_W, .legend = SDLK_z});
  EXPECT_THAT(poll().changes, ElementsAre(ActionChange{Action::up, true}));
  sendKey({SDL_SCANCODE_W, false});
  sendKey({.place = SDL_SCANCODE_Z, .modifiers = KMOD_LCTRL, .legend = SDLK_w});
  EXPECT_TRUE(poll().pressed.empty());
  sendKey({.place = SDL_SCANCODE_W, .modifiers = KMOD_LCTRL, .legend = SDLK_z});
  EXPECT_TRUE(poll().pressed.has(Action::undo));
}

TEST_F(Devices, OnACyrillicLayoutShortcutsStillWork) {
  sendKey({.place = SDL_SCANCODE_Z, .modifiers = KMOD_LCTRL, .legend = U'я'});
  EXPECT_TRUE(poll().pressed.has(Action::undo));
}

TEST_F(Devices, AKeyWithAltOrCtrlIsNoPlayKey) {
  sendKey({SDL_SCANCODE_TAB, true, KMOD_LALT});
  sendKey({SDL_SCANCODE_SPACE, true, KMOD_LALT});
  sendKey({SDL_SCANCODE_S, true, KMOD_RCTRL});
  EXPECT_TRUE(poll().changes.empty());
  EXPECT_TRUE(controls.nav.empty());
  EXPECT_TRUE(controls.struck("S", kCtrl));
}

TEST_F(Devices, AKeyDoesNotStickWhenCtrlOrItsBindingChangesMeanwhile) {
  sendKey({SDL_SCANCODE_E});
  ASSERT_TRUE(poll().held.has(Action::use));
  bindings.rebind(Action::jump, {Device::keyboard, "E"});
  sendKey({SDL_SCANCODE_E, false, KMOD_LCTRL});
  EXPECT_TRUE(poll().held.empty());
}

TEST_F(Devices, LosingFocusReleasesKeysAndDrags) {
  sendKey({SDL_SCANCODE_RIGHT});
  sendMouseButton({5, 5}, true);
  poll();
  sendFocusLost();
  EXPECT_THAT(poll().changes, ElementsAre(ActionChange{Action::right, false}));
  EXPECT_TRUE(controls.interrupted);
  EXPECT_FALSE(controls.mouse.left.held);
}

TEST_F(Devices, AHeldDirectionRepeatsInMenusAfterAPause) {
  sendKey({SDL_SCANCODE_DOWN});
  EXPECT_TRUE(poll().nav.has(Nav::down));
  EXPECT_TRUE(poll(0.2F).nav.empty());
  EXPECT_TRUE(poll(0.2F).nav.has(Nav::down));
  EXPECT_TRUE(controls.pressed.empty());
}

TEST_F(Devices, TextInputIsOnOnlyWhileTyping) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  devices.setTyping(true);
  sendTap(SDL_SCANCODE_SPACE);
  sendText("é ");
  EXPECT_EQ(poll().typed, "é ");
  EXPECT_TRUE(controls.pressed.empty());
  EXPECT_TRUE(controls.nav.empty());
  devices.setTyping(false);
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Devices, ClicksAreInRealPixelsAtAnyDensity) {
  for (const float density : {1.0F, 1.5F, 2.0F}) {
    sendMouseButton({100, 60}, true);
    sendMouseButton({100, 60}, false);
    EXPECT_EQ(poll(0, density).mouse.left.pressedAt, (Vec2{100 * density, 60 * density}));
    EXPECT_TRUE(controls.mouse.left.pressed && !controls.mouse.left.held);
  }
}

TEST_F(Devices, ADriftingStickDoesNothingAndOneOnTheEdgeDoesNotChatter) {
  VirtualPad pad;
  poll();
  const auto lean = [&](Sint16 value) {
    pad.lean(SDL_CONTROLLER_AXIS_LEFTX, value);
    return poll().held.has(Action::right);
  };
  EXPECT_FALSE(lean(0));
  EXPECT_FALSE(lean(9000));
  EXPECT_FALSE(controls.any);
  EXPECT_EQ(controls.device, Device::keyboard);
  EXPECT_TRUE(lean(16000));
  EXPECT_EQ(controls.device, Device::pad);
  EXPECT_TRUE(lean(14000));
  EXPECT_FALSE(lean(-30000));
  EXPECT_TRUE(controls.held.has(Action::left));
}

TEST_F(Devices, APadCanGoAndComeBack) {
  for (int visit = 0; visit < 2; ++visit) {
    std::optional<VirtualPad> pad(std::in_place);
    poll();
    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    pad->lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    EXPECT_TRUE(poll().held.has(Action::jump));
    EXPECT_TRUE(controls.held.has(Action::rewind));
    pad.reset();
    EXPECT_TRUE(poll().interrupted);
    EXPECT_TRUE(controls.held.empty());
  }
}

TEST_F(Devices, PromptsShowTheBindingOfTheDevice) {
  EXPECT_EQ(promptFor("jump", bindings, Device::keyboard), "Space");
  EXPECT_EQ(promptFor("jump", bindings, Device::pad), "Ⓐ");
  EXPECT_EQ(promptFor("back", bindings, Device::keyboard), "Esc");
  EXPECT_EQ(promptFor("nonsense", bindings, Device::pad), "");
  bindings.rebind(Action::use, {Device::keyboard, "K"});
  EXPECT_EQ(promptFor("drop", bindings, Device::keyboard), "K");
}

TEST_F(Devices, NoLayoutMakesOneKeyDoTwoThingsOrNothing) {
  struct Case {
    SDL_Scancode place;
    SDL_Keycode legend;
    Action action;
  };
  for (const Case key : {Case{SDL_SCANCODE_E, SDLK_PERIOD, Action::use},  // Dvorak
                         Case{SDL_SCANCODE_W, SDLK_COMMA, Action::up},
                         Case{SDL_SCANCODE_M, SDLK_COMMA, Action::view},  // AZERTY
                         Case{SDL_SCANCODE_COMMA, SDLK_SEMICOLON, Action::stepBack},
                         Case{SDL_SCANCODE_PERIOD, U'ю', Action::stepOn}}) {
    sendKey({.place = key.place, .legend = key.legend});
    EXPECT_THAT(poll().changes, ElementsAre(ActionChange{key.action, true}));
    sendKey({key.place, false});
    poll();
  }
}

TEST_F(Devices, EveryActionCanBeReboundToAKeyOrAShortcut) {
  for (std::size_t index = 0; index < kActionNames.size(); ++index) {
    for (const Uint16 modifiers : {KMOD_NONE, KMOD_LCTRL}) {
      bindings = Bindings();
      sendTap(SDL_SCANCODE_K, modifiers);
      const std::optional<Binding> pressed = poll().anyPress;
      ASSERT_TRUE(pressed && bindings.rebind(static_cast<Action>(index), *pressed));
      bindings = Bindings(bindings.changed(Device::keyboard));
      sendTap(SDL_SCANCODE_K, modifiers);
      EXPECT_TRUE(poll().pressed.has(static_cast<Action>(index))) << kActionNames[index];
    }
  }
}

TEST_F(Devices, TheRightCtrlCanJumpWhileTheArrowsRun) {
  bindings = Bindings({{"jump", {"K", "Right Ctrl"}}});
  EXPECT_TRUE(bindings.faults().empty());
  sendKey({SDL_SCANCODE_RCTRL, true, KMOD_RCTRL});
  sendKey({SDL_SCANCODE_LEFT, true, KMOD_RCTRL});
  EXPECT_THAT(poll().changes,
              ElementsAre(ActionChange{Action::jump, true}, ActionChange{Action::left, true}));
}

TEST_F(Devices, AHeldStepRepeatsAfterAPause) {
  sendKey({SDL_SCANCODE_COMMA});
  EXPECT_TRUE(poll().repeated.has(Action::stepBack));
  EXPECT_TRUE(poll(0.2F).repeated.empty());
  EXPECT_TRUE(poll(0.2F).repeated.has(Action::stepBack));
}

TEST_F(Devices, WaitingSleepsThroughDriftAndKeepsWhatWokeIt) {
  VirtualPad pad;
  poll();
  pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 0);
  poll();
  pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 3000);
  SDL_PumpEvents();
  sendKey({SDL_SCANCODE_SPACE});
  devices.wait(60);
  EXPECT_FALSE(SDL_HasEvent(SDL_KEYDOWN));
  EXPECT_TRUE(poll().pressed.has(Action::jump));
}

class Fingers : public Devices {
 protected:
  void SetUp() override {
    devices.setTouchControls(
        {TouchCross{{50, 150}, 40}, {{Action::jump, rectAround({280, 150}, 40)}}});
    finger(SDL_FINGERUP, 0, {});
    poll();
  }
  static void finger(SDL_EventType type, int id, Vec2 at) {
    sendFinger(type, id, {at.x / 320, at.y / 240});
  }
};

TEST_F(Fingers, SeveralRunJumpAndPointAtOnce) {
  finger(SDL_FINGERDOWN, 1, {80, 155});
  finger(SDL_FINGERDOWN, 2, {285, 150});
  finger(SDL_FINGERDOWN, 3, {160, 60});
  EXPECT_THAT(poll().changes,
              ElementsAre(ActionChange{Action::right, true}, ActionChange{Action::jump, true}));
  EXPECT_TRUE(controls.mouse.left.pressed);
  EXPECT_EQ(controls.mouse.left.pressedAt, (Vec2{160, 60}));
  finger(SDL_FINGERUP, 2, {285, 150});
  EXPECT_THAT(poll().changes, ElementsAre(ActionChange{Action::jump, false}));
  EXPECT_TRUE(controls.mouse.left.held && !controls.mouse.left.pressed);
}

TEST_F(Fingers, AThumbSteersWithoutLiftingEvenOffTheCross) {
  finger(SDL_FINGERDOWN, 1, {20, 150});
  poll();
  finger(SDL_FINGERMOTION, 1, {150, 60});
  EXPECT_THAT(poll().changes,
              ElementsAre(ActionChange{Action::left, false}, ActionChange{Action::right, true},
                          ActionChange{Action::up, true}));
  EXPECT_FALSE(controls.mouse.left.held);
}

TEST_F(Fingers, NothingSticksWhenTheControlsGoOrTheFocusDoes) {
  finger(SDL_FINGERDOWN, 1, {20, 150});
  finger(SDL_FINGERDOWN, 2, {280, 150});
  poll();
  devices.setTouchControls({});
  finger(SDL_FINGERUP, 1, {20, 150});
  EXPECT_FALSE(poll().held.has(Action::left));
  sendFocusLost();
  EXPECT_TRUE(poll().held.empty());
}

TEST_F(Fingers, AKeyEndsTouchAndTheNextTouchOnlyBringsItBack) {
  sendTap(SDL_SCANCODE_K);
  EXPECT_EQ(poll().device, Device::keyboard);
  finger(SDL_FINGERDOWN, 1, {280, 150});
  EXPECT_EQ(poll().device, Device::touch);
  EXPECT_TRUE(controls.held.empty());
}

}  // namespace
}  // namespace yesterself
