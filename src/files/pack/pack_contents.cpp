#include "files/pack/pack_contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/json/json_node.hpp"
#include "files/json/json_text.hpp"
#include "files/language/po_file.hpp"
#include "files/pack/pack.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::array<std::string_view, 2> kNoteEndings{".md", ".txt"};
constexpr std::array<std::string_view, 4> kNoteNames{"licence", "license", "copying", "readme"};
constexpr std::array<std::string_view, 3> kThemeEndings{".svg", ".ogg", ".score"};

std::string nameInPack(const std::filesystem::path& inner) {
  const std::u8string name = inner.lexically_normal().generic_u8string();
  return {name.begin(), name.end()};
}

bool isTranslation(const std::string& name) {
  return name.starts_with("text/") && name.ends_with(".po");
}

bool belongsInPack(const std::filesystem::path& file, const std::string& name) {
  const auto among = [](const auto& words, const std::filesystem::path& word) {
    return std::ranges::count(words, lowerCase(pathText(word))) > 0;
  };
  if (roleOf(file) != FileRole::other) {
    return roleOf(file) != FileRole::level || !strayWarning(file);
  }
  return isTranslation(name) || among(kNoteEndings, file.extension()) ||
         among(kNoteNames, file.filename()) ||
         (lowerCase(name).starts_with("themes/") && among(kThemeEndings, file.extension()));
}

/// A replay or a test must find its level in the zip too.
void checkLevelOfReplay(const ZipFiles& files, const std::filesystem::path& folder,
                        const std::string& name, Problems& problems) {
  const std::string file = pathText(folder / pathFromText(name));
  JsonDocument document(files.at(name), file);
  const std::optional<JsonNode> root = document.root();
  if (!root || !root->isObject()) {
    return;
  }
  root->forEachMember([&](const std::string& member, const JsonNode& level) {
    if (member == "level" && level.isText() &&
        !files.contains(
            nameInPack(pathFromText(name).parent_path() / pathFromText(*level.text())))) {
      problems.push_back({file, member,
                          fmt::format("{} is not in the pack; move the level into it, and name it "
                                      "by its path from this file",
                                      inQuotes(*level.text()))});
    }
  });
}

}  // namespace

Problems problemsOfTranslations(const std::filesystem::path& folder) {
  Problems problems;
  for (const std::filesystem::path& file :
       listFolder(folder / "text").value.value_or(std::vector<std::filesystem::path>{})) {
    if (isTranslation(nameInPack(file.lexically_relative(folder)))) {
      std::ranges::move(loadCatalogue(file).problems, std::back_inserter(problems));
    }
  }
  return problems;
}

Loaded<PackContents> packContents(const std::filesystem::path& folder) {
  const auto below = filesBelow(folder);
  if (!below.value) {
    return {std::nullopt, below.problems};
  }
  const auto refusal = [](const std::filesystem::path& file, std::string why) {
    return Loaded<PackContents>{std::nullopt,
                                {{.file = pathText(file), .message = std::move(why)}}};
  };
  PackContents contents;
  std::size_t size = 0;
  for (const std::filesystem::path& file : *below.value) {
    const std::string name = nameInPack(file.lexically_relative(folder));
    if (!belongsInPack(file, name)) {
      contents.leftOut.push_back(file);
      continue;
    }
    if (!isFile(file) || !liesIn(folder, file)) {
      return refusal(file, "is not one of the pack's own files; put a copy in its place");
    }
    if (name != validUtf8(name) || name.find('\\') != std::string::npos) {
      return refusal(file, "has a name that other systems could not read; rename it");
    }
    Loaded<std::string> bytes = readFile(file);
    if (!bytes.value) {
      return {std::nullopt, bytes.problems};
    }
    if (size += bytes.value->size(); size > kMaxUnpackedBytes) {
      return refusal(folder,
                     fmt::format("holds more than the limit of {} MiB", kMaxUnpackedBytes >> 20U));
    }
    contents.files[name] = std::move(*bytes.value);
    if (contents.files.size() > kMaxZipEntries) {
      return refusal(folder, fmt::format("holds more than the limit of {} files", kMaxZipEntries));
    }
  }
  Problems problems;
  for (const auto& [name, bytes] : contents.files) {
    if (roleOf(pathFromText(name)) != FileRole::other) {
      checkLevelOfReplay(contents.files, folder, name, problems);
    } else if (isTranslation(name)) {
      std::ranges::move(parseCatalogue(bytes, pathText(folder / pathFromText(name))).problems,
                        std::back_inserter(problems));
    }
  }
  if (!problems.empty()) {
    return {std::nullopt, std::move(problems)};
  }
  return {std::move(contents), {}};
}

}  // namespace yesterself
