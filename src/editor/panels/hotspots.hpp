#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "editor/panels/layout.hpp"

namespace yesterself {

/// One thing in a panel. With neither `activate` nor `adjust` it is only to be looked at.
struct Hotspot {
  Zone zone = Zone::toolbar;
  Rect area;
  std::string name;      ///< Its tooltip is made of this,
  std::string help;      ///< this,
  std::string shortcut;  ///< and this.
  /// `lit` is set under the mouse and with the focus.
  std::function<void(const Rect& area, bool lit)> draw;
  std::function<void()> activate;
  std::function<void(int direction)> adjust;  ///< By left and right, or a click on its arrows.
  bool returnsToMap = false;                  ///< Activating it gives the focus back to the map.
};

using Hotspots = std::vector<Hotspot>;

/// Where an adjustable row shows its value, and the arrow at one end of that.
Rect valueBoxOf(const Rect& row);
Rect arrowOf(const Rect& row, int direction);

/// Works the panels' hotspots, which are made afresh for each frame, with the mouse, the keyboard
/// or a pad. It keeps the focus, the scrolling and the tooltip.
class PanelFocus {
 public:
  Zone zone() const { return zone_; }
  void goTo(Zone zone);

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
