#include "platform/devices/device_input.hpp"

#include <algorithm>

namespace yesterself {

Mouse Mouse::carriedOver() const {
  const auto kept = [](const MouseButton& button) {
    return MouseButton{.held = button.held, .pressedAt = button.pressedAt};
  };
  return {.at = at, .left = kept(left), .middle = kept(middle), .right = kept(right)};
}

bool DeviceInput::struck(std::string_view key, Modifiers with) const {
  return std::ranges::any_of(strokes, [&](const KeyStroke& stroke) {
    return !stroke.repeat && stroke.key == key && stroke.with == with;
  });
}

bool DeviceInput::struckOrRepeated(std::string_view key, Modifiers with) const {
  return std::ranges::any_of(
      strokes, [&](const KeyStroke& stroke) { return stroke.key == key && stroke.with == with; });
}

}  // namespace yesterself
