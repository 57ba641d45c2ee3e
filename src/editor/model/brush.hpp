#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "game/phrasebook.hpp"
#include "sim/terrain.hpp"
#include "sim/thing.hpp"

namespace yesterself {

/// What the paint, box and fill tools put down. Only paint can put down a thing.
using Brush = std::variant<Terrain, Kind>;

/// As files have it.
inline std::string_view wordFor(const Brush& brush) {
  const Terrain* terrain = std::get_if<Terrain>(&brush);
  return terrain != nullptr ? infoOf(*terrain).name : infoOf(std::get<Kind>(brush)).type;
}

inline std::string nameOf(const Brush& brush, const Phrasebook& text) {
  return text.term("editor.brush", wordFor(brush));
}

}  // namespace yesterself
