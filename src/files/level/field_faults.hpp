#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/field.hpp"

namespace yesterself {

/// What is wrong with a field that its type can hold but a level cannot, such as an empty name.
std::optional<std::string> faultOf(const Field& field);

std::optional<std::string> lengthFault(std::string_view text, int mostCharacters);

}  // namespace yesterself
