#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

struct Mix_Chunk;

namespace yesterself {

/// The sound card, through SDL2_mixer. There is one at a time.
class Mixer {
 public:
  static constexpr int kSampleRate = 48000;
  /// No more clips than this sound at once: a new one replaces the oldest.
  static constexpr int kChannels = 24;

  /// Called on the audio thread with interleaved stereo samples to change in place.
  using Stage = std::function<void(std::span<float>)>;

  /// `music` fills silence, the clips are added, and `master` has the last word.
  /// Null if there is no sound card.
  static std::unique_ptr<Mixer> open(Stage music, Stage master);

  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  /// Clips are numbered from 0, in the order of adding.
  void addClip(std::span<const float> mono);
  /// `gain` is from 0 to 1, and `pan` from -1 (left) to 1.
  void play(std::size_t clip, float gain, float pan);

 private:
  struct Clip {
    std::vector<float> stereo;
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk;
  };

  Mixer(Stage music, Stage master);

  Stage music_;
  Stage master_;
  std::vector<Clip> clips_;
};

}  // namespace yesterself
