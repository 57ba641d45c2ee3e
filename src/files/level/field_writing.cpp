#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "files/json/json_text.hpp"
#include "files/level/field_json.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

std::string written(bool flag) { return jsonFlag(flag); }
std::string written(int count) { return std::to_string(count); }
std::string written(Tiles length) { return written(length.count); }
std::string written(Ticks time) { return secondsText(time); }
std::string written(const std::optional<Ticks>& time) { return time ? written(*time) : ""; }
std::string written(Tile tile) { return tileText(tile); }
std::string written(const std::string& text) { return jsonString(text); }
std::string written(const Signal& signal) { return written(signal.name); }
std::string written(const Term& term) { return written(termText(term)); }
std::string written(Pace pace) { return pace == Pace::frozen ? "0" : "0.5"; }

std::string written(Speed speed) {
  return fmt::format("{}", static_cast<double>(speed.count) / kTilePerSecond.count);
}

std::string written(Velocity velocity) {
  return inlineList({written(velocity.x), written(velocity.y)});
}

std::string written(TileSize size) {
  return inlineList({written(size.width), written(size.height)});
}

template <class Item>
std::string writtenList(const std::vector<Item>& list) {
  JsonItems items(list.size());
  std::ranges::transform(list, items.begin(), [](const Item& item) { return written(item); });
  return inlineList(items);
}

std::string written(const std::vector<Tile>& path) { return writtenList(path); }

std::string written(const Condition& condition) {
  return condition.size() == 1 ? written(condition.front()) : writtenList(condition);
}

template <NamedEnum Enum>
std::string written(Enum value) {
  const auto& values = EnumNames<Enum>::kValues;
  return jsonString(EnumNames<Enum>::kNames[std::ranges::find(values, value) - values.begin()]);
}

}  // namespace

std::string secondsText(Ticks time) {
  // A hundredth is less than a tick, and a tenth is a whole number of them.
  return fmt::format("{}", std::round(time.count * 100.0 / kTicksPerSecond) / 100);
}

std::string termText(const Term& term) { return (term.wanted ? "" : "!") + term.signal.name; }

std::string fieldJson(const Field& field) {
  return std::visit([](const auto* value) { return written(*value); }, field.value);
}

}  // namespace yesterself
