#pragma once

#include <cstdint>

#include "view/pen.hpp"

namespace yesterself {

/// Particles thrown from one place at one moment. Where each is follows from the burst's age alone,
/// so a burst runs backwards as well as forwards.
struct Burst {
  enum class Shape : std::uint8_t { puff, spark, sparkle, shard, confetti };

  Shape shape = Shape::puff;
  Colour colour = kWhite;
  int count = 8;
  float life = 0.5F;  ///< Seconds, of the longest-lived.
  float reach = 1;    ///< Tiles that the fastest flies before the air stops it.
  float size = 0.1F;  ///< The radius of the largest, in tiles.
  float aim = 0;      ///< Turns clockwise from straight up.
  float spread = 1;   ///< Turns that the fan covers.
  float gravity = 0;  ///< Tiles a second squared. Negative rises.
};

/// From the pen's origin. Bursts with different seeds scatter differently.
void drawBurst(const Pen& pen, const Burst& burst, float age, int seed);
/// A ring that spreads from the pen's origin and thins away as `share` goes from 0 to 1.
void drawRipple(const Pen& pen, float share, float radius, float thickness, Colour colour);

}  // namespace yesterself
