#include "ui/ui.hpp"

#include <algorithm>
#include "input/prompts.hpp"

namespace yesterself {
namespace {

constexpr Vec2 kPhone{760, 390};            // The points that touch layouts are written for.
constexpr float kLeastUnitByTouch = 0.76F;  // Points.
constexpr float kMostGrowthByTouch = 1.4F;
constexpr float kLargestTextScale = 1.5F;  // That every layout has room for.

}  // namespace

float Ui::px(float units) const {
  const Rect window = canvas.bounds();
  return units * std::min(window.w / 1040, window.h / 720);
}

float Ui::em(float units) const {
  const float growth =
      byTouch() ? std::clamp(kLeastUnitByTouch * density / px(1), 1.0F, kMostGrowthByTouch) : 1;
  return px(units) * std::min(textScale * growth, std::max(textScale, kLargestTextScale));
}

float Ui::pt(float points) const {
  const Rect window = canvas.bounds();
  // A tablet's controls grow only a little: thumbs do not.
  return points *
         std::min({window.w / kPhone.x, window.h / kPhone.y, 1.2F * std::max(density, px(1))});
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
