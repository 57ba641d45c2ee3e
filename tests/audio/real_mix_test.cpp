// The whole soundtrack as a device gets it, captured by SDL's disk driver.

#include <SDL.h>
#include <gmock/gmock.h>

#include <chrono>
#include <fstream>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <thread>

#include "audio/soundtrack.hpp"
#include "audio/source_line.hpp"
#include "signals.hpp"

namespace yesterself {
namespace {

constexpr Listener kWholeRoom{.left = tileEdge(0), .right = tileEdge(32), .live = SelfId{0}};

std::string readPlainFile(const std::string& path) { return readBytes(path); }

class RealMix : public testing::Test {
 protected:
  void SetUp() override {
    // The game's own sounds, and a piece whose every moment is known: four rising tones.
    std::filesystem::create_directories(folder);
    for (const char* name : {"sounds", "music"}) {
      std::filesystem::copy(soundAssets() / name, folder / name);
    }
    std::ofstream(folder / "music" / "rising.score")
        << "tempo 240\nmetre 4/4\nchord A A3\nbars A A A A\n"
           "part glass gain 1 pan 0\nA4:8 | C5:8 | E5:8 | G5:8\n";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", capture.string().c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    soundtrack.emplace(folder, readPlainFile);
    ASSERT_TRUE(soundtrack->audible());
  }

  void TearDown() override {
    soundtrack.reset();
    std::filesystem::remove_all(folder);
  }

  void start(std::string_view theme) {
    soundtrack->choosePiece(theme);
    while (soundtrack->work()) {
    }
  }

  /// The next stretch of the mix, in stereo.
  std::vector<float> record(double seconds, const std::function<void()>& frame = [] {}) const {
    constexpr std::size_t kFrameBytes = 2 * sizeof(float);
    const auto from = std::filesystem::file_size(capture) / kFrameBytes * kFrameBytes;
    std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * Speaker::kSampleRate));
    const std::size_t bytes = stereo.size() * sizeof(float);
    do {
      frame();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } while (std::filesystem::file_size(capture) < from + bytes);
    std::ifstream file(capture, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(from));
    file.read(reinterpret_cast<char*>(stereo.data()), static_cast<std::streamsize>(bytes));
    return stereo;
  }

  std::filesystem::path folder = std::filesystem::path(testing::TempDir()) /
                                 ("yesterself-mix-" + std::to_string(std::random_device{}()));
  std::filesystem::path capture = folder / "mix.raw";
  std::optional<Soundtrack> soundtrack;
};

/// How many tones of the rising piece a recording goes up, less how many it goes down.
int tonesRisen(Samples stereo) {
  constexpr std::size_t kWindow = Speaker::kSampleRate / 20;
  const auto left = sideOf(stereo, 0);
  int risen = 0;
  std::optional<int> last;
  for (std::size_t at = 0; at + kWindow <= left.size(); at += 4 * kWindow) {
    std::vector<double> strengths;
    for (const int note : {69, 72, 76, 79}) {
      strengths.push_back(strengthAt(Samples(left).subspan(at, kWindow), hertzOf(note)));
    }
    const auto tone = static_cast<int>(std::ranges::max_element(strengths) - strengths.begin());
    const int step = (tone - last.value_or(tone) + 4) % 4;
    risen += static_cast<int>(step == 1) - static_cast<int>(step == 3);
    last = tone;
  }
  return risen;
}

TEST_F(RealMix, NeverClipsWithSixteenSelvesDoingEverything) {
  start("rising");
  Events events;
  for (std::size_t kind = 0; kind < kEventNames.size(); ++kind) {
    for (std::uint8_t self = 0; self < 16; ++self) {
      events.push_back({.kind = static_cast<EventKind>(kind),
                        .at = {tileEdge(16), {}},
                        .self = SelfId{self},
                        .speed = 5_px});
    }
  }
  const float peak = peakOf(record(4, [&] {
    soundtrack->follow(0_ticks, 1, 15);
    soundtrack->hear(events, kWholeRoom);
  }));
  EXPECT_GT(peak, 0.3F);
  EXPECT_LT(peak, 0.95F);
}

TEST_F(RealMix, JoinsItsLoopWithoutAClickOrAGap) {
  start("rising");
  record(2);
  const auto left = sideOf(record(5), 0);
  EXPECT_LT(steepestStep(left), 0.15F * peakOf(left));
  for (std::size_t at = 0; at + 480 <= left.size(); at += 480) {
    ASSERT_GT(peakOf(Samples(left).subspan(at, 480)), 0.01F);
  }
}

TEST_F(RealMix, RunsBackwardsInARewind) {
  start("rising");
  record(2);
  EXPECT_GE(tonesRisen(record(5)), 4);
  soundtrack->follow(5_seconds, -1, 0);
  record(1);
  EXPECT_LE(tonesRisen(record(5)), -4);
}

TEST_F(RealMix, PlaysAPacksOggOrScoreAndWarnsOfOneThatIsBroken) {
  std::ofstream(folder / "broken.ogg") << "RIFF";
  start((folder / "broken.ogg").string());
  EXPECT_THAT(soundtrack->takeWarnings(),
              testing::ElementsAre(testing::HasSubstr("broken.ogg: this is not Ogg Vorbis")));
  for (const auto& music : {oggSample("rising"), folder / "music" / "rising.score"}) {
    start(music.string());
    record(2);
    EXPECT_GE(tonesRisen(record(5)), 4) << music;
  }
}

TEST_F(RealMix, PansAnEffect) {
  const Events jump{{.kind = EventKind::jumped, .self = SelfId{0}}};
  const auto stereo = record(0.5, [&] { soundtrack->hear(jump, kWholeRoom); });
  EXPECT_GT(peakOf(sideOf(stereo, 0)), 1.3F * peakOf(sideOf(stereo, 1)));
}

TEST_F(RealMix, EffectsAreSilentInASeekOrARewind) {
  const Events blast{{.kind = EventKind::exploded}};
  const auto seeking = [&] {
    soundtrack->seek(1_seconds);
    soundtrack->follow(1_seconds, 1, 0);
    soundtrack->hear(blast, kWholeRoom);
  };
  const auto rewinding = [&] {
    soundtrack->follow(1_seconds, -1, 0);
    soundtrack->hear(blast, kWholeRoom);
  };
  EXPECT_EQ(peakOf(record(0.5, seeking)), 0);
  EXPECT_EQ(peakOf(record(0.5, rewinding)), 0);
}

TEST_F(RealMix, VolumesOfZeroAreSilent) {
  soundtrack->setVolumes({.music = 0, .effects = 0});
  record(0.5);
  start("rising");
  EXPECT_EQ(peakOf(record(2, [&] { soundtrack->play(Cue::confirm); })), 0);
}

void announce(SDL_EventType change, Uint32 device) {
  SDL_Event event{};
  event.adevice = {.type = change, .which = device};
  SDL_PushEvent(&event);
}

TEST_F(RealMix, FollowsADeviceThatGoesAndOneThatComes) {
  start("rising");
  SDL_AudioDeviceID open = 1;
  while (SDL_GetAudioDeviceStatus(open) != SDL_AUDIO_PLAYING) {
    ++open;
  }
  SDL_setenv("SDL_DISKAUDIOFILE", (folder / "no" / "device").string().c_str(), 1);
  announce(SDL_AUDIODEVICEREMOVED, open);
  soundtrack->work();
  ASSERT_FALSE(soundtrack->audible());
  soundtrack->play(Cue::confirm);

  capture = folder / "second.raw";
  SDL_setenv("SDL_DISKAUDIOFILE", capture.string().c_str(), 1);
  announce(SDL_AUDIODEVICEADDED, 0);
  soundtrack->work();
  ASSERT_TRUE(soundtrack->audible());
  EXPECT_GE(tonesRisen(record(6)), 4);
}

TEST_F(RealMix, AMissingFileIsSilenceAndAWarningAndTheRestPlays) {
  soundtrack.reset();
  std::filesystem::remove(folder / "sounds" / "interface.sounds");
  std::filesystem::remove(folder / "music" / "echoes.score");
  soundtrack.emplace(folder, readPlainFile);
  start("echoes");
  EXPECT_THAT(soundtrack->takeWarnings(),
              testing::ElementsAre(testing::HasSubstr("interface.sounds"),
                                   testing::HasSubstr("echoes.score")));
  EXPECT_EQ(peakOf(record(0.5, [&] { soundtrack->play(Cue::confirm); })), 0);
  const Events blast{{.kind = EventKind::exploded}};
  EXPECT_GT(peakOf(record(0.5, [&] { soundtrack->hear(blast, kWholeRoom); })), 0.05F);
}

TEST(NoSoundCard, EverythingWorksAndNothingIsRendered) {
  SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
  Soundtrack soundtrack(soundAssets(), readPlainFile);
  EXPECT_FALSE(soundtrack.audible());
  soundtrack.setVolumes({.music = 0.25F, .effects = 7});
  EXPECT_EQ(soundtrack.volumes(), (Volumes{.music = 0.25F, .effects = 1}));
  soundtrack.choosePiece("echoes");
  soundtrack.seek(3_seconds);
  soundtrack.drift();
  soundtrack.follow(4_seconds, 1, 2);
  soundtrack.hear(Events(1), kWholeRoom);
  soundtrack.play(Cue::medal);
  EXPECT_FALSE(soundtrack.work());
}

}  // namespace
}  // namespace yesterself
