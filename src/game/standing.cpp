#include "game/standing.hpp"

#include <algorithm>

#include "files/json/json_text.hpp"

namespace yesterself {
namespace {

bool wasLastPlayed(const LevelKey& key, const Progress& progress) {
  const std::string& last = progress.lastPlayed;
  return !last.empty() && (last == key.text || last == validUtf8(key.name) ||
                           (!key.place.empty() && last.starts_with(key.place + '@')));
}

}  // namespace

std::optional<Score> bestOf(const MapLevel& entry, const Progress& progress) {
  const auto found = progress.levels.find(entry.key.text);
  return found == progress.levels.end() ? std::nullopt : found->second.best;
}

int winsIn(const MapPack& pack, const Progress& progress) {
  return static_cast<int>(std::ranges::count_if(
      pack.levels, [&](const MapLevel& entry) { return bestOf(entry, progress).has_value(); }));
}

bool isFinished(const MapPack& pack, const Progress& progress) {
  return !pack.levels.empty() && bestOf(pack.levels.back(), progress);
}

std::optional<std::size_t> lastWorld(const WorldMap& worldMap) {
  const auto worlds = static_cast<std::size_t>(std::ranges::count_if(worldMap, &MapPack::world));
  return worlds == 0 ? std::nullopt : std::optional(worlds - 1);
}

int medalsIn(const MapPack& pack, const Progress& progress) {
  int medals = 0;
  for (const MapLevel& entry : pack.levels) {
    if (const std::optional<Score> best = bestOf(entry, progress)) {
      medals += static_cast<int>(std::ranges::count_if(
          kMedals, [&](Medal medal) { return earns(*best, goalsOf(entry), medal); }));
    }
  }
  return medals;
}

int campaignMedals(const WorldMap& worldMap, const Progress& progress) {
  int medals = 0;
  for (const MapPack& pack : worldMap) {
    medals += pack.campaign() ? medalsIn(pack, progress) : 0;
  }
  return medals;
}

bool workOnMedals(const WorldMap& worldMap, const Progress& progress) {
  return std::ranges::any_of(worldMap, [&](const MapPack& pack) {
    return std::ranges::any_of(pack.levels, [&](const MapLevel& entry) {
      return entry.goals && !entry.goals->done() && bestOf(entry, progress) && entry.goals->work();
    });
  });
}

int winsToOpen(const WorldMap& worldMap, std::size_t pack, const Progress& progress) {
  if (pack == 0 || !worldMap[pack].world()) {
    return 0;
  }
  const MapPack& before = worldMap[pack - 1];
  const int needed = std::max(1, static_cast<int>(before.levels.size()) - kOpenAtOnce);
  return std::max(0, needed - winsIn(before, progress));
}

bool beginsAct(const WorldMap& worldMap, std::size_t pack) {
  return pack > 0 && worldMap[pack].world() && !worldMap[pack].opening.empty();
}

bool awaitsTurn(const WorldMap& worldMap, std::size_t pack, const Progress& progress) {
  return beginsAct(worldMap, pack) && !isFinished(worldMap[pack - 1], progress) &&
         winsIn(worldMap[pack], progress) == 0;
}

bool isUnvisited(const MapPack& pack, const Progress& progress) {
  return std::ranges::none_of(pack.levels, [&](const MapLevel& entry) {
    return bestOf(entry, progress) || wasLastPlayed(entry.key, progress);
  });
}

bool isOpen(const WorldMap& worldMap, MapPlace id, const Progress& progress) {
  const MapPack& pack = worldMap[id.pack];
  if (!pack.campaign() || bestOf(pack.levels[id.level], progress)) {
    return true;
  }
  if (pack.bonus()) {
    return campaignMedals(worldMap, progress) >= pack.levels[id.level].medalsToOpen;
  }
  const auto passed =
      std::count_if(pack.levels.begin(), pack.levels.begin() + static_cast<int>(id.level),
                    [&](const MapLevel& entry) { return !bestOf(entry, progress); });
  return passed < kOpenAtOnce && winsToOpen(worldMap, id.pack, progress) == 0 &&
         !awaitsTurn(worldMap, id.pack, progress);
}

std::optional<MapPlace> nextLevel(const WorldMap& worldMap, MapPlace after,
                                  const Progress& progress) {
  std::vector<MapPlace> ids = everyPlace(worldMap);
  std::ranges::rotate(ids, std::ranges::upper_bound(ids, after));
  for (const MapPlace id : ids) {
    const MapLevel& entry = worldMap[id.pack].levels[id.level];
    const bool connected =
        id.pack == after.pack || (worldMap[id.pack].world() && worldMap[after.pack].campaign());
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
    last = wasLastPlayed(worldMap[id.pack].levels[id.level].key, progress) ? id : last;
  }
  const std::vector<MapLevel>& levels = worldMap[last.pack].levels;
  const bool won = !levels.empty() && bestOf(levels[last.level], progress);
  return won ? nextLevel(worldMap, last, progress).value_or(last) : last;
}

}  // namespace yesterself
