#include "audio/soundtrack.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <stdexcept>
#include "audio/mixer.hpp"
#include "audio/piece.hpp"
#include "audio/sound_library.hpp"
#include "audio/source_line.hpp"
#include "audio/synth.hpp"
#include "platform/devices/speaker.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

constexpr std::chrono::milliseconds kRenderingSlice{3};
/// Keeps the effects above the music.
constexpr float kEffectGain = 1.4F;

}  // namespace

struct Soundtrack::Parts {
  std::filesystem::path assets;
  PackReader readFromPack;
  SoundLibrary library;
  std::vector<std::vector<float>> clips;  ///< The effects, once there is a device to play them on.
  Volumes volumes;
  std::string music;
  std::optional<Sliced<Piece>> coming;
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

  Sliced<Piece> chosenPiece() const {
    const bool fromPack = music.ends_with(".score") || music.ends_with(".ogg");
    const std::filesystem::path own = assets / "music" / (fromPack ? "" : music + ".score");
    std::string bytes = fromPack ? readFromPack(music) : readBytes(own);
    std::string name = fromPack ? music : sdlPath(own);
    co_return co_await pieceFrom(std::move(bytes), std::move(name), library.instruments);
  }

  void playEffect(std::size_t effect, float gain, float pan) {
    if (speaker.connected()) {
      mixer.play(clips[effect], kEffectGain * gain * volumes.effects, pan);
    }
  }
};

Soundtrack::Soundtrack(const std::filesystem::path& assets, PackReader readFromPack)
    : parts_(std::make_unique<Parts>()) {
  parts_->assets = assets;
  parts_->readFromPack = std::move(readFromPack);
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
  std::optional<Sliced<Piece>>& coming = parts_->coming;
  try {
    if (coming && !coming->workFor(kRenderingSlice)) {
      parts_->mixer.put(std::make_shared<const Piece>(std::move(coming->result())));
      coming.reset();
    }
  } catch (const std::runtime_error& error) {
    parts_->library.warnings.emplace_back(error.what());
    coming.reset();
  }
  return coming.has_value();
}

void Soundtrack::choosePiece(std::string_view music) {
  if (music == parts_->music) {
    return;
  }
  parts_->music = music;
  parts_->mixer.put(nullptr);
  parts_->coming.reset();
  if (!music.empty()) {
    parts_->coming = parts_->chosenPiece();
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
