#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/action.hpp"

namespace yesterself {

/// One key, by its place on the keyboard, or one button or trigger of a pad.
struct Binding {
  Device device = Device::keyboard;
  /// SDL's name, as the settings file has it: "Left Shift", "a", "lefttrigger".
  std::string name;
  bool operator==(const Binding&) const = default;
};

/// The names of one device's bindings, by the name of their action.
using BindingNames = std::map<std::string, std::vector<std::string>, std::less<>>;

class Bindings {
 public:
  /// The defaults, but for the actions listed. Names that SDL does not know are left out.
  explicit Bindings(const BindingNames& keys = {}, const BindingNames& pad = {});

  std::span<const std::string> of(Action action, Device device) const;
  std::optional<Action> actionOf(const Binding& binding) const;
  /// Makes `binding` the action's first. An action that thereby loses its only binding gets the
  /// one that was replaced, so that none is left out of reach; if there is none to give, this
  /// changes nothing and returns false.
  bool rebind(Action action, const Binding& binding);
  /// Those that differ from the defaults.
  BindingNames changed(Device device) const;

 private:
  using Table = std::array<std::vector<std::string>, kBindableActions>;
  static const Table& defaults(Device device);

  std::array<Table, 2> tables_;
};

/// Ctrl and Alt are kept for shortcuts, and F11 for the full screen.
bool bindable(const Binding& binding);
std::optional<Nav> navOf(const Binding& binding);

/// What is written on a key in the player's layout, or on a pad's button: "Shift", "←", "Ⓐ".
std::string labelOf(const Binding& binding);

/// What to press for a name of `kActionNames` or `kNavNames`, or for `drop` or `click`.
/// An action that a pad cannot reach gives its key. Empty for any other name.
std::string promptFor(std::string_view name, const Bindings& bindings, Device device);

}  // namespace yesterself
