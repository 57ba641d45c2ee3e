#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "files/saves/progress.hpp"
#include "game/town/town_art.hpp"
#include "game/world_map.hpp"
#include "view/palette.hpp"

// The town is one street along the water: a district for each pack, and a house for each level.

namespace yesterself {

inline constexpr float kPlotWidth = 160;
/// A district is at least so long. Spare houses or trees stand where it has no level.
inline constexpr std::size_t kPlotsInDistrict = 8;

struct TownPlot {
  std::size_t district = 0;
  std::optional<std::size_t> level;
  std::optional<std::size_t> house;  ///< Among those of its district's art.
  bool bridge = false;               ///< To the next district.
  float awake = 0;                   ///< From 0 to 1.
  float seconds = 0;                 ///< For which its time has run.
};

struct District {
  const DistrictArt* art = nullptr;
  const Theme* theme = nullptr;
  std::size_t firstPlot = 0;
  std::size_t plots = 0;  ///< With its bridge.
  std::size_t firstHouse = 0;
  std::size_t houses = 0;
};

/// What one world adds to the Clock.
struct ClockPiece {
  const DistrictArt* art = nullptr;
  float placed = 0;  ///< From 0 to 1.
};

/// How the town stands at one moment. Screens set it as their story needs.
struct Town {
  /// As the player's wins have left it.
  Town(const WorldMap& worldMap, const Progress& progress);

  std::vector<TownPlot> plots;
  std::vector<District> districts;  ///< One for each pack.
  std::vector<ClockPiece> pieces;
  float dawn = 0;         ///< From the last of the night, at 0, to morning, at 1.
  float clockSecond = 0;  ///< On the dial, since six o'clock. It stopped at -1.
  float seconds = 0;
  std::optional<float> parade;  ///< Where on the street people cheer.

  /// Lets time pass wherever it runs.
  void advance(float step);
  /// Moves each light and each piece `amount` nearer to what they are in `goal`.
  void approach(const Town& goal, float amount);
  void setAwake(float awake);
  /// A second before dawn.
  void stopClock();

  TownPlot& plotOf(MapPlace place) { return plots[plotIndex(place)]; }
  /// Of the middle of a level's house.
  float xOf(MapPlace place) const;
  /// The nearest, past the street's ends.
  const TownPlot& plotAt(float x) const;
  float width() const { return kPlotWidth * static_cast<float>(plots.size()); }
  /// Of the middle of its houses.
  float middleOf(std::size_t district) const;
  ClockPiece& pieceOf(std::size_t district);
  /// The share of its houses that are awake.
  float wakefulness() const;

 private:
  std::size_t plotIndex(MapPlace place) const;
};

/// Of the middle of the plot with that index.
constexpr float plotMiddle(std::ptrdiff_t index) {
  return kPlotWidth * (static_cast<float>(index) + 0.5F);
}

}  // namespace yesterself
