#include "input/binding.hpp"

#include <algorithm>
#include <utility>

#include "platform/devices/key_names.hpp"

namespace yesterself {
namespace {

constexpr auto kPadButtons = std::to_array<PadButton>({
    {"a", {"Ⓐ", "✕", "ⓐ"}},
    {"b", {"Ⓑ", "○", "ⓑ"}},
    {"x", {"Ⓧ", "□", "ⓧ"}},
    {"y", {"Ⓨ", "△", "ⓨ"}},
    {"back", {"Back", "Share", "Minus"}},
    {"start", {"Start", "Options", "Plus"}},
    {"leftstick", {"L3", "L3", "L3"}},
    {"rightstick", {"R3", "R3", "R3"}},
    {"leftshoulder", {"LB", "L1", "L"}},
    {"rightshoulder", {"RB", "R1", "R"}},
    {"lefttrigger", {"LT", "L2", "ZL"}},
    {"righttrigger", {"RT", "R2", "ZR"}},
    {"dpleft", {"←", "←", "←"}},
    {"dpright", {"→", "→", "→"}},
    {"dpup", {"↑", "↑", "↑"}},
    {"dpdown", {"↓", "↓", "↓"}},
    {"leftx-", {"LS←", "LS←", "LS←"}},
    {"leftx+", {"LS→", "LS→", "LS→"}},
    {"lefty-", {"LS↑", "LS↑", "LS↑"}},
    {"lefty+", {"LS↓", "LS↓", "LS↓"}},
    {"rightx-", {"RS←", "RS←", "RS←"}},
    {"rightx+", {"RS→", "RS→", "RS→"}},
    {"righty-", {"RS↑", "RS↑", "RS↑"}},
    {"righty+", {"RS↓", "RS↓", "RS↓"}},
});

/// In the order in which a shortcut's name has them.
constexpr std::array<std::pair<std::string_view, bool Modifiers::*>, 3> kModifierNames{
    {{"Ctrl+", &Modifiers::ctrl}, {"Alt+", &Modifiers::alt}, {"Shift+", &Modifiers::shift}}};

struct NavBinding {
  Nav nav;
  Device device;
  std::string_view name;
};

/// Prompts show the first for each step and device.
constexpr auto kNavBindings = std::to_array<NavBinding>({
    {Nav::left, Device::keyboard, "Left"},
    {Nav::left, Device::keyboard, "A"},
    {Nav::left, Device::pad, "dpleft"},
    {Nav::left, Device::pad, "leftx-"},
    {Nav::right, Device::keyboard, "Right"},
    {Nav::right, Device::keyboard, "D"},
    {Nav::right, Device::pad, "dpright"},
    {Nav::right, Device::pad, "leftx+"},
    {Nav::up, Device::keyboard, "Up"},
    {Nav::up, Device::keyboard, "W"},
    {Nav::up, Device::pad, "dpup"},
    {Nav::up, Device::pad, "lefty-"},
    {Nav::down, Device::keyboard, "Down"},
    {Nav::down, Device::keyboard, "S"},
    {Nav::down, Device::pad, "dpdown"},
    {Nav::down, Device::pad, "lefty+"},
    {Nav::accept, Device::keyboard, "Return"},
    {Nav::accept, Device::keyboard, "Keypad Enter"},
    {Nav::accept, Device::keyboard, "Space"},
    {Nav::accept, Device::pad, "a"},
    {Nav::back, Device::keyboard, "Escape"},
    {Nav::back, Device::pad, "b"},
    {Nav::previous, Device::keyboard, "PageUp"},
    {Nav::previous, Device::pad, "leftshoulder"},
    {Nav::next, Device::keyboard, "PageDown"},
    {Nav::next, Device::pad, "rightshoulder"},
    {Nav::remove, Device::keyboard, "Delete"},
    {Nav::remove, Device::pad, "x"},
});

/// In lower case, without the spaces around it.
std::string folded(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_not_of(" \t"), name.size()));
  std::string text(name.substr(0, name.find_last_not_of(" \t") + 1));
  for (char& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

std::optional<Binding> keyBinding(const KeyStroke& stroke) {
  const std::string& place = stroke.place;
  if (place == kSpareCtrl) {
    return Binding{Device::keyboard, place};
  }
  if (place.ends_with(" Ctrl") || place.ends_with(" Alt") || place.ends_with(" GUI")) {
    return std::nullopt;
  }
  if (!stroke.with.ctrl && !stroke.with.alt) {
    return place.empty() ? std::nullopt : std::optional(Binding{Device::keyboard, place});
  }
  if (stroke.key.empty() || place.ends_with(" Shift")) {
    return std::nullopt;
  }
  Binding shortcut;
  for (const auto& [name, held] : kModifierNames) {
    shortcut.name += stroke.with.*held ? name : "";
  }
  shortcut.name += stroke.key;
  return shortcut;
}

std::optional<Binding> keyBindingNamed(std::string name) {
  KeyStroke stroke;
  // Each round takes off at least one modifier, if any is left.
  for (std::size_t round = 0; round < kModifierNames.size(); ++round) {
    for (const auto& [prefix, held] : kModifierNames) {
      if (name.starts_with(folded(prefix))) {
        stroke.with.*held = true;
        name.erase(0, prefix.size());
      }
    }
  }
  stroke.place = placeNamed(name);
  // A layout may have a sign that is on no key of a US keyboard.
  stroke.key = stroke.place.empty() && name.size() == 1 ? name : stroke.place;
  return stroke.with == kShift ? std::nullopt : keyBinding(stroke);
}

}  // namespace

const PadButton* padButtonNamed(std::string_view name) {
  const auto found = std::ranges::find(kPadButtons, name, &PadButton::name);
  return found == kPadButtons.end() ? nullptr : &*found;
}

std::optional<Binding> bindingOf(const ButtonChange& press) {
  return press.device == Device::pad ? bindingNamed(Device::pad, press.name)
                                     : keyBinding(press.stroke);
}

std::optional<Binding> bindingNamed(Device device, std::string_view name) {
  if (device == Device::keyboard) {
    return keyBindingNamed(folded(name));
  }
  const PadButton* button = padButtonNamed(folded(name));
  return button == nullptr ? std::nullopt
                           : std::optional(Binding{device, std::string(button->name)});
}

std::optional<Action> actionNamed(std::string_view name) {
  const auto found = std::ranges::find(kActionNames, folded(name));
  if (found == kActionNames.end()) {
    return std::nullopt;
  }
  return static_cast<Action>(found - kActionNames.begin());
}

std::size_t modifiersLength(std::string_view name) {
  std::size_t length = 0;
  for (const auto& [prefix, held] : kModifierNames) {
    length += name.substr(length).starts_with(prefix) ? prefix.size() : 0;
  }
  return length;
}

std::optional<Nav> navOf(const Binding& binding) {
  for (const NavBinding& entry : kNavBindings) {
    if (entry.device == binding.device && entry.name == binding.name) {
      return entry.nav;
    }
  }
  return std::nullopt;
}

Binding firstBindingOf(Nav nav, Device device) {
  for (const NavBinding& entry : kNavBindings) {
    if (entry.nav == nav && entry.device == device) {
      return {device, std::string(entry.name)};
    }
  }
  return {device, {}};
}

}  // namespace yesterself
