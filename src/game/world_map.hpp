#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"
#include "files/progress.hpp"
#include "sim/blueprint.hpp"

// The levels that the world map offers, and which of them are open.

namespace yesterself {

/// One level on the map.
struct MapLevel {
  std::filesystem::path file;
  std::string key;    ///< Of its progress. Empty for a level played on its own, which keeps none.
  std::string label;  ///< Such as "2-5".
  std::string name;
  std::string story;
  Loaded<Blueprint> level;
};

/// A world of the campaign, or a pack.
struct MapPack {
  std::filesystem::path folder;
  std::string name;
  std::string theme;
  std::string ending;
  bool campaign = false;  ///< Only the campaign has levels that must be earned.
  std::vector<MapLevel> levels;
  Problems problems;  ///< Of the pack itself.
};

/// The campaign's worlds come first.
using WorldMap = std::vector<MapPack>;

struct MapPlace {
  std::size_t pack = 0;
  std::size_t level = 0;
  auto operator<=>(const MapPlace&) const = default;
};

/// So many levels of a world are open and not yet won, so that one hard puzzle blocks nothing.
inline constexpr int kOpenAtOnce = 3;

/// A level with no theme or name of its own gets `theme` and its file's name.
MapLevel loadMapLevel(const std::filesystem::path& file, std::string_view theme = {});
/// The keys of its levels begin with `keyPrefix`.
MapPack loadMapPack(const std::filesystem::path& folder, const std::string& keyPrefix);
WorldMap loadCampaign(const std::filesystem::path& folder);
/// The levels in `folder` as one pack of this name, even if there are none, and then its packs.
WorldMap loadOwnLevels(const std::filesystem::path& folder, std::string name);

/// Its label and its name.
std::string headingOf(const MapLevel& entry);
std::optional<Score> bestOf(const MapLevel& entry, const Progress& progress);
int winsIn(const MapPack& pack, const Progress& progress);
/// How many more wins the world before this one needs, before this one opens.
int winsToOpen(const WorldMap& worldMap, std::size_t pack, const Progress& progress);
bool isOpen(const WorldMap& worldMap, MapPlace id, const Progress& progress);

/// The first open level after this one that is not yet won, or failing that the first before it.
/// The campaign's worlds lead into each other; a pack leads nowhere else.
std::optional<MapPlace> nextLevel(const WorldMap& worldMap, MapPlace after,
                                  const Progress& progress);
/// Where the player left off, or what comes next if that was won.
MapPlace currentLevel(const WorldMap& worldMap, const Progress& progress);

}  // namespace yesterself
