#include "sim/things/bomb.hpp"

#include <algorithm>

#include "sim/failures.hpp"
#include "sim/loads.hpp"
#include "sim/obstacles.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

void blastCrackedWall(Step& step, const Box& area, ThingId bomb) {
  std::vector<Tile>& blasted = step.world.blasted;
  const TileSpan columns = columnsOf(area);
  const TileSpan rows = rowsOf(area);
  for (int row = rows.first; row <= rows.last; ++row) {
    for (int column = columns.first; column <= columns.last; ++column) {
      const Tile tile{column, row};
      const auto place = std::ranges::lower_bound(blasted, tile);
      if (step.level.map().at(tile) == Terrain::cracked && covers(area, centreOf(tile)) &&
          (place == blasted.end() || *place != tile)) {
        blasted.insert(place, tile);
        step.report(EventKind::wallBlasted, centreOf(tile), {}, bomb);
      }
    }
  }
}

void explode(Step& step, Load& bomb) {
  // A blast takes whatever has its centre in here.
  const Box area = boxAround(centreOf(bomb.body), kTuning.blastReach);
  bomb.place = Load::Place::gone;
  step.report(EventKind::exploded, centreOf(bomb.body), {}, bomb.thing);
  step.forEachSelfOut([&](SelfId id, Self& self) {
    if (self.carrying && &step.world.load(*self.carrying) == &bomb) {
      self.carrying.reset();
    }
    if (covers(area, centreOf(self.body))) {
      kill(step, id, FailureCause::blast, bomb.thing);
    }
  });
  for (CrawlerState& crawler : step.world.crawlers) {
    if (!crawler.defeated && covers(area, centreOf(crawler.body))) {
      defeatCrawler(step, crawler.thing, std::nullopt);
    }
  }
  blastCrackedWall(step, area, bomb.thing);
  wakeLoads(step.world);
}

}  // namespace

void Bomb::start(const Level& level, World& world, ThingId id) const {
  Load& load = world.loads[level.slot(id)];
  load.kind = LoadKind::bomb;
  load.fuse = fuse;
}

void Bomb::act(Step& step) {
  for (Load& load : step.world.loads) {
    const bool burning = load.lit && load.place != Load::Place::gone;
    if (burning && takesTick(load.body, step.tick) && --load.fuse <= 0_ticks) {
      explode(step, load);
    }
  }
}

Readings Bomb::read(const Level& level, const World& world, ThingId id) const {
  const Load& load = world.loads[level.slot(id)];
  Readings readings = readLoad(load);
  readings.push_back({"lit", load.lit});
  return readings;
}

}  // namespace yesterself
