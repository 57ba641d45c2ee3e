#include "ui/text_field.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "platform/system/clipboard.hpp"
#include "platform/text.hpp"
#include "text/utf8.hpp"

namespace yesterself {

TextField::TextField(std::string text, std::size_t maxBytes)
    : text_(std::move(text)), maxBytes_(maxBytes), caret_(text_.size()) {}

bool TextField::update(Ui& ui) {
  const Controls& controls = ui.controls;
  if (!controls.typed.empty()) {
    insert(controls.typed);
  }
  for (const KeyStroke& stroke : controls.strokes) {
    edit(stroke);
  }
  const MouseButton& button = controls.mouse.left;
  if (ui.clicked(area_)) {
    caret_ = button.doubled ? text_.size() : placeAt(ui, button.pressedAt.x);
    anchor_ = button.doubled ? 0 : caret_;
  } else if (button.held && area_.contains(button.pressedAt) && controls.mouse.moved != Vec2{}) {
    caret_ = placeAt(ui, controls.mouse.at.x);
  }
  ui.typing = area_;
  composing_ = controls.composing;
  // Space is `accept` outside a field, so the keyboard is read by its strokes.
  return controls.struck("Return") || controls.struck("Keypad Enter") || controls.struck("Tab");
}

void TextField::edit(const KeyStroke& stroke) {
  const std::string& key = stroke.key;
  const std::size_t from = std::min(caret_, anchor_);
  const std::size_t to = std::max(caret_, anchor_);
  const auto moveTo = [&](std::size_t place) {
    caret_ = place;
    anchor_ = stroke.with.shift ? anchor_ : place;
  };
  const bool collapses = from != to && !stroke.with.shift;
  if (key == "Left") {
    moveTo(collapses ? from : beside(caret_, -1));
  } else if (key == "Right") {
    moveTo(collapses ? to : beside(caret_, 1));
  } else if (key == "Home" || key == "End") {
    moveTo(key == "Home" ? 0 : text_.size());
  } else if (key == "Backspace" || key == "Delete") {
    anchor_ = from == to ? beside(caret_, key == "Delete" ? 1 : -1) : anchor_;
    insert({});
  } else if (stroke.with == kCtrl) {
    shortcut(key, text_.substr(from, to - from));
  }
}

void TextField::shortcut(const std::string& key, const std::string& selected) {
  if (key == "A") {
    anchor_ = 0;
    caret_ = text_.size();
  } else if (key == "V") {
    insert(clipboardText());
  } else if ((key == "C" || key == "X") && !selected.empty()) {
    setClipboardText(selected);
    if (key == "X") {
      insert({});
    }
  }
}

void TextField::insert(std::string piece) {
  std::ranges::replace_if(piece, [](unsigned char byte) { return byte < ' '; }, ' ');
  const std::size_t from = std::min(caret_, anchor_);
  const std::size_t replaced = std::max(caret_, anchor_) - from;
  if (piece.empty() || text_.size() - replaced + piece.size() <= maxBytes_) {
    text_.replace(from, replaced, piece);
    caret_ = anchor_ = from + piece.size();
  }
}

std::size_t TextField::beside(std::size_t place, int direction) const {
  const std::string_view text = text_;
  if (direction > 0) {
    return place + firstCharacters(text.substr(place), 1).size();
  }
  return place == 0 ? 0 : firstCharacters(text, characterCount(text.substr(0, place)) - 1).size();
}

float TextField::offsetOf(const Ui& ui, std::size_t place) const {
  return textWidth(ui.canvas, std::string_view(text_).substr(0, place), fontSize_);
}

std::size_t TextField::placeAt(const Ui& ui, float x) const {
  const float wanted = x - area_.x - fontSize_ / 2 + scroll_;
  // From the caret, which is in view and so is near.
  const int direction = wanted < offsetOf(ui, caret_) ? -1 : 1;
  const auto distance = [&](std::size_t place) { return std::abs(offsetOf(ui, place) - wanted); };
  std::size_t place = caret_;
  while (distance(beside(place, direction)) < distance(place)) {
    place = beside(place, direction);
  }
  return place;
}

void TextField::arrange(const Ui& ui, const Rect& area, float size) {
  area_ = area;
  fontSize_ = std::min(ui.em(size), area.h * 0.7F);
  const float room = area.w - fontSize_;
  const float pending = textWidth(ui.canvas, composing_, fontSize_);
  const float caret = offsetOf(ui, caret_) + pending;
  scroll_ = std::min(scroll_, offsetOf(ui, text_.size()) + pending - room);
  scroll_ = std::max({0.0F, std::min(scroll_, caret), caret - room});
}

void TextField::draw(Ui& ui) const {
  ui.canvas.roundRect(area_, ui.px(6), kUiNight);
  ui.canvas.outline(area_, ui.px(6), ui.px(2), kUiAccent);
  const Rect inside = area_.inset(fontSize_ / 2, area_.h * 0.15F);
  const float caret = offsetOf(ui, caret_);
  const float anchor = offsetOf(ui, anchor_);
  const float left = inside.x - scroll_;

  const ClipScope clip(ui.canvas, area_.inset(fontSize_ / 4, 0));
  ui.canvas.fill({left + std::min(caret, anchor), inside.y, std::abs(caret - anchor), inside.h},
                 faded(kUiAccent, 0.35F));
  drawText(ui.canvas, std::string(text_).insert(caret_, composing_), {left, area_.centre().y},
           {fontSize_, kUiText});
  const float pending = textWidth(ui.canvas, composing_, fontSize_);
  const float stroke = std::max(1.0F, ui.px(2));
  if (pending > 0) {
    ui.canvas.fill({left + caret, inside.bottom() - stroke / 2, pending, stroke}, kUiText);
  }
  ui.canvas.fill({left + caret + pending, inside.y, stroke, inside.h}, kUiAccent);
}

}  // namespace yesterself
