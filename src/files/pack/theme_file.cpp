#include "files/pack/theme_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/json_record.hpp"
#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr auto kPropPlaceNames =
    std::to_array<std::string_view>({"floor", "front", "ceiling", "wall", "indoors", "landmark"});
constexpr auto kWeatherNames =
    std::to_array<std::string_view>({"none", "petals", "rain", "sparks", "snow", "leaves", "shards",
                                     "letters", "bubbles", "confetti", "notes", "moths"});
// The longest side of a picture, in tiles.
constexpr int kLargestBackdrop = 64;
constexpr int kLargestPiece = 16;
/// In its own units. A smaller material would take thousands of stamps to cover a wall.
constexpr int kShortestPictureSide = 10;
constexpr int kMostOften = 9;

/// The size in `viewBox="0 0 W H"`, which must be in the opening tag.
std::optional<std::pair<int, int>> viewBoxOf(std::string_view svg) {
  constexpr std::string_view kStart = R"(viewBox="0 0 )";
  const std::size_t open = svg.find("<svg");
  const std::size_t close = svg.find('>', open);
  const std::size_t at = svg.find(kStart, open);
  if (close == std::string_view::npos || at > close) {
    return std::nullopt;
  }
  std::pair size{0, 0};
  const char* const end = svg.data() + close;
  const char* next = std::from_chars(svg.data() + at + kStart.size(), end, size.first).ptr;
  next = *next == ' ' ? std::from_chars(next + 1, end, size.second).ptr : next;
  return *next == '"' && size.first > 0 && size.second > 0 ? std::optional{size} : std::nullopt;
}

std::optional<std::string> svgFault(std::string_view svg, int mostTiles) {
  const auto size = viewBoxOf(svg);
  const int most = mostTiles * static_cast<int>(kPictureUnitsPerTile);
  if (svg.size() > kMaxPictureBytes) {
    return fmt::format("is larger than the limit of {} KiB", kMaxPictureBytes >> 10U);
  }
  if (!size) {
    return R"(must be an SVG that starts with <svg viewBox="0 0 WIDTH HEIGHT">, in whole numbers)";
  }
  if (std::max(size->first, size->second) > most ||
      std::min(size->first, size->second) < kShortestPictureSide) {
    return fmt::format("has a viewBox of {} by {}; each side must be from {} to {}", size->first,
                       size->second, kShortestPictureSide, most);
  }
  // With either, a small file can keep the painter busy for ever.
  if (svg.find("href") != std::string_view::npos) {
    return R"(has a link ("href"); a picture must hold all of itself)";
  }
  if (svg.find("dasharray") != std::string_view::npos) {
    return R"(has dashes ("stroke-dasharray"); turn them into paths)";
  }
  return std::nullopt;
}

void readPalette(JsonRecord& record, ThemeFile& theme) {
  for (std::size_t index = 0; index < kPaletteNames.size(); ++index) {
    const auto node = record.find(kPaletteNames[index]);
    const std::optional<std::string> text = node ? node->text() : std::nullopt;
    if (!text) {
      continue;
    }
    const char* const end = text->data() + text->size();
    if (text->size() != 7 || !text->starts_with('#') ||
        std::from_chars(text->data() + 1, end, theme.palette[index], 16).ptr != end) {
      node->complain(fmt::format(R"({} is not a colour such as "#4a3d86")", inQuotes(*text)));
    }
  }
}

float readPictureLength(const JsonNode& node) {
  return static_cast<float>(node.number(0, kLargestBackdrop * kPictureUnitsPerTile).value_or(0)) /
         kPictureUnitsPerTile;
}

class ThemeReader {
 public:
  ThemeReader(std::filesystem::path folder, ThemeFile& theme)
      : folder_(std::move(folder)), theme_(theme) {}

  void read(JsonRecord& record) {
    within(record, "palette", [&](JsonRecord& part) { readPalette(part, theme_); });
    within(record, "backdrop", [&](JsonRecord& part) { readBackdrop(part); });
    within(record, "materials", [&](JsonRecord& part) { readMaterials(part); });
    if (const auto music = record.find("music")) {
      readMusic(*music);
    }
    if (const auto props = record.find("props")) {
      theme_.props.clear();
      props->forEachItem(kMaxThemeProps, "prop", [&](const JsonNode& item) { readProp(item); });
    }
    if (const auto people = record.find("people")) {
      theme_.people.clear();
      people->forEachItem(kTownspeople.size(), "name", [&](const JsonNode& item) {
        theme_.people.emplace_back(kTownspeople[item.choice(kTownspeople, "person").value_or(0)]);
      });
    }
  }

 private:
  template <class Read>
  static void within(JsonRecord& record, std::string_view name, const Read& readPart) {
    const auto node = record.find(name);
    if (auto part = node ? JsonRecord::of(*node) : std::nullopt) {
      readPart(*part);
      part->finish();
    }
  }

  /// None, with a complaint, unless it is a file in the theme's own folder.
  std::optional<std::filesystem::path> fileNamed(const JsonNode& node,
                                                 const std::string& name) const {
    std::filesystem::path file = folder_ / pathFromText(name);
    const std::filesystem::path pack = folder_.parent_path().parent_path();
    if (name.find_first_of(std::string_view("/\\:\0", 4)) != std::string::npos ||
        !liesIn(pack.empty() ? "." : pack, file)) {
      node.complain(fmt::format("{} is not in the theme's folder; put a copy beside theme.json",
                                inQuotes(name)));
      return std::nullopt;
    }
    if (!isFile(file)) {
      node.complain(fmt::format("there is no file {} beside theme.json", inQuotes(name)));
      return std::nullopt;
    }
    return file;
  }

  void readPicture(const std::optional<JsonNode>& node, int mostTiles, ThemePicture& into) const {
    const std::optional<std::string> name = node ? node->text() : std::nullopt;
    if (!name) {
      return;
    }
    if (!name->ends_with(".svg")) {
      node->complain(fmt::format(R"({} must be the name of an ".svg" file)", inQuotes(*name)));
      return;
    }
    const auto file = fileNamed(*node, *name);
    Loaded<std::string> svg = file ? readFile(*file) : Loaded<std::string>{};
    for (Problem& problem : svg.problems) {
      node->document().report(std::move(problem));
    }
    if (const auto fault = svg.value ? svgFault(*svg.value, mostTiles) : std::nullopt) {
      node->complain(inQuotes(*name) + ' ' + *fault);
    } else if (const auto size = svg.value ? viewBoxOf(*svg.value) : std::nullopt) {
      into = {std::move(*svg.value), static_cast<float>(size->first) / kPictureUnitsPerTile,
              static_cast<float>(size->second) / kPictureUnitsPerTile};
    }
  }

  void readMusic(const JsonNode& node) {
    const std::optional<std::string> name = node.text();
    if (name && (name->ends_with(".score") || name->ends_with(".ogg"))) {
      theme_.music = pathText(fileNamed(node, *name).value_or(""));
    } else if (name && std::ranges::count(kLevelThemes, fixedWord(*name)) > 0) {
      theme_.music = fixedWord(*name);
    } else if (name) {
      node.complain(fmt::format(R"({} is neither a ".score" or ".ogg" file, nor the piece of {})",
                                inQuotes(*name), eitherName(kLevelThemes)));
    }
  }

  void readBackdrop(JsonRecord& record) {
    if (const auto sky = record.find("sky")) {
      readPicture(sky, kLargestBackdrop, theme_.sky);
      theme_.dial.reset();
    }
    readPicture(record.find("far"), kLargestBackdrop, theme_.farLine);
    readPicture(record.find("near"), kLargestBackdrop, theme_.nearLine);
    if (const auto dial = record.find("dial"); dial && dial->isTuple(3, "[x, y, radius]")) {
      theme_.dial = {{readPictureLength(dial->item(0)), readPictureLength(dial->item(1))},
                     readPictureLength(dial->item(2))};
    }
    if (const auto weather = record.find("weather")) {
      theme_.weather = static_cast<Weather>(weather->choice(kWeatherNames, "weather").value_or(0));
    }
  }

  void readMaterials(JsonRecord& record) {
    readPicture(record.find("wall"), kLargestPiece, theme_.wall);
    readPicture(record.find("back_wall"), kLargestPiece, theme_.backWall);
    readPicture(record.find("top"), kLargestPiece, theme_.top);
    readPicture(record.find("underside"), kLargestPiece, theme_.underside);
    readPicture(record.find("side"), kLargestPiece, theme_.side);
    readPicture(record.find("corner"), kLargestPiece, theme_.corner);
    readPicture(record.find("ledge"), kLargestPiece, theme_.ledge);
  }

  void readProp(const JsonNode& node) {
    std::optional<JsonRecord> record = JsonRecord::of(node);
    if (!record) {
      return;
    }
    ThemeProp& prop = theme_.props.emplace_back();
    const auto picture = record->require("picture", R"(the name of an ".svg" file)");
    readPicture(picture, kLargestPiece, prop.picture);
    if (picture && picture->isText()) {
      const std::string file = picture->text().value_or("");
      prop.name = fixedWord(file.substr(0, file.rfind('.')));
    }
    if (const auto place = record->find("place")) {
      prop.place = static_cast<PropPlace>(place->choice(kPropPlaceNames, "place").value_or(0));
    }
    record->read("often", prop.often, 0, kMostOften);
    if (const auto light = record->find("light"); light && light->isTuple(2, "[x, y]")) {
      prop.light = {readPictureLength(light->item(0)), readPictureLength(light->item(1))};
    }
    record->finish();
  }

  std::filesystem::path folder_;
  ThemeFile& theme_;
};

}  // namespace

Loaded<ThemeFile> loadTheme(const std::filesystem::path& folder,
                            std::span<const ThemeFile> builtIn) {
  JsonDocument document(folder / "theme.json");
  ThemeFile theme;
  if (auto record = JsonRecord::ofFile(document.root())) {
    const auto named = record->find("base");
    const std::size_t base = named ? named->choice(kLevelThemes, "theme").value_or(0) : 0;
    if (base < builtIn.size()) {
      theme = builtIn[base];
    }
    ThemeReader(folder, theme).read(*record);
    record->finish();
  }
  return document.finish(std::move(theme));
}

}  // namespace yesterself
