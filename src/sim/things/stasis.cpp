#include "sim/things/stasis.hpp"

#include <algorithm>

#include "sim/failures.hpp"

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
    if ((level.cell(column, row) & kStasisCell) == 0) {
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

/// Whether something other than a self may yet step on a plate or leave one.
bool weightsMayShift(const World& world) {
  const auto restless = [](const Load& load) {
    return load.place == Load::Place::loose && load.body.pace != Pace::frozen &&
           (!load.asleep || load.lit);
  };
  const auto crawling = [](const CrawlerState& crawler) {
    return !crawler.defeated && crawler.body.pace != Pace::frozen;
  };
  return std::ranges::any_of(world.loads, restless) ||
         std::ranges::any_of(world.crawlers, crawling);
}

/// Whether a source could change with no self there to change it.
bool changesByItself(const Step& step, ThingId source) {
  if (step.level.is<Plate>(source)) {
    return weightsMayShift(step.world);
  }
  if (step.level.is<Timer>(source) && step.level.get<Timer>(source).period) {
    return true;
  }
  return !step.level.is<Lever>(source) && step.world.thing(source).on;
}

bool fieldMayChange(const Step& step, ThingId field) {
  const Condition& when = step.level.get<Stasis>(field).when;
  for (std::size_t index = 0; index < step.level.things().size() && !when.empty(); ++index) {
    const Signal* signal = signalOf(step.level.things()[index].kind);
    if (signal != nullptr && std::ranges::count(when, *signal, &Term::signal) > 0 &&
        changesByItself(step, static_cast<ThingId>(index))) {
      return true;
    }
  }
  return false;
}

}  // namespace

void settleStasis(Step& step) {
  if (!step.level.has(kStasisCell)) {
    return;
  }
  step.power<Stasis>(EventKind::stasisOn, EventKind::stasisOff);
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

void strandTheFrozen(Step& step) {
  if (!step.level.has(kStasisCell)) {
    return;
  }
  const auto mayAct = [&](const Self& self) {
    return self.presence == Presence::out && self.body.pace != Pace::frozen;
  };
  const auto mayThaw = [&](const Self& self) {
    return self.presence == Presence::out && fieldMayChange(step, *self.heldBy);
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

}  // namespace yesterself
