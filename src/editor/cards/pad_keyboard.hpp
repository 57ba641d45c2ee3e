#pragma once

#include <string>

#include "sim/geometry.hpp"
#include "ui/text_field.hpp"

namespace yesterself {

/// Keys on the screen, for typing with a pad.
class PadKeyboard {
 public:
  /// Types into `field`. Returns whether the text is finished.
  bool update(Ui& ui, TextField& field);
  void draw(Ui& ui, const Rect& area) const;

 private:
  std::string letterAt(Tile key) const;

  Tile focus_{0, 1};
  bool capitals_ = false;
};

}  // namespace yesterself
