#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

// Widgets that keep no state. Sizes are in pixels: see `Ui::px` and `Ui::em`.

namespace yesterself {

/// A dark card with a lit rim.
void drawPanel(Ui& ui, const Rect& area, float opacity = 1);

/// A triangle that points along the unit vector `direction`.
void drawArrowhead(Canvas& canvas, Vec2 centre, Vec2 direction, float size, Colour colour);

/// An action's button on the screen has this picture and this colour, and so have its prompts.
std::string touchSprite(Action action);
Colour touchColour(Action action);

/// A key or a pad's button, to stand beside text of `size`. `label` is from `Ui::prompt`, or plain
/// text such as "Ctrl+S".
float keyCapWidth(const Ui& ui, std::string_view label, float size);
/// `anchor` is the middle of its left edge. Returns its width.
float drawKeyCap(Ui& ui, std::string_view label, Vec2 anchor, float size, float opacity = 1);

/// Test it with `Ui::clicked`.
struct PushButton {
  std::string label;
  std::string cap;  ///< A key cap before the label, or empty.
  bool enabled = true;
  bool focused = false;  ///< Filled with the accent: what `accept` would press.
  bool active = false;   ///< Outlined: the chosen one of a set.
  float size = 15;       ///< Of its text, in units.
};

/// What it needs, in order not to shrink its text.
float buttonWidth(const Ui& ui, const PushButton& button);
void drawButton(Ui& ui, const PushButton& button, const Rect& area);

/// `share` is from 0 to 1.
void drawSlider(Ui& ui, const Rect& area, float share, Colour colour);
void drawToggle(Ui& ui, const Rect& area, bool on, Colour colour = kUiAccent);

}  // namespace yesterself
