#include "sim/things/stasis.hpp"

#include <algorithm>
#include <utility>

#include "sim/step_context.hpp"
#include "sim/unaided.hpp"

namespace yesterself {
namespace {

/// The strongest working field that a point is in; of equals, the first.
std::optional<ThingId> fieldAt(const Step& step, Point point) {
  const Level& level = step.level;
  const auto rank = [&](ThingId id) {
    return std::pair{level.get<Stasis>(id).rate != Pace::frozen, id};
  };
  const int row = tileIndex(point.y);
  std::optional<ThingId> strongest;
  for (int column = tileIndex(point.x - 1_sub); column <= tileIndex(point.x); ++column) {
    if ((level.cell(column, row) & kZoneCell) == 0) {
      continue;
    }
    for (const ThingId id : level.fixturesIn(column)) {
      if (level.is<Stasis>(id) && step.world.thing(id).on &&
          covers(level.area(id), centreOf(Tile{column, row})) &&
          (!strongest || rank(id) < rank(*strongest))) {
        strongest = id;
      }
    }
  }
  return strongest;
}

std::optional<ThingId> setPace(Step& step, Body& body, std::optional<SelfId> self) {
  const std::optional<ThingId> field = fieldAt(step, centreOf(body));
  const Pace pace = field ? step.level.get<Stasis>(*field).rate : Pace::normal;
  if (pace != body.pace) {
    body.pace = pace;
    step.report(field ? EventKind::froze : EventKind::thawed, centreOf(body), self, field);
  }
  return field;
}

}  // namespace

void Stasis::watch(Step& step) {
  // Strands a frozen self when nothing is left that could free it.
  const auto mayAct = [&](const Self& self) {
    return self.presence == Presence::out && self.body.pace != Pace::frozen;
  };
  const auto mayThaw = [&](const Self& self) {
    return self.presence == Presence::out &&
           mayChangeUnaided(step, step.level.get<Stasis>(*self.heldBy).when);
  };
  const std::vector<Self>& selves = step.world.selves;
  const bool hopeless =
      std::ranges::none_of(selves, mayAct) && std::ranges::none_of(selves, mayThaw);
  step.forEachSelfOut([&](SelfId id, const Self& self) {
    if (self.body.pace == Pace::frozen &&
        (hopeless || step.level.get<Stasis>(*self.heldBy).when.empty())) {
      strand(step, id, FailureCause::frozen, self.heldBy);
    }
  });
}

void Stasis::respond(Step& step) {
  // Sets the pace of every body for the next tick.
  step.forEachSelfOut([&](SelfId id, Self& self) {
    self.heldBy = setPace(step, self.body, id);
    if (self.carrying) {
      step.world.load(*self.carrying).body.pace = self.body.pace;
    }
  });
  for (Load& load : step.world.loads) {
    if (load.place == Load::Place::loose) {
      setPace(step, load.body, std::nullopt);
    }
  }
  for (CrawlerState& crawler : step.world.crawlers) {
    if (!crawler.defeated) {
      setPace(step, crawler.body, std::nullopt);
    }
  }
}

}  // namespace yesterself
