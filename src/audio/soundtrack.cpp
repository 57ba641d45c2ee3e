#include "audio/soundtrack.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "audio/mixer.hpp"
#include "audio/piece.hpp"
#include "audio/sound_library.hpp"
#include "audio/synth.hpp"
#include "platform/speaker.hpp"

namespace yesterself {
namespace {

constexpr std::chrono::milliseconds kRenderingSlice{3};

}  // namespace

struct Soundtrack::Parts {
  SoundLibrary library;
  std::vector<std::vector<float>> clips;  ///< The effects, once there is a device to play them on.
  Volumes volumes;
  std::string theme;
  std::optional<PieceRenderer> renderer;
  Ticks now;
  bool rewinding = false;
  int silentFrames = 0;

  Mixer mixer;
  /// Last, so that it stops before what it calls is gone.
  Speaker speaker{[this](std::span<float> stereo) { mixer.mixInto(stereo); }};

  void followDevices() {
    speaker.followDevices();
    if (speaker.connected() && clips.empty()) {
      for (const Patch& effect : library.effects) {
        clips.push_back(synthesise(effect, {}, Speaker::kSampleRate));
      }
    }
  }

  void playEffect(std::size_t effect, float gain, float pan) {
    if (speaker.connected()) {
      mixer.play(clips[effect], gain * volumes.effects, pan);
    }
  }
};

Soundtrack::Soundtrack(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>()) {
  parts_->library = loadSoundLibrary(assets);
  parts_->followDevices();
}

Soundtrack::~Soundtrack() = default;

bool Soundtrack::audible() const { return parts_->speaker.connected(); }

std::vector<std::string> Soundtrack::takeWarnings() {
  return std::exchange(parts_->library.warnings, {});
}

Volumes Soundtrack::volumes() const { return parts_->volumes; }

void Soundtrack::setVolumes(Volumes volumes) {
  parts_->volumes = {std::clamp(volumes.music, 0.0F, 1.0F),
                     std::clamp(volumes.effects, 0.0F, 1.0F)};
  parts_->mixer.setMusicVolume(parts_->volumes.music);
}

bool Soundtrack::work() {
  parts_->followDevices();
  parts_->mixer.tidy();
  if (!audible()) {
    return false;
  }
  std::optional<PieceRenderer>& renderer = parts_->renderer;
  const auto deadline = std::chrono::steady_clock::now() + kRenderingSlice;
  while (renderer && std::chrono::steady_clock::now() < deadline) {
    renderer->step();
    if (renderer->done()) {
      parts_->mixer.put(std::make_shared<const Piece>(renderer->take()));
      renderer.reset();
    }
  }
  return renderer.has_value();
}

void Soundtrack::choosePiece(std::string_view theme) {
  if (theme == parts_->theme) {
    return;
  }
  parts_->theme = theme;
  parts_->mixer.put(nullptr);
  parts_->renderer.reset();
  if (const auto found = parts_->library.scores.find(theme);
      found != parts_->library.scores.end()) {
    parts_->renderer.emplace(found->second);
  } else if (!theme.empty()) {
    parts_->library.warnings.push_back("music/" + parts_->theme + ".score: there is no such piece");
  }
}

void Soundtrack::follow(Ticks now, double rate, int pastSelves) {
  parts_->now = now;
  parts_->rewinding = rate < 0;
  parts_->silentFrames = std::max(0, parts_->silentFrames - 1);
  parts_->mixer.setRate(rate);
  parts_->mixer.setPastSelves(pastSelves);
}

void Soundtrack::drift(int pastSelves) { follow(0_ticks, 1, pastSelves); }

void Soundtrack::seek(Ticks to) {
  const Ticks distance = to - std::exchange(parts_->now, to);
  parts_->silentFrames = 2;
  parts_->mixer.skip(distance);
}

void Soundtrack::hear(std::span<const Event> events, const Listener& listener) {
  if (parts_->rewinding || parts_->silentFrames > 0) {
    return;
  }
  for (const HeardEvent& heard : heardBy(listener, events)) {
    parts_->playEffect(indexOf(heard.kind), heard.gain, heard.pan);
  }
}

void Soundtrack::play(Cue cue) { parts_->playEffect(kEventNames.size() + indexOf(cue), 1, 0); }

}  // namespace yesterself
