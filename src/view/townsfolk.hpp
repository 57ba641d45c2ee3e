#pragma once

#include <string_view>

#include "view/pen.hpp"

namespace yesterself {

/// In tiles from the feet.
inline constexpr Rect kTownspersonArea{-0.75F, -2, 1.5F, 2};

struct Waking {
  float secondsAwake = 0;  ///< Until this is above 0, they are pale and stopped in mid-act.
  bool mirrored = false;   ///< Otherwise they face right.
  bool calm = false;       ///< No hop and no sway, for reduced motion.
};

/// With the pen at their feet. `name` is one of `kTownspeople`, in `files/pack/theme_file.hpp`.
void drawTownsperson(const Pen& pen, std::string_view name, const Waking& waking);

}  // namespace yesterself
