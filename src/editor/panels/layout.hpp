#pragma once

#include <cstdint>

#include "platform/rect.hpp"
#include "ui/ui.hpp"

namespace yesterself {

/// The parts of the editor that can have the focus, in the order in which Tab visits them.
enum class Zone : std::uint8_t { map, inspector, problems, toolbar, palette };
inline constexpr int kZoneCount = 5;

/// Where everything is, in pixels.
struct EditorLayout {
  /// With no problems to list, the inspector has most of their room.
  explicit EditorLayout(const Ui& ui, bool anyProblems = false);
  const Rect& of(Zone zone) const;

  Rect toolbar;
  Rect palette;
  Rect title;
  Rect map;
  Rect side;  ///< Holds the next four.
  Rect inspectorHead;
  Rect inspector;
  Rect problemsHead;
  Rect problems;
  Rect status;
};

}  // namespace yesterself
