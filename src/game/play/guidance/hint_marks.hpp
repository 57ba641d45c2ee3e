#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/geometry.hpp"

namespace yesterself {

/// A hint's words, and the tiles that its `{at:X,Y}` marks point at.
struct MarkedHint {
  std::string words;
  std::vector<Tile> tiles;
};

/// A mark that is not well formed stays among the words.
MarkedHint readHintMarks(std::string_view hint);

/// The hint with what `by` makes of each mark's tile in place of that mark.
std::string withMarksReplaced(std::string_view hint, const std::function<std::string(Tile)>& by);

}  // namespace yesterself
