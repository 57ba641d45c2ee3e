#include "view/thing_parts.hpp"

#include <algorithm>
#include <string>

namespace yesterself {

Colour conditionColour(const Condition& condition) {
  return condition.empty() ? kSteel : signalColour(condition.front().signal.id);
}

Colour poweredColour(Colour colour, float power) {
  return mix(kDarkSteel, colour, 0.62F + 0.38F * power);
}

void drawSymbol(const Pen& pen, SignalId signal, Vec2 centre, float size, Colour colour) {
  pen.sprite(std::string("symbols/").append(signalSymbol(signal)), rectAround(centre, size),
             colour);
}

bool isMet(const Tableau& tableau, const Term& term) {
  return tableau.world.signals[indexOf(term.signal.id)] == term.wanted;
}

void drawTermBadge(const Pen& pen, const Term& term, bool met) {
  const Colour colour = signalColour(term.signal.id);
  const Colour ground = met ? colour : kInk;
  const Colour figure = met ? kInk : colour;
  pen.disc({}, 0.34F, kInk);
  pen.disc({}, 0.3F, met ? colour : mix(kInk, colour, 0.55F));
  pen.disc({}, 0.26F, ground);
  if (!term.wanted) {
    // The stroke passes behind the symbol, whose shape must stay whole.
    const Vec2 reach = clockwise(0.125F) * 0.42F;
    pen.line(reach, reach * -1, 0.15F, kInk);
    pen.line(reach, reach * -1, 0.07F, kPaper);
    pen.disc({}, 0.17F, ground);
  }
  drawSymbol(pen, term.signal.id, {}, term.wanted ? 0.38F : 0.34F, figure);
}

void drawLock(const Tableau& tableau, const Pen& pen, const Condition& condition, Vec2 span) {
  constexpr float kBadgeWidth = 0.68F;
  const auto count = static_cast<float>(condition.size());
  const Vec2 stride = span * (kBadgeWidth / lengthOf(span));
  const Pen fitted = pen.enlarged(std::min(1.0F, lengthOf(span) / (kBadgeWidth * count)));
  float place = (1 - count) / 2;
  for (const Term& term : condition) {
    drawTermBadge(fitted.at(stride * place), term, isMet(tableau, term));
    place += 1;
  }
}

void drawTimelessMark(const Pen& pen, Vec2 centre, float size) {
  pen.glow(centre, size * 1.4F, faded(kTimeGlow, 0.35F));
  pen.sprite("things/timeless", rectAround(centre, size), kTimeGlow);
}

void drawTimeLeft(const Tableau& tableau, ThingId id, Ticks duration, Vec2 centre, Colour colour) {
  if (!tableau.on(id)) {
    return;
  }
  const float left = inSeconds(tableau.world.thing(id).since + duration) - tableau.clock;
  const Pen pen = tableau.pen.at(centre);
  pen.glow({}, 1.1F, faded(colour, 0.4F));
  pen.disc({}, 0.27F, colour);
  pen.number(ceilInt(left - 0.001F), {}, left > 9 ? 0.3F : 0.4F, kInk);
  pen.ring({}, 0.5F, 0.09F, faded(kInk, 0.6F));
  pen.arc({}, 0.5F, 0.09F, 0, left / inSeconds(duration), colour);
}

void drawDeck(const Tableau& tableau, const Rect& surface, Colour trim) {
  const Pen pen = tableau.pen.at(surface.corner());
  // Pale, and thicker than a floor's lit edge, so that it shows when it rests level with one.
  pen.roundRect({-0.03F, 0, surface.w + 0.06F, 0.5F}, 0.14F, kInk);
  pen.roundRect({0.02F, 0, surface.w - 0.04F, 0.45F}, 0.11F, mix(kSteel, kPaper, 0.35F));
  pen.roundRect({0.13F, 0.17F, surface.w - 0.26F, 0.18F}, 0.09F, kInk);
  pen.dashes({0.2F, 0.26F}, {surface.w - 0.2F, 0.26F}, 0.08F, 0.18F, 0.3F, trim);
  pen.roundRect({0, 0, surface.w, 0.1F}, 0.05F, kPaper);
}

void drawRail(const Tableau& tableau, ThingId id, Colour colour) {
  const Pen pen = tableau.pen.at(hubOf({0, 0, tableau.area(id).w, 0}));
  const std::span<const Point> corners = tableau.level.track(id).corners();
  for (std::size_t index = 1; index < corners.size(); ++index) {
    const Vec2 from = inTiles(corners[index - 1]);
    const Vec2 to = inTiles(corners[index]);
    pen.line(from, to, 0.2F, faded(kInk, 0.55F));
    pen.dashes(from, to, 0.08F, 0.1F, 0.25F, mix(colour, kPaper, 0.3F));
  }
  for (const Point end : {corners.front(), corners.back()}) {
    pen.disc(inTiles(end), 0.15F, kInk);
    pen.ring(inTiles(end), 0.12F, 0.05F, colour);
  }
}

void drawCog(const Pen& pen, Vec2 centre, float distance, Colour colour) {
  pen.disc(centre, 0.14F, kInk);
  pen.sprite("things/cog", rectAround(centre, 0.5F), colour, {.angle = 3 * distance});
}

void drawParadoxCross(const Pen& pen) {
  pen.disc({}, 0.3F, kInk);
  pen.ring({}, 0.27F, 0.05F, kParadoxGlow);
  for (const float side : {-0.11F, 0.11F}) {
    pen.line({side, -0.11F}, {-side, 0.11F}, 0.08F, kPaper);
  }
}

void drawBrackets(const Pen& pen, const Rect& area, Colour colour) {
  for (const Vec2 share : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
    const Vec2 corner = area.at(share.x, share.y);
    const Vec2 inwards = (Vec2{0.5F, 0.5F} - share) * 0.5F;
    pen.line(corner, corner + Vec2{inwards.x, 0}, 0.09F, colour);
    pen.line(corner, corner + Vec2{0, inwards.y}, 0.09F, colour);
  }
}

}  // namespace yesterself
