#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "audio/mailbox.hpp"
#include "audio/mastering.hpp"
#include "audio/turntable.hpp"
#include "sim/units.hpp"

namespace yesterself {

/// Where the game's thread meets the audio thread. The latter calls `mixInto` and nothing else,
/// and there it never waits, allocates or frees.
class Mixer {
 public:
  /// No more clips than this sound at once: a new one replaces the oldest.
  static constexpr std::size_t kChannels = 24;

  /// The clip must outlive the mixer's use. `pan` is from -1 (left) to 1.
  void play(std::span<const float> mono, float gain, float pan);

  // These steer the `Turntable`.
  void put(std::shared_ptr<const Piece> piece);
  void skip(Ticks distance) { skipped_ += distance.count; }
  void setRate(double rate) { rate_ = static_cast<float>(rate); }
  void setPastSelves(int count) { pastSelves_ = count; }
  void setMusicVolume(float volume) { musicVolume_ = volume; }

  /// Frees the pieces that have faded out, and hands on one that had to wait. Call it once a frame.
  void tidy();

  /// Adds music and clips to interleaved stereo samples, and masters them.
  void mixInto(std::span<float> stereo);

 private:
  struct Channel {
    std::span<const float> rest;
    float left = 0;
    float right = 0;
    std::size_t played = 0;
  };

  void takeOrders();

  // The game's thread's. While it holds every piece, the audio thread is never the last to let go.
  std::vector<std::shared_ptr<const Piece>> lent_;
  std::optional<std::shared_ptr<const Piece>> waiting_;

  Mailbox<Channel, 64> clips_;
  Mailbox<std::shared_ptr<const Piece>, 2> pieces_;
  std::atomic<int> skipped_ = 0;  ///< Ticks.
  std::atomic<float> rate_ = 1;
  std::atomic<int> pastSelves_ = 0;
  std::atomic<float> musicVolume_ = 1;

  // The audio thread's.
  Turntable turntable_;
  std::array<Channel, kChannels> channels_;
  Mastering mastering_;
};

}  // namespace yesterself
