#include "sim/step.hpp"

#include <cassert>

#include "sim/failures.hpp"
#include "sim/invariants.hpp"
#include "sim/load_motion.hpp"
#include "sim/selves.hpp"
#include "sim/settle.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

void movePlatforms(Step& step) {
  step.level.forEach([&]<Moves K>(const K& thing, ThingId id) {
    if constexpr (K::kInfo.form == Form::platform) {
      thing.move(step, id);
    }
  });
  step.platforms.rebuild(step.world);
}

void moveOtherThings(Step& step) {
  step.level.forEach([&]<Moves K>(const K& thing, ThingId id) {
    if constexpr (K::kInfo.form != Form::platform) {
      thing.move(step, id);
    }
  });
}

void enforceTimeLimit(Step& step) {
  if (step.world.tick >= kMaxLoopLength) {
    step.forEachSelfOut([&](SelfId id, const Self&) { strand(step, id, FailureCause::timeLimit); });
  }
}

}  // namespace

void step(const Level& level, World& world, std::span<const Input> inputs, Events* events) {
  assert(world.things.size() == level.things().size());
  if (world.failure) {
    return;
  }
  const bool alreadyWon = won(world);
  Step step{level, world, events};
  level.forEachKindPresent([&]<Watches K> { K::watch(step); });

  // Whatever can be stood on moves before whatever stands on it.
  movePlatforms(step);
  moveLoads(step);
  moveOtherThings(step);
  playSelves(step, inputs);

  level.forEachKindPresent([&]<Acts K> { K::act(step); });
  level.forEach([&](const Harms auto& thing, ThingId id) { thing.harm(step, id); });

  ++world.tick;
  settle(step);
  enforceTimeLimit(step);
  if (!alreadyWon && won(world)) {
    step.report(EventKind::won, centreOf(level.pod()));
  }
  assertInvariants(step);
}

}  // namespace yesterself
