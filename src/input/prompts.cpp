#include "input/prompts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/devices/key_names.hpp"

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

std::string actionPrompt(Action action, const Bindings& bindings, Device device, PadFamily family) {
  if (device == Device::touch) {
    return std::string(kTouchLabel).append(nameOf(action));
  }
  for (const Device candidate : {device, Device::keyboard}) {
    if (const auto names = bindings.of(action, candidate); !names.empty()) {
      return labelOf({candidate, names.front()}, family);
    }
  }
  return "?";
}

}  // namespace

std::string labelOf(const Binding& binding, PadFamily family) {
  if (binding.device == Device::pad) {
    const PadButton* button = padButtonNamed(binding.name);
    return std::string(button == nullptr ? "" : button->labels[static_cast<std::size_t>(family)]);
  }
  const std::size_t modifiers = modifiersLength(binding.name);
  const std::string key = modifiers > 0 ? binding.name.substr(modifiers) : legendAt(binding.name);
  const auto renamed = std::ranges::find(kKeyLabels, key, &Renaming::first);
  return binding.name.substr(0, modifiers)
      .append(renamed == kKeyLabels.end() ? key : renamed->second);
}

std::string promptFor(std::string_view name, const Bindings& bindings, Device device,
                      PadFamily family) {
  if (constexpr std::string_view kPad = "pad:"; name.starts_with(kPad)) {
    return labelOf({Device::pad, std::string(name.substr(kPad.size()))}, family);
  }
  name = name == "drop" ? "use" : name == "click" ? "beacon" : name;
  if (const auto action = std::ranges::find(kActionNames, name); action != kActionNames.end()) {
    return actionPrompt(static_cast<Action>(action - kActionNames.begin()), bindings, device,
                        family);
  }
  const auto nav = std::ranges::find(kNavNames, name);
  if (nav == kNavNames.end() || device == Device::touch) {
    return {};
  }
  return labelOf(firstBindingOf(static_cast<Nav>(nav - kNavNames.begin()), device), family);
}

}  // namespace yesterself
