#include "sim/failures.hpp"

#include <cassert>

namespace yesterself {
namespace {

void recordFailure(World& world, const Failure& failure) {
  if (!world.failure || failure.self < world.failure->self) {
    world.failure = failure;
  }
}

FailureKind kindOfParadox(FailureCause cause) {
  switch (cause) {
    case FailureCause::noKeepsake:
    case FailureCause::nothingToTake:
      return FailureKind::emptyHanded;
    case FailureCause::noticed:
      return FailureKind::noticed;
    default:
      return FailureKind::stranded;
  }
}

}  // namespace

void kill(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by) {
  Self& self = step.world.self(id);
  assert(self.presence == Presence::out);
  self.presence = Presence::dead;
  const FailureKind kind = id == step.world.liveId() ? FailureKind::dead : FailureKind::died;
  recordFailure(step.world, {kind, cause, id, step.tick, by});
  step.report(EventKind::died, centreOf(self.body), id, by);
}

void killSelvesIn(Step& step, const Box& area, FailureCause cause, ThingId by) {
  step.forEachSelfOut([&](SelfId id, const Self& self) {
    if (overlap(boxOf(self.body), area)) {
      kill(step, id, cause, by);
    }
  });
}

void strand(Step& step, SelfId id, FailureCause cause, std::optional<ThingId> by,
            Surprise surprise) {
  recordFailure(step.world, {kindOfParadox(cause), cause, id, step.tick, by, surprise});
  step.report(EventKind::paradox, centreOf(step.world.self(id).body), id, by);
}

}  // namespace yesterself
