#include "platform/software/runs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace yesterself {
namespace {

// Four texels at a time, in whatever vector registers the processor has. Left to themselves,
// compilers multiply in 32 bits, at a third of the speed.
using Texels [[gnu::vector_size(16)]] = Texel;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;
constexpr std::size_t kAtOnce = sizeof(Texels) / sizeof(Texel);

Texels loaded(const Texel* first) {
  Texels texels;
  std::memcpy(&texels, first, sizeof texels);
  return texels;
}

void store(Texel* first, Texels texels) { std::memcpy(first, &texels, sizeof texels); }
Texels fourOf(Texel texel) { return Texels{} + texel; }
Halves evenOf(Texels texels) { return std::bit_cast<Halves>(texels) & 0xff; }
Halves oddOf(Texels texels) { return std::bit_cast<Halves>(texels) >> 8; }
Halves inBothHalves(Texels shares) { return std::bit_cast<Halves>(shares | (shares << 16)); }
/// From sums that are 256 times too large.
Texels joined(Halves even, Halves odd) {
  return std::bit_cast<Texels>((even >> 8) | (odd & 0xff00));
}

Texels dimmedFour(Texels texels, Halves shares) {
  return joined(evenOf(texels) * shares, oddOf(texels) * shares);
}

Texels laidOverFour(Texels top, Texels under) {
  return top + dimmedFour(under, inBothHalves(kWholeShare - (top >> 24)));
}

/// Replaces each four of `target` with `change(those, the source's four)`.
template <class Change>
void changeRun(std::span<Texel> target, const Texel* source, Change change) {
  Texel* const first = target.data();
  const std::size_t inFours = target.size() - target.size() % kAtOnce;
  for (std::size_t done = 0; done < inFours; done += kAtOnce) {
    store(first + done, change(loaded(first + done), loaded(source + done)));
  }
  for (std::size_t done = inFours; done < target.size(); ++done) {
    first[done] = change(Texels{first[done]}, Texels{source[done]})[0];
  }
}

/// Most of a large picture is all clear or all opaque, which is quick to see a block at a time.
void blendPlainRun(std::span<Texel> target, const Texel* source) {
  constexpr std::size_t kBlock = 4 * kAtOnce;
  constexpr std::uint64_t kBothAlphas = 0xff000000ff000000U;
  using Pairs = std::array<std::uint64_t, 2>;
  const auto over = [](Texels under, Texels top) { return laidOverFour(top, under); };
  std::size_t done = 0;
  for (; done + kBlock <= target.size(); done += kBlock) {
    const Texel* block = source + done;
    const Texels a = loaded(block);
    const Texels b = loaded(block + kAtOnce);
    const Texels c = loaded(block + 2 * kAtOnce);
    const Texels d = loaded(block + 3 * kAtOnce);
    const auto all = std::bit_cast<Pairs>(a & b & c & d);
    const auto any = std::bit_cast<Pairs>(a | b | c | d);
    if ((all[0] & all[1] & kBothAlphas) == kBothAlphas) {
      std::memcpy(target.data() + done, block, kBlock * sizeof(Texel));
    } else if ((any[0] | any[1]) != 0) {
      changeRun(target.subspan(done, kBlock), block, over);
    }
  }
  changeRun(target.subspan(done), source + done, over);
}

}  // namespace

void blendRun(std::span<Texel> target, Texel texel) {
  if (alphaOf(texel) == 255) {
    std::ranges::fill(target, texel);
    return;
  }
  changeRun(target, target.data(),
            [top = fourOf(texel)](Texels under, Texels) { return laidOverFour(top, under); });
}

void blendRun(std::span<Texel> target, const Texel* source, Texel tint) {
  if (tint == kWhiteTexel) {
    blendPlainRun(target, source);
    return;
  }
  const Halves even = evenOf(fourOf(tint)) + 1;
  const Halves odd = oddOf(fourOf(tint)) + 1;
  changeRun(target, source, [=](Texels under, Texels top) {
    return laidOverFour(joined(evenOf(top) * even, oddOf(top) * odd), under);
  });
}

void mixRuns(std::span<Texel> target, const Texel* from, const Texel* to, Share share) {
  const Halves taken = inBothHalves(fourOf(share));
  const Halves left = inBothHalves(fourOf(kWholeShare - share));
  std::copy_n(from, target.size(), target.begin());
  changeRun(target, to, [=](Texels a, Texels b) {
    return joined(evenOf(a) * left + evenOf(b) * taken + 0x80,
                  oddOf(a) * left + oddOf(b) * taken + 0x80);
  });
}

void drainRun(std::span<Texel> target, Texel tint, Share amount) {
  const Texels wash = fourOf(dimmed(tint, amount));
  const Halves kept = inBothHalves(fourOf(kWholeShare - amount));
  changeRun(target, target.data(), [=](Texels texels, Texels) {
    const Texels grey = (((texels >> 16) & 0xff) + ((texels >> 7) & 0x1fe) + (texels & 0xff)) >> 2;
    const Halves light = inBothHalves(grey);
    return joined(evenOf(texels) * kept + evenOf(wash) * light + 0x80,
                  oddOf(texels) * kept + oddOf(wash) * light + 0x80) |
           0xff000000U;
  });
}

}  // namespace yesterself
