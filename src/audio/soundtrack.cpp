#include "audio/soundtrack.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "audio/mastering.hpp"
#include "audio/piece.hpp"
#include "audio/sound_library.hpp"
#include "audio/synth.hpp"
#include "audio/turntable.hpp"
#include "platform/mixer.hpp"

namespace yesterself {
namespace {

constexpr std::chrono::milliseconds kRenderingSlice{3};

}  // namespace

struct Soundtrack::Parts {
  SoundLibrary library;
  Volumes volumes;
  std::string theme;
  std::optional<PieceRenderer> renderer;
  Ticks now;
  bool rewinding = false;
  int silentFrames = 0;

  std::mutex turntableMutex;  ///< SDL's audio thread reads the turntable.
  Turntable turntable;
  Mastering mastering;
  std::unique_ptr<Mixer> mixer;  ///< Last, so that it stops before what it calls is gone.

  void put(std::shared_ptr<const Piece> piece) {
    const std::scoped_lock lock(turntableMutex);
    turntable.put(std::move(piece));
  }

  void playEffect(std::size_t effect, float gain, float pan) const {
    if (mixer) {
      mixer->play(effect, gain * volumes.effects, pan);
    }
  }
};

Soundtrack::Soundtrack(const std::filesystem::path& assets) : parts_(std::make_unique<Parts>()) {
  Parts& parts = *parts_;
  parts.library = loadSoundLibrary(assets);
  parts.mixer = Mixer::open(
      [&parts](std::span<float> stereo) {
        const std::scoped_lock lock(parts.turntableMutex);
        parts.turntable.mixInto(stereo);
      },
      [&parts](std::span<float> stereo) { parts.mastering.apply(stereo); });
  if (parts.mixer) {
    for (const Patch& effect : parts.library.effects) {
      parts.mixer->addClip(synthesise(effect, {}, Mixer::kSampleRate));
    }
  }
}

Soundtrack::~Soundtrack() = default;

bool Soundtrack::audible() const { return parts_->mixer != nullptr; }

Volumes Soundtrack::volumes() const { return parts_->volumes; }

void Soundtrack::setVolumes(Volumes volumes) {
  parts_->volumes = {std::clamp(volumes.music, 0.0F, 1.0F),
                     std::clamp(volumes.effects, 0.0F, 1.0F)};
  const std::scoped_lock lock(parts_->turntableMutex);
  parts_->turntable.setVolume(parts_->volumes.music);
}

bool Soundtrack::work() {
  std::optional<PieceRenderer>& renderer = parts_->renderer;
  const auto deadline = std::chrono::steady_clock::now() + kRenderingSlice;
  while (renderer && std::chrono::steady_clock::now() < deadline) {
    renderer->step();
    if (renderer->done()) {
      parts_->put(std::make_shared<const Piece>(renderer->take()));
      renderer.reset();
    }
  }
  return renderer.has_value();
}

void Soundtrack::choosePiece(std::string_view theme) {
  if (theme == parts_->theme || !audible()) {
    return;
  }
  parts_->theme = theme;
  parts_->put(nullptr);
  parts_->renderer.reset();
  if (const auto found = parts_->library.scores.find(theme);
      found != parts_->library.scores.end()) {
    parts_->renderer.emplace(found->second);
  }
}

void Soundtrack::follow(Ticks now, double rate, int pastSelves) {
  parts_->now = now;
  parts_->rewinding = rate < 0;
  parts_->silentFrames = std::max(0, parts_->silentFrames - 1);
  const std::scoped_lock lock(parts_->turntableMutex);
  parts_->turntable.setRate(rate);
  parts_->turntable.setPastSelves(pastSelves);
}

void Soundtrack::drift(int pastSelves) { follow(0_ticks, 1, pastSelves); }

void Soundtrack::seek(Ticks to) {
  const Ticks distance = to - std::exchange(parts_->now, to);
  parts_->silentFrames = 2;
  const std::scoped_lock lock(parts_->turntableMutex);
  parts_->turntable.skip(static_cast<double>(distance.count) / kTicksPerSecond);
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
