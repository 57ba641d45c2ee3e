#include "sim/motion.hpp"

namespace yesterself {

// How a `Motion` finds the highest thing that stops its feet on their way to `goal`.

Motion::Floor Motion::floorAbove(Subpixels goal, Sweep sweep) const {
  return bodyFloor(platformFloor(tileFloor(goal), goal, sweep), goal, sweep);
}

Motion::Floor Motion::tileFloor(Subpixels goal) const {
  for (int row = tileIndex(body_.feet.y - 1_sub) + 1; row <= tileIndex(goal); ++row) {
    if (const Footing footing = footingInRow(columnsOf(boxOf(body_)), row)) {
      return {footing, tileEdge(row), tileEdge(row) == body_.feet.y};
    }
  }
  return {};
}

Footing Motion::footingInRow(TileSpan columns, int row) const {
  const Level& level = step_.level;
  const auto footingIn = [&](int column) {
    const Footing solid = obstacles_.at(column, row);
    const bool ledge =
        !solid && ((level.cell(column, row) & kLedgeCell) != 0 ||
                   (of_ == Of::load && (level.cell(column, row - 1) & kSpikesCell) != 0));
    return ledge ? Footing{Footing::On::tile} : solid;
  };
  const Footing left = footingIn(columns.first);
  const Footing right = columns.last == columns.first ? left : footingIn(columns.last);
  if (left == right) {
    return left;
  }
  // A belt wins, so that it delivers its load clear of its end. Ties go by id, never by side.
  const auto rank = [&](Footing footing) {
    if (footing.on != Footing::On::fixture) {
      return footing ? 2 : 0;
    }
    const auto id = static_cast<ThingId>(footing.index);
    return level.formOf(id) == Form::block ? 3 + static_cast<int>(step_.world.thing(id).on) : 1;
  };
  const int lead = rank(left) - rank(right);
  return lead > 0 || (lead == 0 && left.index < right.index) ? left : right;
}

/// The feet meet a surface that was at or below them, and is now at or above their goal.
inline std::optional<Motion::Floor> Motion::meet(const Surface& surface, Footing footing,
                                                 Subpixels goal, Sweep sweep) const {
  const Subpixels before = sweep == Sweep::moving ? surface.top - surface.moved.y : surface.top;
  if (!surface.spans(boxOf(body_)) || surface.top > goal || before < body_.feet.y) {
    return std::nullopt;
  }
  if (surface.top < body_.feet.y && headroom(surface.top) != surface.top) {
    return std::nullopt;
  }
  return Floor{footing, surface.top, before == body_.feet.y};
}

Motion::Floor Motion::platformFloor(Floor best, Subpixels goal, Sweep sweep) const {
  const auto underMiddle = [&](const Surface& surface) {
    return surface.left <= body_.feet.x && body_.feet.x <= surface.right;
  };
  const auto beats = [&](const Floor& floor, const Surface& surface) {
    if (!best.footing || floor.top != best.top) {
      return !best.footing || floor.top < best.top;
    }
    // Level with the ground or another platform, the body is on whichever its middle is over.
    if (best.footing.on != Footing::On::platform) {
      return underMiddle(surface);
    }
    const bool bestUnderMiddle = underMiddle(surfaceOf(step_.world.platforms[best.footing.index]));
    return underMiddle(surface) == bestUnderMiddle ? floor.footing.index < best.footing.index
                                                   : !bestUnderMiddle;
  };
  step_.platforms.forEachBetween(body_.feet.y, goal, [&](std::uint16_t slot) {
    const Surface surface = surfaceOf(step_.world.platforms[slot]);
    const std::optional<Floor> floor = meet(surface, {Footing::On::platform, slot}, goal, sweep);
    if (floor && beats(*floor, surface)) {
      best = *floor;
    }
  });
  return best;
}

Motion::Floor Motion::bodyFloor(Floor best, Subpixels goal, Sweep sweep) const {
  const bool onFirmGround = best.footing && best.underfoot;
  if (onFirmGround && best.top <= body_.feet.y) {
    return best;
  }
  const World& world = step_.world;
  const auto consider = [&](const Body& other, Footing footing) {
    const std::optional<Floor> floor = meet(surfaceOf(other), footing, goal, sweep);
    if (!floor) {
      return;
    }
    // Crates and heads never lift a body that has other footing.
    const Body* current = bodyOf(world, body_.footing);
    const bool onAnother =
        current != nullptr && current != &other && surfaceOf(*current).spans(boxOf(body_));
    if (floor->top < body_.feet.y && (onFirmGround || onAnother)) {
      return;
    }
    const bool winsTie = best.footing.on == footing.on && best.footing != body_.footing &&
                         (footing == body_.footing || footing.index < best.footing.index);
    if (!best.footing || floor->top < best.top || (floor->top == best.top && winsTie)) {
      best = *floor;
    }
  };
  Box way = boxOf(body_);
  way.top = std::min(body_.feet.y, goal);
  way.bottom = std::max(body_.feet.y, goal);
  step_.loads.forEachNear(world, way, [&](std::uint16_t index, const Load& load) {
    if ((load.kind == LoadKind::crate || isSolidLoad()) && &load.body != &body_ &&
        bearsWeight(load.body)) {
      consider(load.body, {Footing::On::crate, index});
    }
  });
  const std::uint16_t elders = obstacles_.self ? static_cast<std::uint8_t>(*obstacles_.self) : 0;
  for (std::uint16_t index = 0; index < elders; ++index) {
    const Self& elder = world.selves[index];
    if (abs(elder.body.feet.x - body_.feet.x) < kTuning.selfHalfWidth * 2 &&
        elder.presence == Presence::out) {
      consider(elder.body, {Footing::On::head, index});
    }
  }
  return best;
}

}  // namespace yesterself
