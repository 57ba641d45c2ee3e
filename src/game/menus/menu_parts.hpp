#pragma once

#include <string>
#include <string_view>

#include "game/context.hpp"
#include "ui/menu.hpp"

// What the menu screens have in common.

namespace yesterself {

/// A screen that is a card over another, and stands still.
class CardScreen : public Screen {
 public:
  bool idle() const override { return true; }
  bool overlay() const override { return true; }
};

/// A card of `size` units in the middle of the canvas, or as large a one as fits.
struct CardLayout {
  CardLayout() = default;
  CardLayout(const Ui& ui, Vec2 size);

  Rect panel;
  Rect heading;
  Rect inside;  ///< Under the heading.
};

/// `note` goes at the heading's right.
void drawCard(Ui& ui, const CardLayout& card, std::string_view heading, std::string_view note = {});

/// Draws the strip at the bottom of the canvas: prompts, and a button that leads back.
void drawFooter(Context& context, std::string_view prompts);
/// Its height, in pixels.
float footerHeight(const Ui& ui);
/// `back`, a right click or the footer's button.
bool wantsBack(const Context& context);
/// Pops the screen if the player wants to go back. Returns whether it did.
bool popOnBack(Context& context);

/// "3 loops"
std::string loopsText(const Phrasebook& text, int loops);
/// "3 loops in 0:21.4"
std::string scoreText(const Phrasebook& text, Score score);

// The pieces that belong to no theme.
inline constexpr std::string_view kTownMusic = "town";
inline constexpr std::string_view kWakingMusic = "waking";

/// Lets a theme's music play on, or one of those two. With no name, it is the town's.
void playMenuMusic(const Context& context, std::string_view theme);

}  // namespace yesterself
