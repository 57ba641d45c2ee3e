#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "audio/signals.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/zip.hpp"
#include "game/launch.hpp"
#include "rig.hpp"
#include "support/devices.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

/// The game with a sound card that is a file, on the first level of a zip with its own music.
class PackMusic : public ::testing::Test, public Rig {
 protected:
  ~PackMusic() override {
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "no-sound-card", SDL_HINT_OVERRIDE);
  }

  void playWith(const std::string& name, const std::string& bytes) {
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", pathText(scratch() / "mix.raw").c_str(), 1);
    const std::filesystem::path zip = scratch() / "pack.zip";
    ASSERT_FALSE(
        writeFile(zip, zipBytes({{"a.json", hopLevelText("Hop")},
                                 {"pack.json", R"({"theme": "themes/own"})"},
                                 {"themes/own/theme.json", R"({"music": ")" + name + "\"}"},
                                 {"themes/own/" + name, bytes}})));
    launch();
    ASSERT_EQ(describe(openToPlay(context(), zip)), "");
    await("play");
  }

  /// The left side of the last tenth of a second, or less.
  std::vector<float> lastHeard() const {
    const std::string bytes = readFile(scratch() / "mix.raw").value.value();
    std::vector<float> stereo(bytes.size() / 8 * 2);
    std::copy_n(bytes.data(), stereo.size() * 4, reinterpret_cast<char*>(stereo.data()));
    return sideOf(Samples(stereo).last(std::min<std::size_t>(stereo.size(), 9600)), 0);
  }
};

TEST_F(PackMusic, AnOggInAZipIsHeard) {
  playWith("tone.ogg", readFile(oggSample("mono")).value.value());
  double strength = 0;
  for (int tries = 0; tries < 1000 && !(strength > 0.1); ++tries) {
    frame();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    strength = strengthAt(lastHeard(), 440);
  }
  EXPECT_GT(strength, 0.1);
  EXPECT_EQ(toasts(), "");
}

TEST_F(PackMusic, AMistakeInAScoreIsShownWithItsLineAndPlayGoesOn) {
  playWith("tune.score", "tempo 90\nmetre 5/5");
  wait(0.5F);
  EXPECT_THAT(toasts(), ::testing::HasSubstr("tune.score:2: expected a metre"));
  EXPECT_EQ(screen(), "play");
}

}  // namespace
}  // namespace yesterself
