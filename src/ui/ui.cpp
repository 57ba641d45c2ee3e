#include "ui/ui.hpp"

#include <algorithm>

namespace yesterself {

float Ui::px(float units) const {
  const Rect window = canvas.bounds();
  return units * std::min(window.w / 1040, window.h / 720);
}

std::string Ui::prompt(std::string_view name) const {
  return promptFor(name, bindings, controls.device);
}

bool Ui::hovered(const Rect& area) const {
  return controls.pointing && area.contains(controls.mouse.at);
}

bool Ui::clicked(const Rect& area) const {
  return controls.mouse.left.pressed && area.contains(controls.mouse.left.pressedAt);
}

}  // namespace yesterself
