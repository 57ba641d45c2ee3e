#include "game/saves/level_key.hpp"

#include <fmt/format.h>

#include <string_view>
#include <system_error>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/escaped_bytes.hpp"
#include "files/level/level_file.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

constexpr std::string_view kPackIdKeys = "ids/";

/// FNV-1a. Saves hold these, so it must never change.
std::uint64_t lastingHash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return hash;
}

}  // namespace

std::string puzzleOf(const Blueprint& level) {
  Blueprint bare = level;
  bare.name = bare.author = bare.theme = {};
  bare.hints.clear();
  bare.props.clear();
  bare.par.reset();
  return fmt::format("{:016x}", lastingHash(levelText(bare)));
}

std::string lastingName(std::string_view label, std::string_view identity) {
  constexpr std::size_t kMostLetters = 40;
  std::string name;
  for (const char letter : lowerCase(label.substr(0, kMostLetters))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  return fmt::format("{}{}{:016x}", name, name.empty() || name.ends_with('-') ? "" : "-",
                     lastingHash(identity));
}

LevelKey keyAt(PackKind kind, const std::filesystem::path& folder, std::string name) {
  LevelKey key{std::move(name)};
  (kind == PackKind::campaign ? key.text : key.place) = escapedBytes(key.name);
  if (kind == PackKind::outside) {
    std::error_code ignored;
    const std::string where = pathText(std::filesystem::canonical(folder, ignored));
    key.place += fmt::format("~{:016x}", lastingHash(where));
  }
  return key;
}

LevelKey keyInPack(std::string_view id, std::string_view stem, std::string name) {
  return {std::move(name),
          fmt::format("{}{}/{}", kPackIdKeys, lastingName(id, id), escapedBytes(stem))};
}

bool goesByPackId(const LevelKey& key) { return key.place.starts_with(kPackIdKeys); }

LevelKey keyWith(LevelKey key, const Blueprint& level) {
  if (!key.place.empty()) {
    key.text = key.place + '@' + puzzleOf(level);
  }
  return key;
}

}  // namespace yesterself
