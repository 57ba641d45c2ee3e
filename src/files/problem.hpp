#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "files/flaw.hpp"
#include "sim/geometry.hpp"

namespace yesterself {

enum class Severity : std::uint8_t {
  error,
  warning,  ///< Legal, but surely not meant.
};

/// Something wrong with a file: where it is, and how to mend it.
struct Problem {
  std::string file;
  std::string place;  ///< Such as `things[2].when`. Empty for the whole file.
  std::string message;
  Severity severity = Severity::error;
  int line = 0;  ///< From 1, for what stops the parser. Otherwise 0.
  int column = 0;
  std::optional<ThingId> thing;  ///< What to point at in a level.
  std::optional<Tile> tile;
  Flaw flaw;

  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// One line: `lift.json: things[2].wen: unknown field; did you mean "when"?`
std::string describe(const Problem& problem);
/// A line for each, every one ended.
std::string describe(std::span<const Problem> problems);
bool hasErrors(std::span<const Problem> problems);

/// What reading a file gave. With no value there is an error; with one there may be warnings.
template <class Value>
struct Loaded {
  std::optional<Value> value;
  Problems problems;
};

}  // namespace yesterself
