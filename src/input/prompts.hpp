#pragma once

#include <string>
#include <string_view>

#include "input/bindings.hpp"

namespace yesterself {

/// Begins the label of a button on the screen. The name of its action follows.
inline constexpr std::string_view kTouchLabel = "touch:";

/// What is written on a key in the player's layout, or on a pad's button: "Shift", "←", "Ⓐ", "L2".
std::string labelOf(const Binding& binding, PadFamily family);

/// The label of what to press for a name of `kActionNames` or `kNavNames`, for `drop` or `click`,
/// or for `pad:` and a button. An action that a pad cannot reach gives its key. Empty for any
/// other name, and for a step in a menu by touch, where the thing itself is tapped.
std::string promptFor(std::string_view name, const Bindings& bindings, Device device,
                      PadFamily family = PadFamily::xbox);

}  // namespace yesterself
