#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/disk/file_watch.hpp"
#include "files/pack/pack.hpp"
#include "files/problem.hpp"
#include "files/saves/progress.hpp"
#include "game/medals.hpp"
#include "game/phrasebook.hpp"
#include "game/saves/level_key.hpp"
#include "sim/blueprint.hpp"
#include "timeline/sliced.hpp"

// The levels that the world map offers.

namespace yesterself {

/// One level on the map.
struct MapLevel {
  std::filesystem::path file;
  LevelKey key;
  std::string label;  ///< Such as "2-5".
  std::string name;
  std::string story;
  std::string teaser;
  std::string afterword;
  int medalsToOpen = 0;  ///< Of a bonus room.
  Loaded<Blueprint> level;
  /// They take a run of its solution. Whoever needs them does the work, and it is done only once.
  std::shared_ptr<Sliced<Goals>> goals;
  FileStamp solution;  ///< Of the file that they come from.
};

/// A world of the campaign, or a pack.
struct MapPack {
  std::filesystem::path folder;
  std::string id;
  std::string name;
  std::string author;
  std::string version;
  std::string description;
  std::string theme;  ///< A `themeKey`.
  StoryScene opening;
  StoryScene closing;
  StoryScene epilogue;
  std::string farewell;
  PackKind kind = PackKind::outside;  ///< Only the campaign has levels that must be earned.
  std::vector<MapLevel> levels;
  Problems problems;  ///< Of the pack itself.
  Problems strays;    ///< The files in it that were passed over.

  bool campaign() const { return kind == PackKind::campaign; }
  /// Of the campaign, with levels that medals open.
  bool bonus() const;
  bool world() const { return campaign() && !bonus(); }
};

/// The campaign's worlds come first, and then its bonus rooms.
using WorldMap = std::vector<MapPack>;

struct MapPlace {
  std::size_t pack = 0;
  std::size_t level = 0;
  auto operator<=>(const MapPlace&) const = default;
};

/// A level with no theme or name of its own gets its pack's theme and its file's name.
MapLevel loadMapLevel(const std::filesystem::path& file);
/// Takes up any change to its file or its solution. If the level can no longer be played, it is
/// left as it was, and the problems say why.
Problems reloadMapLevel(MapLevel& entry);
/// The keys of its levels begin with `keyPrefix`.
MapPack loadMapPack(const std::filesystem::path& folder, PackKind kind,
                    const std::string& keyPrefix);
/// A folder or a zip that is not the campaign's, and not among the player's own levels.
MapPack loadOutsidePack(const std::filesystem::path& folder);
WorldMap loadCampaign(const std::filesystem::path& folder);
/// The levels in `folder` as one pack of this name, even if there are none, and then its packs.
WorldMap loadOwnLevels(const std::filesystem::path& folder, std::string name);
/// The zips in `folder`, by name.
WorldMap loadInstalledPacks(const std::filesystem::path& folder);

std::vector<MapPlace> everyPlace(const WorldMap& worldMap);
bool hasSolution(const MapLevel& entry);
/// As far as they are known yet.
Goals goalsOf(const MapLevel& entry);

/// Its label and its name.
std::string headingOf(const Phrasebook& text, const MapLevel& entry);

}  // namespace yesterself
