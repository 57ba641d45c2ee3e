#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

/// What one shot of a scene shows.
enum class StorySight : std::uint8_t {
  running,      ///< The town as it was, with every lamp lit.
  stopping,     ///< The Clock stops, and loses its cores.
  darkening,    ///< They fall on the houses, whose lamps go out.
  workshop,     ///< The robot comes up to the Clockmaker.
  note,         ///< The shot's text, on her note.
  signature,    ///< The same, with its corner turned up.
  arriving,     ///< The robot walks up to a level's house.
  waking,       ///< That house lights up.
  gathering,    ///< The pack's cores fly to the Clock.
  mending,      ///< The Clock gains the world's piece.
  refusing,     ///< The Clock gives a core back.
  remembering,  ///< The workshop, backwards: the cup rises, and the Clockmaker opens her eyes.
  holding,      ///< A past self hangs on the Clock's second hand.
  relieving,    ///< The robot takes its weight.
  morning,      ///< The workshop, awake.
};

/// In the order of `StorySight`.
inline constexpr auto kSightNames = std::to_array<std::string_view>(
    {"running", "stopping", "darkening", "workshop", "note", "signature", "arriving", "waking",
     "gathering", "mending", "refusing", "remembering", "holding", "relieving", "morning"});

struct StoryShot {
  StorySight sight = StorySight::arriving;
  std::string text;
};

using StoryScene = std::vector<StoryShot>;

inline constexpr std::size_t kMaxShots = 32;

struct PackLevel {
  std::filesystem::path path;
  std::string stem;       ///< Its file's name without `.json`.
  std::string story;      ///< A line or two to show before it, or empty.
  std::string teaser;     ///< For the map to show until it is won, in place of `story`.
  std::string afterword;  ///< For when it is won.
  int medals = 0;         ///< How many open it, if it is a bonus room of the campaign.
};

inline constexpr std::size_t kMaxPackLevels = 1000;  ///< That `order` can name.

/// A folder or a zip of levels, and what its `pack.json` says. The levels are not checked. Each
/// text but the name may be empty.
struct Pack {
  std::filesystem::path folder;
  std::string id;    ///< By which it is known wherever it lies. In small letters.
  std::string name;  ///< The folder's, unless `pack.json` gives one.
  std::string author;
  std::string version;
  std::string description;
  std::string theme;   ///< For the levels that name none.
  std::string ending;  ///< To show after the last level.
  StoryScene opening;
  StoryScene closing;    ///< Before `ending`.
  std::string farewell;  ///< Of a world, as the ending passes through it.
  StoryScene epilogue;   ///< Of the last world: after the ending has come into the workshop.
  /// Those in its `order`, and then the rest as `comesBefore` has them. There may be none.
  std::vector<PackLevel> levels;
  Problems strays;  ///< A warning for each file that was passed over.
};

Loaded<Pack> loadPack(const std::filesystem::path& folder);

/// The name of its folder or zip, also of `.` and of `levels/`.
std::string packFolderName(const std::filesystem::path& folder);

/// A warning, if the file is some other program's JSON, such as a `package.json`. One that may be a
/// level with a mistake in it gets none.
std::optional<Problem> strayWarning(const std::filesystem::path& file);

/// The folders in `folder` that hold a level, in the same order: the worlds of a campaign.
std::vector<std::filesystem::path> packFoldersIn(const std::filesystem::path& folder);

}  // namespace yesterself
