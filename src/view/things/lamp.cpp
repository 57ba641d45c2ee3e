#include "view/rule_marks.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

constexpr Colour kLamplight = rgb(0xffe2a0);

/// About 0.6 wide, at the pen's origin.
void drawSeen(const Pen& pen, Seen seen) {
  const Rect box = rectAround({}, 0.5F);
  switch (seen) {
    case Seen::nothing:
      for (const float x : {-0.17F, 0.0F, 0.17F}) {
        pen.disc({x, 0}, 0.055F, kDarkSteel);
      }
      break;
    case Seen::self:
      pen.sprite("robot/outline", rectAround({}, 0.44F, 0.56F), kInk);
      break;
    case Seen::crate:
      pen.sprite("things/crate", box, rgb(0xdd9c55));
      break;
    case Seen::bomb:
      pen.sprite("things/bomb", box);
      break;
    case Seen::crawler:
      pen.sprite("things/crawler", rectAround({}, 0.6F, 0.45F));
      break;
    case Seen::door:
      pen.roundRect(rectAround({}, 0.3F, 0.56F), 0.04F, kDarkSteel);
      pen.line({-0.12F, 0}, {0.12F, 0}, 0.04F, kPaper);
      break;
  }
}

/// The stretch of a self's look that ends in the last light that it crosses, if there is one.
std::optional<float> farthestLight(const Tableau& tableau, Vec2 eye, float end) {
  std::optional<float> farthest;
  const auto [left, right] = std::minmax(eye.x, end);
  for (const ThingId id : tableau.level.all<Lamp>()) {
    const Rect area = tableau.area(id);
    if (tableau.on(id) && area.y <= eye.y && eye.y <= area.bottom() && area.x < right &&
        left < area.right()) {
      const float edge = end > eye.x ? std::min(right, area.right()) : std::max(left, area.x);
      farthest = farthest && std::abs(*farthest - eye.x) > std::abs(edge - eye.x) ? farthest : edge;
    }
  }
  return farthest;
}

void drawGaze(const Tableau& tableau, SelfId id, const Self& self) {
  const bool live = id == tableau.world.liveId();
  const Gaze gaze = gazeOf(tableau.level, tableau.world, id);
  const Seen inMind = live ? gaze.seen : sightExpected(tableau.world, id);
  const Vec2 eye = feetOf(tableau.scene, id) - Vec2{0, 0.5F};
  const auto way = static_cast<float>(sign(self.facing));
  const std::optional<float> end = farthestLight(tableau, eye, inTiles(gaze.end.x));
  const Colour colour = mix(selfColour(id, tableau.world.liveId()), kWhite, 0.25F);
  if (end && (*end - eye.x) * way > 0.5F) {
    const Vec2 from = eye + Vec2{0.4F * way, -0.15F};
    const Vec2 to{*end, from.y};
    tableau.pen.polygon({from, to - Vec2{0, 0.3F}, to + Vec2{0, 0.45F}},
                        faded(colour, live ? 0.1F : 0.24F));
    tableau.pen.dashes(from, to, 0.05F, 0.16F, 0.34F, faded(colour, live ? 0.45F : 0.95F));
  }
  if (end || inMind != Seen::nothing) {
    // What a past self must see, and what the live one is committing itself to.
    const Pen thought = tableau.pen.at(eye + Vec2{0.85F * way, -1.1F});
    thought.disc({-0.42F * way, 0.4F}, 0.07F, colour);
    thought.disc({}, 0.44F, colour);
    thought.disc({}, 0.38F, kPaper);
    drawSeen(thought, inMind);
  }
}

void drawGazes(const Tableau& tableau) {
  forEachSelfShown(tableau, [&](SelfId id, const Self& self) {
    if (canSee(tableau.world, id)) {
      drawGaze(tableau, id, self);
    }
  });
}

/// Around any walls in the area, which would look hollow if they were lit.
void drawLight(const Tableau& tableau, const Rect& area, float power) {
  const auto lightAt = [&](int y) {
    return faded(kLamplight, (0.2F + 0.16F * (static_cast<float>(y) - area.y) / area.h) * power);
  };
  const Rect view = tableau.pen.view();
  const int left = floorInt(std::max(area.x, view.x));
  const int right = ceilInt(std::min(area.right(), view.right()));
  const int bottom = ceilInt(std::min(area.bottom(), view.bottom()));
  for (int y = floorInt(std::max(area.y, view.y)); y < bottom; ++y) {
    for (int from = left, x = left; x <= right; ++x) {
      if (x == right || tableau.level.map().at({x, y}) == Terrain::wall) {
        if (from < x) {
          tableau.pen.gradient(rectBetween(vec2(from, y), vec2(x, y + 1)), lightAt(y),
                               lightAt(y + 1));
        }
        from = x + 1;
      }
    }
  }
}

}  // namespace

Look lookOf(const Lamp& /*lamp*/) {
  return {.depth = Depth::scenery,
          .socketSides = {Direction::up, Direction::left, Direction::right, Direction::down},
          .socketInAir = Direction::up,
          .drawOverSelves = drawGazes};
}

void drawThing(const Tableau& tableau, ThingId id, const Lamp& lamp) {
  constexpr float kTilesAShade = 6;
  const Pen& pen = tableau.pen;
  const Rect area = tableau.area(id);
  const float power = tableau.power(id, 0.15F);
  drawLight(tableau, area, power);
  pen.outline(area, 0.06F, 0.04F, faded(kLamplight, 0.6F * power));
  pen.dashedOutline(area, 0.04F, 0.08F, 0.25F, faded(kLamplight, 0.6F * (1 - power)));
  const int shades = ceilInt(area.w / kTilesAShade);
  for (int shade = 0; shade < shades; ++shade) {
    const float across = (static_cast<float>(shade) + 0.5F) / static_cast<float>(shades);
    const Pen hook = pen.at(area.at(across, 0));
    hook.glow({0, 0.65F}, 1.6F, faded(kLamplight, 0.55F * power));
    hook.disc({0, 0.56F}, 0.17F, mix(kDarkSteel, kWhite, power));
    hook.sprite("things/lamp", {-0.48F, 0, 0.96F, 0.6F});
  }
  if (!lamp.when.empty()) {
    drawBrackets(pen, area, poweredColour(conditionColour(lamp.when), power));
  }
}

}  // namespace yesterself
