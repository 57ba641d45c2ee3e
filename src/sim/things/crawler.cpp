#include "sim/things/crawler.hpp"

#include "sim/failures.hpp"
#include "sim/hasher.hpp"
#include "sim/motion.hpp"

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
  step.crates.forEachNear(step.world, ahead, [&](std::uint16_t, const Body& crate) {
    crateAhead = crateAhead ||
                 (overlap(boxOf(crate), ahead) && sign(crate.feet.x - body.feet.x) == sign(stride));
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
    bounceOffSprings(step, body, std::nullopt);
    // It keeps going in the air, or it would bounce on one spring for ever.
    body.velocity.x = body.footing ? 0_sub : stride;
  }
  ++crawler.clock;
}

}  // namespace

void moveCrawlers(Step& step) {
  for (CrawlerState& crawler : step.world.crawlers) {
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
}

void meetCrawlers(Step& step, SelfId id) {
  Self& self = step.world.self(id);
  Body& body = self.body;
  for (CrawlerState& crawler : step.world.crawlers) {
    const Box back = boxOf(crawler.body);
    if (crawler.defeated || !overlap(boxOf(body), back)) {
      continue;
    }
    const Subpixels closing = body.moved.y - crawler.body.moved.y;
    if (closing <= 0_sub || body.feet.y - closing > back.top + kTuning.stompDepth) {
      kill(step, id, FailureCause::crawler, crawler.thing);
      return;
    }
    defeatCrawler(step, crawler, id);
    body.velocity.y = -launchSpeed(toSubpixels(kTuning.bounceHeight));
    body.footing = {};
    self.coyote = 0_ticks;
    self.jumping = self.climbing = false;
  }
}

void defeatCrawler(Step& step, CrawlerState& crawler, std::optional<SelfId> by) {
  crawler.defeated = true;
  step.set(crawler.thing, true);
  step.report(EventKind::crawlerDefeated, centreOf(crawler.body), by, crawler.thing);
}

}  // namespace yesterself
