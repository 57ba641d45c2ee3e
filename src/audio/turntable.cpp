#include "audio/turntable.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "platform/devices/speaker.hpp"

namespace yesterself {
namespace {

constexpr float kFrameSeconds = 1.0F / Speaker::kSampleRate;
/// The piece is mixed this many frames at a time, at its own rate, and that mix is resampled.
constexpr std::size_t kBlockFrames = 128;
/// A block at the top rate, with the samples around it that a spline needs.
constexpr std::size_t kMostSourceFrames = 2 * kBlockFrames + 8;
static_assert(Turntable::kTopRate * kHighestPieceRate <= 2 * Speaker::kSampleRate);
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

double aroundLoop(double cursor, int length) {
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
  if (const auto& piece = playing_.piece) {
    playing_.cursor = aroundLoop(playing_.cursor + nextSkip_ * piece->rate, piece->length);
  }
  nextSkip_ = 0;
}

void Turntable::mixInto(std::span<float> stereo) {
  if (crossfade_ == 1) {
    leaving_ = {};
    if (nextPiece_ || nextSkip_ != 0) {
      startCrossfade();
    }
  }
  for (std::size_t at = 0; at < stereo.size(); at += 2 * kBlockFrames) {
    mixBlock(stereo.subspan(at, std::min(2 * kBlockFrames, stereo.size() - at)));
  }
}

void Turntable::mixBlock(std::span<float> stereo) {
  const std::size_t frames = stereo.size() / 2;
  std::array<double, kBlockFrames> rates{};
  std::array<float, kBlockFrames> coming{};
  std::array<float, kBlockFrames> going{};
  for (std::size_t i = 0; i < frames; ++i) {
    rates[i] = rate_ = easedToward(rate_, wantedRate_, kRateChangePerSecond * kFrameSeconds);
    volume_ = easedToward(volume_, wantedVolume_, kFrameSeconds / kVolumeFadeSeconds);
    crossfade_ = std::min(1.0F, crossfade_ + crossfadeStep_);
    const float gain = volume_ * static_cast<float>(std::min(1.0, std::abs(rate_) / kFadingRate));
    coming[i] = gain * crossfade_;
    going[i] = gain * (1 - crossfade_);
  }
  mixNeedle(playing_, coming, std::span(rates).first(frames), stereo);
  mixNeedle(leaving_, going, std::span(rates).first(frames), stereo);
}

void Turntable::mixNeedle(Needle& needle, std::span<const float> gains,
                          std::span<const double> rates, std::span<float> stereo) const {
  if (!needle.piece || std::ranges::max(gains) == 0) {
    return;
  }
  const Piece& piece = *needle.piece;
  std::array<double, kBlockFrames> places{};
  for (std::size_t i = 0; i < rates.size(); ++i) {
    places[i] = needle.cursor += rates[i] * piece.rate / Speaker::kSampleRate;
  }
  needle.cursor = aroundLoop(needle.cursor, piece.length);
  const auto [least, most] = std::ranges::minmax(std::span(places).first(rates.size()));
  const double first = std::floor(least) - 1;

  std::array<float, 2 * kMostSourceFrames> source{};
  const auto needed = std::span(source).first(2 * (static_cast<std::size_t>(most - first) + 3));
  for (std::size_t i = 0; i < piece.voices.size(); ++i) {
    MusicVoice voice = piece.voices[i];
    float& level = needle.levels[i];
    level = easedToward(level, voice.pastSelves <= pastSelves_ ? 1.0F : 0.0F,
                        static_cast<float>(rates.size()) * kFrameSeconds / kVoiceFadeSeconds);
    voice.gain *= level;
    if (level > 0) {
      addVoice(piece, voice, static_cast<int>(first), needed);
    }
  }

  for (std::size_t i = 0; i < rates.size(); ++i) {
    const double place = places[i] - first;
    std::size_t at = 2 * (static_cast<std::size_t>(place) - 1);
    for (const float weight : splineWeights(static_cast<float>(place - std::floor(place)))) {
      stereo[2 * i] += gains[i] * weight * source[at++];
      stereo[2 * i + 1] += gains[i] * weight * source[at++];
    }
  }
}

}  // namespace yesterself
