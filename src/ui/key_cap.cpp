#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "input/prompts.hpp"
#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kCapHeight = 1.36F;  // These are shares of the size of the text beside the cap.
constexpr float kCapText = 0.74F;
constexpr float kCapPadding = 0.4F;
constexpr float kCapArrow = 0.75F;

struct FaceButton {
  std::string_view label;
  std::string_view letter;  ///< Or the sprite of a shape.
  Colour colour;
};

constexpr std::array<FaceButton, 12> kFaceButtons{{{"Ⓐ", "A", rgb(0x8fe388)},
                                                   {"Ⓑ", "B", rgb(0xffa98f)},
                                                   {"Ⓧ", "X", rgb(0x86c5ff)},
                                                   {"Ⓨ", "Y", rgb(0xffdf78)},
                                                   {"ⓐ", "A", kUiText},
                                                   {"ⓑ", "B", kUiText},
                                                   {"ⓧ", "X", kUiText},
                                                   {"ⓨ", "Y", kUiText},
                                                   {"✕", "pad/cross", rgb(0x9dbcff)},
                                                   {"○", "pad/circle", rgb(0xffa98f)},
                                                   {"□", "pad/square", rgb(0xf5a9e1)},
                                                   {"△", "pad/triangle", rgb(0x7fe8c0)}}};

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

/// The action whose button on the screen the label stands for, if it does.
std::optional<Action> touchActionOf(std::string_view label) {
  return label.starts_with(kTouchLabel) ? actionNamed(label.substr(kTouchLabel.size()))
                                        : std::nullopt;
}

void drawFaceButton(Canvas& canvas, const FaceButton& button, const Rect& cap, float size,
                    float opacity) {
  const Colour ink = faded(kUiNight, opacity);
  canvas.disc(cap.centre(), cap.w / 2 + size * 0.06F, ink);
  canvas.disc(cap.centre(), cap.w / 2, faded(button.colour, opacity));
  if (button.letter.size() == 1) {
    drawText(canvas, button.letter, cap.centre(), {size * 0.85F, ink, Align::centre});
  } else {
    canvas.sprite(button.letter, cap, ink);
  }
}

}  // namespace

std::string touchSprite(Action action) { return "touch/" + std::string(nameOf(action)); }

Colour touchColour(Action action) {
  switch (action) {
    case Action::jump:
      return kUiAccent;
    case Action::use:
    case Action::beacon:
      return rgb(0x9dbcff);
    case Action::warp:
      return kUiGood;
    default:
      return kUiText;
  }
}

float keyCapWidth(const Ui& ui, std::string_view label, float size) {
  const CapFace face = capFace(label);
  if (face.text.empty() || touchActionOf(label) ||
      std::ranges::count(kFaceButtons, label, &FaceButton::label) > 0) {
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
    drawFaceButton(canvas, *button, cap, size, opacity);
    return width;
  }
  if (const std::optional<Action> action = touchActionOf(label)) {
    canvas.disc(cap.centre(), width * 0.54F, faded(touchColour(*action), opacity));
    canvas.sprite(touchSprite(*action), cap.inset(width * 0.12F), ink);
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

}  // namespace yesterself
