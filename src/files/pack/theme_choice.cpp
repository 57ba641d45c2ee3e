#include "files/pack/theme_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "files/disk/disk.hpp"
#include "files/disk/file_watch.hpp"
#include "files/disk/zip_folder.hpp"
#include "files/json/json_node.hpp"
#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kPackThemes = "themes/";

std::string themeInPackFile(const std::filesystem::path& folder) {
  std::string theme;
  if (!isFile(folder / "pack.json")) {
    return theme;
  }
  JsonDocument document(folder / "pack.json");
  if (const auto root = document.root()) {
    root->forEachMember([&](const std::string& name, const JsonNode& value) {
      theme = name == "theme" ? fixedWord(value.text().value_or("")) : theme;
    });
  }
  // What is wrong with it is the pack's to report.
  return settleTheme(theme, folder) ? "" : theme;
}

}  // namespace

bool isPackTheme(std::string_view theme) {
  return theme.starts_with(kPackThemes) && theme.size() > kPackThemes.size() &&
         theme.size() <= kMaxNameLength &&
         theme.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_", kPackThemes.size()) ==
             std::string_view::npos;
}

std::vector<std::string> packThemesIn(const std::filesystem::path& folder) {
  std::vector<std::string> themes;
  if (!isFolder(folder / "themes")) {
    return themes;
  }
  const auto listed = listFolder(folder / "themes");
  for (const auto& inner : listed.value.value_or(std::vector<std::filesystem::path>{})) {
    const std::string theme = std::string(kPackThemes) + pathText(inner.filename());
    if (isPackTheme(theme) && isFile(inner / "theme.json") &&
        liesIn(folder.empty() ? "." : folder, inner / "theme.json")) {
      themes.push_back(theme);
    }
  }
  return themes;
}

std::optional<std::string> settleTheme(std::string& theme,
                                       const std::optional<std::filesystem::path>& folder) {
  if (theme.empty() || (!folder && isPackTheme(theme))) {
    return std::nullopt;
  }
  const std::vector<std::string> own = folder ? packThemesIn(*folder) : std::vector<std::string>{};
  std::vector<std::string_view> names(kLevelThemes.begin(), kLevelThemes.end());
  for (const std::string& one : own) {
    names.push_back(std::string_view(one).substr(kPackThemes.size()));
    if (theme == one || theme == names.back()) {
      theme = one;
      return std::nullopt;
    }
  }
  if (isPackTheme(theme)) {
    return fmt::format("there is no {} in this folder", inQuotes(theme + "/theme.json"));
  }
  if (std::ranges::count(kLevelThemes, theme) > 0) {
    return std::nullopt;
  }
  return fmt::format("unknown theme {}; {}", inQuotes(theme), suggestionFor(theme, names));
}

std::string themeKey(std::string_view theme, const std::filesystem::path& folder) {
  if (!isPackTheme(theme)) {
    return std::string(theme);
  }
  std::error_code ignored;
  const auto own = std::filesystem::absolute(folder / pathFromText(theme), ignored);
  const auto zip = zipPlaceOf(own);
  const FileStamp stamp = stampOf(zip ? zip->zip : own / "theme.json");
  return fmt::format("{}@{}-{}", pathText(own),
                     static_cast<std::int64_t>(stamp.written.time_since_epoch().count()),
                     stamp.size);
}

std::optional<std::filesystem::path> folderOfThemeKey(std::string_view key) {
  const std::size_t stamp = key.rfind('@');
  return stamp == std::string_view::npos ? std::nullopt
                                         : std::optional{pathFromText(key.substr(0, stamp))};
}

LevelHome homeIn(const std::filesystem::path& folder) {
  LevelHome home{.theme = themeInPackFile(folder)};
  for (const std::string& theme : packThemesIn(folder)) {
    home.themeKeys[theme] = themeKey(theme, folder);
  }
  return home;
}

std::string_view themeKeyOf(const Blueprint& level) {
  const std::string& theme = level.theme.empty() ? level.home.theme : level.theme;
  if (!isPackTheme(theme)) {
    return theme;
  }
  const auto found = level.home.themeKeys.find(theme);
  return found == level.home.themeKeys.end() ? std::string_view{} : found->second;
}

}  // namespace yesterself
