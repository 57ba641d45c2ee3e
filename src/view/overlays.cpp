#include "view/overlays.hpp"

#include <algorithm>

#include "view/drawn_paths.hpp"
#include "view/pod.hpp"
#include "view/selves.hpp"
#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {
namespace {

void drawOutlineSelf(const Pen& pen, Facing facing, Colour colour) {
  pen.sprite("robot/outline", {-0.41F, -1.05F, 0.82F, 1.05F}, colour,
             {.scale = {static_cast<float>(sign(facing)), 1}});
}

void drawParadoxAhead(const Tableau& tableau, Point feet) {
  const Pen pen = tableau.pen.at(inTiles(feet));
  pen.glow({0, -0.5F}, 1.4F, faded(kParadoxGlow, 0.3F + 0.25F * tableau.flicker(1)));
  drawOutlineSelf(pen, Facing::right, mix(kParadoxGlow, kWhite, 0.5F));
  drawParadoxCross(pen.at({0, -1.45F}));
}

void drawHighlight(const Tableau& tableau, ThingId id) {
  const Rect area = presentAreaOf(tableau, id).inset(-0.16F - 0.04F * tableau.sway(1));
  tableau.pen.roundRect(area, 0.1F, faded(kPaper, 0.1F));
  drawBrackets(tableau.pen, area, kPaper);
}

/// Above the self's head, and above any stack of selves that stands on it.
Vec2 placeOverhead(const Tableau& tableau, SelfId id) {
  Vec2 place = feetOf(tableau.scene, id) - Vec2{0, 1.8F};
  for (std::size_t other = indexOf(id) + 1; other < tableau.world.selves.size(); ++other) {
    const Vec2 feet = feetOf(tableau.scene, static_cast<SelfId>(other));
    if (tableau.world.selves[other].presence == Presence::out &&
        rectAround(feet - Vec2{0, 0.5F}, 1.2F, 1.4F).contains(place)) {
      place.y = feet.y - 1.8F;
    }
  }
  return place;
}

void drawCountdown(const Tableau& tableau, const Pen& pen, const Countdown& countdown) {
  const Colour colour = countdown.warning ? kParadoxGlow : selfColour(countdown.self);
  const float left = inSeconds(countdown.left);
  const int shown = std::clamp(ceilInt(left), 0, 99);
  if (countdown.warning) {
    pen.glow({}, 1, faded(colour, 0.35F + 0.3F * tableau.flicker(1.5F)));
    // A diamond, so that it differs by more than its colour.
    pen.polygon({{0, -0.5F}, {0.5F, 0}, {0, 0.5F}, {-0.5F, 0}}, colour);
  }
  // The crown makes it a stopwatch, so that its seconds are not taken for the self's number.
  pen.line({0, -0.3F}, {0, -0.42F}, 0.07F, colour);
  pen.line({-0.08F, -0.43F}, {0.08F, -0.43F}, 0.08F, colour);
  pen.line({0.22F, -0.26F}, {0.29F, -0.33F}, 0.07F, colour);
  pen.disc({}, 0.33F, faded(kInk, 0.85F));
  pen.ring({}, 0.27F, 0.06F, faded(colour, 0.25F));
  pen.arc({}, 0.27F, 0.06F, 0, clamp01(left / std::max(inSeconds(countdown.total), 0.01F)), colour);
  pen.number(shown, {}, shown > 9 ? 0.26F : 0.33F, mix(colour, kWhite, 0.4F));
}

void drawCountdowns(const Tableau& tableau) {
  constexpr float kRingWidth = 0.82F;
  std::vector<Vec2> taken{placeOfCore(tableau)};
  for (const Countdown& countdown : tableau.scene.overlays.countdowns) {
    Vec2 place = placeOverhead(tableau, countdown.self);
    while (std::ranges::any_of(taken, [&](Vec2 ring) { return lengthOf(ring - place) < 0.8F; })) {
      place.y -= kRingWidth;
    }
    taken.push_back(place);
    drawCountdown(tableau, tableau.pen.at(place), countdown);
  }
}

void drawEdgeMarker(const Tableau& tableau, SelfId id) {
  const Rect view = tableau.pen.view();
  const Rect inner = view.inset(0.75F);
  const Vec2 self = feetOf(tableau.scene, id) - Vec2{0, 0.5F};
  if (tableau.world.self(id).presence != Presence::out || view.inset(-0.3F).contains(self) ||
      inner.empty()) {
    return;
  }
  const Vec2 place{std::clamp(self.x, inner.x, inner.right()),
                   std::clamp(self.y, inner.y, inner.bottom())};
  const Vec2 way = (self - place) / lengthOf(self - place);
  const Vec2 side{-way.y, way.x};
  const Colour colour = selfColour(id, tableau.world.liveId());
  const Pen pen = tableau.pen.at(place);
  pen.polygon({way * 0.66F, way * 0.22F + side * 0.28F, way * 0.22F - side * 0.28F}, colour);
  drawSelfTag(pen.enlarged(1.7F), id, colour);
}

}  // namespace

void drawOverlaysBehind(const Tableau& tableau) {
  const Overlays& overlays = tableau.scene.overlays;
  for (const DrawnPath& path : overlays.trails) {
    drawPath(tableau, path);
  }
  for (const OutlineSelf& outline : overlays.outlines) {
    const Pen pen = tableau.pen.at(inTiles(outline.feet)).faint(0.85F);
    const Colour colour = selfColour(outline.self, tableau.world.liveId());
    drawOutlineSelf(pen, outline.facing, colour);
    pen.number(static_cast<int>(outline.self) + 1, {0, -1.28F}, 0.32F, colour);
  }
  if (overlays.landing) {
    drawLanding(tableau, *overlays.landing);
  }
  if (overlays.paradoxAhead) {
    drawParadoxAhead(tableau, *overlays.paradoxAhead);
  }
}

void drawOverlaysInFront(const Tableau& tableau) {
  const Overlays& overlays = tableau.scene.overlays;
  for (const ThingId id : overlays.highlighted) {
    drawHighlight(tableau, id);
  }
  drawCountdowns(tableau);
  for (std::size_t index = 0; overlays.edgeMarkers && index < tableau.world.selves.size();
       ++index) {
    drawEdgeMarker(tableau, static_cast<SelfId>(index));
  }
}

}  // namespace yesterself
