#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "input/controls.hpp"
#include "input/touch_controls.hpp"
#include "platform/devices/input_devices.hpp"

namespace yesterself {

/// Reads the devices, and turns what they report into `Controls`.
class PlayerInput {
 public:
  /// `seconds` have passed since the last call. The canvas has `density` pixels to each of the
  /// window's units.
  void poll(const Bindings& bindings, float seconds, PixelSize canvas, float density);
  const Controls& controls() const { return controls_; }
  /// Sleeps until the player acts, or for at most so long.
  void wait(float seconds) { devices_.wait(seconds); }

  /// While a text field is in use, keys type and are no actions; only Enter and Esc steer menus.
  void setTyping(bool typing);
  void setTouchControls(TouchControls shown) { touchControls_ = std::move(shown); }

 private:
  /// Something that is down. What it means is settled as it goes down, so it cannot stick.
  struct Hold {
    Device device{};
    std::int64_t source = 0;  ///< Which pad, or which finger.
    std::string name;
    ActionSet actions;
    std::optional<Nav> nav;
    std::optional<TouchCross> cross;  ///< A finger's actions follow it around this.
  };

  void beginFrame();
  void press(ButtonChange button, const Bindings& bindings);
  void pressWhileTyping(const ButtonChange& key, std::optional<Action> action);
  void touch(const FingerChange& finger, Vec2 at);
  void point(FingerChange::Phase phase, Vec2 at);
  void release(Device device, std::int64_t source, const std::string& name);
  /// Brings the actions in line with `holds_`.
  void settleActions();
  void repeat();

  InputDevices devices_;
  Controls controls_;
  TouchControls touchControls_;
  std::vector<Hold> holds_;
  std::optional<std::int64_t> pointingFinger_;
  float untilRepeat_ = 0;
  bool typing_ = false;
};

}  // namespace yesterself
