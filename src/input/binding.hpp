#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "input/action.hpp"
#include "platform/devices/device_input.hpp"

namespace yesterself {

/// One key, one shortcut, or one button of a pad, as the settings file names it. A key ("W",
/// "Left Shift") goes by its place, so that it lies under the same finger on every layout. A
/// shortcut ("Ctrl+Z", "Alt+Return") goes by its letter, as in other programs.
struct Binding {
  Device device = Device::keyboard;
  std::string name;
  bool operator==(const Binding&) const = default;
};

/// Everything on a pad that can be bound, and what it has on it in each `PadFamily`.
struct PadButton {
  std::string_view name;
  std::array<std::string_view, 3> labels;
};
const PadButton* padButtonNamed(std::string_view name);

/// It lies beside the arrows, so it may be bound. It then makes no shortcuts in play.
inline constexpr std::string_view kSpareCtrl = "Right Ctrl";

/// None for what cannot be bound: the other Ctrl or an Alt alone, or a pad's home button.
std::optional<Binding> bindingOf(const ButtonChange& press);
/// From a name in any case, with or without spaces around it.
std::optional<Binding> bindingNamed(Device device, std::string_view name);
/// Likewise.
std::optional<Action> actionNamed(std::string_view name);

/// The length of the "Ctrl+Shift+" in a shortcut's name. 0 for a plain key.
std::size_t modifiersLength(std::string_view name);

std::optional<Nav> navOf(const Binding& binding);
/// The one that prompts show.
Binding firstBindingOf(Nav nav, Device device);

}  // namespace yesterself
