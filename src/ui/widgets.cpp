#include "ui/widgets.hpp"

#include <algorithm>
#include <array>

#include "platform/text.hpp"

namespace yesterself {

void drawPanel(Ui& ui, const Rect& area, float opacity) {
  const float radius = ui.px(14);
  ui.canvas.roundRect(area.moved({0, ui.px(5)}).inset(-ui.px(2)), radius * 1.2F,
                      faded(kBlack, 0.25F * opacity));
  ui.canvas.roundRect(area, radius, faded(kUiPanel, opacity));
  ui.canvas.outline(area, radius, std::max(1.0F, ui.px(1.5F)), faded(kUiLine, opacity));
}

void drawArrowhead(Canvas& canvas, Vec2 centre, Vec2 direction, float size, Colour colour) {
  const Vec2 along = direction * (size * 0.42F);
  const Vec2 across = Vec2{-direction.y, direction.x} * (size / 2);
  const std::array corners{centre + along, centre - along + across, centre - along - across};
  canvas.polygon(corners, colour);
}

float buttonWidth(const Ui& ui, const PushButton& button) {
  const float size = ui.em(button.size);
  const float gap = size / 2;
  float width = gap * 2;
  width += button.cap.empty() ? 0 : keyCapWidth(ui, button.cap, size) + gap;
  width += button.label.empty() ? 0 : textWidth(ui.canvas, button.label, size) + gap + 1;
  return width;
}

void drawButton(Ui& ui, const PushButton& button, const Rect& area) {
  const float radius = std::min(ui.px(10), area.h / 3);
  const bool lit = button.enabled && button.focused;
  const Colour rest = button.enabled && ui.hovered(area) ? kUiLine : kUiRaised;
  ui.canvas.roundRect(area, radius, lit ? kUiAccent : faded(rest, button.enabled ? 1 : 0.5F));
  if (button.active || (button.focused && !lit)) {
    ui.canvas.outline(area, radius, ui.px(2), button.enabled ? kUiAccent : kUiFaint);
  }

  // What does not fit shrinks as a whole.
  const float least = 0.7F * std::min(1.0F, ui.px(1) / ui.em(1));
  PushButton fitted = button;
  fitted.size *= std::min({1.0F, area.h / ui.em(button.size * 1.5F),
                           std::max(least, area.w / buttonWidth(ui, button))});
  const float size = ui.em(fitted.size);
  const Colour ink = lit ? kUiNight : button.enabled ? kUiText : kUiFaint;
  const float content = std::min(buttonWidth(ui, fitted), area.w + size) - size * 1.5F;
  Vec2 pen = area.centre() - Vec2{content / 2, 0};
  if (!button.cap.empty()) {
    pen.x += drawKeyCap(ui, button.cap, pen, size, button.enabled ? 1 : 0.4F) + size / 2;
  }
  drawTextIn(ui.canvas, button.label, {pen.x, area.y, area.right() - pen.x - size / 4, area.h},
             {size, ink});
}

void drawSlider(Ui& ui, const Rect& area, float share, Colour colour) {
  const Rect track = rectAround(area.centre(), area.w, std::min(area.h, ui.px(6)));
  const float filled = track.w * std::clamp(share, 0.0F, 1.0F);
  ui.canvas.roundRect(track, track.h / 2, faded(colour, 0.25F));
  ui.canvas.roundRect({track.x, track.y, filled, track.h}, track.h / 2, colour);
  ui.canvas.disc({track.x + filled, area.centre().y}, std::min(area.h / 2, ui.px(9)), colour);
}

void drawToggle(Ui& ui, const Rect& area, bool on, Colour colour) {
  const float radius = area.h / 2;
  if (on) {
    ui.canvas.roundRect(area, radius, colour);
  } else {
    ui.canvas.outline(area, radius, ui.px(2), faded(colour, 0.55F));
  }
  const Colour contrast = lumaOf(colour) > 128 ? kUiNight : kUiAccent;
  ui.canvas.disc({on ? area.right() - radius : area.x + radius, area.centre().y},
                 radius * (on ? 0.7F : 0.5F), on ? contrast : faded(colour, 0.55F));
}

}  // namespace yesterself
