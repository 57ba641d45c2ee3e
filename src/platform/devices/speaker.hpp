#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>

union SDL_Event;

namespace yesterself {

/// The sound device, whichever there is at the moment, or none. There is one `Speaker` at a time.
class Speaker {
 public:
  static constexpr int kSampleRate = 48000;

  /// Adds the next interleaved stereo samples to silence. It runs on the audio thread, so it must
  /// neither lock nor allocate.
  using Source = std::function<void(std::span<float>)>;

  explicit Speaker(Source source);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  bool connected() const { return device_ != 0; }
  /// Moves on from a device that has gone, and takes one that has come. Call it once a frame.
  void followDevices();

 private:
  static int notice(void* speaker, SDL_Event* event);
  void connect();

  Source source_;
  bool started_ = false;
  std::uint32_t device_ = 0;
  std::atomic<bool> devicesChanged_ = false;  ///< SDL may say so from any thread.
  std::atomic<std::uint32_t> lost_ = 0;       ///< The last open device that it said has gone.
};

}  // namespace yesterself
