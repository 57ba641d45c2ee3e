#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "files/pack/theme_file.hpp"
#include "sim/level.hpp"
#include "view/palette.hpp"
#include "view/scenery/ground.hpp"

namespace yesterself {

struct PlacedProp {
  const ThemeProp* prop = nullptr;
  Rect area;  ///< In tiles.
  bool mirrored = false;

  /// Where its lamp is, if it has one.
  std::optional<Vec2> light() const;
};

struct PlacedPerson {
  std::string_view name;  ///< One of `kTownspeople`.
  Vec2 feet;
  bool mirrored = false;
};

/// The scenery of a level: what its author placed, and what the rules add to that.
struct Dressing {
  Ground ground;
  std::vector<PlacedProp> props;
  std::vector<PlacedPerson> people;
};

/// The same level always gets the same. Nothing that the rules place covers a thing, the pod, the
/// core or any tile but air; a landmark is far enough behind to be passed in front of.
Dressing dress(const Level& level, const Theme& theme);

}  // namespace yesterself
