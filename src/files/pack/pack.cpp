#include "files/pack/pack.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/json/json_record.hpp"
#include "files/level/level_problems.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/wording.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

bool isLevelFile(const std::filesystem::path& path) {
  return roleOf(path) == FileRole::level && isFile(path);
}

bool isMapRows(const JsonNode& node) {
  return node.isList() && node.size() > 0 && node.item(0).isText() &&
         node.item(0).text()->starts_with("##");
}

void readPackText(JsonRecord& record, std::string_view name, int most, std::string& into) {
  record.read(name, into);
  into = std::string(trimmed(into));
  if (const std::size_t length = characterCount(into); std::cmp_greater(length, most)) {
    record.node().document().reportExcess(std::string(name), counted(length, "character"), most);
  }
}

void readPackVersion(JsonRecord& record, std::string& into) {
  if (const auto version = record.find("version"); version && version->value().is_number()) {
    into = version->value().dump();
  } else {
    readPackText(record, "version", kMaxNameLength, into);
  }
}

/// With or without its `.json`. If there is none, `node` gets a warning.
std::vector<PackLevel>::iterator levelNamed(const std::string& name, std::vector<PackLevel>& levels,
                                            const JsonNode& node) {
  const auto level = std::ranges::find_if(levels, [&](const PackLevel& one) {
    return one.stem == name || pathText(one.path.filename()) == name;
  });
  if (level == levels.end()) {
    std::vector<std::string_view> stems(levels.size());
    std::ranges::transform(levels, stems.begin(), &PackLevel::stem);
    const bool slip = closestName(name, stems).has_value();
    node.warn("no level here has this name; " +
              (slip ? suggestionFor(name, stems) : "use a file's name without \".json\""));
  }
  return level;
}

void readOrder(const JsonNode& node, std::vector<PackLevel>& levels) {
  if (!node.isList()) {
    node.complainOfType(R"(a list of the levels' file names, such as ["dawn", "noon"])");
    return;
  }
  auto next = levels.begin();
  node.forEachItem(kMaxPackLevels, "level", [&](const JsonNode& item) {
    const std::optional<std::string> name = item.text();
    const auto level = name ? levelNamed(*name, levels, item) : levels.end();
    if (level < next) {
      item.warn("this level is listed twice");
    } else if (level != levels.end()) {
      std::rotate(next++, level, level + 1);
    }
  });
}

/// A field that says something of each level that it names.
template <class Read>
void readByLevel(JsonRecord& record, std::string_view field, std::vector<PackLevel>& levels,
                 Read read) {
  if (const auto node = record.find(field)) {
    node->forEachMember([&](const std::string& name, const JsonNode& value) {
      if (const auto level = levelNamed(name, levels, value); level != levels.end()) {
        read(*level, value);
      }
    });
  }
}

StoryScene readScene(JsonRecord& pack, std::string_view field) {
  StoryScene scene;
  if (const auto shots = pack.find(field)) {
    shots->forEachItem(kMaxShots, "shot", [&](const JsonNode& node) {
      if (auto record = JsonRecord::of(node)) {
        StoryShot& shot = scene.emplace_back();
        if (const auto show = record->require("show", R"(a sight, such as "arriving")")) {
          shot.sight = static_cast<StorySight>(show->choice(kSightNames, "sight").value_or(0));
        }
        record->read("text", shot.text);
        record->finish();
      }
    });
  }
  return scene;
}

void readStory(JsonRecord& record, Pack& pack) {
  constexpr int kMostMedals = 9999;
  for (const auto& [field, line] : {std::pair{"story", &PackLevel::story},
                                    {"teaser", &PackLevel::teaser},
                                    {"afterword", &PackLevel::afterword}}) {
    readByLevel(record, field, pack.levels, [into = line](PackLevel& level, const JsonNode& text) {
      level.*into = text.text().value_or("");
    });
  }
  readByLevel(record, "medals", pack.levels, [](PackLevel& level, const JsonNode& count) {
    level.medals = count.whole(1, kMostMedals).value_or(0);
  });
  pack.opening = readScene(record, "opening");
  pack.closing = readScene(record, "closing");
  pack.epilogue = readScene(record, "epilogue");
  record.read("ending", pack.ending);
  record.read("farewell", pack.farewell);
}

}  // namespace

Loaded<Pack> loadPack(const std::filesystem::path& folder) {
  const auto listed = listFolder(folder);
  if (!listed.value) {
    return {std::nullopt, listed.problems};
  }
  Pack pack{.folder = folder, .name = packFolderName(folder)};
  for (const auto& path : *listed.value) {
    if (!isLevelFile(path)) {
      continue;
    }
    if (std::optional<Problem> stray = strayWarning(path)) {
      pack.strays.push_back(std::move(*stray));
    } else {
      pack.levels.push_back({path, pathText(path.stem())});
    }
  }
  std::ranges::sort(pack.levels, comesBefore, &PackLevel::stem);
  const auto description = std::ranges::find(*listed.value, FileRole::pack, roleOf);
  if (description == listed.value->end()) {
    return {std::move(pack), {}};
  }
  JsonDocument document(*description);
  if (auto record = JsonRecord::ofFile(document.root())) {
    readPackText(*record, "id", kMaxNameLength, pack.id);
    pack.id = fixedWord(pack.id);
    record->read("name", pack.name);
    readPackText(*record, "author", kMaxNameLength, pack.author);
    readPackVersion(*record, pack.version);
    readPackText(*record, "description", kMaxHintLength, pack.description);
    record->read("theme", pack.theme);
    pack.theme = fixedWord(pack.theme);
    if (auto fault = settleTheme(pack.theme, folder)) {
      document.report({.place = "theme", .message = std::move(*fault)});
    }
    if (const auto order = record->find("order")) {
      readOrder(*order, pack.levels);
    }
    readStory(*record, pack);
    record->finish();
  }
  return document.finish(std::move(pack));
}

std::string packFolderName(const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto full = std::filesystem::absolute(folder.empty() ? "." : folder, ignored) / "";
  const auto plain = full.lexically_normal().parent_path();
  return pathText(hasZipName(plain) && isFile(plain) ? plain.stem() : plain.filename());
}

std::optional<Problem> strayWarning(const std::filesystem::path& file) {
  if (!isFile(file)) {
    return std::nullopt;  // A pipe can be read only once.
  }
  JsonDocument document(file);
  const std::optional<JsonNode> root = document.root();
  bool ours = !root || root->size() == 0 || isMapRows(*root);
  if (!ours && root->isObject()) {
    root->forEachMember([&](const std::string& name, const JsonNode& value) {
      const std::string word = lowerCase(name);
      ours = ours || word == "map" || word == "things" || word == "loops" || isMapRows(value);
    });
  }
  if (ours) {
    return std::nullopt;
  }
  return Problem{.file = pathText(file),
                 .message = R"(passed over, since it has no "map" and so is not a level)",
                 .severity = Severity::warning};
}

std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> packs;
  if (const auto listed = listFolder(folder); listed.value) {
    std::ranges::copy_if(*listed.value, std::back_inserter(packs), [](const auto& path) {
      if (isFile(path)) {
        return false;
      }
      const auto inside = listFolder(path);
      return inside.value && std::ranges::any_of(*inside.value, [](const auto& file) {
               return isLevelFile(file) && !strayWarning(file);
             });
    });
  }
  std::ranges::sort(packs, comesBefore, [](const auto& path) { return pathText(path.filename()); });
  return packs;
}

}  // namespace yesterself
