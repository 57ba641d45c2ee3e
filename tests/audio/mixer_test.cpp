#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "signals.hpp"

namespace yesterself {
namespace {

float mixForSeconds(Mixer& mixer, int seconds) {
  float peak = 0;
  for (int block = 0; block < seconds * 50; ++block) {
    std::array<float, 2 * Speaker::kSampleRate / 50> stereo{};
    mixer.mixInto(stereo);
    peak = std::max(peak, peakOf(stereo));
  }
  return peak;
}

std::shared_ptr<const Piece> steadyPiece() {
  return std::make_shared<const Piece>(
      Piece{.length = 8,
            .recordings = {{900, 900, 900, 900, -900, -900, -900, -900}},
            .layers = {{.notes = {{.length = 8, .gain = 1e-4F}}, .longest = 8}},
            .voices = {MusicVoice{}}});
}

TEST(Mixer, OnlyTheGamesThreadFreesAPiece) {
  Mixer mixer;
  std::shared_ptr<const Piece> piece = steadyPiece();
  const std::weak_ptr<const Piece> watched = piece;
  mixer.put(std::move(piece));
  EXPECT_GT(mixForSeconds(mixer, 1), 0.01F);
  mixer.put(nullptr);
  mixForSeconds(mixer, 2);
  EXPECT_FALSE(watched.expired());
  mixer.tidy();
  EXPECT_TRUE(watched.expired());
}

TEST(Mixer, TheLastPieceChosenWhileTheDeviceStalledIsPlayed) {
  Mixer mixer;
  for (int choice = 0; choice < 100; ++choice) {
    mixer.put(nullptr);
  }
  mixer.put(steadyPiece());
  mixForSeconds(mixer, 1);
  mixer.tidy();
  EXPECT_GT(mixForSeconds(mixer, 1), 0.01F);
}

TEST(Mixer, ANewClipReplacesTheOldestWhenEveryChannelIsBusy) {
  const std::vector<float> silent(std::size_t{4} * Speaker::kSampleRate);
  const std::vector<float> loud(100, 0.5F);
  Mixer mixer;
  for (std::size_t clip = 0; clip < Mixer::kChannels; ++clip) {
    mixer.play(silent, 1, 0);
  }
  EXPECT_EQ(mixForSeconds(mixer, 1), 0);
  mixer.play(loud, 1, 0);
  EXPECT_GT(mixForSeconds(mixer, 1), 0.3F);
}

}  // namespace
}  // namespace yesterself
