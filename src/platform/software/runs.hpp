#pragma once

#include <span>

#include "platform/texel.hpp"

// The loops that nearly every pixel goes through. A source is as long as its target.

namespace yesterself {

void blendRun(std::span<Texel> target, Texel texel);
/// Each of the source's texels is first multiplied by `tint`.
void blendRun(std::span<Texel> target, const Texel* source, Texel tint);
/// As `between` does.
void mixRuns(std::span<Texel> target, const Texel* from, const Texel* to, Share share);
/// For opaque texels.
void drainRun(std::span<Texel> target, Texel tint, Share amount);

}  // namespace yesterself
