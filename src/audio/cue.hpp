#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/units.hpp"

namespace yesterself {

/// A sound of the interface. The world's sounds are its events.
enum class Cue : std::uint8_t {
  move,  ///< The focus moved, or a setting took a step.
  confirm,
  back,
  refuse,
  pause,
  rewind,   ///< A rewind began.
  forward,  ///< Fast-forward began.
  edit,     ///< An edit of the timeline.
  undo,
  redo,
  place,  ///< The editor put something down.
  erase,
  saved,
  hint,
  medal,
  warning,  ///< The forecast found a paradox ahead.
};

/// In the order of `Cue`.
inline constexpr auto kCueNames = std::to_array<std::string_view>(
    {"move", "confirm", "back", "refuse", "pause", "rewind", "forward", "edit", "undo", "redo",
     "place", "erase", "saved", "hint", "medal", "warning"});
static_assert(kCueNames.size() == indexOf(Cue::warning) + 1);

}  // namespace yesterself
