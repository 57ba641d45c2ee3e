#include "files/saves/saves_bundle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/json/escaped_bytes.hpp"
#include "files/json/json_text.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/save_paths.hpp"
#include "files/saves/settings.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kBundleMark = "yesterself_saves";
constexpr std::string_view kBundledSettings = "settings.json";
/// The most precious first.
constexpr std::array kBundledFolders{kOwnLevelsFolder, kUnfinishedFolder, kRecoveryFolder,
                                     kBestFolder,      kPacksFolder,      kWinsFolder};

/// Contents by name. A name has `/` between its folders on every system.
using BundledFiles = std::map<std::string, std::string>;

bool isPlainName(std::string_view part) {
  const auto special = [](char c) { return c == '\\' || c == ':' || (c >= 0 && c < ' '); };
  return !part.empty() && !part.starts_with('.') && std::ranges::none_of(part, special);
}

/// Nothing in a bundle may reach outside the folders that it is made from.
bool belongsInBundle(std::string_view name) {
  if (name == kProgressFile || name == kBundledSettings) {
    return true;
  }
  std::size_t slash = name.find('/');
  if (slash == std::string_view::npos ||
      std::ranges::count(kBundledFolders, name.substr(0, slash)) == 0) {
    return false;
  }
  while (slash != std::string_view::npos) {
    name.remove_prefix(slash + 1);
    slash = name.find('/');
    if (!isPlainName(name.substr(0, slash))) {
      return false;
    }
  }
  return true;
}

class BundleWriter {
 public:
  void add(const std::string& name, const std::optional<std::string>& bytes) {
    constexpr std::size_t kPunctuation = 16;
    if (bytes && belongsInBundle(name) && files_.size() < kMaxBundledFiles) {
      std::string escapedName = escapedBytes(name);
      std::string value = jsonString(escapedBytes(*bytes));
      const std::size_t size = jsonString(escapedName).size() + value.size() + kPunctuation;
      if (size <= room_) {
        room_ -= size;
        files_.emplace_back(std::move(escapedName), std::move(value));
        return;
      }
    }
    ++leftOut_;
  }

  Bundle finish() const {
    return {jsonFile({{std::string(kBundleMark), std::to_string(kFileFormat)},
                      {"files", blockObject(files_)}}),
            leftOut_};
  }

 private:
  JsonMembers files_;
  std::size_t room_ = kMaxFileBytes - 256;
  int leftOut_ = 0;
};

/// Throws what is wrong. `JsonDocument` is not used, since its limits are those of a level.
BundledFiles parseBundle(const std::string& text) {
  using Json = nlohmann::json;
  std::size_t values = 0;
  const auto keepLimits = [&](int depth, Json::parse_event_t event, const Json& /*value*/) {
    if (depth > 2 || event == Json::parse_event_t::array_start) {
      throw std::runtime_error("this is not a file of exported saves");
    }
    if (event == Json::parse_event_t::key && ++values > kMaxBundledFiles + 2) {
      throw std::runtime_error(fmt::format("more files than the limit of {}", kMaxBundledFiles));
    }
    return true;
  };
  const Json root = Json::parse(text, keepLimits, false);
  if (root.is_discarded()) {
    throw std::runtime_error("the file is damaged or cut short; export it again");
  }
  const auto format = root.find(kBundleMark);
  if (format != root.end() && format->is_number() && *format > kFileFormat) {
    throw std::runtime_error("these saves are from a newer version of the game");
  }
  if (format == root.end() || !root.contains("files") || !root["files"].is_object()) {
    throw std::runtime_error("this is not a file of exported saves");
  }
  BundledFiles files;
  for (const auto& member : root["files"].items()) {
    const std::string name = unescapedBytes(member.key());
    if (!belongsInBundle(name) || !member.value().is_string()) {
      throw std::runtime_error(inQuotes(member.key()) + " is not one of the game's saves");
    }
    files[name] = unescapedBytes(member.value().get_ref<const std::string&>());
  }
  return files;
}

/// Files that go together, such as a level and its solution or all of a pack: the name up to the
/// first `.` or `/` below its top folder, and the rest.
std::pair<std::string, std::string> familyAndRest(const std::string& name) {
  const std::size_t end = std::min(name.size(), name.find_first_of("./", name.find('/') + 1));
  return {name.substr(0, end), name.substr(end)};
}

class Importer {
 public:
  explicit Importer(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Loaded<Imported> run(const BundledFiles& files, const Progress& theirs) {
    Progress progress = *loadProgress(folder_).value;
    for (const auto& [key, level] : theirs.levels) {
      if (level.best && recordWin(progress.levels[key], *level.best)) {
        ++imported_.scores;
        bettered_.push_back(keptReplayPath(folder_, kBestFolder, key));
      }
    }
    for (const auto& [name, bytes] : files) {
      sortOut(name, bytes);
    }
    for (const auto& [family, members] : families_) {
      addFamily(family, members);
    }
    merge(progress, theirs);
    note(saveProgress(folder_, progress));
    return {problems_.empty() ? std::optional(imported_) : std::nullopt, problems_};
  }

 private:
  bool isFree(const std::string& name) const {
    std::error_code ignored;
    return !std::filesystem::exists(folder_ / pathFromText(name), ignored);
  }
  bool holds(const std::string& name, const std::string& bytes) const {
    return readFile(folder_ / pathFromText(name)).value == bytes;
  }

  void sortOut(const std::string& name, const std::string& bytes) {
    const std::filesystem::path path = folder_ / pathFromText(name);
    if (name == kProgressFile) {
      return;
    }
    // Two versions of a pack would both be on the map, so the one that is here stays.
    if (name == kBundledSettings || name.starts_with(kBestFolder) ||
        name.starts_with(kPacksFolder)) {
      if (isFree(name) || std::ranges::count(bettered_, path) > 0) {
        write(name, bytes);
      }
    } else if (!name.starts_with(kUnfinishedFolder)) {
      const auto [family, rest] = familyAndRest(name);
      families_[family][rest] = bytes;
    } else if (isFree(name)) {
      write(name, bytes);
    } else if (!holds(name, bytes)) {
      // A level has one set of loops. The other can be watched among the replays, and taken over.
      std::string flat = name;
      std::ranges::replace(flat, '/', '-');
      sortOut(fmt::format("{}/{}", kWinsFolder, flat), bytes);
    }
  }

  /// Under the first name, of `NAME`, `NAME_2` and so on, at which it replaces nothing.
  void addFamily(const std::string& family, const BundledFiles& members) {
    std::string name = family;
    const auto fits = [&](const auto& member) {
      return isFree(name + member.first) || holds(name + member.first, member.second);
    };
    for (int number = 2; !std::ranges::all_of(members, fits); ++number) {
      name = fmt::format("{}_{}", family, number);
    }
    for (const auto& [rest, bytes] : members) {
      if (isFree(name + rest)) {
        write(name + rest, bytes);
      }
    }
  }

  void write(const std::string& name, const std::string& bytes) {
    note(writeFile(folder_ / pathFromText(name), bytes));
    ++imported_.files;
  }
  void note(std::optional<Problem> problem) {
    if (problem) {
      problems_.push_back(std::move(*problem));
    }
  }

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> bettered_;  ///< Best replays whose score the bundle beats.
  std::map<std::string, BundledFiles> families_;
  Imported imported_;
  Problems problems_;
};

}  // namespace

Bundle bundleOf(const std::filesystem::path& folder) {
  BundleWriter writer;
  writer.add(std::string(kProgressFile), progressText(*loadProgress(folder).value));
  if (const Loaded<std::string> settings = readFile(folder / kBundledSettings);
      settings.value && !hasErrors(loadSettings(folder).problems)) {
    writer.add(std::string(kBundledSettings), settings.value);
  }
  for (const std::string_view inner : kBundledFolders) {
    auto files = filesBelow(folder / inner).value.value_or(std::vector<std::filesystem::path>{});
    std::ranges::reverse(files);  // The names of wins begin with their dates.
    for (const std::filesystem::path& file : files) {
      const std::u8string name = file.lexically_relative(folder).generic_u8string();
      writer.add({name.begin(), name.end()}, readFile(file).value);
    }
  }
  return writer.finish();
}

bool looksLikeBundle(const std::filesystem::path& file) {
  std::string start(64, '\0');
  if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
    std::ifstream(file, std::ios::binary).read(start.data(), 64);
  }
  return start.find(fmt::format("\"{}\":", kBundleMark)) != std::string::npos;
}

Loaded<Imported> importBundle(const std::filesystem::path& file,
                              const std::filesystem::path& folder) {
  const Loaded<std::string> text = readFile(file);
  if (!text.value) {
    return {std::nullopt, text.problems};
  }
  BundledFiles files;
  try {
    files = parseBundle(*text.value);
  } catch (const std::runtime_error& fault) {
    return {std::nullopt, {{.file = pathText(file), .message = fault.what()}}};
  }
  Loaded<Progress> progress{Progress{}};
  if (const auto found = files.find(std::string(kProgressFile)); found != files.end()) {
    progress = parseProgress(found->second, pathText(file));
  }
  if (!progress.value) {
    return {std::nullopt, progress.problems};
  }
  return Importer(folder).run(files, *progress.value);
}

}  // namespace yesterself
