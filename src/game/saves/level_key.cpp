#include "game/saves/level_key.hpp"

#include <fmt/format.h>

#include <string_view>
#include <system_error>
#include <utility>

#include "files/disk.hpp"
#include "files/escaped_bytes.hpp"
#include "files/level_file.hpp"

namespace yesterself {
namespace {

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
  bare.par.reset();
  return fmt::format("{:016x}", lastingHash(levelText(bare)));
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

LevelKey keyWith(LevelKey key, const Blueprint& level) {
  if (!key.place.empty()) {
    key.text = key.place + '@' + puzzleOf(level);
  }
  return key;
}

}  // namespace yesterself
