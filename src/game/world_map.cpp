#include "game/world_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/pack/theme_choice.hpp"
#include "game/attempt.hpp"
#include "view/theme.hpp"

namespace yesterself {
namespace {

Sliced<Goals> workOutGoals(std::filesystem::path solution, Blueprint level) {
  std::optional<Ticks> time;
  if (level.par) {
    Sliced<Loaded<Attempt>> running = loadAttempt(solution, level);
    const Loaded<Attempt> attempt = co_await running;
    if (attempt.value) {
      time = attempt.value->time;
    }
  }
  co_return goalsFor(level.par, time);
}

}  // namespace

bool MapPack::bonus() const {
  return std::ranges::any_of(levels, [](const MapLevel& entry) { return entry.medalsToOpen > 0; });
}

MapLevel loadMapLevel(const std::filesystem::path& file) {
  Loaded<LevelFile> loaded = loadLevel(file);
  MapLevel entry{.file = file, .name = pathText(file.stem())};
  entry.level.problems = std::move(loaded.problems);
  if (loaded.value) {
    Blueprint& level = entry.level.value.emplace(std::move(loaded.value->blueprint));
    level.theme = level.theme.empty() ? level.home.theme : level.theme;
    for (Problem& problem : problemsOfLook(level)) {
      problem.file = problem.file.empty() ? pathText(file) : problem.file;
      entry.level.problems.push_back(std::move(problem));
    }
    entry.name = level.name = level.name.empty() ? entry.name : level.name;
    entry.solution = stampOf(solutionPathOf(file));
    entry.goals = std::make_shared<Sliced<Goals>>(workOutGoals(solutionPathOf(file), level));
  }
  return entry;
}

Problems reloadMapLevel(MapLevel& entry) {
  MapLevel fresh = loadMapLevel(entry.file);
  if (!fresh.level.value) {
    return fresh.level.problems;
  }
  if (fresh.level.value != entry.level.value || fresh.solution != entry.solution) {
    fresh.key = keyWith(entry.key, *fresh.level.value);
    fresh.label = entry.label;
    fresh.story = entry.story;
    fresh.teaser = entry.teaser;
    fresh.afterword = entry.afterword;
    fresh.medalsToOpen = entry.medalsToOpen;
    entry = std::move(fresh);
  }
  return {};
}

MapPack loadMapPack(const std::filesystem::path& folder, PackKind kind,
                    const std::string& keyPrefix) {
  Loaded<Pack> loaded = loadPack(folder);
  MapPack pack{.folder = folder, .name = pathText(folder.filename()), .kind = kind};
  pack.problems = std::move(loaded.problems);
  if (!loaded.value) {
    return pack;
  }
  pack.strays = loaded.value->strays;
  pack.id = loaded.value->id;
  pack.name = loaded.value->name;
  pack.author = loaded.value->author;
  pack.version = loaded.value->version;
  pack.description = loaded.value->description;
  pack.theme = themeKey(loaded.value->theme, folder);
  pack.opening = loaded.value->opening;
  pack.closing = loaded.value->closing;
  if (!loaded.value->ending.empty()) {
    pack.closing.push_back({StorySight::gathering, loaded.value->ending});
  }
  pack.epilogue = loaded.value->epilogue;
  pack.farewell = loaded.value->farewell;
  for (const PackLevel& listed : loaded.value->levels) {
    MapLevel& entry = pack.levels.emplace_back(loadMapLevel(listed.path));
    const std::string name = keyPrefix + "/" + listed.stem;
    entry.key = pack.id.empty() || pack.campaign() ? keyAt(kind, folder, name)
                                                   : keyInPack(pack.id, listed.stem, name);
    if (entry.level.value) {
      entry.key = keyWith(entry.key, *entry.level.value);
    }
    entry.label = std::to_string(pack.levels.size());
    entry.story = listed.story;
    entry.teaser = listed.teaser.empty() ? listed.story : listed.teaser;
    entry.afterword = listed.afterword;
    entry.medalsToOpen = pack.campaign() ? listed.medals : 0;
    if (loaded.value->theme.empty() && pack.levels.size() == 1 && entry.level.value) {
      pack.theme = themeKeyOf(*entry.level.value);
    }
  }
  return pack;
}

MapPack loadOutsidePack(const std::filesystem::path& folder) {
  std::error_code ignored;
  const std::string name = packFolderName(std::filesystem::weakly_canonical(folder, ignored));
  return loadMapPack(folder, PackKind::outside, "packs/" + name);
}

WorldMap loadCampaign(const std::filesystem::path& folder) {
  WorldMap worldMap;
  for (const std::filesystem::path& world : packFoldersIn(folder)) {
    worldMap.push_back(loadMapPack(world, PackKind::campaign, pathText(world.filename())));
  }
  std::ranges::stable_partition(worldMap, &MapPack::world);
  for (std::size_t index = 0; index < worldMap.size() && worldMap[index].world(); ++index) {
    for (MapLevel& entry : worldMap[index].levels) {
      entry.label = fmt::format("{}-{}", index + 1, entry.label);
    }
  }
  return worldMap;
}

WorldMap loadOwnLevels(const std::filesystem::path& folder, std::string name) {
  // So that the player who is told of the folder finds it. A failure shows when it is read.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  WorldMap worldMap{loadMapPack(folder, PackKind::own, "own")};
  worldMap.front().name = std::move(name);
  for (const std::filesystem::path& inner : packFoldersIn(folder)) {
    worldMap.push_back(loadMapPack(inner, PackKind::own, "own/" + pathText(inner.filename())));
  }
  return worldMap;
}

WorldMap loadInstalledPacks(const std::filesystem::path& folder) {
  WorldMap worldMap;
  if (const auto listed = listFolder(folder); listed.value) {
    for (const std::filesystem::path& zip : *listed.value) {
      if (hasZipName(zip)) {
        worldMap.push_back(loadOutsidePack(zip));
      }
    }
  }
  std::ranges::stable_sort(worldMap, comesBefore, &MapPack::name);
  return worldMap;
}

std::vector<MapPlace> everyPlace(const WorldMap& worldMap) {
  std::vector<MapPlace> ids;
  for (std::size_t pack = 0; pack < worldMap.size(); ++pack) {
    for (std::size_t level = 0; level < worldMap[pack].levels.size(); ++level) {
      ids.push_back({pack, level});
    }
  }
  return ids;
}

bool hasSolution(const MapLevel& entry) {
  return entry.level.value && isFile(solutionPathOf(entry.file));
}

Goals goalsOf(const MapLevel& entry) {
  if (!entry.goals) {
    return {};
  }
  return entry.goals->done() ? entry.goals->result() : Goals{entry.level.value->par};
}

std::string headingOf(const Phrasebook& text, const MapLevel& entry) {
  const std::string name = text.authored(entry.name);
  return entry.label.empty() ? name : entry.label + "  ·  " + name;
}

}  // namespace yesterself
