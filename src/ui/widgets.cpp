#include "ui/widgets.hpp"

#include <algorithm>
#include <array>

#include "platform/text.hpp"

namespace yesterself {
namespace {

constexpr float kCapHeight = 1.36F;  // These are shares of the size of the text beside the cap.
constexpr float kCapText = 0.74F;
constexpr float kCapPadding = 0.4F;
constexpr float kCapArrow = 0.75F;

struct FaceButton {
  std::string_view label;
  std::string_view letter;
  Colour colour;
};

constexpr std::array<FaceButton, 4> kFaceButtons{{{"Ⓐ", "A", rgb(0x8fe388)},
                                                  {"Ⓑ", "B", rgb(0xffa98f)},
                                                  {"Ⓧ", "X", rgb(0x86c5ff)},
                                                  {"Ⓨ", "Y", rgb(0xffdf78)}}};

/// A label's text, and the arrow that ends it, which is drawn because a font may have none.
struct CapFace {
  std::string_view text;
  Vec2 arrow;
};

CapFace capFace(std::string_view label) {
  constexpr std::array<CapFace, 4> kArrows{
      {{"←", {-1, 0}}, {"→", {1, 0}}, {"↑", {0, -1}}, {"↓", {0, 1}}}};
  for (const CapFace& arrow : kArrows) {
    if (label.ends_with(arrow.text)) {
      return {label.substr(0, label.size() - arrow.text.size()), arrow.arrow};
    }
  }
  return {label, {}};
}

float capFaceWidth(const Ui& ui, const CapFace& face, float size) {
  return textWidth(ui.canvas, face.text, size * kCapText) +
         (face.arrow == Vec2{} ? 0 : size * kCapArrow);
}

}  // namespace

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

float keyCapWidth(const Ui& ui, std::string_view label, float size) {
  const CapFace face = capFace(label);
  if (face.text.empty() || std::ranges::count(kFaceButtons, label, &FaceButton::label) > 0) {
    return size * kCapHeight;
  }
  return std::max(size * kCapHeight, capFaceWidth(ui, face, size) + 2 * size * kCapPadding);
}

float drawKeyCap(Ui& ui, std::string_view label, Vec2 anchor, float size, float opacity) {
  Canvas& canvas = ui.canvas;
  const float width = keyCapWidth(ui, label, size);
  const Rect cap = rectAround({anchor.x + width / 2, anchor.y}, width, size * kCapHeight);
  const Colour ink = faded(kUiNight, opacity);
  if (const auto button = std::ranges::find(kFaceButtons, label, &FaceButton::label);
      button != kFaceButtons.end()) {
    canvas.disc(cap.centre(), width / 2 + size * 0.06F, ink);
    canvas.disc(cap.centre(), width / 2, faded(button->colour, opacity));
    drawText(canvas, button->letter, cap.centre(), {size * 0.85F, ink, Align::centre});
    return width;
  }
  const Rect top{cap.x, cap.y, cap.w, cap.h - size * 0.13F};
  canvas.roundRect(cap, size * 0.3F, faded(rgb(0x7d80b4), opacity));
  canvas.roundRect(top, size * 0.3F, faded(kUiText, opacity));
  const CapFace face = capFace(label);
  Vec2 pen = top.centre() - Vec2{capFaceWidth(ui, face, size) / 2, 0};
  pen.x += drawText(canvas, face.text, pen, {size * kCapText, ink});
  if (face.arrow != Vec2{}) {
    drawArrowhead(canvas, pen + Vec2{size * kCapArrow / 2, 0}, face.arrow, size * 0.6F, ink);
  }
  return width;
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
  PushButton fitted = button;
  fitted.size *= std::min(
      {1.0F, area.h / ui.em(button.size * 1.5F), std::max(0.7F, area.w / buttonWidth(ui, button))});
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
