#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "files/problem.hpp"

namespace yesterself {

/// Where the parser gave up, and what it was reading.
struct ParserStop {
  /// `more` is a comma or a closing bracket, and `nothing` the end of the text.
  enum class Wanted : std::uint8_t { value, name, colon, more, nothing };
  std::size_t offset = 0;         ///< Of the last byte that it read.
  Wanted wanted = Wanted::value;  ///< After the last value or name; a comma or a colon may follow.
  bool inObject = false;
  bool overflow = false;  ///< It read a number that is too large.
};

/// Whether the text is one whole JSON value.
bool isJson(std::string_view text);

/// Parses `text` into `root`. `duplicates` gets each field that its object has already, which the
/// library would pass over in silence.
std::optional<ParserStop> parseJsonTree(std::string_view text, nlohmann::json& root,
                                        Problems& duplicates);

}  // namespace yesterself
