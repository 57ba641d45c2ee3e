#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <string>

#include "audio/sound_library.hpp"
#include "audio/turntable.hpp"
#include "signals.hpp"

namespace yesterself {
namespace {

class ThemeMusic : public testing::TestWithParam<std::string> {
 protected:
  MusicScore score = loadSoundLibrary(soundAssets()).scores.at(GetParam());
};

TEST_P(ThemeMusic, LastsAMinuteWithATuneOverAnAccompaniment) {
  EXPECT_GE(score.seconds(), 60);
  EXPECT_GE(std::ranges::count(score.parts, false, &ScorePart::joins), 3);
  std::set<int> pitches;
  std::set<float> lengths;
  for (const ScoreNote& note : score.parts.front().notes) {
    pitches.insert(note.pitch);
    lengths.insert(note.length);
  }
  EXPECT_GE(pitches.size(), 8U);
  EXPECT_GE(lengths.size(), 4U);
}

TEST_P(ThemeMusic, GainsAVoiceForEachPastSelfAndJoinsItsStartWithHeadroom) {
  const auto piece = std::make_shared<const Piece>(renderWhole(score));
  for (int self = 1; self <= 15; ++self) {
    EXPECT_EQ(std::ranges::count(piece->voices, self, &MusicVoice::pastSelves), 1);
  }
  Turntable turntable;
  turntable.put(piece);
  turntable.setPastSelves(15);
  turntable.skip(-2);
  std::vector<float> stereo(std::size_t{8} * Speaker::kSampleRate);
  turntable.mixInto(stereo);
  const auto left = sideOf(stereo, 0);
  EXPECT_GT(peakOf(left), 0.1F);
  EXPECT_LT(peakOf(left), 0.8F);
  // A tail that was cut off would drop to nothing here.
  for (const auto& stem : piece->stems) {
    EXPECT_LT(std::abs(stem.front() - stem.back()),
              150 + 2 * std::abs(stem.back() - stem[stem.size() - 2]));
  }
}

INSTANTIATE_TEST_SUITE_P(Themes, ThemeMusic,
                         testing::Values("echoes", "weight", "clockwork", "stillness", "keepsakes",
                                         "paradox"),
                         [](const auto& theme) { return theme.param; });

}  // namespace
}  // namespace yesterself
