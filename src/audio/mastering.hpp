#pragma once

#include <array>
#include <span>
#include <vector>

namespace yesterself {

/// The last stage of the mix: a soft reverberation, and a limiter that nothing gets past.
class Mastering {
 public:
  static constexpr float kCeiling = 0.9F;

  Mastering();
  /// Changes interleaved stereo samples at the mixer's rate.
  void apply(std::span<float> stereo);

 private:
  struct Reflection {
    std::vector<float> line;
    std::size_t at = 0;
    float dulled = 0;
    float feedback = 0;
  };

  void reverberate(float& left, float& right);

  std::array<Reflection, 8> reflections_;
  float gain_ = 1;
  int quietFrames_ = 0;
};

}  // namespace yesterself
