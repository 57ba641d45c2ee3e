#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "platform/image.hpp"

namespace yesterself {

/// How far two pictures may differ. A pixel's difference is that of its worst channel.
struct Tolerance {
  double mean = 0;
  int visible = 0;          ///< A pixel that differs by more than this stands out,
  double visibleShare = 0;  ///< and only such a share of them may.
};

/// On failure, both pictures are written to the temporary folder under `name`.
inline ::testing::AssertionResult looksLike(const Image& actual, const Image& wanted,
                                            const Tolerance& tolerance, const std::string& name) {
  double total = 0;
  double visible = 0;
  for (int y = 0; y < actual.height() && actual.size() == wanted.size(); ++y) {
    const Texel* first = actual.row(y).data();
    const Texel* second = wanted.row(y).data();
    for (int x = 0, width = actual.width(); x < width; ++x) {
      int worst = 0;
      for (int shift = 0; shift < 24 && first[x] != second[x]; shift += 8) {
        const int gap = std::abs(static_cast<int>((first[x] >> shift) & 0xffU) -
                                 static_cast<int>((second[x] >> shift) & 0xffU));
        worst = gap > worst ? gap : worst;
      }
      total += worst;
      visible += worst > tolerance.visible ? 1 : 0;
    }
  }
  const double pixels = 1.0 * actual.width() * actual.height();
  if (actual.size() == wanted.size() && total / pixels <= tolerance.mean &&
      visible / pixels <= tolerance.visibleShare) {
    return ::testing::AssertionSuccess();
  }
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  std::ofstream(folder / (name + ".png"), std::ios::binary) << pngBytes(actual);
  std::ofstream(folder / (name + ".wanted.png"), std::ios::binary) << pngBytes(wanted);
  return ::testing::AssertionFailure()
         << name << " differs by " << total / pixels << " on average, and visibly in " << visible
         << " of " << pixels << " pixels: see " << folder / (name + ".png");
}

}  // namespace yesterself
