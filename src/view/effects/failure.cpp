#include "view/effects.hpp"
#include "view/particles.hpp"

namespace yesterself {
namespace {

bool isParadox(const Failure& failure) { return failure.kind != FailureKind::dead; }

Pen penAtFailure(const Tableau& tableau, const Failure& failure) {
  return tableau.pen.at(feetOf(tableau.scene, failure.self) - Vec2{0, 0.5F});
}

/// Cracks as in a pane of glass. They stay for as long as time is stopped.
void drawCracksInTime(const Pen& pen, float grown, int seed) {
  constexpr int kCracks = 9;
  constexpr int kKinks = 4;
  const auto kink = [&](int crack, int step) {
    const int which = crack % kCracks;
    const float turns = (static_cast<float>(which) + 0.5F * scatter(seed, which, step)) / kCracks;
    const float length = grown * (2 + 2 * scatter(seed, which, -1));
    return clockwise(turns) * (0.6F + length * static_cast<float>(step) / kKinks);
  };
  for (int crack = 0; crack < kCracks; ++crack) {
    pen.polygon({kink(crack, 0), kink(crack, 1 + crack % 2), kink(crack + 1, 1)},
                faded(kParadoxGlow, 0.1F + 0.2F * scatter(seed, crack, -2)));
    pen.line(kink(crack, 1 + crack % 2), kink(crack + 1, 1), 0.025F, faded(kParadoxGlow, 0.7F));
    for (int step = 0; step < kKinks; ++step) {
      const float near = 1 - static_cast<float>(step) / kKinks;
      pen.line(kink(crack, step), kink(crack, step + 1), 0.015F + 0.06F * near,
               faded(mix(kParadoxGlow, kWhite, 0.6F * near), 0.3F + 0.7F * near));
    }
  }
}

void drawWreckage(const Pen& pen, Colour shell, float age, int seed) {
  constexpr int kSmokePuffs = 5;
  pen.glow({}, 1.9F, faded(kDeadly, 0.55F));
  for (int puff = 0; puff < kSmokePuffs; ++puff) {
    const float risen = easeOut(age / 1.6F) * static_cast<float>(puff + 1) / kSmokePuffs;
    pen.disc({0.14F * swing(1.2F * risen), -0.5F - 1.3F * risen}, 0.08F + 0.16F * risen,
             faded(kSteel, 0.6F - 0.45F * risen));
  }
  drawRipple(pen, age / 0.5F, 2.4F, 0.25F, kDeadly);
  Burst burst{.shape = Burst::Shape::spark,
              .colour = kGold,
              .count = 16,
              .life = 0.6F,
              .reach = 2.8F,
              .size = 0.09F};
  drawBurst(pen, burst, age, seed);
  burst = {Burst::Shape::shard, shell, 9, 1.2F, 2.6F, 0.16F, 0, 0.5F, 9};
  drawBurst(pen, burst, age, seed);
}

}  // namespace

void drawFailureWash(const Tableau& tableau) {
  if (const auto& failure = tableau.world.failure) {
    Canvas& canvas = tableau.pen.canvas();
    canvas.drain(canvas.clip(), isParadox(*failure) ? rgb(0xa070e0) : rgb(0x8c8ca8),
                 0.3F + 0.25F * easeOut(tableau.scene.overtime / 0.5F));
  }
}

void drawFailureMarks(const Tableau& tableau) {
  const auto& failure = tableau.world.failure;
  if (!failure) {
    return;
  }
  const Pen pen = penAtFailure(tableau, *failure);
  const float age = tableau.scene.overtime;
  const int seed = failure->tick.count;
  if (isParadox(*failure)) {
    pen.glow({}, 3.2F, faded(kParadoxGlow, 0.35F + 0.4F * tableau.flash(age, 0.5F)));
    drawCracksInTime(pen, 0.6F + 0.4F * easeOut(age / 0.3F), seed);
    drawRipple(pen, age / 0.9F, 8, 0.2F, kParadoxGlow);
  }
  if (tableau.world.self(failure->self).presence == Presence::dead) {
    drawWreckage(pen, isParadox(*failure) ? selfColour(failure->self) : kLiveShell, age, seed);
  }
}

void drawParadoxTears(const Tableau& tableau) {
  constexpr int kTears = 7;
  const auto& failure = tableau.world.failure;
  const ViewOptions& options = tableau.scene.options;
  if (!failure || !isParadox(*failure) || options.reducedMotion || options.reducedFlashing) {
    return;
  }
  const Pen pen = penAtFailure(tableau, *failure);
  const float strength = fadeOver(tableau.scene.overtime, 0.9F);
  const int frame = floorInt(tableau.scene.overtime * 12);
  for (int tear = 0; tear < kTears; ++tear) {
    const Vec2 middle{0, 3 * (scatter(frame, tear, 1) - 0.5F)};
    const Rect band = pen.toPixels(rectAround(middle, 8, 0.06F + 0.14F * scatter(frame, tear, 2)));
    pen.canvas().slide(band, nearestInt(band.w * 0.06F * strength * (scatter(frame, tear) - 0.5F)));
  }
}

}  // namespace yesterself
