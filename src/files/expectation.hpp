#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/units.hpp"

namespace yesterself {

class JsonRecord;

/// What a gameplay test expects at one moment.
struct Expectation {
  std::optional<Ticks> until;
  std::string json;  ///< Any part of a result, as it was written.
};

/// Reads a replay's `expect` and `until`.
std::vector<Expectation> readExpectations(JsonRecord& replay);

/// A line for each thing that `result` has otherwise, with what was expected beside it.
std::vector<std::string> differences(const Expectation& expected, std::string_view result);

}  // namespace yesterself
