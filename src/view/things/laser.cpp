#include <array>

#include "view/things.hpp"

namespace yesterself {

Look lookOf(const Laser& laser) {
  return {.socketSides = {Direction::left, Direction::right, Direction::up, Direction::down},
          .socketInAir = laser.direction == Direction::down ? Direction::left : Direction::down};
}

void drawThing(const Tableau& tableau, ThingId id, const Laser& laser) {
  constexpr std::array kTurnsByDirection{0.5F, 0.0F, 0.75F, 0.25F};
  const Pen& pen = tableau.pen;
  const float angle = kTurnsByDirection[indexOf(laser.direction)] * kFullTurn;
  const Vec2 way = rotated({1, 0}, angle);
  const Vec2 centre = tableau.area(id).centre();
  const Rect beam = inTiles(beamOf(tableau.level, tableau.world, id));
  const Vec2 lens = centre + way * 0.28F;
  const Vec2 end = centre + way * std::max(0.28F, std::abs(dot(beam.size(), way)));

  if (tableau.on(id)) {
    const Vec2 across{std::abs(way.y), std::abs(way.x)};
    const auto band = [&](float width, Colour colour) {
      pen.fill(rectBetween(lens - across * (width / 2), end + across * (width / 2)), colour);
    };
    const float shimmer = tableau.flicker(2.5F);
    for (const float width : {0.62F, 0.46F, 0.3F}) {
      band(width, faded(kDeadly, 0.07F + 0.03F * shimmer));
    }
    band(0.15F, kDeadly);
    band(0.05F, rgb(0xffeeee));
    pen.glow(lens, 0.7F, faded(kDeadly, 0.6F));
    pen.glow(end, 1.6F, faded(kDeadly, 0.45F + 0.1F * shimmer));
    pen.sprite("effects/sparkle", rectAround(end, 0.42F), kWhite, {.angle = tableau.sway(0.7F)});
  } else {
    pen.dashes(lens, end, 0.05F, 0, 0.25F, faded(kDeadly, 0.55F));
  }
  pen.sprite("things/laser", tableau.area(id), tableau.on(id) ? kDeadly : kDarkSteel,
             {.angle = angle});
}

}  // namespace yesterself
