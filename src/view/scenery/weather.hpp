#pragma once

#include "view/backdrop.hpp"

namespace yesterself {

/// The theme's petals, rain or snow. With the backdrop's `seconds` at 0, it hangs in the air.
void drawWeather(Canvas& canvas, const Theme& theme, const Backdrop& backdrop);

}  // namespace yesterself
