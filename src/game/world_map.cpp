#include "game/world_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "files/disk.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

namespace yesterself {
namespace {

std::vector<MapPlace> everyPlace(const WorldMap& worldMap) {
  std::vector<MapPlace> ids;
  for (std::size_t pack = 0; pack < worldMap.size(); ++pack) {
    for (std::size_t level = 0; level < worldMap[pack].levels.size(); ++level) {
      ids.push_back({pack, level});
    }
  }
  return ids;
}

}  // namespace

MapLevel loadMapLevel(const std::filesystem::path& file, std::string_view theme) {
  Loaded<LevelFile> loaded = loadLevel(file);
  MapLevel entry{.file = file, .name = pathText(file.stem())};
  entry.level.problems = std::move(loaded.problems);
  if (loaded.value) {
    Blueprint& level = entry.level.value.emplace(std::move(loaded.value->blueprint));
    level.theme = level.theme.empty() ? std::string(theme) : level.theme;
    entry.name = level.name = level.name.empty() ? entry.name : level.name;
  }
  return entry;
}

MapPack loadMapPack(const std::filesystem::path& folder, const std::string& keyPrefix) {
  Loaded<Pack> loaded = loadPack(folder);
  MapPack pack{.folder = folder, .name = pathText(folder.filename())};
  pack.problems = std::move(loaded.problems);
  if (!loaded.value) {
    return pack;
  }
  pack.name = loaded.value->name;
  pack.theme = loaded.value->theme;
  pack.ending = loaded.value->ending;
  for (const PackLevel& listed : loaded.value->levels) {
    MapLevel& entry = pack.levels.emplace_back(loadMapLevel(listed.path, pack.theme));
    entry.key = keyPrefix + "/" + listed.stem;
    entry.label = std::to_string(pack.levels.size());
    entry.story = listed.story;
    if (loaded.value->theme.empty() && pack.levels.size() == 1 && entry.level.value) {
      pack.theme = entry.level.value->theme;
    }
  }
  return pack;
}

WorldMap loadCampaign(const std::filesystem::path& folder) {
  WorldMap worldMap;
  for (const std::filesystem::path& world : packFoldersIn(folder)) {
    MapPack& pack = worldMap.emplace_back(loadMapPack(world, pathText(world.filename())));
    pack.campaign = true;
    for (MapLevel& entry : pack.levels) {
      entry.label = fmt::format("{}-{}", worldMap.size(), entry.label);
    }
  }
  return worldMap;
}

WorldMap loadOwnLevels(const std::filesystem::path& folder, std::string name) {
  // So that the player who is told of the folder finds it. A failure shows when it is read.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  WorldMap worldMap{loadMapPack(folder, "own")};
  worldMap.front().name = std::move(name);
  for (const std::filesystem::path& inner : packFoldersIn(folder)) {
    worldMap.push_back(loadMapPack(inner, "own/" + pathText(inner.filename())));
  }
  return worldMap;
}

std::string headingOf(const MapLevel& entry) {
  return entry.label.empty() ? entry.name : entry.label + "  ·  " + entry.name;
}

std::optional<Score> bestOf(const MapLevel& entry, const Progress& progress) {
  const auto found = progress.levels.find(entry.key);
  return found == progress.levels.end() ? std::nullopt : found->second.best;
}

int winsIn(const MapPack& pack, const Progress& progress) {
  return static_cast<int>(std::ranges::count_if(
      pack.levels, [&](const MapLevel& entry) { return bestOf(entry, progress).has_value(); }));
}

int winsToOpen(const WorldMap& worldMap, std::size_t pack, const Progress& progress) {
  if (pack == 0 || !worldMap[pack].campaign) {
    return 0;
  }
  const MapPack& before = worldMap[pack - 1];
  const int needed = std::max(1, static_cast<int>(before.levels.size()) - kOpenAtOnce);
  return std::max(0, needed - winsIn(before, progress));
}

bool isOpen(const WorldMap& worldMap, MapPlace id, const Progress& progress) {
  const MapPack& pack = worldMap[id.pack];
  if (!pack.campaign || bestOf(pack.levels[id.level], progress)) {
    return true;
  }
  const auto passed =
      std::count_if(pack.levels.begin(), pack.levels.begin() + static_cast<int>(id.level),
                    [&](const MapLevel& entry) { return !bestOf(entry, progress); });
  return passed < kOpenAtOnce && winsToOpen(worldMap, id.pack, progress) == 0;
}

std::optional<MapPlace> nextLevel(const WorldMap& worldMap, MapPlace after,
                                  const Progress& progress) {
  std::vector<MapPlace> ids = everyPlace(worldMap);
  std::ranges::rotate(ids, std::ranges::upper_bound(ids, after));
  for (const MapPlace id : ids) {
    const MapLevel& entry = worldMap[id.pack].levels[id.level];
    const bool connected =
        id.pack == after.pack || (worldMap[id.pack].campaign && worldMap[after.pack].campaign);
    if (connected && entry.level.value && !bestOf(entry, progress) &&
        isOpen(worldMap, id, progress)) {
      return id;
    }
  }
  return std::nullopt;
}

MapPlace currentLevel(const WorldMap& worldMap, const Progress& progress) {
  MapPlace last;
  for (const MapPlace id : everyPlace(worldMap)) {
    last = worldMap[id.pack].levels[id.level].key == progress.lastPlayed ? id : last;
  }
  const std::vector<MapLevel>& levels = worldMap[last.pack].levels;
  const bool won = !levels.empty() && bestOf(levels[last.level], progress);
  return won ? nextLevel(worldMap, last, progress).value_or(last) : last;
}

}  // namespace yesterself
