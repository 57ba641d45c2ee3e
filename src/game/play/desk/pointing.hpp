#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/play/desk/waits.hpp"
#include "sim/geometry.hpp"

namespace yesterself {

/// The buttons of the open timeline, from the left.
enum class DeskButton : std::uint8_t {
  retake,
  shorter,
  longer,
  deleteLoop,
  rehearse,
  undo,
  redo,
  close,
};

inline constexpr std::array kDeskButtons{
    DeskButton::retake,   DeskButton::shorter, DeskButton::longer, DeskButton::deleteLoop,
    DeskButton::rehearse, DeskButton::undo,    DeskButton::redo,   DeskButton::close};

/// The end of a wait, and where it has been dragged to.
struct WaitDrag {
  Wait wait;
  Ticks to;
};

/// What the mouse did in a frame, in the game's terms rather than the screen's.
struct Pointing {
  std::optional<Point> clicked;    ///< A place in the level.
  std::optional<Ticks> draggedTo;  ///< On the lanes.
  std::optional<SelfId> lane;      ///< Its number was clicked.
  std::optional<WaitDrag> dropped;
  std::optional<DeskButton> over;
  bool onPanel = false;  ///< The timeline was clicked.
  bool onMenu = false;   ///< The button for the menu was.
};

}  // namespace yesterself
