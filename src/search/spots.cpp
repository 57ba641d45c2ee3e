#include "search/spots.hpp"

#include <algorithm>
#include <optional>

namespace yesterself {
namespace {

constexpr int kLeastClimb = 3;
constexpr int kMostClimb = 7;
constexpr int kThrowRange = 6;

class Survey {
 public:
  explicit Survey(const Level& level) : level_(level) {}

  bool has(Tile tile, Cell marks) const { return (level_.cell(tile.x, tile.y) & marks) != 0; }
  bool open(Tile tile) const { return !has(tile, kWallCell | kCrackedCell | kBlockCell); }
  bool floored(Tile tile) const {
    const Tile below{tile.x, tile.y + 1};
    return open(tile) && (!open(below) || has(below, kLedgeCell));
  }
  /// Where something let go in `tile` would land.
  std::optional<Tile> ground(Tile tile) const {
    while (open(tile) && !floored(tile)) {
      ++tile.y;
    }
    return open(tile) ? std::optional{tile} : std::nullopt;
  }
  /// The ground under `tile`, if it takes help to get from there to the height of `top`.
  std::optional<Tile> stepBelow(Tile tile, int top) const {
    const std::optional<Tile> foot = ground(tile);
    const bool suits = foot && foot->y - top >= kLeastClimb && foot->y - top <= kMostClimb &&
                       !has(*foot, kLadderCell);
    return suits ? foot : std::nullopt;
  }

 private:
  const Level& level_;
};

template <class Item>
void addSpot(std::vector<Item>& list, const std::optional<Item>& item) {
  if (item && std::ranges::find(list, *item) == list.end()) {
    list.push_back(*item);
  }
}

void addThrow(Spots& spots, const std::optional<Tile>& from, int way) {
  if (from) {
    addSpot(spots.throws, std::optional{Post{*from, static_cast<Facing>(way)}});
  }
}

void surveyTile(Spots& spots, const Survey& survey, Tile tile) {
  const Tile below{tile.x, tile.y + 1};
  if (survey.has(tile, kLadderCell) && !survey.has(below, kLadderCell)) {
    addSpot(spots.steps, survey.stepBelow(tile, tile.y + 1));
  }
  if (!survey.floored(tile)) {
    return;
  }
  for (const int way : {-1, 1}) {
    const Tile beside{tile.x + way, tile.y};
    if (survey.has(beside, kCrackedCell) || survey.has(below, kCrackedCell)) {
      addSpot(spots.targets, std::optional{tile});
    }
    if (survey.has(beside, kSpikesCell) || survey.has({beside.x, below.y}, kSpikesCell)) {
      addSpot(spots.targets, survey.ground(beside));
    }
    if (survey.open(beside) && !survey.floored(beside)) {
      const std::optional<Tile> step = survey.stepBelow(beside, tile.y);
      addSpot(spots.steps, step);
      addThrow(spots, step, -way);
      addThrow(spots, tile, way);
    }
    // A ledge that runs from wall to wall has no edge, but is jumped through.
    if (survey.has(below, kLedgeCell) && !survey.open({beside.x, below.y})) {
      addSpot(spots.steps, survey.stepBelow(below, tile.y));
    }
  }
}

void surveyThing(Spots& spots, const Survey& survey, const Level& level, ThingId id) {
  const Tile at = level.thing(id).at;
  const Box& area = level.area(id);
  const Tile foot{at.x, tileIndex(area.bottom) - 1};
  const bool across = level.is<Laser>(id) && level.get<Laser>(id).direction <= Direction::right;
  if (level.markOf(id) == kWeighingCell) {
    spots.plates.push_back(at);
    addThrow(spots, survey.ground({at.x - kThrowRange, at.y}), 1);
    addThrow(spots, survey.ground({at.x + kThrowRange, at.y}), -1);
  } else if (std::ranges::count(level.switches(), id) > 0) {
    addSpot(spots.steps, survey.stepBelow(at, at.y + 1));
  } else if (level.formOf(id) == Form::zone) {
    addThrow(spots, survey.ground({at.x - kThrowRange / 2, foot.y}), 1);
    addThrow(spots, survey.ground({tileIndex(area.right) + kThrowRange / 2 - 1, foot.y}), -1);
  } else if (level.formOf(id) == Form::barrier || (level.is<Laser>(id) && !across)) {
    addSpot(spots.doorsteps, survey.ground({at.x - 1, foot.y}));
    addSpot(spots.doorsteps, survey.ground({tileIndex(area.right), foot.y}));
  }
  if (level.is<Laser>(id)) {
    const int way = level.get<Laser>(id).direction == Direction::left ? -1 : 1;
    addSpot(spots.targets, survey.ground({at.x + (across ? way : 0), at.y}));
  }
}

}  // namespace

Spots::Spots(const Level& level) {
  const Survey survey{level};
  for (std::size_t index = 0; index < level.things().size(); ++index) {
    surveyThing(*this, survey, level, static_cast<ThingId>(index));
  }
  addSpot(steps, survey.stepBelow(level.core(), level.core().y + 1));
  // A huge map has more edges than could ever be tried.
  constexpr std::size_t kMostSpots = 200;
  for (int y = 0; y < level.map().height() && throws.size() + targets.size() < kMostSpots; ++y) {
    for (int x = 0; x < level.map().width(); ++x) {
      surveyTile(*this, survey, {x, y});
    }
  }
}

}  // namespace yesterself
