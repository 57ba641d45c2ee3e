#pragma once

#include <optional>
#include <string_view>

#include "files/json/json_outline.hpp"
#include "files/json/json_tree.hpp"
#include "files/problem.hpp"

namespace yesterself {

/// The first thing wrong with `text`, with its line and column: the outline's fault, or why the
/// parser stopped in the outline's `compact`.
std::optional<Problem> syntaxProblem(std::string_view text, const JsonOutline& outline,
                                     const std::optional<ParserStop>& stop);

}  // namespace yesterself
