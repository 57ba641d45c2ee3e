#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/action.hpp"
#include "platform/bindings.hpp"
#include "platform/rect.hpp"

namespace yesterself {

struct ActionChange {
  Action action{};
  bool down = false;
  bool operator==(const ActionChange&) const = default;
};

struct Modifiers {
  bool ctrl = false;  ///< Or Command.
  bool shift = false;
  bool alt = false;
  bool operator==(const Modifiers&) const = default;
};

inline constexpr Modifiers kCtrl{.ctrl = true};
inline constexpr Modifiers kShift{.shift = true};
inline constexpr Modifiers kCtrlShift{.ctrl = true, .shift = true};

/// A key going down, for shortcuts and text fields.
struct KeyStroke {
  /// SDL's name for what the layout puts on it: "S", "1", "F5", "Delete", "Return", "Left". Digits,
  /// and the letters of a layout that is not Latin, go by their place on a US keyboard.
  std::string key;
  Modifiers with;
  bool repeat = false;
};

struct MouseButton {
  bool held = false;
  bool pressed = false;  ///< Since the last frame. A quick click is pressed but no longer held.
  bool doubled = false;  ///< The press was the second of a double click.
  Vec2 pressedAt;        ///< Where the latest press began.
};

/// In pixels of the canvas.
struct Mouse {
  Vec2 at{-1, -1};
  Vec2 moved;       ///< Since the last frame.
  float wheel = 0;  ///< Notches away from the player.
  MouseButton left;
  MouseButton middle;
  MouseButton right;
};

/// All that the player did between two frames, and what is still held.
struct Controls {
  ActionSet held;
  ActionSet pressed;  ///< Never by key repeat. A quick tap is pressed but no longer held.
  std::vector<ActionChange> changes;  ///< In the order in which they happened.
  NavSet nav;
  NavSet navHeld;

  std::vector<KeyStroke> strokes;
  Modifiers modifiers;
  std::string typed;  ///< UTF-8. Empty unless a text field is in use.
  Mouse mouse;

  Device device = Device::keyboard;  ///< The one last used, which prompts show.
  bool pointing = false;             ///< The mouse was used more lately than either.
  std::optional<Binding> anyPress;   ///< A key or button that went down, bound or not.

  /// The window lost focus, or a pad was unplugged. What it held is released; play should pause.
  bool interrupted = false;
  bool closeRequested = false;
  std::vector<std::filesystem::path> dropped;
  bool any = false;  ///< Whether anything at all happened, to the window as well.

  /// Whether this key went down with exactly these modifiers, repeats aside.
  bool struck(std::string_view key, Modifiers with = {}) const;
  /// The same, counting repeats.
  bool struckOrRepeated(std::string_view key, Modifiers with = {}) const;
};

}  // namespace yesterself
