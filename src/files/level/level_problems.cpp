#include "files/level/level_problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "files/json/json_node.hpp"
#include "files/level/field_faults.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/wording.hpp"
#include "sim/mixes.hpp"

namespace yesterself {
namespace {

/// `plate, lever, button, beacon or timer`.
std::string sourceTypes() {
  std::vector<std::string> types;
  for (const Kind& kind : allKinds()) {
    if (signalOf(kind) != nullptr) {
      types.emplace_back(infoOf(kind).type);
    }
  }
  return eitherOf(types);
}

/// Goes through a level once, collecting its problems.
class LevelReview {
  using enum Flaw::Kind;

 public:
  explicit LevelReview(const Blueprint& level) : level_(level) {
    for (const Thing& thing : level.things) {
      if (const Signal* signal = signalOf(thing.kind)) {
        driven_.push_back(signal->name);
      }
      if (const Condition* condition = conditionOf(thing.kind)) {
        for (const Term& term : *condition) {
          used_.insert(term.signal.name);
        }
      }
    }
  }

  Problems run() {
    reviewProperties();
    reviewLandmark(Terrain::pod, "pod", noPod, secondPod);
    reviewLandmark(Terrain::core, "core", noCore, secondCore);
    if (level_.things.size() > kMaxThings) {
      add("things", {tooManyThings, "", kMaxThings},
          fmt::format("{} things, but the limit is {}", level_.things.size(), kMaxThings));
    } else {
      for (std::size_t index = 0; index < level_.things.size(); ++index) {
        reviewThing(static_cast<ThingId>(index));
      }
    }
    std::ranges::stable_sort(problems_, {}, &Problem::severity);
    return std::move(problems_);
  }

 private:
  void add(std::string place, Flaw flaw, std::optional<std::string> fault) {
    if (fault) {
      problems_.push_back(
          {.place = std::move(place), .message = std::move(*fault), .flaw = std::move(flaw)});
    }
  }

  void add(ThingId id, std::string_view field, Flaw flaw, std::optional<std::string> fault,
           Severity severity = Severity::error) {
    if (fault) {
      problems_.push_back({.place = memberPlace(itemPlace("things", indexOf(id)), field),
                           .message = std::move(*fault),
                           .severity = severity,
                           .thing = id,
                           .tile = level_.things[indexOf(id)].at,
                           .flaw = std::move(flaw)});
    }
  }

  void reviewProperties() {
    add("name", {tooLong, "", kMaxNameLength}, lengthFault(level_.name, kMaxNameLength));
    add("author", {tooLong, "", kMaxNameLength}, lengthFault(level_.author, kMaxNameLength));
    std::string theme = level_.theme;
    add("theme", {unknownTheme, level_.theme}, settleTheme(theme, std::nullopt));
    for (std::size_t index = 0; index < level_.hints.size(); ++index) {
      add(itemPlace("hints", index), {tooLong, "", kMaxHintLength},
          lengthFault(level_.hints[index], kMaxHintLength));
    }
    if (level_.par > level_.maxLoops) {
      add("par", {parOverLimit, "", level_.maxLoops},
          fmt::format(R"({} loops, but "max_loops" is {}; raise that, or lower par)", *level_.par,
                      level_.maxLoops));
    }
  }

  void reviewLandmark(Terrain terrain, std::string_view name, Flaw::Kind none, Flaw::Kind second) {
    const std::optional<Tile> first = level_.map.find(terrain);
    const char symbol = static_cast<char>(terrain);
    if (!first) {
      add("map", {none}, fmt::format(R"(no {}; put one "{}" in the map)", name, symbol));
      return;
    }
    for (int y = first->y; y < level_.map.height(); ++y) {
      for (int x = 0; x < level_.map.width(); ++x) {
        if (level_.map.at({x, y}) == terrain && Tile{x, y} != *first) {
          add(itemPlace("map", y), {second},
              fmt::format(R"(a second {} at {}; keep one "{}", here or at {})", name,
                          tileText({x, y}), symbol, tileText(*first)));
          problems_.back().tile = Tile{x, y};
          return;
        }
      }
    }
  }

  void reviewThing(ThingId id) {
    Thing thing = level_.things[indexOf(id)];
    add(id, "id", {tooLong, "", kMaxNameLength}, lengthFault(thing.id, kMaxNameLength));
    if (const auto [first, fresh] = ids_.emplace(thing.id, id); !fresh && !thing.id.empty()) {
      add(id, "id", {repeatedId, thing.id},
          fmt::format("things[{}] is already {}; choose another id", indexOf(first->second),
                      inQuotes(thing.id)));
    }
    if (const std::optional<Clash> clash = clashOf(level_, id)) {
      const std::string_view type = infoOf(thing.kind).type;
      const Flaw::Kind flaw = clash->with == type          ? secondRuler
                              : clash->with == "keepsakes" ? clashesWithKeepsakes
                                                           : clashesWithRuler;
      add(id, "type", {flaw},
          fmt::format("this {} cannot go with {}: {}", type,
                      clash->with == type ? "a second one" : inQuotes(clash->with), clash->why));
    }
    const TileSize size = sizeOf(thing.kind);
    const auto outside = outsideFault(thing.at, size);
    add(id, "at", {offMap}, outside);
    for (const Field& field : fieldsOf(thing.kind)) {
      if (auto fault = faultOf(field)) {
        add(id, field.name, {badField, std::string(field.name)}, std::move(fault));
      } else {
        reviewReferences(id, field, size);
      }
    }
    if (!outside && level_.map.width() > 0) {
      reviewTravel(id);
      reviewMounting(id);
    }
  }

  /// The tiles and signals that a field names.
  void reviewReferences(ThingId id, const Field& field, TileSize size) {
    if (const auto* tile = std::get_if<Tile*>(&field.value)) {
      add(id, field.name, {offMap}, outsideFault(**tile, size));
    } else if (const auto* path = std::get_if<std::vector<Tile>*>(&field.value)) {
      for (const Tile stop : **path) {
        add(id, field.name, {offMap}, outsideFault(stop, size));
      }
    } else if (const auto* condition = std::get_if<Condition*>(&field.value)) {
      for (const Term& term : **condition) {
        add(id, field.name, {undrivenSignal, term.signal.name}, undrivenFault(term.signal.name));
      }
    } else if (const auto* signal = std::get_if<Signal*>(&field.value);
               signal != nullptr && !used_.contains((*signal)->name)) {
      add(id, field.name, {unusedSignal, (*signal)->name},
          fmt::format(R"(nothing uses {}; name it in a "when")", inQuotes((*signal)->name)),
          Severity::warning);
    }
  }

  std::optional<std::string> undrivenFault(const std::string& name) const {
    if (std::ranges::find(driven_, name) != driven_.end()) {
      return std::nullopt;
    }
    // A level with this many errors is past the help of advice, which is slow.
    return fmt::format("no {} drives {}{}", sourceTypes_, inQuotes(name),
                       problems_.size() < kMaxProblems ? adviceOnSignal(name) : "");
  }

  std::string adviceOnSignal(const std::string& name) const {
    if (const auto meant = closestName(name, driven_)) {
      return fmt::format("; did you mean {}?", inQuotes(*meant));
    }
    const auto named = std::ranges::find(level_.things, name, &Thing::id);
    if (named != level_.things.end() && signalOf(named->kind) != nullptr) {
      return "; that is an id, whose signal is " + inQuotes(signalOf(named->kind)->name);
    }
    const bool formula = name.find_first_of(" ,&|+") != std::string::npos;
    return formula
               ? R"(; for "a and not b" write ["a", "!b"], and for "or" give two sources one signal)"
               : "";
  }

  std::optional<std::string> outsideFault(Tile corner, TileSize size) const {
    const TileMap& map = level_.map;
    const Tile far{corner.x + size.width.count - 1, corner.y + size.height.count - 1};
    if (map.width() == 0 || (map.contains(corner) && map.contains(far))) {
      return std::nullopt;
    }
    return fmt::format(
        "{} outside the map, whose tiles go from [0, 0] to {}",
        map.contains(corner) ? "it reaches " + tileText(far) + "," : tileText(corner) + " is",
        tileText({map.width() - 1, map.height() - 1}));
  }

  /// A pan rises as far as the other sinks.
  void reviewTravel(ThingId id) {
    const Thing& thing = level_.things[indexOf(id)];
    const auto* scale = std::get_if<Scale>(&thing.kind);
    if (scale == nullptr || !level_.map.contains(scale->other)) {
      return;
    }
    const auto [top, bottom] = std::minmax(thing.at.y, scale->other.y);
    const int room = std::min(top, level_.map.height() - 1 - bottom);
    if (scale->travel.count > room) {
      add(id, "travel", {panOffMap, "", room},
          fmt::format("a pan would leave the map; there is room for {}", counted(room, "tile")));
    }
  }

  void reviewMounting(ThingId id) {
    const Thing& thing = level_.things[indexOf(id)];
    const KindInfo& info = infoOf(thing.kind);
    if (info.mounting == Mounting::any) {
      return;
    }
    const TileSize size = sizeOf(thing.kind);
    bool supported = info.mounting != Mounting::floor;
    for (int x = thing.at.x; x < thing.at.x + size.width.count; ++x) {
      for (int y = thing.at.y; y < thing.at.y + size.height.count; ++y) {
        if (level_.map.at({x, y}) == Terrain::wall) {
          add(id, "at", {inWall},
              fmt::format("this {} is inside the wall at {}; move it, or clear the tile", info.type,
                          tileText({x, y})),
              Severity::warning);
          return;
        }
      }
      supported = supported || isFloor({x, thing.at.y + size.height.count});
    }
    if (!supported) {
      add(id, "at", {inMidAir},
          fmt::format("this {} is in mid-air; put it in the tile above a floor", info.type),
          Severity::warning);
    }
  }

  bool isFloor(Tile tile) const {
    return bearsWeight(level_.map.at(tile)) ||
           std::ranges::any_of(level_.things, [&](const Thing& thing) {
             return thing.at.y == tile.y && overlap(boxOf(thing), boxOf(tile));
           });
  }

  const Blueprint& level_;
  const std::string sourceTypes_ = sourceTypes();
  std::vector<std::string_view> driven_;
  std::set<std::string_view> used_;
  std::map<std::string, ThingId> ids_;
  Problems problems_;
};

}  // namespace

Problems problemsOf(const Blueprint& level) { return LevelReview(level).run(); }

}  // namespace yesterself
