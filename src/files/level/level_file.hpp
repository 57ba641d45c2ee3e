#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "files/problem.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

struct LevelFile {
  Blueprint blueprint;
  std::string schema;        ///< Its `$schema`, or empty.
  bool hadComments = false;  ///< Saving drops them, so ask first.

  bool operator==(const LevelFile&) const = default;
};

enum class Readiness : std::uint8_t {
  playable,  ///< Any error refuses the level.
  /// For the editor: refuses only what a `Blueprint` cannot hold. A level with no pod, say, comes
  /// back with its errors beside it.
  draft,
};

/// `file` names the text in messages. The pack in `folder` gives it its themes.
Loaded<LevelFile> parseLevel(std::string_view text, std::string_view file,
                             Readiness readiness = Readiness::playable,
                             const std::optional<std::filesystem::path>& folder = {});
Loaded<LevelFile> loadLevel(const std::filesystem::path& path,
                            Readiness readiness = Readiness::playable);

/// The tidy form: one row or thing a line, and defaults left out. Save it with `writeFile`.
std::string levelText(const Blueprint& level, std::string_view schema = {});

/// A small working level to start from. It takes two loops.
Blueprint starterLevel(std::string name);

}  // namespace yesterself
