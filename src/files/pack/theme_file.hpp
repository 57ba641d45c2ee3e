#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

// `themes/NAME/theme.json`, with the pictures that it names.
namespace yesterself {

inline constexpr std::size_t kMaxPictureBytes = std::size_t{256} << 10U;
inline constexpr std::size_t kMaxThemeProps = 64;
/// A picture's `viewBox` gives its size, with this many units to a tile.
inline constexpr float kPictureUnitsPerTile = 40;

inline constexpr auto kPaletteNames =
    std::to_array<std::string_view>({"sky_top", "sky_middle", "horizon", "light", "far", "near",
                                     "rock", "rock_detail", "edge", "accent"});
/// The sprites are `people/NAME` and `people/NAME-awake`.
inline constexpr auto kTownspeople = std::to_array<std::string_view>(
    {"baker",     "lamplighter", "laugher",   "child",       "gardener", "porter",  "fisher",
     "mechanic",  "sweep",       "skater",    "reader",      "fiddler",  "scribe",  "librarian",
     "binder",    "cockler",     "ferryman",  "beachcomber", "juggler",  "grinder", "strongman",
     "conductor", "singer",      "cymbalist", "watchman",    "curator",  "burglar"});

/// A place in a picture, in tiles from its top left corner.
struct PictureSpot {
  float x = 0;
  float y = 0;
};

struct ThemePicture {
  std::string svg;  ///< Empty if there is none.
  float width = 0;  ///< In tiles.
  float height = 0;
};

enum class PropPlace : std::uint8_t {
  floor,
  front,  ///< On a floor, before the selves' feet.
  ceiling,
  wall,     ///< Set into solid ground.
  indoors,  ///< On the back wall of a covered place.
  landmark,
};

struct ThemeProp {
  std::string name;
  ThemePicture picture;
  PropPlace place = PropPlace::floor;
  int often = 1;  ///< Beside the others of its place. With 0, only a level places it.
  std::optional<PictureSpot> light;
};

enum class Weather : std::uint8_t {
  none,
  petals,
  rain,
  sparks,
  snow,
  leaves,
  shards,
  letters,
  bubbles,
  confetti,
  notes,
  moths
};

/// The dial in the sky's picture, to which the game adds the second hand.
struct ThemeDial {
  PictureSpot centre;
  float radius = 0;
};

struct ThemeFile {
  std::array<std::uint32_t, kPaletteNames.size()> palette{};  ///< Each is `0xRRGGBB`.
  std::string music;  ///< The name of a built-in piece, or the path of a file.

  ThemePicture sky;
  ThemePicture farLine;
  ThemePicture nearLine;
  std::optional<ThemeDial> dial;
  Weather weather = Weather::none;

  ThemePicture wall;
  ThemePicture backWall;
  ThemePicture top;
  ThemePicture underside;
  ThemePicture side;
  ThemePicture corner;
  ThemePicture ledge;

  std::vector<ThemeProp> props;
  std::vector<std::string> people;
};

/// What it leaves out comes from its `base` among `builtIn`, which are those of `kLevelThemes`.
/// With none, it is only checked.
Loaded<ThemeFile> loadTheme(const std::filesystem::path& folder,
                            std::span<const ThemeFile> builtIn = {});

}  // namespace yesterself
