#pragma once

#include <array>
#include <cstddef>

#include "editor/panels/hotspot.hpp"

namespace yesterself {

/// Works the panels' hotspots, which are made afresh for each frame, with the mouse, the keyboard
/// or a pad. It keeps the focus, the scrolling and the tooltip.
class PanelFocus {
 public:
  Zone zone() const { return zone_; }
  void returnToMap() { zone_ = Zone::map; }

  void update(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots);
  /// Unless they are `responsive`, nothing lights up.
  void draw(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots, bool responsive) const;
  /// Where it is after scrolling.
  Rect placed(const Hotspot& hotspot) const;

 private:
  const Hotspot* focused(const Hotspots& hotspots) const;
  const Hotspot* under(Vec2 pixel, const EditorLayout& layout, const Hotspots& hotspots) const;
  void followMouse(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots);
  void followKeys(Ui& ui, const Hotspots& hotspots);
  void step(Vec2 way, const Hotspots& hotspots);
  void scroll(const Ui& ui, const EditorLayout& layout, const Hotspots& hotspots);

  Zone zone_ = Zone::map;
  std::array<std::size_t, kZoneCount> focus_{};  ///< Among each zone's working hotspots.
  std::array<float, kZoneCount> scroll_{};
};

}  // namespace yesterself
