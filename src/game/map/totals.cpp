#include "game/map/totals.hpp"

#include <algorithm>
#include <iterator>

#include "game/standing.hpp"

namespace yesterself {

LoopsLeft loopsLeftOn(const WorldMap& worldMap, const PlayerFolder& saves) {
  LoopsLeft left;
  for (const MapPlace place : everyPlace(worldMap)) {
    const MapLevel& entry = worldMap[place.pack].levels[place.level];
    if (!entry.level.value) {
      continue;
    }
    if (const Loaded<Replay> kept = saves.keptLoops(entry.key.text); kept.value) {
      left[place] = static_cast<int>(kept.value->loops.size());
    }
  }
  return left;
}

MapTotals totalsAt(const WorldMap& worldMap, std::size_t pack, const Progress& progress,
                   const LoopsLeft& loopsLeft) {
  const bool campaign = worldMap[pack].campaign();
  MapTotals totals{.medals = campaign ? campaignMedals(worldMap, progress)
                                      : medalsIn(worldMap[pack], progress)};
  for (const MapPlace place : everyPlace(worldMap)) {
    if (campaign ? !worldMap[place.pack].campaign() : place.pack != pack) {
      continue;
    }
    const MapLevel& entry = worldMap[place.pack].levels[place.level];
    if (entry.medalsToOpen == 0) {
      ++totals.levels;
      totals.won += bestOf(entry, progress) ? 1 : 0;
    }
    totals.unfinished += loopsLeft.contains(place) ? 1 : 0;
    if (entry.medalsToOpen > totals.medals) {
      totals.nextBonus =
          std::min(entry.medalsToOpen, totals.nextBonus.value_or(entry.medalsToOpen));
    }
  }
  return totals;
}

}  // namespace yesterself
