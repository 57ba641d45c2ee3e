#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"
#include "platform/rect.hpp"

// What `assets/art/town/town.json` says of the pictures beside it. Places are in the town's units:
// a plot is 160 wide, the street is at y = 0, and y grows downwards.

namespace yesterself {

enum class PartMotion : std::uint8_t { still, turn, swing, bob, smoke };

/// A part of a house or of the Clock that moves while its time runs.
struct MovingPart {
  std::string sprite;  ///< In `assets/art/town`. Smoke has none.
  Rect area;
  PartMotion motion = PartMotion::still;
  float rate = 0;   ///< Rounds of its motion in a second.
  float reach = 0;  ///< Radians of a swing about its top, or units of a bob.
};

struct HouseArt {
  std::string person;  ///< Who stands outside it, if anyone.
  std::vector<MovingPart> parts;
};

/// Its folder holds `1.svg` and so on for its houses, and `back`, `bank` and `green`.
struct DistrictArt {
  std::string name;
  std::vector<HouseArt> houses;
  std::vector<MovingPart> piece;  ///< What its world adds to the Clock.
};

struct TownArt {
  std::vector<DistrictArt> districts;
  std::vector<Vec2> farWindows;  ///< On the Clock's hill.

  /// The first, if there is none of that name.
  const DistrictArt& district(std::string_view name) const;
};

Loaded<TownArt> loadTownArt(const std::filesystem::path& file);
/// The game's own, read once. Throws `PlatformError` if it is missing or damaged.
const TownArt& townArt();

}  // namespace yesterself
