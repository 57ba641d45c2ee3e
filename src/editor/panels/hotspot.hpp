#pragma once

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

/// Where an adjustable row shows its value.
inline Rect valueBoxOf(const Rect& row) {
  return rectBetween(row.at(0.42F, 0.08F), row.at(0.985F, 0.92F));
}

/// The arrow at one end of that.
inline Rect arrowOf(const Rect& row, int direction) {
  const Rect box = valueBoxOf(row);
  return {direction < 0 ? box.x : box.right() - box.h, box.y, box.h, box.h};
}

}  // namespace yesterself
