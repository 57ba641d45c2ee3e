#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

namespace yesterself {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kSixtyDecibels = 6.91F;  // ln 1000
/// Envelopes, pitch and filters are worked out once for this many samples.
constexpr std::size_t kControlSamples = 32;

float wrapTurns(float turns) { return turns - static_cast<float>(static_cast<int>(turns)); }

/// sin(2π × turns) to within 0.1%, several times faster than `std::sin`. For turns ≥ 0.
float sineOfTurns(float turns) {
  const float x = 1 - 2 * wrapTurns(turns);
  const float parabola = 4 * x * (1 - std::abs(x));
  return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// A saw whose edge is rounded over two samples (PolyBLEP), so that it does not alias.
float smoothSaw(float phase, float step) {
  const float afterEdge = std::max(0.0F, 1 - phase / step);
  const float beforeEdge = std::max(0.0F, 1 - (1 - phase) / step);
  return 2 * phase - 1 + afterEdge * afterEdge - beforeEdge * beforeEdge;
}

class WhiteNoise {
 public:
  float next() {
    state_ = state_ * 1664525U + 1013904223U;
    return static_cast<float>(state_ >> 8U) / (1U << 23U) - 1;
  }

 private:
  std::uint32_t state_ = 1;
};

/// Karplus and Strong's string: a burst that circles a delay line and dulls on every lap.
class PluckedString {
 public:
  explicit PluckedString(float period) {
    // Averaging delays by half a sample; the all-pass supplies the fraction that is left.
    line_.resize(static_cast<std::size_t>(std::max(2.0F, period - 0.6F)));
    const auto length = static_cast<float>(line_.size());
    const float fraction = std::max(0.1F, period - 0.5F - length);
    tuning_ = (1 - fraction) / (1 + fraction);
    // The string starts bent at a point near its end.
    constexpr float kPluckedAt = 0.15F;
    for (std::size_t i = 0; i < line_.size(); ++i) {
      const float along = (static_cast<float>(i) + 0.5F) / length;
      line_[i] = 2 * std::min(along / kPluckedAt, (1 - along) / (1 - kPluckedAt)) - 1;
    }
  }

  float next() {
    const float sample = line_[at_];
    const float dulled = (sample + lastSample_) / 2;
    lastTuned_ = tuning_ * (dulled - lastTuned_) + lastDulled_;
    lastDulled_ = dulled;
    lastSample_ = sample;
    line_[at_] = lastTuned_;
    at_ = at_ + 1 == line_.size() ? 0 : at_ + 1;
    return sample;
  }

 private:
  std::vector<float> line_;
  std::size_t at_ = 0;
  float tuning_ = 0;
  float lastSample_ = 0;
  float lastDulled_ = 0;
  float lastTuned_ = 0;
};

/// A state-variable filter in the form that stays stable while its cutoff moves.
class SweptFilter {
 public:
  void apply(std::span<float> samples, float cutoffTurns, bool bandPass) {
    const float damping = bandPass ? 0.5F : 1.3F;
    const float g = std::tan(kPi * std::min(cutoffTurns, 0.45F));
    const float scale = 1 / (1 + g * (g + damping));
    for (float& sample : samples) {
      const float band = scale * (band_ + g * (sample - low_));
      const float low = low_ + g * band;
      band_ = 2 * band - band_;
      low_ = 2 * low - low_;
      sample = bandPass ? band : low;
    }
  }

 private:
  float band_ = 0;
  float low_ = 0;
};

class Waveform {
 public:
  Waveform(const Oscillator& oscillator, float period)
      : wave_(oscillator.wave), fm_(oscillator.fm), string_(period) {}

  /// `step` is the turns a sample, and `depth` the modulation in turns.
  void fill(std::span<float> samples, float step, float depth) {
    for (float& sample : samples) {
      sample = next(step, depth);
      phase_ = wrapTurns(phase_ + step);
      modulator_ = wrapTurns(modulator_ + step * fm_);
    }
  }

 private:
  float next(float step, float depth) {
    switch (wave_) {
      case Wave::sine:
        // Two whole turns keep the deepest modulation above zero.
        return sineOfTurns(2 + phase_ + depth * sineOfTurns(modulator_));
      case Wave::triangle:
        return 4 * std::abs(phase_ - 0.5F) - 1;
      case Wave::saw:
        return smoothSaw(phase_, step);
      case Wave::square:
        return smoothSaw(phase_, step) - smoothSaw(wrapTurns(phase_ + 0.5F), step);
      case Wave::noise:
        return noise_.next();
      case Wave::pluck:
        return string_.next();
    }
    return 0;
  }

  Wave wave_;
  float fm_;
  float phase_ = 0;
  float modulator_ = 0;
  WhiteNoise noise_;
  PluckedString string_;
};

/// Reaches zero at `end`.
float envelopeAt(const Oscillator& oscillator, float time, float end) {
  const float rise = std::min(1.0F, time / oscillator.attack);
  const float sinceAttack = std::max(0.0F, time - oscillator.attack);
  const float fall =
      std::clamp((end - time) / std::min(oscillator.release, oscillator.decay / 4), 0.0F, 1.0F);
  return oscillator.gain * rise * std::exp(-kSixtyDecibels * sinceAttack / oscillator.decay) *
         fall * fall;
}

}  // namespace

void addOscillator(const Oscillator& oscillator, PlayedKey key, int sampleRate,
                   std::vector<float>& mix) {
  const auto rate = static_cast<float>(sampleRate);
  const float end =
      std::min(oscillator.attack + oscillator.decay, key.seconds + oscillator.release);
  const float hertz = (oscillator.pitch > 0 ? oscillator.pitch : key.hertz) * oscillator.ratio;
  if (oscillator.wave != Wave::noise && 2 * hertz > rate) {
    return;  // A high note's overtone would come out at the wrong pitch.
  }
  const float cutoff = oscillator.band > 0 ? oscillator.band : oscillator.low;
  const auto first = static_cast<std::size_t>(oscillator.at * rate);
  const std::size_t blocks = static_cast<std::size_t>(end * rate) / kControlSamples + 1;
  mix.resize(std::max(mix.size(), first + blocks * kControlSamples));

  Waveform waveform(oscillator, rate / hertz);
  SweptFilter filter;
  std::vector<float> block(kControlSamples);
  float level = 0;
  for (std::size_t done = 0; done < blocks * kControlSamples; done += kControlSamples) {
    const float time = static_cast<float>(done + kControlSamples) / rate;
    const float glided = std::min(1.0F, time / oscillator.glide);
    const float semitones =
        oscillator.bend * glided + oscillator.vibrato * sineOfTurns(time * oscillator.wobble);
    waveform.fill(block, std::min(0.49F, hertz * std::exp2(semitones / 12) / rate),
                  oscillator.depth / (2 * kPi) *
                      std::exp(-std::min(20.0F, kSixtyDecibels * time / oscillator.mellow)));
    if (cutoff > 0) {
      filter.apply(block, cutoff * std::exp2(oscillator.sweep * glided / 12) / rate,
                   oscillator.band > 0);
    }
    const float slope = (envelopeAt(oscillator, time, end) - level) / kControlSamples;
    for (std::size_t i = 0; i < kControlSamples; ++i) {
      level += slope;
      mix[first + done + i] += block[i] * level;
    }
  }
}

std::vector<float> synthesise(const Patch& patch, PlayedKey key, int sampleRate) {
  std::vector<float> mix;
  for (const Oscillator& oscillator : patch) {
    addOscillator(oscillator, key, sampleRate, mix);
  }
  return mix;
}

}  // namespace yesterself
