#include "platform/devices/input_devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <utility>

#include "platform/devices/pad_family.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

// Of 32767. Letting go takes less than pressing, so a stick on the edge does not chatter.
constexpr int kAxisPress = 15000;
constexpr int kAxisRelease = 10000;

Modifiers modifiersOf(unsigned bits) {
  return {.ctrl = (bits & (KMOD_CTRL | KMOD_GUI)) != 0,
          .shift = (bits & KMOD_SHIFT) != 0,
          .alt = (bits & KMOD_ALT) != 0};
}

std::string strokeName(const SDL_Keysym& key) {
  const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  const bool foreign = key.sym == SDLK_UNKNOWN || (key.sym >= 128 && key.sym <= SDLK_SCANCODE_MASK);
  return digit || foreign ? SDL_GetScancodeName(key.scancode) : SDL_GetKeyName(key.sym);
}

bool sameButton(const ButtonChange& a, const ButtonChange& b) {
  return a.device == b.device && a.source == b.source && a.name == b.name;
}

PadFamily familyOfPad(SDL_GameController* pad) {
  const char* name = SDL_GameControllerName(pad);
  return padFamilyOf(SDL_GameControllerGetType(pad), SDL_GameControllerGetVendor(pad),
                     name == nullptr ? "" : name);
}

/// SDL names a Nintendo pad's buttons by their letters, but in a browser only knows their places.
const char* nameOfPadButton(SDL_GameController* pad, int button) {
  const bool byPlace = SDL_GameControllerGetVendor(pad) == 0 &&
                       SDL_GameControllerGetType(pad) != SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
  if (button <= SDL_CONTROLLER_BUTTON_Y && byPlace && familyOfPad(pad) == PadFamily::nintendo) {
    button ^= 1;  // A with B, and X with Y.
  }
  return SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(button));
}

std::string takenText(char* text) {
  const std::unique_ptr<char, decltype(&SDL_free)> owned(text, SDL_free);
  return owned.get();
}

}  // namespace

InputDevices::InputDevices() {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  // If this fails there are no pads, and all else works.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_StopTextInput();
}

InputDevices::~InputDevices() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

DeviceInput InputDevices::poll(float density) {
  density_ = density;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    handle(event);
  }
  composedNow_ = false;
  return std::exchange(gathered_, {.modifiers = gathered_.modifiers,
                                   .composing = gathered_.composing,
                                   .mouse = gathered_.mouse.carriedOver(),
                                   .padFamily = gathered_.padFamily});
}

void InputDevices::wait(float seconds) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  float left = seconds;
  for (SDL_Event event;
       !gathered_.any && left > 0 && SDL_WaitEventTimeout(&event, ceilInt(left * 1000)) != 0;) {
    handle(event);
    left = seconds - std::chrono::duration<float>(Clock::now() - start).count();
  }
}

void InputDevices::setTyping(bool typing) {
  if (std::exchange(typing_, typing) != typing) {
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    gathered_.composing.clear();
  }
}

void InputDevices::compose(const SDL_TextEditingEvent& edit) {
  // A long text comes in several events at once, each starting where the last ended.
  std::string& text = gathered_.composing;
  if (!std::exchange(composedNow_, true) || std::cmp_not_equal(edit.start, characterCount(text))) {
    text.clear();
  }
  text += typing_ ? edit.text : "";
}

void InputDevices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      handleKey(event.key);
      break;
    case SDL_TEXTINPUT:
      gathered_.typed += typing_ ? event.text.text : "";
      gathered_.composing.clear();
      break;
    case SDL_TEXTEDITING:
      compose(event.edit);
      break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
      handleMouse(event);
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      handleFinger(event.tfinger);
      break;
    case SDL_CONTROLLERAXISMOTION:
      leanAxis(event.caxis.which, event.caxis.axis, event.caxis.value);
      return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
      handlePad(event);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        loseFocus();
      }
      break;
    case SDL_KEYMAPCHANGED:  // Prompts show other letters now.
      break;
    case SDL_DROPFILE:
      gathered_.dropped.emplace_back(
          reinterpret_cast<const char8_t*>(takenText(event.drop.file).c_str()));
      break;
    case SDL_DROPTEXT:
      gathered_.droppedText += takenText(event.drop.file);
      break;
    case SDL_QUIT:
      gathered_.closeRequested = true;
      break;
    default:
      return;
  }
  gathered_.any = true;
}

void InputDevices::handleKey(const SDL_KeyboardEvent& event) {
  gathered_.modifiers = modifiersOf(event.keysym.mod);
  const std::string place = SDL_GetScancodeName(event.keysym.scancode);
  if (event.type == SDL_KEYUP) {
    report({.name = place});
    return;
  }
  const KeyStroke stroke{strokeName(event.keysym), gathered_.modifiers, event.repeat != 0, place};
  gathered_.strokes.push_back(stroke);
  if (!stroke.repeat) {
    report({.name = place, .down = true, .stroke = stroke});
  }
}

void InputDevices::handleMouse(const SDL_Event& event) {
  Mouse& mouse = gathered_.mouse;
  if (event.type == SDL_MOUSEWHEEL) {
    mouse.wheel += event.wheel.preciseY;
    return;
  }
  if (event.type == SDL_MOUSEMOTION) {
    const Vec2 at = vec2(event.motion.x, event.motion.y) * density_;
    // The first report only says where the pointer happened to be when the window opened.
    if (mouse.at != Mouse{}.at) {
      mouse.moved = mouse.moved + at - mouse.at;
    }
    mouse.at = at;
    return;
  }
  if (event.button.button > SDL_BUTTON_RIGHT) {
    return;
  }
  mouse.at = vec2(event.button.x, event.button.y) * density_;
  MouseButton& button = event.button.button == SDL_BUTTON_LEFT     ? mouse.left
                        : event.button.button == SDL_BUTTON_MIDDLE ? mouse.middle
                                                                   : mouse.right;
  if (event.type == SDL_MOUSEBUTTONUP) {
    button.released = std::exchange(button.held, false);
    return;
  }
  button.held = button.pressed = true;
  button.doubled = event.button.clicks == 2;
  button.pressedAt = mouse.at;
}

void InputDevices::handleFinger(const SDL_TouchFingerEvent& event) {
  // A laptop's touchpad reports fingers too, but moves the mouse.
  if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
    return;
  }
  using enum FingerChange::Phase;
  const FingerChange change{event.type == SDL_FINGERDOWN ? down
                            : event.type == SDL_FINGERUP ? up
                                                         : moved,
                            event.fingerId,
                            {event.x, event.y}};
  gathered_.fingers.push_back(change);
  std::erase_if(touching_, [&](const FingerChange& old) { return old.finger == change.finger; });
  if (change.phase != up) {
    touching_.push_back(change);
  }
}

void InputDevices::handlePad(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    gathered_.padFamily = familyOfPad(SDL_GameControllerOpen(event.cdevice.which));
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    for (const ButtonChange& button : std::vector(down_)) {
      if (button.device == Device::pad) {
        setPadButton(event.cdevice.which, button.name, false);
      }
    }
    gathered_.interrupted = gathered_.padUnplugged = true;
  } else if (const char* name = nameOfPadButton(
                 SDL_GameControllerFromInstanceID(event.cbutton.which), event.cbutton.button)) {
    setPadButton(event.cbutton.which, name, event.type == SDL_CONTROLLERBUTTONDOWN);
  }
}

void InputDevices::leanAxis(std::int32_t pad, int axis, int value) {
  const auto lean = [&](const std::string& name, int amount) {
    setPadButton(pad, name,
                 amount > (isDown({Device::pad, pad, name}) ? kAxisRelease : kAxisPress));
  };
  const char* name = SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(axis));
  if (name == nullptr) {
    return;
  }
  if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    lean(name, value);
  } else {
    lean(std::string(name) + "-", -value);
    lean(std::string(name) + "+", value);
  }
}

void InputDevices::setPadButton(std::int32_t pad, const std::string& name, bool down) {
  if (report({Device::pad, pad, name, down}) && down) {
    gathered_.padFamily = familyOfPad(SDL_GameControllerFromInstanceID(pad));
  }
}

void InputDevices::loseFocus() {
  for (const ButtonChange& button : std::vector(down_)) {
    report({button.device, button.source, button.name});
  }
  for (const FingerChange& last : std::exchange(touching_, {})) {
    gathered_.fingers.push_back({FingerChange::Phase::up, last.finger, last.at});
  }
  for (const auto button : {&Mouse::left, &Mouse::middle, &Mouse::right}) {
    (gathered_.mouse.*button).held = false;
  }
  gathered_.modifiers = {};
  gathered_.interrupted = true;
}

bool InputDevices::isDown(const ButtonChange& button) const {
  return std::ranges::any_of(down_, [&](const auto& held) { return sameButton(held, button); });
}

bool InputDevices::report(const ButtonChange& change) {
  if (isDown(change) == change.down) {
    return false;
  }
  if (change.down) {
    down_.push_back(change);
  } else {
    std::erase_if(down_, [&](const auto& held) { return sameButton(held, change); });
  }
  gathered_.buttons.push_back(change);
  gathered_.any = true;
  return true;
}

void allowScreensaver(bool allowed) {
  (allowed ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
}

}  // namespace yesterself
