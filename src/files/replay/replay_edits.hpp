#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "sim/geometry.hpp"

namespace yesterself {

// Changes to the text of a replay that keep it in step with its level. All else stays as it was
// written, comments included. Text that is not JSON comes back as it is.

/// What became of a map's columns or rows when some were put in or taken out.
struct LineShift {
  int Tile::* axis = &Tile::x;
  int from = 0;  ///< The first line that moved or went.
  int by = 0;

  int operator()(int line) const { return line < from ? line : std::max(line + by, from); }
};

/// Moves the tiles of its plans and its `expect`, and its clicks.
std::string shiftedReplay(std::string_view text, LineShift shift);
/// Without its `checks` and any `hash` that it expects, which hold only for the level as it was.
std::string withoutHashes(std::string_view text);
std::string withLevelPath(std::string_view text, std::string_view path);
bool namesLevel(std::string_view text, std::string_view path);
/// Whether it has more than play could record again: a plan, an `expect` or a comment.
/// Text that is not JSON may have.
bool isHandWritten(std::string_view text);

}  // namespace yesterself
