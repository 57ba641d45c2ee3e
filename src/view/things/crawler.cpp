#include "view/things.hpp"

namespace yesterself {

void drawThing(const Tableau& tableau, ThingId id, const Crawler& /*crawler*/) {
  const std::size_t slot = tableau.level.slot(id);
  const CrawlerState& crawler = tableau.world.crawlers[slot];
  const Vec2 feet = tableau.between(tableau.scene.before.crawlers[slot].body.feet,
                                    tableau.scene.after.crawlers[slot].body.feet);
  const Pen pen = tableau.pen.at(feet);
  if (crawler.defeated) {
    return;
  }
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
             {.scale = {static_cast<float>(sign(crawler.facing)), 1}});
}

}  // namespace yesterself
