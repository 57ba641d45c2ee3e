#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "platform/controls.hpp"

union SDL_Event;
struct SDL_KeyboardEvent;

namespace yesterself {

/// Keyboard, mouse and pads: turns SDL's events into `Controls`. Pads may come and go at any time.
class InputDevices {
 public:
  InputDevices();
  ~InputDevices();
  InputDevices(const InputDevices&) = delete;
  InputDevices& operator=(const InputDevices&) = delete;

  /// Takes every waiting event. `seconds` have passed since the last call, and the canvas has
  /// `density` pixels to each of the window's units.
  void poll(const Bindings& bindings, float seconds, float density);
  const Controls& controls() const { return controls_; }

  /// While a text field is in use, keys type and are no actions; only Enter and Esc steer menus.
  void setTyping(bool typing);

 private:
  static constexpr std::int32_t kKeyboard = -1;

  /// Something that is down. What it means is settled as it goes down, so it cannot stick.
  struct Hold {
    std::int32_t source = kKeyboard;  ///< Or a pad's id.
    std::string name;
    std::optional<Action> action;
    std::optional<Nav> nav;
  };

  void handle(const SDL_Event& event, const Bindings& bindings, float density);
  void handleMouse(const SDL_Event& event, float density);
  void keyDown(const SDL_KeyboardEvent& event, const Bindings& bindings);
  void padButton(std::int32_t pad, const std::string& name, bool down, const Bindings& bindings);
  void padAxis(std::int32_t pad, int axis, int value, const Bindings& bindings);
  void unplug(std::int32_t pad);
  void loseFocus();

  bool isDown(std::int32_t source, const std::string& name) const;
  void press(std::int32_t source, const Binding& binding, const Bindings& bindings);
  void release(std::int32_t source, const std::string& name);
  template <class Predicate>
  void releaseIf(Predicate which);
  void repeatNav();

  Controls controls_;
  std::vector<Hold> holds_;
  float untilRepeat_ = 0;
  bool typing_ = false;
};

/// Sleeps until there is an event, or for at most so long.
void waitForInput(float seconds);

std::string clipboardText();
void setClipboardText(const std::string& text);

}  // namespace yesterself
