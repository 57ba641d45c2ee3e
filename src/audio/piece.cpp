#include "audio/piece.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "audio/synth.hpp"

namespace yesterself {
namespace {

/// A stem's sample for a tone's 1, which leaves room for eight such tones at once.
constexpr float kStemUnit = 4096;
constexpr float kPartGain = 0.14F / kStemUnit;

std::size_t stemSamples(const MusicScore& score, double eighths) {
  return static_cast<std::size_t>(std::lround(eighths * score.secondsPerEighth() * kStemRate));
}

std::pair<int, float> toneOf(const ScoreNote& note) { return {note.pitch, note.length}; }

/// Leans on the first beat and eases off between beats, as a player does.
float stressOf(const ScoreNote& note, int eighthsPerBar) {
  const float inBar = std::fmod(note.start, static_cast<float>(eighthsPerBar));
  if (inBar == 0) {
    return 1;
  }
  return note.length >= 2 ? 0.88F : 0.74F;
}

/// The written parts, and for the selves beyond them, ever later and softer echoes of those parts.
std::vector<MusicVoice> voicesOf(const MusicScore& score, std::size_t length) {
  std::vector<MusicVoice> voices;
  std::vector<MusicVoice> joining;
  for (std::size_t stem = 0; stem < score.parts.size(); ++stem) {
    const ScorePart& part = score.parts[stem];
    (part.joins ? joining : voices)
        .push_back({.stem = stem, .gain = part.gain * kPartGain, .pan = part.pan});
  }
  for (int self = 1; self <= kMostJoiningVoices && !joining.empty(); ++self) {
    MusicVoice& voice = joining[static_cast<std::size_t>(self - 1) % joining.size()];
    voice.pastSelves = self;
    voices.push_back(voice);
    voice.delay = (voice.delay + stemSamples(score, 1)) % length;
    voice.gain *= 0.6F;
    voice.pan = -voice.pan;
  }
  return voices;
}

}  // namespace

PieceRenderer::PieceRenderer(MusicScore score) : score_(std::move(score)) {
  piece_.length = stemSamples(score_, score_.eighthsPerBar * score_.bars);
  piece_.voices = voicesOf(score_, piece_.length);
  // Notes that sound alike go together, so that each tone is synthesised once.
  for (ScorePart& part : score_.parts) {
    std::ranges::sort(part.notes, {}, toneOf);
  }
}

void PieceRenderer::step() {
  if (piece_.stems.size() == part_) {
    piece_.stems.emplace_back(piece_.length);
    return;
  }
  const ScorePart& part = score_.parts[part_];
  if (note_ == part.notes.size()) {
    ++part_;
    note_ = 0;
    return;
  }
  const ScoreNote& note = part.notes[note_];
  if (note_ == 0 || toneOf(note) != toneOf(part.notes[note_ - 1])) {
    const auto seconds = static_cast<float>(note.length * score_.secondsPerEighth());
    tone_ = synthesise(part.instrument, {hertzOf(note.pitch), seconds}, kStemRate);
  }
  std::vector<std::int16_t>& stem = piece_.stems.back();
  const float gain = kStemUnit * stressOf(note, score_.eighthsPerBar);
  std::size_t at = stemSamples(score_, note.start);
  for (const float sample : tone_) {
    at = at >= stem.size() ? 0 : at;
    stem[at] = static_cast<std::int16_t>(
        std::clamp<int>(stem[at] + static_cast<int>(sample * gain), INT16_MIN, INT16_MAX));
    ++at;
  }
  ++note_;
}

Piece PieceRenderer::take() { return std::move(piece_); }

}  // namespace yesterself
