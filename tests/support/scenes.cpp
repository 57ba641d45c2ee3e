#include "support/scenes.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "sim/hasher.hpp"
#include "sim/mixes.hpp"

namespace yesterself {
namespace {

constexpr std::array<std::string_view, 3> kRandomSignals{"a", "b", "c"};

void strewTerrain(Dice& dice, TileMap& map, bool deadly) {
  for (int run = map.width() * map.height() / 14; run > 0; --run) {
    constexpr std::array kSorts{Terrain::wall,  Terrain::wall,   Terrain::wall,    Terrain::ledge,
                                Terrain::ledge, Terrain::ladder, Terrain::cracked, Terrain::spikes};
    const Terrain terrain = kSorts[dice.between(0, deadly ? 7 : 6)];
    const bool upright = terrain == Terrain::ladder || dice.oneIn(4);
    Tile tile{dice.between(0, map.width() - 1), dice.between(0, map.height() - 1)};
    for (int length = terrain == Terrain::spikes ? 1 : dice.between(1, 4); length > 0; --length) {
      map.set(tile, terrain);
      ++(upright ? tile.y : tile.x);
    }
  }
}

/// Gives each field of a thing a modest random value.
struct FieldShaker {
  Dice& dice;
  const TileMap& map;
  Range range;

  /// Far enough from the edges for any size and any travel.
  Tile anyTile() const {
    return {dice.between(0, map.width() - 3), dice.between(3, map.height() - 4)};
  }
  Speed anySpeed() const { return Speed{std::max(range.least, dice.between(-12, 12) * 500)}; }
  std::string anySignal() const { return std::string{kRandomSignals[dice.between(0, 2)]}; }

  void operator()(bool* flag) const { *flag = dice.oneIn(2); }
  void operator()(int* count) const { *count = dice.between(1, 2); }
  void operator()(Tiles* length) const { *length = Tiles{dice.between(1, 3)}; }
  void operator()(Ticks* time) const { *time = Ticks{dice.between(30, 240)}; }
  void operator()(std::optional<Ticks>* time) const { *time = Ticks{dice.between(241, 400)}; }
  void operator()(Speed* speed) const { *speed = anySpeed(); }
  void operator()(Velocity* velocity) const { *velocity = {anySpeed(), anySpeed()}; }
  void operator()(Tile* tile) const { *tile = anyTile(); }
  void operator()(TileSize* size) const {
    *size = {Tiles{dice.between(1, 3)}, Tiles{dice.between(1, 3)}};
  }
  void operator()(std::vector<Tile>* path) const { *path = {anyTile(), anyTile()}; }
  void operator()(Signal* signal) const { signal->name = anySignal(); }
  void operator()(Condition* condition) const { *condition = {{{anySignal()}, dice.oneIn(2)}}; }
  void operator()(std::string* text) const { *text = "Hello"; }
  void operator()(Facing* facing) const { *facing = dice.oneIn(2) ? Facing::left : Facing::right; }
  void operator()(Direction* way) const { *way = static_cast<Direction>(dice.between(0, 3)); }
  void operator()(SelfKind* kind) const { *kind = dice.oneIn(2) ? SelfKind::past : SelfKind::live; }
  void operator()(Pace* pace) const { *pace = dice.oneIn(2) ? Pace::slowed : Pace::frozen; }
};

bool isDeadly(const Kind& kind) {
  return std::holds_alternative<Laser>(kind) || std::holds_alternative<Cannon>(kind) ||
         std::holds_alternative<Crawler>(kind) || std::holds_alternative<Bomb>(kind);
}

Thing randomThing(Dice& dice, const TileMap& map, const RandomLevelOptions& options) {
  constexpr int kFirstKinds = 20;
  constexpr std::array<std::string_view, 1> kLaterFields{"after_failure"};
  const bool all = options.stock == Stock::all;
  Kind kind = Crate{};
  if (!dice.oneIn(5)) {
    do {
      kind = allKinds()[dice.between(0, (all ? static_cast<int>(kKindCount) : kFirstKinds) - 1)];
    } while (!options.deadly && isDeadly(kind));
  }
  for (const Field& field : fieldsOf(kind)) {
    if (all || std::ranges::count(kLaterFields, field.name) == 0) {
      std::visit(FieldShaker{dice, map, field.range}, field.value);
    }
  }
  return {kind, FieldShaker{dice, map}.anyTile()};
}

}  // namespace

Blueprint sketch(std::initializer_list<std::string_view> rows, std::vector<Thing> things) {
  Blueprint level{.map = {static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())},
                  .things = std::move(things)};
  Tile tile;
  for (const std::string_view row : rows) {
    for (tile.x = 0; tile.x < std::ssize(row); ++tile.x) {
      level.map.set(tile, terrainWritten(row[tile.x]).value());
    }
    ++tile.y;
  }
  return level;
}

Condition when(std::string_view term) {
  const bool negated = term.starts_with('!');
  return {{{std::string{term.substr(negated ? 1 : 0)}}, !negated}};
}

int Dice::between(int least, int most) {
  const std::uint64_t draw =
      Hasher{}.add(static_cast<std::uint32_t>(state_), state_ >> 32U).value();
  state_ += 0x9e3779b97f4a7c15U;
  return least + static_cast<int>(draw % static_cast<std::uint64_t>(most - least + 1));
}

Blueprint randomLevel(Dice& dice, const RandomLevelOptions& options) {
  Blueprint level{.maxLoops = kMaxLoops,
                  .keepsakes = dice.oneIn(2),
                  .seed = static_cast<Seed>(dice.between(0, 999)),
                  .map = {options.width, options.height},
                  .rules = options.rules};
  TileMap& map = level.map;
  strewTerrain(dice, map, options.deadly);
  const Tile pod{dice.between(1, options.width / 2 - 1), dice.between(3, options.height - 3)};

  for (const std::string_view name : kRandomSignals) {
    const Timer timer{
        {std::string{name}}, Ticks{dice.between(20, 60)}, Ticks{dice.between(90, 300)}};
    level.things.push_back({timer, {0, static_cast<int>(level.things.size())}});
  }
  while (std::ssize(level.things) < options.things) {
    Thing thing = randomThing(dice, map, options);
    const bool solid = std::holds_alternative<Conveyor>(thing.kind);
    const auto buries = [&](const Thing& a, const Thing& b) {
      return std::holds_alternative<Conveyor>(a.kind) && overlap(boxOf(a), boxOf(b));
    };
    const auto clashes = [&](const Thing& other) {
      return buries(thing, other) || buries(other, thing);
    };
    if ((solid && overlap(boxOf(thing), boxOf(pod))) ||
        std::ranges::any_of(level.things, clashes)) {
      continue;
    }
    level.things.push_back(std::move(thing));
    if (clashOf(level, static_cast<ThingId>(level.things.size() - 1))) {
      level.things.pop_back();
    } else {
      map.set(level.things.back().at, Terrain::empty);
    }
  }
  const auto onPodFloor = [&](const Thing& thing) { return thing.at == Tile{pod.x, pod.y + 1}; };
  if (std::ranges::none_of(level.things, onPodFloor)) {
    map.set({pod.x, pod.y + 1}, Terrain::wall);
  }
  map.set(pod, Terrain::pod);
  map.set({options.width - 2, dice.between(1, options.height - 2)}, Terrain::core);
  return level;
}

std::vector<Input> randomInputs(Dice& dice, const Blueprint& level, Ticks length) {
  // How many ticks each key stays up and down, on average, in the order of `Key`.
  constexpr std::array<std::pair<int, int>, 7> kHabits{
      {{50, 35}, {45, 40}, {70, 20}, {120, 10}, {20, 14}, {25, 2}, {90, 2}}};
  std::vector<Input> inputs;
  KeySet held;
  for (Ticks tick; tick < length; ++tick) {
    const KeySet before = held;
    for (std::size_t index = 0; index < kHabits.size(); ++index) {
      const auto key = static_cast<Key>(index);
      if (held.has(key) && dice.oneIn(kHabits[index].second)) {
        held.remove(key);
      } else if (!held.has(key) && dice.oneIn(kHabits[index].first)) {
        held.add(key);
      }
    }
    Input input{held, held.without(before)};
    if (!level.things.empty() && dice.oneIn(20)) {
      const int last = static_cast<int>(level.things.size()) - 1;
      const Point at = centreOf(level.things[dice.between(0, last)].at);
      input.click = Click{toPixels(at.x), toPixels(at.y)};
    }
    inputs.push_back(input);
  }
  return inputs;
}

}  // namespace yesterself
