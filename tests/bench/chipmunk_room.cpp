#include "bench/chipmunk_room.hpp"

#include <algorithm>

namespace yesterself {
namespace {

constexpr cpCollisionType kBodyType = 1;

cpFloat inPixels(Subpixels length) {
  return static_cast<cpFloat>(length.count) / kSubpixelsPerPixel;
}
cpFloat perSecond(Subpixels speed) { return inPixels(speed) * kTicksPerSecond; }

cpBool onlyFromAbove(cpArbiter* contact, cpSpace* /*space*/, cpDataPointer /*data*/) {
  return cpfabs(cpArbiterGetNormal(contact).y) > 0.5 && cpArbiterGetDepth(contact, 0) > -6
             ? cpTrue
             : cpArbiterIgnore(contact);
}

void noteFooting(cpBody* /*body*/, cpArbiter* contact, void* footing) {
  if (cpArbiterGetNormal(contact).y > 0.5) {
    *static_cast<bool*>(footing) = true;
  }
}

}  // namespace

ChipmunkRoom::ChipmunkRoom(const StepScene& scene) : space_(cpSpaceNew()) {
  cpSpaceSetGravity(space_, cpv(0, perSecond(kTuning.gravity) * kTicksPerSecond));
  cpSpaceSetSleepTimeThreshold(space_, 0.5);
  cpSpaceAddCollisionHandler(space_, kBodyType, kBodyType)->preSolveFunc = onlyFromAbove;
  addWalls(scene.level.map());
  for (const Self& self : scene.start.selves) {
    addBody(self.body);
  }
  for (const Load& load : scene.start.loads) {
    addBody(load.body);
  }
}

ChipmunkRoom::~ChipmunkRoom() {
  cpSpaceFree(space_);
  std::ranges::for_each(shapes_, cpShapeFree);
  std::ranges::for_each(bodies_, cpBodyFree);
}

void ChipmunkRoom::addWalls(const TileMap& map) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const int first = x;
      while (x < map.width() && map.at({x, y}) == Terrain::wall) {
        ++x;
      }
      if (x > first) {
        const cpBB box = cpBBNew(inPixels(tileEdge(first)), inPixels(tileEdge(y)),
                                 inPixels(tileEdge(x)), inPixels(tileEdge(y + 1)));
        shapes_.push_back(
            cpSpaceAddShape(space_, cpBoxShapeNew2(cpSpaceGetStaticBody(space_), box, 0)));
      }
    }
  }
}

void ChipmunkRoom::addBody(const Body& body) {
  cpBody* added = bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNew(1, INFINITY)));
  cpBodySetPosition(added, cpv(inPixels(centreOf(body).x), inPixels(centreOf(body).y)));
  cpShape* shape = cpBoxShapeNew(added, inPixels(body.halfWidth * 2), inPixels(body.height), 0);
  cpShapeSetCollisionType(shape, kBodyType);
  shapes_.push_back(cpSpaceAddShape(space_, shape));
}

void ChipmunkRoom::step(std::span<const Input> inputs) {
  for (std::size_t self = 0; self < inputs.size(); ++self) {
    const Input& input = inputs[self];
    cpVect velocity = cpBodyGetVelocity(bodies_[self]);
    const cpFloat wanted = perSecond(kTuning.runSpeed) * axis(input.held, Key::left, Key::right);
    velocity.x = cpflerpconst(velocity.x, wanted, perSecond(kTuning.acceleration));
    velocity.y = cpfmin(velocity.y, perSecond(kTuning.topFallSpeed));
    bool footing = false;
    if (input.pressed.has(Key::jump)) {
      cpBodyEachArbiter(bodies_[self], noteFooting, &footing);
    }
    if (footing) {
      velocity.y = -perSecond(kTuning.jumpSpeed);
      ++jumps_;
    } else if (!input.held.has(Key::jump)) {
      velocity.y = cpfmax(velocity.y, -perSecond(kTuning.releasedJumpSpeed));
    }
    cpBodySetVelocity(bodies_[self], velocity);
  }
  cpSpaceStep(space_, 1.0 / kTicksPerSecond);
}

bool ChipmunkRoom::allInside(const TileMap& map) const {
  const cpBB room =
      cpBBNew(0, 0, inPixels(tileEdge(map.width())), inPixels(tileEdge(map.height())));
  return std::ranges::all_of(bodies_, [&](const cpBody* body) {
    return cpBBContainsVect(room, cpBodyGetPosition(body)) != 0;
  });
}

}  // namespace yesterself
