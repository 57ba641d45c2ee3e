#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/units.hpp"

namespace yesterself {

class JsonNode;

/// What a gameplay test expects at one moment.
struct Expectation {
  std::optional<Ticks> until;
  std::string json;  ///< Any part of a result, as it was written.
};

/// `until` is the file's, for the parts that have none of their own.
std::vector<Expectation> readExpectations(const JsonNode& expect, std::optional<Ticks> until);

/// A line for each thing that `result` has otherwise, with what was expected beside it.
std::vector<std::string> differences(const Expectation& expected, std::string_view result);

}  // namespace yesterself
