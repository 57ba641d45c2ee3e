#include "sim/motion.hpp"

#include <algorithm>

#include "sim/thing_state.hpp"

namespace yesterself {

Point Motion::carry() const {
  if (body_.footing.on == Footing::On::fixture) {
    return {carryOf(step_.level, step_.world, static_cast<ThingId>(body_.footing.index)), 0_sub};
  }
  const std::optional<Surface> surface = surfaceOf(step_.world, body_.footing);
  return surface ? surface->moved : Point{};
}

Subpixels Motion::clearOfLoads(Subpixels distance) const {
  const Box box = boxOf(body_);
  const Box way = joined(box, shifted(box, {distance, 0_sub}));
  Subpixels room = abs(distance);
  step_.loads.forEachNear(step_.world, way, [&](std::uint16_t, const Load& load) {
    const Box other = boxOf(load.body);
    const Subpixels gap = distance > 0_sub ? other.left - box.right : box.left - other.right;
    if (gap >= 0_sub && overlap(other, way)) {
      room = std::min(room, gap);
    }
  });
  return room * sign(distance);
}

Footing Motion::slide(Subpixels distance) {
  if (isSolidLoad() && distance != 0_sub) {
    distance = clearOfLoads(distance);
  }
  const int way = sign(distance);
  // The last subpixel of the body on the side that leads.
  const Subpixels front =
      way > 0 ? body_.feet.x + body_.halfWidth - 1_sub : body_.feet.x - body_.halfWidth;
  const int last = tileIndex(front + distance);
  for (int column = tileIndex(front); column != last;) {
    column += way;
    const TileSpan rows = rowsOf(boxOf(body_));
    Footing solid = obstacles_.at(column, rows.last);
    if (!solid && rows.first != rows.last) {
      solid = obstacles_.at(column, rows.first);
    }
    if (solid) {
      body_.feet.x = tileMiddle(column) - (kTile / 2 + body_.halfWidth) * way;
      return solid;
    }
  }
  body_.feet.x += distance;
  return {};
}

Subpixels Motion::headroom(Subpixels goal) const {
  const Box box = boxOf(body_);
  const TileSpan columns = columnsOf(box);
  for (int row = tileIndex(box.top) - 1; row >= tileIndex(goal - body_.height); --row) {
    if (obstacles_.at(columns.first, row) || obstacles_.at(columns.last, row)) {
      return tileEdge(row + 1) + body_.height;
    }
  }
  return goal;
}

bool Motion::fall(Subpixels boost) {
  body_.velocity.y = std::min(body_.velocity.y + kTuning.gravity, kTuning.topFallSpeed);
  const Subpixels wanted = body_.feet.y + body_.velocity.y + boost;
  const Subpixels goal = wanted < body_.feet.y ? headroom(wanted) : followingFooting(wanted);
  const bool bumped = wanted < body_.feet.y && goal != wanted;
  if (bumped) {
    body_.velocity.y = 0_sub;
  }
  settle(floorAbove(goal, Sweep::moving), goal);
  return bumped;
}

void Motion::climb(Subpixels distance) {
  const Subpixels goal = body_.feet.y + distance;
  if (distance < 0_sub) {
    settle({}, headroom(goal));
  } else {
    settle(tileFloor(goal), goal);
  }
}

// A slowed body keeps its place on what moves under it, or it would drop through a lift.
void Motion::waitSideways() {
  const std::optional<Surface> surface = surfaceOf(step_.world, body_.footing);
  if (surface && body_.pace != Pace::frozen) {
    slide(surface->moved.x);
  }
}

void Motion::waitUpright() {
  if (body_.pace == Pace::frozen) {
    body_.footing = footingNow();
    return;
  }
  const Subpixels goal = followingFooting(body_.feet.y);
  const Floor floor = floorAbove(goal, Sweep::moving);
  const bool leaving = body_.velocity.y < 0_sub && floor.top == body_.feet.y;
  settle(leaving ? Floor{} : floor, goal);
}

Footing Motion::footingNow() const {
  return body_.velocity.y < 0_sub ? Footing{} : floorAbove(body_.feet.y, Sweep::still).footing;
}

bool Motion::onSolid() const {
  const Box box = boxOf(body_);
  return box.bottom % kTile == 0_sub &&
         obstacles_.block({box.left, box.bottom, box.right, box.bottom + 1_sub});
}

/// A rider goes down with its footing, however fast that sinks.
Subpixels Motion::followingFooting(Subpixels goal) const {
  const std::optional<Surface> surface = surfaceOf(step_.world, body_.footing);
  return surface && surface->spans(boxOf(body_)) ? std::max(goal, surface->top) : goal;
}

void Motion::settle(const Floor& floor, Subpixels goal) {
  body_.footing = floor.footing;
  body_.feet.y = floor.footing ? floor.top : goal;
  if (floor.footing) {
    body_.velocity.y = 0_sub;
  }
}

}  // namespace yesterself
