#include "sim/invariants.hpp"

#include <algorithm>
#include <cassert>

#include "sim/loads.hpp"

namespace yesterself {
namespace {

[[maybe_unused]] bool footingExists(const World& world, Footing footing) {
  switch (footing.on) {
    case Footing::On::fixture:
      return footing.index < world.things.size();
    case Footing::On::platform:
      return footing.index < world.platforms.size();
    case Footing::On::crate:
      return footing.index < world.loads.size();
    case Footing::On::head:
      return footing.index < world.selves.size();
    default:
      return footing.index == 0;
  }
}

[[maybe_unused]] bool insideAnotherLoad(const Step& step, const Load& load) {
  bool inside = false;
  step.loads.forEachNear(step.world, boxOf(load.body), [&](std::uint16_t, const Load& other) {
    inside = inside || (&other != &load && overlap(boxOf(other.body), boxOf(load.body)));
  });
  return inside;
}

void assertSelf([[maybe_unused]] const World& world, [[maybe_unused]] SelfId id) {
  assert(world.self(id).clock <= world.tick);
  assert(footingExists(world, world.self(id).body.footing));
  assert(world.self(id).body.footing.on != Footing::On::head ||
         world.self(id).body.footing.index < indexOf(id));
  assert(!world.self(id).carrying ||
         world.load(*world.self(id).carrying).place != Load::Place::loose);
}

void assertLoad([[maybe_unused]] const Step& step, const Load& load) {
  assert(footingExists(step.world, load.body.footing));
  assert(load.body.footing.on != Footing::On::head);
  assert(!load.lit || load.kind == LoadKind::bomb);
  if (load.place == Load::Place::loose) {
    assert(!load.asleep || load.body.moved == Point{});
    assert(!loadsAreSolid(step.level.rules()) || !insideAnotherLoad(step, load));
  }
}

}  // namespace

void assertInvariants(const Step& step) {
  const World& world = step.world;
  if (world.tick % 1_seconds != 0_ticks) {
    return;
  }
  assert(!world.selves.empty() && world.selves.size() <= kMaxLoops);
  assert(!world.signals[indexOf(kUndrivenSignal)]);
  assert(std::ranges::is_sorted(world.blasted));
  for (std::size_t index = 0; index < world.selves.size(); ++index) {
    assertSelf(world, static_cast<SelfId>(index));
  }
  for (const Load& load : world.loads) {
    assertLoad(step, load);
  }
}

}  // namespace yesterself
