#include "view/particles.hpp"

#include "view/easing.hpp"

namespace yesterself {
namespace {

/// With the pen at the particle. `spent` is the share of its life that is over.
void drawParticle(const Pen& pen, const Burst& burst, float spent, Vec2 way, float luck) {
  const float size = burst.size * (0.55F + 0.45F * luck);
  const float spin = (luck - 0.5F) * 24 * spent + 9 * luck;
  const Colour lasting = faded(burst.colour, 3 * (1 - spent));
  switch (burst.shape) {
    case Burst::Shape::puff:
      pen.disc({}, size * (0.5F + 0.5F * easeOut(2 * spent)), faded(burst.colour, 1 - spent));
      break;
    case Burst::Shape::spark:
      pen.line({}, way * (-4 * size * (1 - spent)), size * (1 - spent / 2), lasting);
      break;
    case Burst::Shape::sparkle: {
      const float grown = size / burst.size * std::min(1.0F, 2 - 2 * spent);
      pen.sprite("effects/sparkle", rectAround({}, 2 * burst.size), lasting,
                 {.scale = {grown, grown}});
      break;
    }
    case Burst::Shape::shard:
      pen.sprite("effects/shard", rectAround({}, 2 * burst.size), lasting,
                 {.angle = spin, .scale = Vec2{1, 1} * (size / burst.size)});
      break;
    case Burst::Shape::confetti: {
      const Vec2 along = rotated({size, 0}, spin);
      const Vec2 across = rotated({0, size * 0.6F * swing(4 * spent + luck)}, spin);
      pen.polygon({along + across, along - across, Vec2{} - along - across, across - along},
                  lasting);
      break;
    }
  }
}

}  // namespace

void drawBurst(const Pen& pen, const Burst& burst, float age, int seed) {
  for (int index = 0; index < burst.count && age >= 0; ++index) {
    const float spent = age / (burst.life * (0.6F + 0.4F * scatter(seed, index, 1)));
    if (spent >= 1) {
      continue;
    }
    // Each has its own slice of the fan, so that a few particles still cover all of it.
    const float slice =
        (static_cast<float>(index) + scatter(seed, index, 2)) / static_cast<float>(burst.count);
    const Vec2 way = clockwise(burst.aim + burst.spread * (slice - 0.5F));
    const float flown =
        burst.reach * (0.35F + 0.65F * scatter(seed, index, 3)) * (0.12F + 0.88F * easeOut(spent));
    drawParticle(pen.at(way * flown + Vec2{0, burst.gravity * age * age / 2}), burst, spent, way,
                 scatter(seed, index, 4));
  }
}

void drawRipple(const Pen& pen, float share, float radius, float thickness, Colour colour) {
  if (share >= 0 && share < 1) {
    pen.ring({}, radius * (0.2F + 0.8F * easeOut(share)), thickness * (1 - share),
             faded(colour, 1.5F * (1 - share)));
  }
}

}  // namespace yesterself
