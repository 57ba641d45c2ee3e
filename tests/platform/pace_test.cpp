#include <gtest/gtest.h>

#include <chrono>

#include "platform/software/coarseness.hpp"
#include "platform/window.hpp"

namespace yesterself {
namespace {

using namespace std::chrono_literals;

/// The factor after so many frames, each of which would take `whole` at the window's full size.
int factorAfter(Coarseness& coarseness, int frames, PixelSize window, Coarseness::Seconds whole) {
  for (int frame = 0; frame < frames; ++frame) {
    coarseness.record(window, whole / (coarseness.factor() * coarseness.factor()));
  }
  return coarseness.factor();
}

TEST(Coarseness, GrowsUntilFramesAreInTimeAndShrinksWhenTheyAreEasy) {
  Coarseness coarseness;
  EXPECT_EQ(factorAfter(coarseness, 2000, {3840, 2160}, 30ms), 2);
  EXPECT_EQ(factorAfter(coarseness, 2000, {3840, 2160}, 100ms), 3);
  EXPECT_EQ(factorAfter(coarseness, 2000, {3840, 2160}, 5ms), 1);
}

TEST(Coarseness, BearsAShortSlowSpell) {
  Coarseness coarseness;
  for (int spell = 0; spell < 5; ++spell) {
    EXPECT_EQ(factorAfter(coarseness, 40, {1920, 1080}, 50ms), 1);
    factorAfter(coarseness, 60, {1920, 1080}, 6ms);
  }
}

TEST(Coarseness, LeavesTextLargeEnoughToRead) {
  Coarseness coarseness;
  EXPECT_EQ(factorAfter(coarseness, 2000, {1920, 1080}, 1s), 2);
  EXPECT_EQ(factorAfter(coarseness, 1, {1280, 720}, 1s), 1);
}

TEST(FramePeriod, FollowsTheDisplayAndNeverHoldsBackItsSync) {
  for (const int rate : {30, 60, 144, 240, 500}) {
    EXPECT_NEAR(1s / std::chrono::duration<double>(framePeriodFor(rate, false)), rate, 0.1);
    // A display's true rate may be up to a hertz above the whole number that it gives.
    EXPECT_LT(framePeriodFor(rate, true) * (rate + 1), 1s);
  }
  EXPECT_EQ(framePeriodFor(0, false), framePeriodFor(60, false));
}

}  // namespace
}  // namespace yesterself
