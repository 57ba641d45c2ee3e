#include "platform/blend.hpp"

#include <algorithm>
#include <cstddef>

namespace yesterself {
namespace {

/// Most of a large picture is all clear or all opaque, which is quick to see a block at a time.
constexpr std::size_t kBlendBlock = 32;

void blendEach(Texel* target, const Texel* source, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    target[i] = laidOver(source[i], target[i]);
  }
}

}  // namespace

void blendRun(std::span<Texel> target, Texel texel) {
  if (alphaOf(texel) == 255) {
    std::ranges::fill(target, texel);
    return;
  }
  for (Texel& under : target) {
    under = laidOver(texel, under);
  }
}

void blendRun(std::span<Texel> target, const Texel* source, Share opacity) {
  if (opacity < kWholeShare) {
    for (std::size_t i = 0; i < target.size(); ++i) {
      target[i] = laidOver(dimmed(source[i], opacity), target[i]);
    }
    return;
  }
  std::size_t done = 0;
  for (; done + kBlendBlock <= target.size(); done += kBlendBlock) {
    Texel any = 0;
    Texel all = ~Texel{0};
    for (std::size_t i = 0; i < kBlendBlock; ++i) {
      any |= source[done + i];
      all &= source[done + i];
    }
    if (alphaOf(all) == 255) {
      std::copy_n(source + done, kBlendBlock, target.data() + done);
    } else if (any != 0) {
      blendEach(target.data() + done, source + done, kBlendBlock);
    }
  }
  blendEach(target.data() + done, source + done, target.size() - done);
}

void stencilRun(std::span<Texel> target, const Texel* mask, Texel texel) {
  for (std::size_t i = 0; i < target.size(); ++i) {
    target[i] = laidOver(dimmed(texel, shareOfAlpha(alphaOf(mask[i]))), target[i]);
  }
}

void drainRun(std::span<Texel> target, Texel tint, Share amount) {
  const Texel wash = dimmed(tint, amount);
  for (Texel& texel : target) {
    const Share luma = (((texel >> 16U) & 0xffU) + ((texel >> 7U) & 0x1feU) + (texel & 0xffU)) / 4;
    texel = (dimmed(texel, kWholeShare - amount) + dimmed(wash, luma)) | 0xff000000U;
  }
}

}  // namespace yesterself
