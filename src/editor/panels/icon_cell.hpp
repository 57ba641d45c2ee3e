#pragma once

#include <functional>
#include <string>

#include "ui/ui.hpp"

namespace yesterself {

/// An icon over a label, as in the toolbar and the palette.
struct IconCell {
  std::string label;
  std::function<void(const Rect& box, Colour ink)> icon;
  bool chosen = false;
  bool enabled = true;
  bool prominent = false;
};
std::function<void(const Rect&, bool)> iconCellDrawer(Ui& ui, IconCell cell);

}  // namespace yesterself
