#include <algorithm>

#include "view/things.hpp"

namespace yesterself {
namespace {

/// Crawlers pass through each other. One that would be hidden climbs this far for each in front.
constexpr Vec2 kPiggyback{-0.16F, -0.36F};
constexpr float kTallestPiggyback = 3;

Vec2 crawlerFeet(const Tableau& tableau, std::size_t slot) {
  return tableau.between(tableau.scene.before.crawlers[slot].body.feet,
                         tableau.scene.after.crawlers[slot].body.feet);
}

/// About how many later crawlers are drawn over this one.
float crawlersBefore(const Tableau& tableau, std::size_t slot) {
  const Vec2 feet = crawlerFeet(tableau, slot);
  float crowd = 0;
  for (std::size_t other = slot + 1; other < tableau.world.crawlers.size(); ++other) {
    if (!tableau.world.crawlers[other].defeated) {
      crowd += easeInOut(1.3F - lengthOf(crawlerFeet(tableau, other) - feet) / 0.6F);
    }
  }
  return std::min(crowd, kTallestPiggyback);
}

}  // namespace

Look lookOf(const Crawler& /*crawler*/) {
  return {.depth = Depth::bodies, .presentArea = [](const Tableau& tableau, ThingId id) {
            return inTiles(boxOf(tableau.world.crawlers[tableau.level.slot(id)].body));
          }};
}

void drawThing(const Tableau& tableau, ThingId id, const Crawler& /*crawler*/) {
  const std::size_t slot = tableau.level.slot(id);
  const CrawlerState& crawler = tableau.world.crawlers[slot];
  const Vec2 feet = crawlerFeet(tableau, slot);
  if (crawler.defeated || !tableau.pen.shows(rectAround(feet, 5))) {
    return;
  }
  const auto facing = static_cast<float>(sign(crawler.facing));
  const Pen pen = tableau.pen.at(feet + Vec2{kPiggyback.x * facing, kPiggyback.y} *
                                            crawlersBefore(tableau, slot));
  // Its legs follow the ground covered, so they rest when it does.
  const float stride = feet.x * 2.2F;
  pen.glow({0, -0.3F}, 0.9F, faded(kDeadly, 0.25F));
  for (const float hip : {-0.24F, -0.02F, 0.2F}) {
    const float phase = stride + hip * 2.2F;
    const Vec2 foot{hip * 1.2F - 0.09F * swing(phase + 0.25F),
                    -0.03F - 0.07F * clamp01(swing(phase))};
    pen.line({hip, -0.2F}, foot, 0.08F, rgb(0xd9475c));
  }
  pen.sprite("things/crawler", {-0.47F, -0.74F + 0.012F * swing(2 * stride), 0.94F, 0.7F}, kWhite,
             {.scale = {facing, 1}});
}

}  // namespace yesterself
