#include "audio/synth.hpp"

#include <gtest/gtest.h>

#include <set>

#include "audio/cue.hpp"
#include "audio/sound_library.hpp"
#include "signals.hpp"
#include "sim/event.hpp"

namespace yesterself {
namespace {

TEST(Synth, EveryPitchedWaveIsInTune) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::saw, Wave::square, Wave::pluck}) {
    const auto tone = synthesise({{.wave = wave, .decay = 20}}, {880, 0.3F}, Speaker::kSampleRate);
    EXPECT_GT(strengthAt(tone, 880), 2 * strengthAt(tone, 877)) << indexOf(wave);
    EXPECT_GT(strengthAt(tone, 880), 2 * strengthAt(tone, 883)) << indexOf(wave);
  }
}

TEST(Synth, ALowPassFilterTakesTheHighsAway) {
  const auto bright = synthesise({{.wave = Wave::saw}}, {200}, Speaker::kSampleRate);
  const auto dull = synthesise({{.wave = Wave::saw, .low = 400}}, {200}, Speaker::kSampleRate);
  EXPECT_GT(strengthAt(dull, 200), strengthAt(bright, 200) * 0.8);
  EXPECT_LT(strengthAt(dull, 4000), strengthAt(bright, 4000) / 20);
}

TEST(Effects, EveryEventAndCueHasItsOwnAudibleSoundThatEndsInSilence) {
  std::set<std::vector<float>> sounds;
  for (const Patch& effect : loadSoundLibrary(soundAssets()).effects) {
    SCOPED_TRACE(sounds.size());
    const auto sound = synthesise(effect, {}, Speaker::kSampleRate);
    EXPECT_GT(peakOf(sound), 0.03F);
    EXPECT_LT(peakOf(sound), 0.9F);
    EXPECT_LT(std::abs(sound.front()), 0.01F);
    EXPECT_LT(std::abs(sound.back()), 0.0001F);
    sounds.insert(sound);
  }
  EXPECT_EQ(sounds.size(), kEventNames.size() + kCueNames.size());
}

}  // namespace
}  // namespace yesterself
