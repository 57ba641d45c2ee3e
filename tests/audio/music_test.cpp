#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "audio/signals.hpp"
#include "audio/sound_library.hpp"
#include "audio/source_line.hpp"

namespace yesterself {
namespace {

MusicScore scoreNamed(const std::string& name) {
  return parseScore(readSource(soundAssets() / "music" / (name + ".score")),
                    loadSoundLibrary(soundAssets()).instruments);
}

class OwnMusic : public testing::TestWithParam<std::string> {
 protected:
  MusicScore score = scoreNamed(GetParam());
};

/// A fourth up and then two steps, which may be major or minor.
bool hasTheTownsOpening(const ScorePart& part) {
  for (std::size_t at = 0; at + 3 < part.notes.size(); ++at) {
    const auto rise = [&](std::size_t note) {
      return part.notes[at + note].pitch - part.notes[at].pitch;
    };
    if (rise(1) == 5 && rise(2) == 7 && (rise(3) == 8 || rise(3) == 9)) {
      return true;
    }
  }
  return false;
}

TEST_P(OwnMusic, LastsAboutThreeMinutesInSectionsAndQuotesTheTown) {
  EXPECT_NEAR(score.seconds(), 180, 15);
  EXPECT_GE(score.instruments.size(), 12U);
  EXPECT_EQ(std::ranges::count(score.parts, true, &ScorePart::joins), 4);
  std::set<float> dynamics;
  for (const ScorePart& part : score.parts) {
    dynamics.insert(part.notes.at(0).loudness);
  }
  EXPECT_GE(dynamics.size(), 4U);
  EXPECT_TRUE(std::ranges::any_of(score.parts, hasTheTownsOpening));
}

TEST_P(OwnMusic, IsFullWithHeadroomAndFitsInABrowser) {
  const Piece piece = performed(score).finish();
  std::size_t samples = 0;
  for (const Recording& recording : piece.recordings) {
    samples += recording.size();
  }
  EXPECT_LT(2 * samples, std::size_t{26} << 20U);
  for (int self = 0; self < 16; ++self) {
    EXPECT_EQ(std::ranges::count(piece.voices, self, &MusicVoice::pastSelves), 1);
  }

  // A moment of every second, with two past selves, at the volume that a new player has.
  constexpr float kDefaultVolume = 0.8F * 0.7F;
  double power = 0;
  for (int at = 0; at < piece.length; at += piece.rate) {
    std::vector<float> stereo(1024);
    for (const MusicVoice& voice : std::span(piece.voices).first(3)) {
      addVoice(piece, voice, at, stereo);
    }
    ASSERT_LT(kDefaultVolume * peakOf(stereo), 0.8F) << at / piece.rate;
    for (const float sample : stereo) {
      power += std::pow(kDefaultVolume * sample, 2) / 512 * piece.rate / piece.length;
    }
  }
  EXPECT_NEAR(10 * std::log10(power), -18, 1.5);
}

INSTANTIATE_TEST_SUITE_P(Pieces, OwnMusic,
                         testing::Values("town", "echoes", "weight", "clockwork", "stillness",
                                         "keepsakes", "paradox", "palimpsest", "ebb", "rounds",
                                         "sustain", "alibi", "waking"),
                         [](const auto& piece) { return piece.param; });

}  // namespace
}  // namespace yesterself
