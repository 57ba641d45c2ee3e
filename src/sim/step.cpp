#include "sim/step.hpp"

#include "sim/failures.hpp"
#include "sim/loads.hpp"
#include "sim/selves.hpp"
#include "sim/settle.hpp"

namespace yesterself {
namespace {

void enforceTimeLimit(Step& step) {
  if (step.world.tick >= kMaxLoopLength) {
    step.forEachSelfOut([&](SelfId id, const Self&) { strand(step, id, FailureCause::timeLimit); });
  }
}

}  // namespace

void step(const Level& level, World& world, std::span<const Input> inputs, Events* events) {
  if (world.failure) {
    return;
  }
  const bool alreadyWon = won(world);
  Step step{level, world, events};
  strandTheFrozen(step);

  // Whatever can be stood on moves before whatever stands on it.
  moveLifts(step);
  moveMovers(step);
  moveScales(step);
  step.platforms.rebuild(world);
  moveLoads(step);
  moveCrawlers(step);
  playSelves(step, inputs);

  burnFuses(step);
  moveShots(step);
  burnWithLasers(step);

  ++world.tick;
  settle(step);
  enforceTimeLimit(step);
  if (!alreadyWon && won(world)) {
    step.report(EventKind::won, centreOf(level.pod()));
  }
}

}  // namespace yesterself
