#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "input/controls.hpp"
#include "input/touch_controls.hpp"
#include "platform/canvas.hpp"

namespace yesterself {

inline constexpr Colour kUiNight = rgb(0x0d0d1f);
inline constexpr Colour kUiPanel = rgb(0x191a36);
inline constexpr Colour kUiRaised = rgb(0x2a2c52);
inline constexpr Colour kUiLine = rgb(0x41447a);
inline constexpr Colour kUiText = rgb(0xeceaff);
inline constexpr Colour kUiMuted = rgb(0xa2a4cf);
inline constexpr Colour kUiFaint = rgb(0x666994);
inline constexpr Colour kUiAccent = rgb(0xffc857);
inline constexpr Colour kUiGood = rgb(0x7ff0e0);
inline constexpr Colour kUiWarning = rgb(0xffa66b);  ///< Not red, which only means deadly.

/// What a widget has just done, for the game to give a sound to.
enum class Feedback : std::uint8_t { move, confirm, back };

/// What every widget needs. Layouts are written in units: any window is at least 1040 by 720 of
/// them, and at 1280 by 720 a unit is a pixel.
struct Ui {
  Canvas& canvas;
  const Controls& controls;
  const Bindings& bindings;
  float textScale = 1;  ///< The player's text size.
  std::function<void(Feedback)> feedback = [](Feedback) {};
  float density = 1;  ///< The window's.

  // A screen sets these in each frame in which they hold.
  std::optional<Rect> typing;  ///< The text field that is in use.
  bool watched = false;  ///< Something runs that a player may watch without touching anything.
  TouchControls touchControls;

  /// Units to pixels.
  float px(float units) const;
  /// The same for text, and for what must grow with it.
  /// It is larger by touch on a small screen.
  float em(float units) const;
  /// Points to pixels, for what a finger must hit. A fingertip is about 44 of them on any screen.
  float pt(float points) const;

  /// What to press for `jump`, `accept` and the like on the device last used. See `promptFor`.
  std::string prompt(std::string_view name) const;
  bool byTouch() const { return controls.device == Device::touch; }
  bool hovered(const Rect& area) const;
  /// The left button went down inside.
  bool clicked(const Rect& area) const;
};

}  // namespace yesterself
