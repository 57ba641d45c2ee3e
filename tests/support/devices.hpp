#pragma once

#include <SDL.h>

#include <stdexcept>
#include <string>

#include "platform/rect.hpp"

// Stand-ins for the player's devices, which go through SDL's own queue of events.

namespace yesterself {

/// Call before a window is made. Nothing is then shown or heard, and virtual pads are heeded.
inline void useNoHardware() {
  SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority("SDL_AUDIODRIVER", "no-sound-card", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
}

struct KeyReport {
  SDL_Scancode place = SDL_SCANCODE_UNKNOWN;
  bool down = true;
  Uint16 modifiers = KMOD_NONE;
  bool repeat = false;
  SDL_Keycode legend = SDLK_UNKNOWN;  ///< Left out, it is that of a US keyboard.
};

inline void sendKey(const KeyReport& key) {
  SDL_Event event{};
  event.type = key.down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.repeat = key.repeat ? 1 : 0;
  event.key.keysym = {key.place,
                      key.legend == SDLK_UNKNOWN ? SDL_GetKeyFromScancode(key.place) : key.legend,
                      key.modifiers};
  SDL_PushEvent(&event);
}

inline void sendTap(SDL_Scancode place, Uint16 modifiers = KMOD_NONE) {
  sendKey({place, true, modifiers});
  sendKey({place, false});
}

/// `SDL_TEXTEDITING` is an input method's text that is not yet settled.
inline void sendText(const std::string& text, SDL_EventType type = SDL_TEXTINPUT) {
  SDL_Event event{};
  event.type = type;
  SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
  SDL_PushEvent(&event);
}

inline void sendMouseMove(Vec2 to) {
  SDL_Event event{};
  event.motion = {.type = SDL_MOUSEMOTION, .x = nearestInt(to.x), .y = nearestInt(to.y)};
  SDL_PushEvent(&event);
}

inline void sendMouseButton(Vec2 at, bool down, Uint8 button = SDL_BUTTON_LEFT) {
  SDL_Event event{};
  event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                  .button = button,
                  .clicks = 1,
                  .x = nearestInt(at.x),
                  .y = nearestInt(at.y)};
  SDL_PushEvent(&event);
}

inline void sendWheel(float notches) {
  SDL_Event event{};
  event.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches};
  SDL_PushEvent(&event);
}

/// `at` is in shares of the window.
inline void sendFinger(SDL_EventType type, SDL_FingerID finger, Vec2 at) {
  SDL_Event event{};
  event.tfinger = {.type = type, .fingerId = finger, .x = at.x, .y = at.y};
  SDL_PushEvent(&event);
}

inline void sendFocusLost() {
  SDL_Event event{};
  event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
  SDL_PushEvent(&event);
}

inline void sendDrop(const std::string& file) {
  SDL_Event event{};
  event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())};
  SDL_PushEvent(&event);
}

inline void sendDroppedText(const std::string& text) {
  SDL_Event event{};
  event.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text.c_str())};
  SDL_PushEvent(&event);
}

inline void sendClose() {
  SDL_Event event{};
  event.type = SDL_QUIT;
  SDL_PushEvent(&event);
}

/// It is plugged in for as long as it lives.
class VirtualPad {
 public:
  VirtualPad()
      : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0)),
        joystick_(SDL_JoystickOpen(index_)) {
    if (joystick_ == nullptr) {
      throw std::runtime_error(SDL_GetError());
    }
  }
  ~VirtualPad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
  }
  void lean(SDL_GameControllerAxis axis, Sint16 value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, value);
  }

 private:
  int index_;
  SDL_Joystick* joystick_;
};

}  // namespace yesterself
