#include "ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/text.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kRowText = 0.42F;       // Of a row's height.
constexpr float kFingerStrays = 0.35F;  // Likewise.
constexpr float kTightestRows = 0.8F;

bool takesFocus(const MenuRow& row) { return !row.heading && row.enabled; }

/// The right part of a row, where its slider or choice is.
Rect rowControl(const Rect& row) {
  const float width = row.w * 0.42F;
  return {row.right() - row.h * 0.4F - width, row.y, width, row.h};
}

Rect rowTrack(const Rect& row) {
  Rect track = rowControl(row);
  track.w = std::max(1.0F, track.w - row.h * 1.5F);
  return track;
}

/// Draws what is at the right of a row, and returns where that begins.
float drawRowControl(Ui& ui, const MenuRow& row, const Rect& area, Colour ink, Colour accent) {
  const float size = area.h * kRowText * 0.9F;
  const Rect control = rowControl(area);
  const float middle = area.centre().y;
  if (row.on) {
    const Rect toggle{control.right() - area.h, middle - area.h * 0.28F, area.h, area.h * 0.56F};
    drawToggle(ui, toggle, *row.on, accent);
    return toggle.x;
  }
  if (row.share) {
    drawSlider(ui, rowTrack(area), *row.share, accent);
    drawText(ui.canvas, row.value, control.at(1, 0.5F), {size, ink, Align::right});
    return control.x - size / 2;
  }
  if (row.adjust) {
    drawArrowhead(ui.canvas, {control.x + size / 3, middle}, {-1, 0}, size * 0.7F, accent);
    drawArrowhead(ui.canvas, {control.right() - size / 3, middle}, {1, 0}, size * 0.7F, accent);
    drawTextIn(ui.canvas, row.value, control.inset(size, 0), {size, ink, Align::centre});
    return control.x;
  }
  float left = control.right();
  for (auto cap = row.caps.rbegin(); cap != row.caps.rend(); ++cap) {
    left -= keyCapWidth(ui, *cap, size);
    drawKeyCap(ui, *cap, {left, middle}, size);
    left -= size * 0.4F;
  }
  const float width = std::min(textWidth(ui.canvas, row.value, size) + 1, area.w / 2);
  drawTextIn(ui.canvas, row.value, {left - width, area.y, width, area.h},
             {size, faded(ink, 0.75F), Align::right});
  return left - width;
}

void drawMenuRow(Ui& ui, const MenuRow& row, const Rect& area, bool focused) {
  const float size = area.h * kRowText;
  Rect label = area.inset(area.h * 0.4F, 0);
  if (row.heading) {
    label.y += area.h * 0.1F;
    drawTextIn(ui.canvas, row.label, label, {size * 0.78F, kUiGood});
    const float end = label.x + textWidth(ui.canvas, row.label, size * 0.78F) + size * 0.6F;
    ui.canvas.fill({end, label.centre().y, std::max(0.0F, label.right() - end), 1}, kUiLine);
    return;
  }
  if (focused) {
    ui.canvas.roundRect(area.inset(0, area.h * 0.04F), area.h * 0.26F, kUiAccent);
  }
  const Colour ink = focused ? kUiNight : row.enabled ? kUiText : kUiFaint;
  const float right = drawRowControl(ui, row, area, ink, focused ? kUiNight : kUiAccent);
  if (!row.icon.empty()) {
    ui.canvas.sprite(row.icon, rectAround({label.x + size / 2, area.centre().y}, size * 1.15F),
                     focused || !row.enabled ? ink : kUiMuted);
    label.x += size * 1.7F;
  }
  label.w = right - label.x - size / 3;
  drawTextIn(ui.canvas, row.label, label, {size, ink});
}

}  // namespace

MenuRow headingRow(std::string label) { return {.label = std::move(label), .heading = true}; }

MenuRow toggleRow(std::string label, bool& on) {
  return {.label = std::move(label),
          .choose = [&on] { on = !on; },
          .adjust = [&on](int direction) { on = direction > 0; },
          .on = on};
}

MenuRow percentRow(std::string label, int& percent, int least, int most, int step) {
  const auto set = [&percent, least, most](int value) { percent = std::clamp(value, least, most); };
  const auto steps = static_cast<float>(most - least) / static_cast<float>(step);
  return {.label = std::move(label),
          .value = std::to_string(percent) + "%",
          .adjust = [&percent, set, step](int direction) { set(percent + direction * step); },
          .share = static_cast<float>(percent - least) / static_cast<float>(most - least),
          .drag = [=](float share) { set(least + nearestInt(share * steps) * step); }};
}

void Menu::setRows(std::vector<MenuRow> rows) {
  rows_ = std::move(rows);
  focus_ = std::min(focus_, std::max<std::size_t>(rows_.size(), 1) - 1);
  if (!rows_.empty() && !takesFocus(rows_[focus_])) {
    step(1);
  }
}

void Menu::setFocus(std::size_t row) {
  focus_ = std::min(row, std::max<std::size_t>(rows_.size(), 1) - 1);
  revealFocus_ = true;
}

float Menu::height(const Ui& ui) const {
  return ui.em(rowHeight_) * static_cast<float>(rows_.size());
}

float Menu::rowPixels(const Ui& ui) const {
  const float wanted = ui.em(rowHeight_);
  // On a phone, rows that nearly fit are squeezed: a few out of sight are easily missed.
  const float share = area_.h / std::max(1.0F, height(ui));
  return ui.byTouch() && share >= kTightestRows ? wanted * std::min(1.0F, share) : wanted;
}

Rect Menu::rowArea(const Ui& ui, std::size_t row) const {
  const float height = rowPixels(ui);
  const float bar = shown_ < rows_.size() ? ui.px(14) : 0;
  return {area_.x, area_.y + height * (static_cast<float>(row) - static_cast<float>(first_)),
          area_.w - bar, height};
}

void Menu::step(int direction) {
  const std::size_t count = rows_.size();
  for (std::size_t tried = 0; tried < count; ++tried) {
    setFocus((focus_ + count + direction) % count);
    if (takesFocus(rows_[focus_])) {
      return;
    }
  }
}

bool Menu::followMouse(Ui& ui) {
  const Mouse& mouse = ui.controls.mouse;
  if (mouse.wheel != 0 && area_.contains(mouse.at)) {
    first_ = mouse.wheel < 0 ? first_ + 1 : std::max<std::size_t>(first_, 1) - 1;
  }
  const Rect bar{area_.right() - ui.px(14), area_.y, ui.px(20), area_.h};
  if (shown_ < rows_.size() && mouse.left.held && bar.contains(mouse.left.pressedAt)) {
    const float middle = (mouse.at.y - bar.y) / bar.h * static_cast<float>(rows_.size());
    first_ = std::max(0, nearestInt(middle - static_cast<float>(shown_) / 2));
    return false;
  }
  dragging_ = dragging_ && mouse.left.held;
  if (dragging_ || (!mouse.left.pressed && mouse.moved == Vec2{})) {
    return false;
  }
  return focusAt(ui, mouse.left.pressed ? mouse.left.pressedAt : mouse.at) && mouse.left.pressed;
}

bool Menu::followFinger(Ui& ui) {
  const Mouse& finger = ui.controls.mouse;
  dragging_ = dragging_ && finger.left.held;
  if (ui.clicked(area_)) {
    touch_ = Touch{first_, focusAt(ui, finger.left.pressedAt)};
  }
  if (!touch_) {
    return false;
  }
  const Vec2 travel = (finger.at - finger.left.pressedAt) / rowPixels(ui);
  touch_->scrolls =
      touch_->scrolls || (shown_ < rows_.size() && std::abs(travel.y) > kFingerStrays);
  if (touch_->scrolls) {
    first_ = std::max(0, static_cast<int>(touch_->first) - nearestInt(travel.y));
  }
  const bool tapped = touch_->onRow && !touch_->scrolls;
  const bool slides = tapped && rows_[focus_].drag && std::abs(travel.x) > kFingerStrays;
  if (finger.left.held && !slides) {
    return false;
  }
  touch_.reset();
  return slides || (tapped && finger.left.released && rowArea(ui, focus_).contains(finger.at));
}

bool Menu::focusAt(Ui& ui, Vec2 pixel) {
  for (std::size_t row = first_; row < std::min(first_ + shown_, rows_.size()); ++row) {
    if (takesFocus(rows_[row]) && rowArea(ui, row).contains(pixel)) {
      if (std::exchange(focus_, row) != row) {
        ui.feedback(Feedback::move);
      }
      return true;
    }
  }
  return false;
}

void Menu::update(Ui& ui) {
  if (std::ranges::none_of(rows_, takesFocus)) {
    return;
  }
  const NavSet nav = ui.controls.nav;
  if (nav.has(Nav::up) != nav.has(Nav::down)) {
    step(nav.has(Nav::up) ? -1 : 1);
    ui.feedback(Feedback::move);
  }
  const bool clicked = ui.byTouch() ? followFinger(ui) : followMouse(ui);
  // A copy, because a callback may set new rows.
  const MenuRow row = rows_[focus_];
  const Rect area = rowArea(ui, focus_);
  const float x = ui.controls.mouse.at.x;
  int direction = static_cast<int>(nav.has(Nav::right)) - static_cast<int>(nav.has(Nav::left));
  const bool onTrack =
      rowTrack(area).inset(-area.h / 3, 0).contains(ui.controls.mouse.left.pressedAt);
  if (row.drag && (dragging_ || (clicked && onTrack))) {
    dragging_ = true;
    row.drag(std::clamp((x - rowTrack(area).x) / rowTrack(area).w, 0.0F, 1.0F));
  } else if (row.choose && (clicked || nav.has(Nav::accept))) {
    ui.feedback(Feedback::confirm);
    row.choose();
  } else if (row.adjust) {
    if (!row.drag && (clicked || nav.has(Nav::accept))) {
      direction = clicked && x < rowControl(area).centre().x ? -1 : 1;
    }
    if (direction != 0) {
      row.adjust(direction);
      ui.feedback(Feedback::move);
    }
  }
}

void Menu::arrange(const Ui& ui, const Rect& area) {
  area_ = area;
  const auto fitting = static_cast<std::size_t>(std::max(1.0F, area.h / rowPixels(ui) + 0.01F));
  shown_ = std::min(fitting, rows_.size());
  if (std::exchange(revealFocus_, false)) {
    // A row's neighbours stay in view: its heading, and a sign that there is more.
    first_ = std::max(first_ + shown_, focus_ + 2) - shown_;
    first_ = std::min(first_, shown_ > 2 && focus_ > 0 ? focus_ - 1 : focus_);
  }
  first_ = std::min(first_, rows_.size() - shown_);
}

void Menu::draw(Ui& ui) const {
  for (std::size_t row = first_; row < std::min(first_ + shown_, rows_.size()); ++row) {
    drawMenuRow(ui, rows_[row], rowArea(ui, row), row == focus_ && takesFocus(rows_[row]));
  }
  if (shown_ < rows_.size()) {
    const Rect bar{area_.right() - ui.px(5), area_.y, ui.px(5), area_.h};
    const float each = bar.h / static_cast<float>(rows_.size());
    ui.canvas.roundRect(bar, bar.w / 2, kUiRaised);
    ui.canvas.roundRect({bar.x, bar.y + each * static_cast<float>(first_), bar.w,
                         each * static_cast<float>(shown_)},
                        bar.w / 2, kUiMuted);
  }
}

}  // namespace yesterself
