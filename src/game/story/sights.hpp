#pragma once

#include "files/pack/pack.hpp"
#include "game/town/town.hpp"
#include "ui/ui.hpp"
#include "view/pen.hpp"

namespace yesterself {

/// One moment of a shot. What it shows is a function of this alone.
struct ShotMoment {
  const StoryShot& shot;
  const Town& town;  ///< As the player's wins have left it.
  MapPlace place;    ///< The level that the scene is about.
  int company = 0;   ///< The past selves that helped to win it.
  float age = 0;     ///< In seconds.
};

/// Covers the canvas, with what matters inside `stage`.
void drawSight(Ui& ui, const ShotMoment& moment, const Rect& stage);
/// By when all that happens in it has happened.
float secondsOf(StorySight sight);
/// The picture holds its text, so that it needs no caption.
bool writesItsText(StorySight sight);

/// A core on its way, `share` of the way along an arc, with a trail. The places are in pixels.
void drawFlyingCore(Canvas& canvas, Vec2 from, Vec2 to, float size, float share);
/// Rings and sparks that spread from `centre` for a second or so.
void drawBurst(const Pen& pen, Vec2 centre, float radius, float age, Colour colour);

}  // namespace yesterself
