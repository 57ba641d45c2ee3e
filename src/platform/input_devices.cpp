#include "platform/input_devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace yesterself {
namespace {

constexpr float kNavRepeatDelay = 0.35F;
constexpr float kNavRepeatInterval = 0.08F;
// Of 32767. Letting go takes less than pressing, so a stick on the edge does not chatter.
constexpr int kAxisPress = 15000;
constexpr int kAxisRelease = 10000;

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

Modifiers modifiersOf(unsigned bits) {
  return {.ctrl = (bits & (KMOD_CTRL | KMOD_GUI)) != 0,
          .shift = (bits & KMOD_SHIFT) != 0,
          .alt = (bits & KMOD_ALT) != 0};
}

std::string strokeName(const SDL_Keysym& key) {
  const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  const bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool ascii = key.sym > 0 && key.sym < 128;
  return digit || (letter && !ascii) ? SDL_GetScancodeName(key.scancode) : SDL_GetKeyName(key.sym);
}

/// What lasts from one frame to the next.
Controls carriedOver(const Controls& old) {
  Controls next{.held = old.held, .modifiers = old.modifiers};
  next.device = old.device;
  next.pointing = old.pointing;
  next.mouse.at = old.mouse.at;
  for (const auto button : {&Mouse::left, &Mouse::middle, &Mouse::right}) {
    next.mouse.*
        button = {.held = (old.mouse.*button).held, .pressedAt = (old.mouse.*button).pressedAt};
  }
  return next;
}

}  // namespace

InputDevices::InputDevices() {
  // If this fails there are no pads, and all else works.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_StopTextInput();
}

InputDevices::~InputDevices() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

void InputDevices::poll(const Bindings& bindings, float seconds, float density) {
  controls_ = carriedOver(controls_);
  untilRepeat_ -= seconds;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    handle(event, bindings, density);
  }
  repeatNav();
}

void InputDevices::setTyping(bool typing) {
  if (std::exchange(typing_, typing) != typing) {
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
  }
}

template <class Predicate>
void InputDevices::releaseIf(Predicate which) {
  std::erase_if(holds_, which);
  for (std::size_t index = 0; index < kBindableActions; ++index) {
    const auto action = static_cast<Action>(index);
    if (controls_.held.has(action) && std::ranges::count(holds_, action, &Hold::action) == 0) {
      controls_.held.remove(action);
      controls_.changes.push_back({action, false});
      controls_.any = true;
    }
  }
}

void InputDevices::handle(const SDL_Event& event, const Bindings& bindings, float density) {
  switch (event.type) {
    case SDL_KEYDOWN:
      keyDown(event.key, bindings);
      break;
    case SDL_KEYUP:
      controls_.modifiers = modifiersOf(event.key.keysym.mod);
      release(kKeyboard, SDL_GetScancodeName(event.key.keysym.scancode));
      break;
    case SDL_TEXTINPUT:
      controls_.typed += typing_ ? event.text.text : "";
      break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
      handleMouse(event, density);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const char* name = SDL_GameControllerGetStringForButton(
              static_cast<SDL_GameControllerButton>(event.cbutton.button))) {
        padButton(event.cbutton.which, name, event.type == SDL_CONTROLLERBUTTONDOWN, bindings);
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      // A drifting stick is no reason to wake.
      padAxis(event.caxis.which, event.caxis.axis, event.caxis.value, bindings);
      return;
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      unplug(event.cdevice.which);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        loseFocus();
      }
      break;
    case SDL_DROPFILE: {
      const SdlText file(event.drop.file, SDL_free);
      controls_.dropped.emplace_back(reinterpret_cast<const char8_t*>(file.get()));
      break;
    }
    case SDL_DROPTEXT:
      SDL_free(event.drop.file);
      break;
    case SDL_QUIT:
      controls_.closeRequested = true;
      break;
    default:
      return;
  }
  controls_.any = true;
}

void InputDevices::handleMouse(const SDL_Event& event, float density) {
  Mouse& mouse = controls_.mouse;
  if (event.type == SDL_MOUSEWHEEL) {
    mouse.wheel += event.wheel.preciseY;
    return;
  }
  if (event.type == SDL_MOUSEMOTION) {
    const Vec2 at = vec2(event.motion.x, event.motion.y) * density;
    // The first report only says where the pointer happened to be when the window opened.
    if (mouse.at != Mouse{}.at && mouse.at != at) {
      mouse.moved = mouse.moved + at - mouse.at;
      controls_.pointing = true;
    }
    mouse.at = at;
    return;
  }
  if (event.button.button > SDL_BUTTON_RIGHT) {
    return;
  }
  mouse.at = vec2(event.button.x, event.button.y) * density;
  MouseButton& button = event.button.button == SDL_BUTTON_LEFT     ? mouse.left
                        : event.button.button == SDL_BUTTON_MIDDLE ? mouse.middle
                                                                   : mouse.right;
  if (event.type == SDL_MOUSEBUTTONUP) {
    button.held = false;
    return;
  }
  button.held = button.pressed = true;
  button.doubled = event.button.clicks == 2;
  button.pressedAt = mouse.at;
  controls_.pointing = true;
  controls_.device = Device::keyboard;
}

void InputDevices::keyDown(const SDL_KeyboardEvent& event, const Bindings& bindings) {
  const Modifiers with = controls_.modifiers = modifiersOf(event.keysym.mod);
  const Binding binding{Device::keyboard, SDL_GetScancodeName(event.keysym.scancode)};
  const std::string key = strokeName(event.keysym);
  controls_.strokes.push_back({key, with, event.repeat != 0});
  if (event.repeat != 0 || isDown(kKeyboard, binding.name)) {
    return;
  }
  if (typing_) {
    if (key == "Escape") {
      controls_.nav.add(Nav::back);
    } else if (key == "Return" || key == "Keypad Enter") {
      controls_.nav.add(Nav::accept);
    }
  } else if (!with.ctrl && !with.alt) {
    press(kKeyboard, binding, bindings);
  } else if (!with.alt && (key == "Z" || key == "Y")) {
    const Action action = key == "Y" || with.shift ? Action::redo : Action::undo;
    controls_.pressed.add(action);
    controls_.changes.insert(controls_.changes.end(), {{action, true}, {action, false}});
  }
}

void InputDevices::padButton(std::int32_t pad, const std::string& name, bool down,
                             const Bindings& bindings) {
  if (!down) {
    release(pad, name);
  } else if (!isDown(pad, name)) {
    press(pad, {Device::pad, name}, bindings);
  }
}

void InputDevices::padAxis(std::int32_t pad, int axis, int value, const Bindings& bindings) {
  const auto lean = [&](const std::string& name, int amount) {
    padButton(pad, name, amount > (isDown(pad, name) ? kAxisRelease : kAxisPress), bindings);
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

void InputDevices::unplug(std::int32_t pad) {
  SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
  releaseIf([&](const Hold& hold) { return hold.source == pad; });
  controls_.interrupted = true;
  controls_.device = Device::keyboard;
}

void InputDevices::loseFocus() {
  releaseIf([](const Hold&) { return true; });
  for (const auto button : {&Mouse::left, &Mouse::middle, &Mouse::right}) {
    (controls_.mouse.*button).held = false;
  }
  controls_.modifiers = {};
  controls_.interrupted = true;
}

bool InputDevices::isDown(std::int32_t source, const std::string& name) const {
  return std::ranges::any_of(
      holds_, [&](const Hold& hold) { return hold.source == source && hold.name == name; });
}

void InputDevices::press(std::int32_t source, const Binding& binding, const Bindings& bindings) {
  if (!bindable(binding)) {
    return;
  }
  const Hold& hold =
      holds_.emplace_back(Hold{source, binding.name, bindings.actionOf(binding), navOf(binding)});
  if (hold.action && !controls_.held.has(*hold.action)) {
    controls_.held.add(*hold.action);
    controls_.pressed.add(*hold.action);
    controls_.changes.push_back({*hold.action, true});
  }
  if (hold.nav) {
    controls_.nav.add(*hold.nav);
  }
  untilRepeat_ = kNavRepeatDelay;
  controls_.anyPress = binding;
  controls_.device = binding.device;
  controls_.pointing = false;
  controls_.any = true;
}

void InputDevices::release(std::int32_t source, const std::string& name) {
  if (isDown(source, name)) {
    releaseIf([&](const Hold& hold) { return hold.source == source && hold.name == name; });
    untilRepeat_ = kNavRepeatDelay;
  }
}

void InputDevices::repeatNav() {
  for (const Hold& hold : holds_) {
    if (hold.nav) {
      controls_.navHeld.add(*hold.nav);
    }
  }
  if (holds_.empty() || !holds_.back().nav || *holds_.back().nav > Nav::down) {
    return;
  }
  controls_.any = true;
  if (untilRepeat_ <= 0) {
    controls_.nav.add(*holds_.back().nav);
    untilRepeat_ = kNavRepeatInterval;
  }
}

void waitForInput(float seconds) { SDL_WaitEventTimeout(nullptr, nearestInt(seconds * 1000)); }

std::string clipboardText() { return SdlText(SDL_GetClipboardText(), SDL_free).get(); }

void setClipboardText(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace yesterself
