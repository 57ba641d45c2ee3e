#pragma once

#include <optional>
#include <vector>

#include "input/action.hpp"
#include "input/bindings.hpp"
#include "platform/devices/device_input.hpp"

namespace yesterself {

struct ActionChange {
  Action action{};
  bool down = false;
  bool operator==(const ActionChange&) const = default;
};

/// All that the player did between two frames and what is still held, with what it means in the
/// game. A finger that is on no control of the screen's shows as the mouse's left button.
struct Controls : DeviceInput {
  ActionSet held;
  ActionSet pressed;   ///< Never by key repeat. A quick tap is pressed but no longer held.
  ActionSet repeated;  ///< Pressed; and a step by one tick again and again, while it is held.
  std::vector<ActionChange> changes;  ///< In the order in which they happened.
  NavSet nav;
  NavSet navHeld;

  Device device = Device::keyboard;  ///< The one last used, which prompts show.
  bool pointing = false;             ///< The mouse or a finger was used more lately than a key.
  std::optional<Binding> anyPress;   ///< A key or button that went down, bound or not.
};

}  // namespace yesterself
