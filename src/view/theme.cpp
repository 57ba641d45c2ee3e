#include "view/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "files/level/level_problems.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/wording.hpp"
#include "platform/platform_error.hpp"
#include "platform/sprites.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

Theme themeFrom(std::string_view name, std::size_t number, const ThemeFile& file) {
  const auto [skyTop, skyMiddle, horizon, light, farLine, nearLine, rock, detail, edge, accent] =
      file.palette;
  return {.name = std::string(name),
          .number = static_cast<std::uint32_t>(number),
          .music = file.music,
          .file = &file,
          .skyTop = rgb(skyTop),
          .skyMiddle = rgb(skyMiddle),
          .horizon = rgb(horizon),
          .light = rgb(light),
          .farLine = rgb(farLine),
          .nearLine = rgb(nearLine),
          .rock = rgb(rock),
          .rockDetail = rgb(detail),
          .edge = rgb(edge),
          .accent = rgb(accent)};
}

/// Every theme that has been asked for. None is ever dropped, so references to them hold.
struct ThemeShelf {
  struct Brought {
    Loaded<ThemeFile> file;
    Theme theme;
  };

  ThemeShelf() {
    for (const std::string_view name : kLevelThemes) {
      Loaded<ThemeFile> file = loadTheme(dataFolder() / "assets" / "themes" / name);
      if (!file.value) {
        throw PlatformError(describe(file.problems));
      }
      files.push_back(std::move(*file.value));
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
      builtIn.push_back(themeFrom(kLevelThemes[index], index, files[index]));
    }
  }

  /// Null unless it is the key of a pack's own theme. One with errors looks like the first.
  const Brought* fromPack(std::string_view key) {
    if (const auto found = brought.find(key); found != brought.end()) {
      return &found->second;
    }
    const auto folder = folderOfThemeKey(key);
    if (!folder) {
      return nullptr;
    }
    Brought& added = brought[std::string(key)];
    added.file = loadTheme(*folder, files);
    added.theme = themeFrom(key, files.size() + brought.size(),
                            added.file.value ? *added.file.value : files.front());
    return &added;
  }

  std::vector<ThemeFile> files;
  std::vector<Theme> builtIn;
  std::map<std::string, Brought, std::less<>> brought;
};

ThemeShelf& themeShelf() {
  static ThemeShelf shelf;
  return shelf;
}

const ThemeProp* propIn(const ThemeFile& file, std::string_view name) {
  const auto found = std::ranges::find(file.props, name, &ThemeProp::name);
  return found == file.props.end() ? nullptr : &*found;
}

}  // namespace

std::span<const Theme> allThemes() { return themeShelf().builtIn; }

const Theme& themeNamed(std::string_view key) {
  const std::span<const Theme> themes = allThemes();
  if (const auto found = std::ranges::find(themes, key, &Theme::name); found != themes.end()) {
    return *found;
  }
  const ThemeShelf::Brought* brought = themeShelf().fromPack(key);
  return brought != nullptr ? brought->theme : themes.front();
}

const Theme& themeOf(const Blueprint& level) { return themeNamed(themeKeyOf(level)); }

const ThemeProp* propNamed(const Theme& theme, std::string_view name) {
  const ThemeProp* prop = propIn(*theme.file, name);
  for (const Theme& other : allThemes()) {
    prop = prop != nullptr ? prop : propIn(*other.file, name);
  }
  return prop;
}

Problems problemsOfLook(const Blueprint& level) {
  const ThemeShelf::Brought* brought = themeShelf().fromPack(themeKeyOf(level));
  Problems problems = brought != nullptr ? brought->file.problems : Problems{};
  const Theme& theme = themeOf(level);
  std::vector<std::string_view> names(kTownspeople.begin(), kTownspeople.end());
  for (const ThemeProp& prop : theme.file->props) {
    names.push_back(prop.name);
  }
  for (std::size_t index = 0; index < level.props.size(); ++index) {
    const std::string& name = level.props[index].name;
    if (std::ranges::count(kTownspeople, name) == 0 && propNamed(theme, name) == nullptr) {
      problems.push_back({.place = fmt::format("props[{}].prop", index),
                          .message = fmt::format("unknown prop {}; {}", inQuotes(name),
                                                 suggestionFor(name, names))});
    }
  }
  for (Problem& problem : problems) {
    problem.severity = Severity::warning;
  }
  return problems;
}

Image imageOf(const ThemePicture& picture, Band band, Colour tint) {
  return picture.svg.empty() ? Image(band.size()) : svgImage(picture.svg, band, tint);
}

}  // namespace yesterself
