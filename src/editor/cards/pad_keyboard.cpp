#include "editor/cards/pad_keyboard.hpp"

#include <array>
#include <string_view>

#include "editor/steering.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr int kPadKeyColumns = 12;
constexpr int kPadKeyRows = 4;
using PadKeyRows = std::array<std::string_view, kPadKeyRows>;
constexpr PadKeyRows kSmallPadKeys{"1234567890-!", "qwertyuiop/?", "asdfghjkl;:'", "zxcvbnm,._{}"};
constexpr PadKeyRows kCapitalPadKeys{"1234567890+&", "QWERTYUIOP/?", "ASDFGHJKL;:\"",
                                     "ZXCVBNM,._()"};

}  // namespace

bool PadKeyboard::update(Ui& ui, TextField& field) {
  const Controls& controls = ui.controls;
  if (const Tile way = steeringOf(controls); way != Tile{}) {
    focus_ = {(focus_.x + way.x + kPadKeyColumns) % kPadKeyColumns,
              (focus_.y + way.y + kPadKeyRows) % kPadKeyRows};
    ui.feedback(Feedback::move);
  }
  capitals_ ^= padPressed(controls, "lefttrigger");

  // The field is handed what a real keyboard would have sent.
  Controls typing;
  if (controls.nav.has(Nav::accept)) {
    typing.typed = letterAt(focus_);
  } else if (padPressed(controls, "y")) {
    typing.typed = " ";
  } else if (controls.nav.has(Nav::remove)) {
    typing.strokes.push_back({"Backspace"});
  } else if (controls.nav.has(Nav::previous) || controls.nav.has(Nav::next)) {
    typing.strokes.push_back({controls.nav.has(Nav::next) ? "Right" : "Left"});
  }
  Ui typist{ui.canvas, typing, ui.bindings};
  field.update(typist);
  return padPressed(controls, "start");
}

void PadKeyboard::draw(Ui& ui, const Rect& area) const {
  const Vec2 size{area.w / kPadKeyColumns, area.h / kPadKeyRows};
  for (int y = 0; y < kPadKeyRows; ++y) {
    for (int x = 0; x < kPadKeyColumns; ++x) {
      const Vec2 place = vec2(x, y);
      const Rect key{area.x + place.x * size.x, area.y + place.y * size.y, size.x, size.y};
      drawButton(ui, {.label = letterAt({x, y}), .focused = focus_ == Tile{x, y}, .size = 19},
                 key.inset(ui.px(3)));
    }
  }
}

std::string PadKeyboard::letterAt(Tile key) const {
  return std::string((capitals_ ? kCapitalPadKeys : kSmallPadKeys)[key.y].substr(key.x, 1));
}

}  // namespace yesterself
