#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "platform/colour.hpp"
#include "sim/units.hpp"

namespace yesterself {

inline constexpr Colour kDeadly = rgb(0xff5562);  ///< Red means this and nothing else.
inline constexpr Colour kLiveShell = rgb(0xfff8e8);
inline constexpr Colour kGold = rgb(0xffc857);  ///< The core, and the live self's scarf and lane.
inline constexpr Colour kTimeGlow = rgb(0x7ff0e0);  ///< The pod, warps and timeless things.
inline constexpr Colour kParadoxGlow = rgb(0xd98cff);
inline constexpr Colour kFrost = rgb(0xa8dcff);  ///< Stasis.
inline constexpr Colour kInk = rgb(0x14142b);
inline constexpr Colour kPaper = rgb(0xeceaff);
inline constexpr Colour kSteel = rgb(0x8d90b8);
inline constexpr Colour kDarkSteel = rgb(0x3b3e63);

struct ThemeFile;

/// The look of one world.
struct Theme {
  std::string name;          ///< By which `themeNamed` finds it.
  std::uint32_t number = 0;  ///< No two have the same.
  std::string music;         ///< The name of a built-in piece, or the path of a file.
  const ThemeFile* file = nullptr;
  Colour skyTop;
  Colour skyMiddle;
  Colour horizon;
  Colour light;     ///< Of the great clock, rays and motes.
  Colour farLine;   ///< The skyline's farther layer,
  Colour nearLine;  ///< and its nearer one.
  Colour rock;
  Colour rockDetail;
  Colour edge;    ///< The lit top of whatever can be stood on.
  Colour accent;  ///< Plants and other trimmings, and the world's colour in menus.
};

/// In the order of the campaign, which is that of `kLevelThemes`.
std::span<const Theme> allThemes();
/// Takes a `themeKey`. Gives the first theme if there is no such one.
const Theme& themeNamed(std::string_view key);

/// For the name of a kept picture: it differs with the theme, and with `detail`.
std::uint64_t variantOf(const Theme& theme, std::uint32_t detail = 0);

/// The colour that a self has once it is a past self. Its number tells it apart too.
Colour selfColour(SelfId id);
/// `kGold` for the live self: the colour of its lane, its paths and its scarf.
Colour selfColour(SelfId id, SelfId live);

Colour signalColour(SignalId id);
/// "triangle", "circle" and so on. The sprite is `symbols/NAME`; `drawSignalSymbol` draws it.
std::string_view signalSymbol(SignalId id);

}  // namespace yesterself
