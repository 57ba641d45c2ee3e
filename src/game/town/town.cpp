#include "game/town/town.hpp"

#include <algorithm>
#include <string_view>

#include "game/standing.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kBonusDistrict = "follies";
/// How near the morning comes before the Clock is started.
constexpr float kLightBeforeDawn = 0.22F;
/// In seconds: whoever woke so long ago has got over it.
constexpr float kLongAwake = 5;

void nudge(float& value, float goal, float amount) {
  value += std::clamp(goal - value, -amount, amount);
}

/// What holds no level wakes once half of the district has.
void addDistrict(Town& town, const MapPack& pack, const Progress& progress) {
  const Theme& theme = themeNamed(pack.theme);
  const std::size_t houses = pack.levels.size();
  const std::size_t length = std::max(houses, kPlotsInDistrict);
  const std::size_t margin = (length - houses) / 2;
  const bool halfWon = 2 * winsIn(pack, progress) >= std::max(1, static_cast<int>(houses));
  town.districts.push_back(
      {.art = &townArt().district(pack.bonus() ? kBonusDistrict : std::string_view(theme.name)),
       .theme = &theme,
       .firstPlot = town.plots.size(),
       .plots = length + 1,
       .firstHouse = town.plots.size() + margin,
       .houses = houses});
  const std::size_t drawn = town.districts.back().art->houses.size();
  std::size_t spare = houses;
  for (std::size_t place = 0; place <= length; ++place) {
    TownPlot plot{.district = town.districts.size() - 1,
                  .bridge = place == length,
                  .awake = halfWon ? 1.0F : 0};
    if (place >= margin && place < margin + houses) {
      plot.level = place - margin;
      plot.awake = bestOf(pack.levels[place - margin], progress) ? 1 : 0;
      plot.house = *plot.level % drawn;
    } else if (place % 2 == 1 && place < length && houses > 0 && spare < drawn) {
      plot.house = spare++;
    }
    plot.seconds = plot.awake * (kLongAwake + 0.37F * static_cast<float>(place));
    town.plots.push_back(plot);
  }
}

}  // namespace

Town::Town(const WorldMap& worldMap, const Progress& progress) {
  // A piece that no world has to earn was never lost.
  for (const DistrictArt& art : townArt().districts) {
    pieces.push_back({&art, 1});
  }
  for (const MapPack& pack : worldMap) {
    addDistrict(*this, pack, progress);
    const bool ownDistrict = districts.back().art->name == districts.back().theme->name;
    if (pack.world() && ownDistrict && !isFinished(pack, progress)) {
      pieceOf(districts.size() - 1).placed = 0;
    }
  }
  if (districts.empty()) {
    addDistrict(*this, {}, progress);
  }
  const auto last = lastWorld(worldMap);
  if (last && isFinished(worldMap[*last], progress)) {
    dawn = 1;
  } else {
    stopClock();
  }
}

void Town::stopClock() {
  dawn = kLightBeforeDawn * wakefulness();
  clockSecond = -1;
}

void Town::advance(float step) {
  seconds += step;
  clockSecond += clockSecond == -1 ? 0 : step;
  for (TownPlot& plot : plots) {
    plot.seconds += step * plot.awake;
  }
}

void Town::approach(const Town& goal, float amount) {
  for (std::size_t index = 0; index < std::min(plots.size(), goal.plots.size()); ++index) {
    nudge(plots[index].awake, goal.plots[index].awake, amount);
  }
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    nudge(pieces[index].placed, goal.pieces[index].placed, amount);
  }
  nudge(dawn, goal.dawn, amount);
  clockSecond = std::max(clockSecond, goal.clockSecond);
}

void Town::setAwake(float awake) {
  for (TownPlot& plot : plots) {
    plot.awake = awake;
    plot.seconds += kLongAwake;
  }
}

std::size_t Town::plotIndex(MapPlace place) const {
  return districts[place.pack].firstHouse + place.level;
}

float Town::xOf(MapPlace place) const {
  return plotMiddle(static_cast<std::ptrdiff_t>(plotIndex(place)));
}

const TownPlot& Town::plotAt(float x) const {
  return plots[std::clamp(floorInt(x / kPlotWidth), 0, static_cast<int>(plots.size()) - 1)];
}

float Town::middleOf(std::size_t district) const {
  const District& shown = districts[district];
  return kPlotWidth * (static_cast<float>(shown.firstHouse) + static_cast<float>(shown.houses) / 2);
}

ClockPiece& Town::pieceOf(std::size_t district) {
  return *std::ranges::find(pieces, districts[district].art, &ClockPiece::art);
}

float Town::wakefulness() const {
  float awake = 0;
  float houses = 0;
  for (const TownPlot& plot : plots) {
    awake += plot.level ? plot.awake : 0;
    houses += plot.level ? 1.0F : 0;
  }
  return awake / std::max(houses, 1.0F);
}

}  // namespace yesterself
