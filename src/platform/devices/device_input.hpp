#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "platform/rect.hpp"

namespace yesterself {

enum class Device : std::uint8_t { keyboard, pad, touch };

/// Decides what is printed on a pad's buttons.
enum class PadFamily : std::uint8_t { xbox, playStation, nintendo };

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
  /// and whatever is not ASCII, go by `place`.
  std::string key;
  Modifiers with;
  bool repeat = false;
  std::string place;  ///< What a US keyboard has there.
};

/// A key, or a pad's button, trigger or lean of a stick, went down or came up. Never a repeat.
struct ButtonChange {
  Device device = Device::keyboard;
  std::int64_t source = 0;  ///< Which pad.
  std::string name;         ///< SDL's: a key's place, "a", "lefttrigger", "leftx-".
  bool down = false;
  KeyStroke stroke;  ///< Of a key that went down.
};

struct FingerChange {
  enum class Phase : std::uint8_t { down, moved, up };

  Phase phase = Phase::down;
  std::int64_t finger = 0;
  Vec2 at;  ///< In shares of the window.
};

struct MouseButton {
  bool held = false;
  bool pressed = false;   ///< Since the last frame. A quick click is pressed but no longer held.
  bool released = false;  ///< Since the last frame.
  bool doubled = false;   ///< The press was the second of a double click.
  Vec2 pressedAt;         ///< Where the latest press began.
};

/// In pixels of the canvas.
struct Mouse {
  Vec2 at{-1, -1};
  Vec2 moved;       ///< Since the last frame.
  float wheel = 0;  ///< Notches away from the player.
  MouseButton left;
  MouseButton middle;
  MouseButton right;

  /// As the next frame finds it.
  Mouse carriedOver() const;
};

/// What the devices and the window reported between two frames, before it means anything.
struct DeviceInput {
  std::vector<ButtonChange> buttons;  ///< In the order in which they happened.
  std::vector<FingerChange> fingers;  ///< Likewise.
  std::vector<KeyStroke> strokes;
  Modifiers modifiers;
  std::string typed;      ///< UTF-8. Empty unless a text field is in use.
  std::string composing;  ///< What an input method has so far, and has not yet typed.
  Mouse mouse;
  PadFamily padFamily = PadFamily::xbox;  ///< Of the pad last used or plugged in.

  /// The window lost focus, or a pad was unplugged. What it held is released; play should pause.
  bool interrupted = false;
  bool padUnplugged = false;
  bool closeRequested = false;
  std::vector<std::filesystem::path> dropped;
  std::string droppedText;
  bool any = false;  ///< Whether anything at all happened, to the window as well.

  /// Whether this key went down with exactly these modifiers, repeats aside.
  bool struck(std::string_view key, Modifiers with = {}) const;
  /// The same, counting repeats.
  bool struckOrRepeated(std::string_view key, Modifiers with = {}) const;
};

}  // namespace yesterself
