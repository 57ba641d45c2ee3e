#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/blueprint.hpp"

// What a level's progress is filed under.
//
// A campaign level goes by its name alone, `1-echoes/01-first-light`, so that its win outlasts any
// change to it. Any other goes by where it is and what puzzle it holds: `own/tower@PUZZLE`, or
// `packs/trials/tower~FOLDER@PUZZLE`. In a pack with an id, that stands for where it is:
// `ids/ID/tower@PUZZLE`. A score is then true of its key for ever, and merging saves never has to
// take one back. `inheritance.hpp` carries scores from key to key.

namespace yesterself {

enum class PackKind : std::uint8_t {
  campaign,
  own,      ///< In the player's folder.
  outside,  ///< Anywhere else.
};

struct LevelKey {
  /// `own/tower`, in the bytes of its file's name: the whole key, to the first release.
  std::string name;
  std::string place;  ///< The key up to its `@`. Empty in the campaign.
  std::string text;   ///< Empty for a level played on its own, which keeps no progress.
};

/// A hash of all that can change how the level plays: not its name, theme, props, hints or par.
std::string puzzleOf(const Blueprint& level);

/// A file name that any system can hold: some of `label` for people, and a hash of `identity`.
std::string lastingName(std::string_view label, std::string_view identity);

/// A level that is not in the campaign has no `text` until `keyWith` gives it its puzzle.
LevelKey keyAt(PackKind kind, const std::filesystem::path& folder, std::string name);
LevelKey keyInPack(std::string_view id, std::string_view stem, std::string name);
bool goesByPackId(const LevelKey& key);
LevelKey keyWith(LevelKey key, const Blueprint& level);

}  // namespace yesterself
