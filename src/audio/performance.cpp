#include "audio/performance.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <queue>
#include <random>
#include <stdexcept>
#include <utility>

#include "audio/synth.hpp"

namespace yesterself {
namespace {

/// A recording's sample for a tone's 1.
constexpr float kRecordingUnit = 8192;
constexpr float kPartGain = 0.37F / kRecordingUnit;
constexpr float kLongestToneSeconds = 12;
constexpr int kMostToneSeconds = 900;
constexpr std::size_t kMostNotesAtOnce = 64;
/// No player is exactly on time.
constexpr double kLoosenessSeconds = 0.008;

/// A pitch of an instrument, for as long as any note needs it.
struct ToneOrder {
  const Patch* instrument = nullptr;
  int pitch = 0;
  int length = 0;
};

int samplesIn(double seconds) { return static_cast<int>(std::lround(seconds * kScoreRate)); }

/// Leans on the first beat and eases off between beats, as a player does.
float stressOf(const ScoreNote& note, int eighthsPerBar) {
  if (std::fmod(note.start, static_cast<float>(eighthsPerBar)) == 0) {
    return 1;
  }
  return note.length >= 2 ? 0.88F : 0.74F;
}

/// The base, a layer for each of the first selves, and for the selves beyond them ever later and
/// softer echoes of those layers.
std::vector<MusicVoice> voicesOf(std::size_t layers, int echoDelay) {
  std::vector<MusicVoice> voices(1);
  for (std::size_t self = 1; self < kMostVoices && layers > 1; ++self) {
    MusicVoice voice{.layer = self};
    if (self >= layers) {
      voice = voices[self - (layers - 1)];
      voice = {voice.layer, voice.delay + echoDelay, voice.gain * 0.5F, -voice.side};
    }
    voice.pastSelves = static_cast<int>(self);
    voices.push_back(voice);
  }
  return voices;
}

class NotePlacer {
 public:
  NotePlacer(const MusicScore& score, int pieceLength) : score_(score), pieceLength_(pieceLength) {}

  void place(const ScorePart& part, MusicLayer& layer) {
    const Patch& instrument = score_.instruments.at(part.instrument);
    float release = 0;
    float ring = 0;
    for (const Oscillator& oscillator : instrument) {
      release = std::max(release, oscillator.release);
      ring = std::max(ring, oscillator.at + oscillator.attack + oscillator.decay);
    }
    const int longest = std::min(samplesIn(std::min(ring, kLongestToneSeconds)), pieceLength_);
    for (const ScoreNote& note : part.notes) {
      const int wanted = samplesIn(note.length * score_.secondsPerEighth() + release);
      const int length = std::min(wanted, longest);
      const int fade = wanted <= longest ? samplesIn(release) : length / 4;
      const double start = note.start * score_.secondsPerEighth() + kLoosenessSeconds * chance();
      const float touch = stressOf(note, score_.eighthsPerBar) * (1 - 0.1F * chance());
      layer.notes.push_back({order(instrument, note.pitch, length), samplesIn(start), length, fade,
                             kPartGain * part.gain * note.loudness * touch, part.pan});
      layer.longest = std::max(layer.longest, length);
    }
  }

  const std::vector<ToneOrder>& orders() const { return orders_; }

 private:
  /// From 0 to 1, and the same on every system.
  float chance() { return static_cast<float>(random_() % 1024) / 1024; }

  std::size_t order(const Patch& instrument, int pitch, int length) {
    const auto [entry, isNew] = indices_.try_emplace({&instrument, pitch}, orders_.size());
    if (isNew) {
      orders_.push_back({&instrument, pitch});
    }
    orders_[entry->second].length = std::max(orders_[entry->second].length, length);
    return entry->second;
  }

  const MusicScore& score_;
  int pieceLength_;
  std::minstd_rand random_;
  std::map<std::pair<const Patch*, int>, std::size_t> indices_;
  std::vector<ToneOrder> orders_;
};

std::size_t mostAtOnce(const MusicLayer& layer) {
  std::priority_queue<int, std::vector<int>, std::greater<>> ends;
  std::size_t most = 0;
  for (const PlacedNote& note : layer.notes) {
    while (!ends.empty() && ends.top() <= note.start) {
      ends.pop();
    }
    ends.push(note.start + note.length);
    most = std::max(most, ends.size());
  }
  return most;
}

void requireAffordable(const std::string& name, const Piece& piece,
                       const std::vector<ToneOrder>& orders) {
  double seconds = 0;
  for (const ToneOrder& order : orders) {
    seconds += static_cast<double>(order.length) / kScoreRate;
  }
  if (seconds > kMostToneSeconds) {
    throw std::runtime_error(fmt::format(
        "{}: the longest notes of each pitch and instrument come to {:.0f} seconds, and the limit "
        "is {}",
        name, seconds, kMostToneSeconds));
  }
  for (const MusicLayer& layer : piece.layers) {
    if (mostAtOnce(layer) > kMostNotesAtOnce) {
      throw std::runtime_error(
          fmt::format("{}: more than {} notes sound at once", name, kMostNotesAtOnce));
    }
  }
}

Sliced<Recording> recordingOf(ToneOrder order) {
  const PlayedKey key{hertzOf(order.pitch), static_cast<float>(order.length) / kScoreRate};
  std::vector<float> tone;
  for (const Oscillator& oscillator : *order.instrument) {
    co_await kSliceEnd;
    addOscillator(oscillator, key, kScoreRate, tone);
  }
  tone.resize(static_cast<std::size_t>(order.length));
  Recording recording(tone.size());
  std::ranges::transform(tone, recording.begin(), [](float sample) {
    return static_cast<std::int16_t>(
        std::clamp<float>(sample * kRecordingUnit, INT16_MIN, INT16_MAX));
  });
  co_return recording;
}

Sliced<Piece> perform(MusicScore score) {
  Piece piece{.rate = kScoreRate, .length = samplesIn(score.seconds())};
  piece.layers.resize(1);
  NotePlacer placer(score, piece.length);
  for (const ScorePart& part : score.parts) {
    placer.place(part, part.joins ? piece.layers.emplace_back() : piece.layers.front());
  }
  for (MusicLayer& layer : piece.layers) {
    std::ranges::stable_sort(layer.notes, {}, &PlacedNote::start);
  }
  piece.voices = voicesOf(piece.layers.size(), samplesIn(score.secondsPerEighth()));
  requireAffordable(score.name, piece, placer.orders());
  for (const ToneOrder& order : placer.orders()) {
    Recording recording = co_await recordingOf(order);
    piece.recordings.push_back(std::move(recording));
  }
  co_return piece;
}

}  // namespace

Sliced<Piece> performed(MusicScore score) { return perform(std::move(score)); }

}  // namespace yesterself
