#include "audio/turntable.hpp"

#include <gtest/gtest.h>

#include <memory>

#include "signals.hpp"

namespace yesterself {
namespace {

/// Eight seconds: A4, C5, E5 and G5, with A3 for the first past self.
std::shared_ptr<const Piece> fourTones() {
  const SourceLines lines = splitSource(
      "tempo 120\nmetre 4/4\nchord A A3\nbars A A A A\n"
      "part tone gain 0.4 pan 0\nA4:8 | C5:8 | E5:8 | G5:8\nself tone gain 0.4 pan 0\n1:8",
      "tones");
  return std::make_shared<const Piece>(
      performed(parseScore(lines, {{"tone", {{.attack = 0.05F, .decay = 60}}}})).finish());
}

class TurntableTest : public testing::Test {
 protected:
  void SetUp() override {
    turntable.put(fourTones());
    listen(1);
  }

  /// The last tenth of a second of it.
  std::vector<float> listen(double seconds) {
    std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * Speaker::kSampleRate));
    turntable.mixInto(stereo);
    heard.insert(heard.end(), stereo.begin(), stereo.end());
    return sideOf(Samples(stereo).last(Speaker::kSampleRate / 5), 0);
  }

  static constexpr double kClear = 0.04;
  Turntable turntable;
  std::vector<float> heard;
};

TEST_F(TurntableTest, SlowMotionIsLower) {
  turntable.setRate(0.5);
  EXPECT_GT(strengthAt(listen(0.3), 220), kClear);
}

TEST_F(TurntableTest, NeverRunsFasterThanDouble) {
  turntable.setRate(8);
  EXPECT_GT(strengthAt(listen(0.3), 880), kClear);
}

TEST_F(TurntableTest, RunsBackwardsThroughTheStartIntoTheEnd) {
  turntable.setRate(-1);
  EXPECT_GT(strengthAt(listen(2), hertzOf(79)), kClear);
}

TEST_F(TurntableTest, IsSilentWhileStoppedAndGoesOnFromThere) {
  turntable.setRate(0);
  EXPECT_EQ(peakOf(listen(2)), 0);
  turntable.setRate(1);
  EXPECT_GT(strengthAt(listen(0.3), 440), kClear);
}

TEST_F(TurntableTest, APastSelfBringsAVoiceIn) {
  EXPECT_LT(strengthAt(listen(0.1), 220), kClear / 10);
  turntable.setPastSelves(1);
  EXPECT_GT(strengthAt(listen(0.7), 220), kClear);
}

TEST_F(TurntableTest, SkipsAddUpAndNoChangeClicks) {
  for (int i = 0; i < 3; ++i) {
    turntable.skip(1.137);
    listen(0.1);
  }
  EXPECT_GT(strengthAt(listen(0.3), hertzOf(76)), kClear);
  turntable.setVolume(0.3F);
  turntable.setRate(-1);
  listen(0.3);
  turntable.put(nullptr);
  EXPECT_EQ(peakOf(listen(1)), 0);
  EXPECT_LT(steepestStep(sideOf(heard, 0)), 0.02F);
}

}  // namespace
}  // namespace yesterself
