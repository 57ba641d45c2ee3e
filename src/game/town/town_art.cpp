#include "game/town/town_art.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "files/json/json_node.hpp"
#include "files/json/json_record.hpp"
#include "files/pack/theme_file.hpp"
#include "platform/platform_error.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostInTownList = 256;
constexpr auto kMotionNames =
    std::to_array<std::string_view>({"still", "turn", "swing", "bob", "smoke"});

float townNumber(const JsonNode& node) {
  return static_cast<float>(node.number(-2000, 2000).value_or(0));
}

Vec2 townPoint(const JsonNode& node) {
  return node.isTuple(2, "[x, y]") ? Vec2{townNumber(node.item(0)), townNumber(node.item(1))}
                                   : Vec2{};
}

template <class Read>
auto readTownList(JsonRecord& record, std::string_view name, Read read) {
  std::vector<decltype(read(record.node()))> items;
  if (const auto list = record.find(name)) {
    list->forEachItem(kMostInTownList, "item",
                      [&](const JsonNode& item) { items.push_back(read(item)); });
  }
  return items;
}

MovingPart readMovingPart(const JsonNode& node) {
  MovingPart part;
  if (auto record = JsonRecord::of(node)) {
    const auto field = [&](std::string_view name, auto read) {
      const auto value = record->find(name);
      return value ? read(*value) : decltype(read(node)){};
    };
    record->read("sprite", part.sprite);
    const Vec2 size = field("size", townPoint);
    part.area = rectAround(field("at", townPoint), size.x, size.y);
    part.motion = field("motion", [](const JsonNode& name) {
      return static_cast<PartMotion>(name.choice(kMotionNames, "motion").value_or(0));
    });
    part.rate = field("rate", townNumber);
    part.reach = field("reach", townNumber);
    record->finish();
  }
  return part;
}

HouseArt readHouseArt(const JsonNode& node) {
  HouseArt house;
  if (auto record = JsonRecord::of(node)) {
    if (const auto person = record->find("person")) {
      house.person = kTownspeople[person->choice(kTownspeople, "person").value_or(0)];
    }
    house.parts = readTownList(*record, "parts", readMovingPart);
    record->finish();
  }
  return house;
}

DistrictArt readDistrictArt(const JsonNode& node) {
  DistrictArt district;
  if (auto record = JsonRecord::of(node)) {
    record->read("name", district.name);
    district.houses = readTownList(*record, "houses", readHouseArt);
    district.piece = readTownList(*record, "piece", readMovingPart);
    record->finish();
    if (district.houses.empty()) {
      node.complain("a district needs a house");
    }
  }
  return district;
}

}  // namespace

const DistrictArt& TownArt::district(std::string_view name) const {
  const auto found = std::ranges::find(districts, name, &DistrictArt::name);
  return found == districts.end() ? districts.front() : *found;
}

Loaded<TownArt> loadTownArt(const std::filesystem::path& file) {
  JsonDocument document(file);
  TownArt art;
  if (auto record = JsonRecord::ofFile(document.root())) {
    art.districts = readTownList(*record, "districts", readDistrictArt);
    art.farWindows = readTownList(*record, "far_windows", townPoint);
    record->finish();
    if (art.districts.empty()) {
      record->node().complain("a town needs a district");
    }
  }
  return document.finish(std::move(art));
}

const TownArt& townArt() {
  static const Loaded<TownArt> art = loadTownArt(dataFolder() / "assets/art/town/town.json");
  if (!art.value) {
    throw PlatformError(describe(art.problems));
  }
  return *art.value;
}

}  // namespace yesterself
