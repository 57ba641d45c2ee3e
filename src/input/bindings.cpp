#include "input/bindings.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {
namespace {

/// Laptops have no keypad, so its Enter alone does not count.
bool inReach(std::span<const std::string> names) {
  return std::ranges::any_of(names, [](const std::string& name) { return name != "Keypad Enter"; });
}

}  // namespace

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
                           {"Escape"},
                           {"Ctrl+Z"},
                           {"Ctrl+Y", "Ctrl+Shift+Z"},
                           {","},
                           {"."},
                           {"F11", "Alt+Return"}}};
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
  return device == Device::pad ? pad : keys;
}

Bindings::Bindings(const BindingNames& keys, const BindingNames& pad)
    : keys_(defaults(Device::keyboard)), pad_(defaults(Device::pad)) {
  follow(Device::keyboard, keys);
  follow(Device::pad, pad);
}

void Bindings::follow(Device device, const BindingNames& listed) {
  using enum BindingFault::Kind;
  ActionSet chosen;
  for (const auto& [actionName, names] : listed) {
    const std::optional<Action> action = actionNamed(actionName);
    if (!action) {
      faults_.push_back({unknownAction, device, actionName});
      continue;
    }
    for (const std::string& name : names) {
      const std::optional<Binding> binding = bindingNamed(device, name);
      if (!binding) {
        faults_.push_back({unknownName, device, actionName, name});
        continue;
      }
      if (const std::optional<Action> owner = actionOf(*binding)) {
        std::erase(namesOf(*owner, device), binding->name);
        if (owner != action && chosen.has(*owner)) {
          faults_.push_back({takenTwice, device, std::string(nameOf(*owner)), name});
        }
      }
      if (!chosen.has(*action)) {
        namesOf(*action, device).clear();
        chosen.add(*action);
      }
      namesOf(*action, device).push_back(binding->name);
    }
  }
  const bool pad = device == Device::pad;
  for (const auto& [action, spare] : {std::pair(Action::pause, pad ? "rightstick" : "P"),
                                      std::pair(Action::warp, pad ? "leftstick" : "Backspace")}) {
    if (chosen.has(action) ? of(action, device).empty() : !inReach(of(action, device))) {
      keepInReach(action, device, spare);
    }
  }
}

void Bindings::keepInReach(Action action, Device device, const char* spare) {
  std::vector<std::string> offers{defaults(device)[static_cast<std::size_t>(action)].front(),
                                  spare};
  for (const std::vector<std::string>& names : defaults(device)) {
    offers.insert(offers.end(), names.begin(), names.end());
  }
  // A free one, or failing that, one of an action that has several.
  const auto cost = [&](const std::string& name) {
    const std::optional<Action> owner = actionOf({device, name});
    return !owner ? 0 : owner != action && of(*owner, device).size() > 1 ? 1 : 2;
  };
  const std::string given = *std::ranges::min_element(offers, {}, cost);
  if (const std::optional<Action> owner = actionOf({device, given})) {
    std::erase(namesOf(*owner, device), given);
  }
  std::vector<std::string>& names = namesOf(action, device);
  names.insert(names.begin(), given);
  faults_.push_back({BindingFault::Kind::leftUnbound, device, std::string(nameOf(action)), given});
}

std::span<const std::string> Bindings::of(Action action, Device device) const {
  return (device == Device::pad ? pad_ : keys_)[static_cast<std::size_t>(action)];
}

std::vector<std::string>& Bindings::namesOf(Action action, Device device) {
  return (device == Device::pad ? pad_ : keys_)[static_cast<std::size_t>(action)];
}

std::optional<Action> Bindings::actionOf(const Binding& binding) const {
  for (std::size_t index = 0; index < kActionNames.size(); ++index) {
    const auto action = static_cast<Action>(index);
    if (std::ranges::count(of(action, binding.device), binding.name) > 0) {
      return action;
    }
  }
  return std::nullopt;
}

bool Bindings::rebind(Action action, const Binding& binding) {
  std::vector<std::string>& names = namesOf(action, binding.device);
  if (const std::optional<Action> owner = actionOf(binding)) {
    std::vector<std::string>& owned = namesOf(*owner, binding.device);
    std::vector<std::string> rest = owned;
    std::erase(rest, binding.name);
    if (*owner == action || (!inReach(rest) && !names.empty())) {
      std::swap(*std::ranges::find(owned, binding.name), names.front());
      return true;
    }
    if (!inReach(rest)) {
      return false;
    }
    owned = std::move(rest);
  }
  names.resize(std::max<std::size_t>(names.size(), 1));
  names.front() = binding.name;
  return true;
}

BindingNames Bindings::changed(Device device) const {
  BindingNames names;
  const Table& table = device == Device::pad ? pad_ : keys_;
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (table[index] != defaults(device)[index]) {
      names.emplace(kActionNames[index], table[index]);
    }
  }
  return names;
}

}  // namespace yesterself
