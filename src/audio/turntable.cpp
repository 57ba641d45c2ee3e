#include "audio/turntable.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "platform/speaker.hpp"

namespace yesterself {
namespace {

constexpr float kFrameSeconds = 1.0F / Speaker::kSampleRate;
constexpr float kPieceFadeSeconds = 0.8F;
constexpr float kSkipFadeSeconds = 0.12F;
constexpr float kVoiceFadeSeconds = 0.6F;
constexpr float kVolumeFadeSeconds = 0.1F;
constexpr double kRateChangePerSecond = 10;
/// Below this rate the music fades, so that a stopped needle is silent.
constexpr double kFadingRate = 0.2;

template <class Number>
Number easedToward(Number value, Number target, Number step) {
  return std::clamp(target, value - step, value + step);
}

double aroundLoop(double cursor, std::size_t length) {
  const auto loop = static_cast<double>(length);
  return cursor >= 0 && cursor < loop ? cursor : cursor - loop * std::floor(cursor / loop);
}

/// Catmull-Rom: the weights of four samples for a place `t` of the way from the second to the
/// third.
std::array<float, 4> splineWeights(float t) {
  return {t * (-0.5F + t * (1 - 0.5F * t)), 1 + t * t * (1.5F * t - 2.5F),
          t * (0.5F + t * (2 - 1.5F * t)), t * t * (0.5F * t - 0.5F)};
}

}  // namespace

void Turntable::put(std::shared_ptr<const Piece> piece) {
  nextPiece_ = std::move(piece);
  nextSkip_ = 0;
}

void Turntable::skip(double seconds) { nextSkip_ += seconds; }

void Turntable::setRate(double rate) { wantedRate_ = std::clamp(rate, -kTopRate, kTopRate); }

void Turntable::startCrossfade() {
  leaving_ = playing_;
  crossfade_ = 0;
  crossfadeStep_ = kFrameSeconds / (nextPiece_ ? kPieceFadeSeconds : kSkipFadeSeconds);
  if (nextPiece_) {
    playing_ = {.piece = std::move(*nextPiece_)};
    nextPiece_.reset();
  }
  playing_.cursor += nextSkip_ * kStemRate;
  nextSkip_ = 0;
}

void Turntable::mixInto(std::span<float> stereo) {
  if (crossfade_ == 1) {
    leaving_ = {};
    if (nextPiece_ || nextSkip_ != 0) {
      startCrossfade();
    }
  }
  for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
    rate_ = easedToward(rate_, wantedRate_, kRateChangePerSecond * kFrameSeconds);
    volume_ = easedToward(volume_, wantedVolume_, kFrameSeconds / kVolumeFadeSeconds);
    crossfade_ = std::min(1.0F, crossfade_ + crossfadeStep_);
    const float gain = volume_ * static_cast<float>(std::min(1.0, std::abs(rate_) / kFadingRate));
    mixFrame(playing_, gain * crossfade_, stereo.subspan(i, 2));
    mixFrame(leaving_, gain * (1 - crossfade_), stereo.subspan(i, 2));
  }
}

void Turntable::mixFrame(Needle& needle, float gain, std::span<float> frame) const {
  if (!needle.piece || gain == 0) {
    return;
  }
  const Piece& piece = *needle.piece;
  needle.cursor =
      aroundLoop(needle.cursor + rate_ * kStemRate / Speaker::kSampleRate, piece.length);
  const auto whole = static_cast<std::size_t>(needle.cursor);
  const auto weights =
      splineWeights(static_cast<float>(needle.cursor - static_cast<double>(whole)));
  for (std::size_t i = 0; i < piece.voices.size(); ++i) {
    const MusicVoice& voice = piece.voices[i];
    float& level = needle.levels[i];
    level = easedToward(level, voice.pastSelves <= pastSelves_ ? 1.0F : 0.0F,
                        kFrameSeconds / kVoiceFadeSeconds);
    if (level == 0) {
      continue;
    }
    std::size_t at = (whole + piece.length - voice.delay) % piece.length;
    float sample = 0;
    for (const float weight : weights) {
      sample += weight * static_cast<float>(piece.stems[voice.stem][at]);
      at = at + 1 == piece.length ? 0 : at + 1;
    }
    sample *= gain * level * voice.gain;
    frame[0] += sample * (1 - voice.pan);
    frame[1] += sample * (1 + voice.pan);
  }
}

}  // namespace yesterself
