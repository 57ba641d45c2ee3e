#include "sim/things/crawler.hpp"

#include "sim/failures.hpp"
#include "sim/hasher.hpp"
#include "sim/motion.hpp"
#include "sim/pads.hpp"
#include "sim/step_context.hpp"

namespace yesterself {
namespace {

bool isResting(const Step& step, const CrawlerState& crawler) {
  if (!step.level.get<Crawler>(crawler.thing).wander) {
    return false;
  }
  const int spell = crawler.clock / kTuning.wanderSpell;
  return Hasher{}.add(step.world.seed, crawler.thing, spell).value() % kTuning.wanderOdds == 0;
}

bool wayIsBarred(const Step& step, const Body& body, Subpixels stride) {
  const Box ahead = shifted(boxOf(body), {stride, 0_sub});
  bool crateAhead = false;
  step.loads.forEachNear(step.world, ahead, [&](std::uint16_t, const Load& load) {
    crateAhead = crateAhead || (load.kind == LoadKind::crate && overlap(boxOf(load.body), ahead) &&
                                sign(load.body.feet.x - body.feet.x) == sign(stride));
  });
  Body toe = body;
  toe.halfWidth = 1_sub;
  toe.feet.x += stride + (body.halfWidth - toe.halfWidth) * sign(stride);
  return crateAhead || !Motion{step, toe, Motion::Of::crawler}.footingNow();
}

void crawl(Step& step, CrawlerState& crawler, Motion& motion) {
  Body& body = crawler.body;
  motion.slide(body.velocity.x + motion.carry().x);
  motion.fall();
  if (body.footing) {
    const Subpixels stride = perTick(kTuning.crawlerSpeed) * sign(crawler.facing);
    if (!isResting(step, crawler) && (wayIsBarred(step, body, stride) || motion.slide(stride))) {
      crawler.facing = opposite(crawler.facing);
      step.report(EventKind::crawlerTurned, centreOf(body), {}, crawler.thing);
    }
    treadOnPads(step, body, std::nullopt);
    // It keeps going in the air, or it would bounce on one spring for ever.
    body.velocity.x = body.footing ? 0_sub : stride;
  }
  ++crawler.clock;
}

}  // namespace

void defeatCrawler(Step& step, ThingId id, std::optional<SelfId> by) {
  CrawlerState& crawler = step.world.crawlers[step.level.slot(id)];
  crawler.defeated = true;
  step.set(id, true);
  step.report(EventKind::crawlerDefeated, centreOf(crawler.body), by, id);
}

void Crawler::start(const Level& level, World& world, ThingId id) const {
  world.crawlers[level.slot(id)].facing = direction;
}

void Crawler::move(Step& step, ThingId id) const {
  CrawlerState& crawler = step.world.crawlers[step.level.slot(id)];
  const Point start = crawler.body.feet;
  if (!crawler.defeated) {
    Motion motion{step, crawler.body, Motion::Of::crawler};
    if (takesTick(crawler.body, step.tick)) {
      crawl(step, crawler, motion);
    } else {
      motion.wait();
    }
  }
  crawler.body.moved = crawler.body.feet - start;
}

void Crawler::touch(Step& step, ThingId id, SelfId by) const {
  const Body& back = step.world.crawlers[step.level.slot(id)].body;
  Self& self = step.world.self(by);
  Body& body = self.body;
  const Subpixels closing = body.moved.y - back.moved.y;
  if (closing <= 0_sub || body.feet.y - closing > boxOf(back).top + kTuning.stompDepth) {
    kill(step, by, FailureCause::crawler, id);
    return;
  }
  defeatCrawler(step, id, by);
  body.velocity.y = -launchSpeed(toSubpixels(kTuning.bounceHeight));
  body.footing = {};
  self.coyote = 0_ticks;
  self.jumping = self.climbing = false;
}

Readings Crawler::read(const Level& level, const World& world, ThingId id) const {
  const CrawlerState& crawler = world.crawlers[level.slot(id)];
  const std::string_view way = crawler.facing == Facing::left ? "left" : "right";
  return {{"at", tileOf(crawler.body)}, {"direction", way}, {"defeated", crawler.defeated}};
}

}  // namespace yesterself
