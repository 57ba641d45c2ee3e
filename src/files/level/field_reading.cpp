#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "files/level/field_json.hpp"

namespace yesterself {
namespace {

// Each of these reads one type of field, named by its unused pointer.

std::optional<bool> readAs(const JsonNode& node, const Field& /*field*/, bool* /*type*/) {
  return node.flag();
}

std::optional<int> readAs(const JsonNode& node, const Field& field, int* /*type*/) {
  return node.whole(field.range.least, field.range.most);
}

std::optional<Tiles> readAs(const JsonNode& node, const Field& field, Tiles* /*type*/) {
  const auto count = node.whole(field.range.least, field.range.most);
  return count ? std::optional{Tiles{*count}} : std::nullopt;
}

template <class Amount>
std::optional<Amount> readScaled(const JsonNode& node, WrittenRange range, int scale) {
  const auto number = node.number(range.least, range.most);
  return number ? std::optional{Amount{static_cast<int>(std::lround(*number * scale))}}
                : std::nullopt;
}

std::optional<Ticks> readAs(const JsonNode& node, const Field& field, Ticks* /*type*/) {
  return readScaled<Ticks>(node, secondsRange(field.range), kTicksPerSecond);
}

std::optional<Ticks> readAs(const JsonNode& node, const Field& field,
                            std::optional<Ticks>* /*type*/) {
  return readAs(node, field, static_cast<Ticks*>(nullptr));
}

std::optional<Speed> readAs(const JsonNode& node, const Field& field, Speed* /*type*/) {
  return readScaled<Speed>(node, speedRange(field.range), kTilePerSecond.count);
}

template <class Pair>
std::optional<Pair> readPair(const JsonNode& node, std::string_view shape, const auto& readHalf) {
  if (!node.isTuple(2, shape)) {
    return std::nullopt;
  }
  const auto first = readHalf(node.item(0));
  const auto second = readHalf(node.item(1));
  if (!first || !second) {
    node.document().spoil(node.place());
    return std::nullopt;
  }
  return Pair{*first, *second};
}

std::optional<Velocity> readAs(const JsonNode& node, const Field& field, Velocity* /*type*/) {
  return readPair<Velocity>(node, "[x, y]", [&](const JsonNode& half) {
    return readAs(half, field, static_cast<Speed*>(nullptr));
  });
}

std::optional<TileSize> readAs(const JsonNode& node, const Field& field, TileSize* /*type*/) {
  return readPair<TileSize>(node, "[width, height]", [&](const JsonNode& half) {
    return readAs(half, field, static_cast<Tiles*>(nullptr));
  });
}

std::optional<Tile> readAs(const JsonNode& node, const Field& /*field*/, Tile* /*type*/) {
  return readTile(node);
}

std::optional<std::vector<Tile>> readAs(const JsonNode& node, const Field& field,
                                        std::vector<Tile>* /*type*/) {
  std::vector<Tile> path;
  node.forEachItem(field.range.most, "tile",
                   [&](const JsonNode& stop) { path.push_back(readTile(stop).value_or(Tile{})); });
  return path;
}

std::optional<std::string> readAs(const JsonNode& node, const Field& /*field*/,
                                  std::string* /*type*/) {
  return node.text();
}

std::optional<Signal> readAs(const JsonNode& node, const Field& /*field*/, Signal* /*type*/) {
  const auto name = node.text();
  return name ? std::optional{Signal{*name}} : std::nullopt;
}

std::optional<Condition> readAs(const JsonNode& node, const Field& /*field*/, Condition* /*type*/) {
  Condition condition;
  const auto addTerm = [&](const JsonNode& term) {
    if (const auto text = term.text()) {
      const bool wanted = !text->starts_with('!');
      condition.push_back({Signal{text->substr(wanted ? 0 : 1)}, wanted});
    }
  };
  if (node.isList()) {
    node.forEachItem(kMaxConditionTerms, "signal", addTerm);
  } else if (node.isText()) {
    addTerm(node);
  } else {
    node.complainOfType(R"(a signal such as "a" or "!a", or a list of them)");
  }
  return condition;
}

std::optional<Pace> readAs(const JsonNode& node, const Field& /*field*/, Pace* /*type*/) {
  if (node.value() != 0 && node.value() != 0.5) {
    node.complainOfType("0 or 0.5");
    return std::nullopt;
  }
  return node.value() == 0 ? Pace::frozen : Pace::slowed;
}

template <NamedEnum Enum>
std::optional<Enum> readAs(const JsonNode& node, const Field& /*field*/, Enum* /*type*/) {
  const auto index = node.choice(EnumNames<Enum>::kNames, "value");
  return index ? std::optional{EnumNames<Enum>::kValues[*index]} : std::nullopt;
}

}  // namespace

WrittenRange secondsRange(Range ticks) {
  // Rounded down to hundredths, which still reads as the least tick.
  return {std::floor(ticks.least * 100.0 / kTicksPerSecond) / 100,
          static_cast<double>(ticks.most) / kTicksPerSecond};
}

WrittenRange speedRange(Range speeds) {
  return {static_cast<double>(speeds.least) / kTilePerSecond.count,
          static_cast<double>(speeds.most) / kTilePerSecond.count};
}

std::optional<Ticks> readTick(const JsonNode& node) {
  if (node.value().is_number() && node.value() > kMaxLoopLength.count) {
    node.complain(fmt::format("{} ticks, but the limit is 60 minutes a loop ({} ticks)",
                              node.value().get<double>(), kMaxLoopLength.count));
    return std::nullopt;
  }
  const auto count = node.whole(0, kMaxLoopLength.count, "whole ticks, 60 a second");
  return count ? std::optional{Ticks{*count}} : std::nullopt;
}

std::optional<Click> readClickPlace(const JsonNode& x, const JsonNode& y) {
  constexpr int kSide = kMaxMapSide * kPixelsPerTile;
  const auto across = x.whole(-kSide, 2 * kSide);
  const auto down = y.whole(-kSide, 2 * kSide);
  return across && down ? std::optional{Click{Pixels{*across}, Pixels{*down}}} : std::nullopt;
}

std::optional<Tile> readTile(const JsonNode& node) {
  return readPair<Tile>(node, "[x, y]", [](const JsonNode& half) {
    return half.whole(-kMaxMapSide, 2 * kMaxMapSide, "a column or row of the map, in whole tiles");
  });
}

void readField(const JsonNode& node, const Field& field) {
  const std::size_t problemsBefore = node.document().problems().size();
  std::visit(
      [&](auto* into) {
        auto value = readAs(node, field, into);
        if (value && node.document().problems().size() == problemsBefore) {
          *into = std::move(*value);
        } else {
          node.document().spoil(node.place());
        }
      },
      field.value);
}

}  // namespace yesterself
