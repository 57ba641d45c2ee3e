#include "ui/ui.hpp"

#include <algorithm>
#include "input/prompts.hpp"

namespace yesterself {

float Ui::px(float units) const {
  const Rect window = canvas.bounds();
  return units * std::min(window.w / 1040, window.h / 720);
}

std::string Ui::prompt(std::string_view name) const {
  return promptFor(name, bindings, controls.device, controls.padFamily);
}

bool Ui::hovered(const Rect& area) const {
  const bool lifted = controls.device == Device::touch && !controls.mouse.left.held;
  return controls.pointing && !lifted && area.contains(controls.mouse.at);
}

bool Ui::clicked(const Rect& area) const {
  return controls.mouse.left.pressed && area.contains(controls.mouse.left.pressedAt);
}

}  // namespace yesterself
