#include "platform/bindings.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace yesterself {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr auto kKeyLabels = std::to_array<Renaming>({
    {"Left", "←"},
    {"Right", "→"},
    {"Up", "↑"},
    {"Down", "↓"},
    {"Return", "Enter"},
    {"Escape", "Esc"},
    {"Delete", "Del"},
    {"PageUp", "PgUp"},
    {"PageDown", "PgDn"},
    {"Left Shift", "Shift"},
});

/// Everything on a pad that can be bound.
constexpr auto kPadLabels = std::to_array<Renaming>({
    {"a", "Ⓐ"},
    {"b", "Ⓑ"},
    {"x", "Ⓧ"},
    {"y", "Ⓨ"},
    {"back", "Back"},
    {"start", "Start"},
    {"leftstick", "L3"},
    {"rightstick", "R3"},
    {"leftshoulder", "LB"},
    {"rightshoulder", "RB"},
    {"lefttrigger", "LT"},
    {"righttrigger", "RT"},
    {"dpleft", "←"},
    {"dpright", "→"},
    {"dpup", "↑"},
    {"dpdown", "↓"},
    {"leftx-", "LS←"},
    {"leftx+", "LS→"},
    {"lefty-", "LS↑"},
    {"lefty+", "LS↓"},
    {"rightx-", "RS←"},
    {"rightx+", "RS→"},
    {"righty-", "RS↑"},
    {"righty+", "RS↓"},
});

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

std::string renamed(std::span<const Renaming> table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Renaming::first);
  return std::string(found == table.end() ? name : found->second);
}

std::string navPrompt(std::string_view name, Device device) {
  for (const NavBinding& binding : kNavBindings) {
    if (binding.device == device && kNavNames[static_cast<std::size_t>(binding.nav)] == name) {
      return labelOf({device, std::string(binding.name)});
    }
  }
  return {};
}

}  // namespace

std::optional<Action> actionNamed(std::string_view name) {
  const auto found = std::ranges::find(kActionNames, name);
  if (found == kActionNames.end()) {
    return std::nullopt;
  }
  return static_cast<Action>(found - kActionNames.begin());
}

const Bindings::Table& Bindings::defaults(Device device) {
  static const Table keys{{{"Left", "A"},
                           {"Right", "D"},
                           {"Up", "W"},
                           {"Down", "S"},
                           {"Space", "Z"},
                           {"E", "X"},
                           {"Return", "Keypad Enter"},
                           {"C"},
                           {"Left Shift", "Q", "Right Shift"},
                           {"F"},
                           {"V"},
                           {"M"},
                           {"Tab"},
                           {"R"},
                           {"Escape"}}};
  static const Table pad{{{"dpleft", "leftx-"},
                          {"dpright", "leftx+"},
                          {"dpup", "lefty-"},
                          {"dpdown", "lefty+"},
                          {"a"},
                          {"x"},
                          {"y"},
                          {"b"},
                          {"lefttrigger"},
                          {"righttrigger"},
                          {"leftshoulder"},
                          {"rightshoulder"},
                          {"back"},
                          {},
                          {"start"}}};
  return device == Device::keyboard ? keys : pad;
}

Bindings::Bindings(const BindingNames& keys, const BindingNames& pad)
    : tables_{defaults(Device::keyboard), defaults(Device::pad)} {
  for (const Device device : {Device::keyboard, Device::pad}) {
    Table& table = tables_[static_cast<std::size_t>(device)];
    for (auto [actionName, names] : device == Device::keyboard ? keys : pad) {
      const auto action = actionNamed(actionName);
      std::erase_if(names, [&](const std::string& name) { return !bindable({device, name}); });
      if (!action || *action >= Action::undo || names.empty()) {
        continue;
      }
      for (auto& others : table) {
        std::erase_if(others, [&own = names](const std::string& name) {
          return std::ranges::count(own, name) > 0;
        });
      }
      table[static_cast<std::size_t>(*action)] = names;
    }
  }
}

std::span<const std::string> Bindings::of(Action action, Device device) const {
  if (action >= Action::undo) {
    return {};
  }
  return tables_[static_cast<std::size_t>(device)][static_cast<std::size_t>(action)];
}

std::optional<Action> Bindings::actionOf(const Binding& binding) const {
  for (std::size_t index = 0; index < kBindableActions; ++index) {
    const auto action = static_cast<Action>(index);
    if (std::ranges::count(of(action, binding.device), binding.name) > 0) {
      return action;
    }
  }
  return std::nullopt;
}

bool Bindings::rebind(Action action, const Binding& binding) {
  Table& table = tables_[static_cast<std::size_t>(binding.device)];
  auto& names = table[static_cast<std::size_t>(action)];
  if (const auto owner = actionOf(binding)) {
    auto& owned = table[static_cast<std::size_t>(*owner)];
    if (*owner == action || (owned.size() == 1 && !names.empty())) {
      std::swap(*std::ranges::find(owned, binding.name), names.front());
      return true;
    }
    if (owned.size() == 1) {
      return false;
    }
    std::erase(owned, binding.name);
  }
  names.resize(std::max<std::size_t>(names.size(), 1));
  names.front() = binding.name;
  return true;
}

BindingNames Bindings::changed(Device device) const {
  BindingNames names;
  const Table& table = tables_[static_cast<std::size_t>(device)];
  for (std::size_t index = 0; index < kBindableActions; ++index) {
    if (table[index] != defaults(device)[index]) {
      names.emplace(kActionNames[index], table[index]);
    }
  }
  return names;
}

bool bindable(const Binding& binding) {
  if (binding.device == Device::pad) {
    return std::ranges::count(kPadLabels, binding.name, &Renaming::first) > 0;
  }
  const SDL_Scancode code = SDL_GetScancodeFromName(binding.name.c_str());
  const bool modifier = code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI;
  const bool shift = code == SDL_SCANCODE_LSHIFT || code == SDL_SCANCODE_RSHIFT;
  return code != SDL_SCANCODE_UNKNOWN && binding.name == SDL_GetScancodeName(code) &&
         code != SDL_SCANCODE_F11 && (shift || !modifier);
}

std::optional<Nav> navOf(const Binding& binding) {
  for (const NavBinding& entry : kNavBindings) {
    if (entry.device == binding.device && entry.name == binding.name) {
      return entry.nav;
    }
  }
  return std::nullopt;
}

std::string labelOf(const Binding& binding) {
  if (binding.device == Device::pad) {
    return renamed(kPadLabels, binding.name);
  }
  const SDL_Scancode place = SDL_GetScancodeFromName(binding.name.c_str());
  const std::string_view inLayout = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
  return renamed(kKeyLabels, inLayout.empty() ? binding.name : inLayout);
}

std::string promptFor(std::string_view name, const Bindings& bindings, Device device) {
  const auto action = name == "drop"    ? Action::use
                      : name == "click" ? Action::beacon
                                        : actionNamed(name);
  if (!action) {
    return navPrompt(name, device);
  }
  if (*action >= Action::undo) {
    return *action == Action::undo ? "Ctrl+Z" : "Ctrl+Y";
  }
  for (const Device candidate : {device, Device::keyboard}) {
    if (const auto names = bindings.of(*action, candidate); !names.empty()) {
      return labelOf({candidate, names.front()});
    }
  }
  return "?";
}

}  // namespace yesterself
