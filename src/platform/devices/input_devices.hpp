#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/devices/device_input.hpp"

union SDL_Event;
struct SDL_KeyboardEvent;
struct SDL_TextEditingEvent;
struct SDL_TouchFingerEvent;

namespace yesterself {

/// Keyboard, mouse, pads and touch: gathers SDL's events. Pads may come and go at any time.
/// Whatever it reports as going down it later reports as coming up.
class InputDevices {
 public:
  InputDevices();
  ~InputDevices();
  InputDevices(const InputDevices&) = delete;
  InputDevices& operator=(const InputDevices&) = delete;

  /// All that happened since the last call. The canvas has `density` pixels to each of the
  /// window's units.
  DeviceInput poll(float density);
  /// Sleeps until something happens, or for at most so long. A stick's drift is nothing.
  void wait(float seconds);

  /// Whether keys also type text.
  void setTyping(bool typing);

 private:
  void compose(const SDL_TextEditingEvent& edit);
  void handle(const SDL_Event& event);
  void handleKey(const SDL_KeyboardEvent& event);
  void handleMouse(const SDL_Event& event);
  void handleFinger(const SDL_TouchFingerEvent& event);
  void handlePad(const SDL_Event& event);
  void leanAxis(std::int32_t pad, int axis, int value);
  void setPadButton(std::int32_t pad, const std::string& name, bool down);
  void loseFocus();

  bool isDown(const ButtonChange& button) const;
  /// Returns whether that was a change.
  bool report(const ButtonChange& change);

  DeviceInput gathered_;
  std::vector<ButtonChange> down_;
  std::vector<FingerChange> touching_;
  float density_ = 1;
  bool typing_ = false;
  bool composedNow_ = false;  ///< In this frame.
};

/// SDL keeps the screensaver off until it is told otherwise.
void allowScreensaver(bool allowed);

}  // namespace yesterself
