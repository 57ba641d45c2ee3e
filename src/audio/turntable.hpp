#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "audio/piece.hpp"

namespace yesterself {

/// Plays a piece in either direction at any speed, and eases every change so that none clicks.
class Turntable {
 public:
  static constexpr double kTopRate = 2;

  /// Crossfades to the start of a piece, or to silence for null.
  void put(std::shared_ptr<const Piece> piece);
  /// Crossfades to a place this far on, or back.
  void skip(double seconds);
  void setRate(double rate);
  void setPastSelves(int count) { pastSelves_ = count; }
  void setVolume(float volume) { wantedVolume_ = volume; }

  /// Adds the next stretch to interleaved stereo samples at the mixer's rate.
  void mixInto(std::span<float> stereo);

 private:
  struct Needle {
    std::shared_ptr<const Piece> piece;
    double cursor = 0;                        ///< Samples into the piece.
    std::array<float, kMostVoices> levels{};  ///< How far in each voice has come.
  };

  void startCrossfade();
  void mixBlock(std::span<float> stereo);
  void mixNeedle(Needle& needle, std::span<const float> gains, std::span<const double> rates,
                 std::span<float> stereo) const;

  Needle playing_;
  Needle leaving_;
  float crossfade_ = 1;  ///< The share of `playing_`.
  float crossfadeStep_ = 0;
  // A crossfade is never cut short: these wait for it to end.
  std::optional<std::shared_ptr<const Piece>> nextPiece_;
  double nextSkip_ = 0;

  double rate_ = 0;
  double wantedRate_ = 1;
  float volume_ = 0;
  float wantedVolume_ = 1;
  int pastSelves_ = 0;
};

}  // namespace yesterself
