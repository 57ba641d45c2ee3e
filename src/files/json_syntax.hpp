#pragma once

#include <optional>
#include <string_view>

#include "files/json_outline.hpp"
#include "files/problem.hpp"

namespace yesterself {

/// The first reason that `text` cannot be parsed, with its line and column. `duplicates` gets each
/// field that its object has already, which the parser would pass over in silence.
std::optional<Problem> findSyntaxError(std::string_view text, const JsonOutline& outline,
                                       Problems& duplicates);

}  // namespace yesterself
