#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "files/problem.hpp"

namespace yesterself {

/// Where and why the parser gave up.
struct ParserStop {
  std::size_t offset = 0;  ///< Of the last byte that it read.
  std::string reason;
  bool finished = false;  ///< It had read a whole value.
  bool inObject = false;
};

/// Parses `text` into `root`. `duplicates` gets each field that its object has already, which the
/// library would pass over in silence.
std::optional<ParserStop> parseJsonTree(std::string_view text, nlohmann::json& root,
                                        Problems& duplicates);

}  // namespace yesterself
