#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace yesterself {

/// Each value is the character that stands for it in a level file.
enum class Terrain : char {
  empty = '.',
  wall = '#',
  ledge = '=',
  ladder = 'H',
  spikes = '^',
  cracked = '%',
  pod = 'P',
  core = 'C',
};

/// What a tile is and what may be in it, as bits, so that a body looks things up only where
/// there are some.
using Cell = std::uint16_t;
inline constexpr Cell kWallCell = 1U << 0U;
inline constexpr Cell kLedgeCell = 1U << 1U;  ///< A ledge, or the top of a ladder.
inline constexpr Cell kLadderCell = 1U << 2U;
inline constexpr Cell kSpikesCell = 1U << 3U;
inline constexpr Cell kCrackedCell = 1U << 4U;
inline constexpr Cell kBarrierCell = 1U << 5U;
inline constexpr Cell kBlockCell = 1U << 6U;
inline constexpr Cell kWeighingCell = 1U << 7U;  ///< A pad that is told its weight.
inline constexpr Cell kTroddenCell = 1U << 8U;   ///< A pad that feels each tread.
inline constexpr Cell kZoneCell = 1U << 9U;

struct TerrainInfo {
  Terrain terrain;
  std::string_view name;
  Cell marks = 0;
};

/// The table of tiles, in the order that the editor offers them.
inline constexpr auto kTerrains = std::to_array<TerrainInfo>({
    {Terrain::wall, "wall", kWallCell},
    {Terrain::empty, "empty"},
    {Terrain::ledge, "ledge", kLedgeCell},
    {Terrain::ladder, "ladder", kLadderCell},
    {Terrain::spikes, "spikes", kSpikesCell},
    {Terrain::cracked, "cracked", kCrackedCell},
    {Terrain::pod, "pod"},
    {Terrain::core, "core"},
});

constexpr const TerrainInfo& infoOf(Terrain terrain) {
  return *std::ranges::find(kTerrains, terrain, &TerrainInfo::terrain);
}

/// Whether there is something to stand on in the tile above.
constexpr bool bearsWeight(Terrain terrain) {
  return (infoOf(terrain).marks & (kWallCell | kCrackedCell | kLedgeCell | kLadderCell)) != 0;
}

/// A space is empty too.
constexpr std::optional<Terrain> terrainWritten(char symbol) {
  const Terrain terrain = symbol == ' ' ? Terrain::empty : static_cast<Terrain>(symbol);
  const bool known =
      std::ranges::find(kTerrains, terrain, &TerrainInfo::terrain) != kTerrains.end();
  return known ? std::optional{terrain} : std::nullopt;
}

}  // namespace yesterself
