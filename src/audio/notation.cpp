#include "audio/notation.hpp"

#include <fmt/format.h>

namespace yesterself {
namespace {

constexpr int kLowestPitch = 12;
constexpr int kHighestPitch = 120;

/// A note's name, or the number of a note of the chord with a ' for each octave up.
int writtenPitch(const SourceLine& line, const std::string& text, const Voicing& chord) {
  if (text.empty() || text[0] < '0' || text[0] > '9') {
    return line.note(text);
  }
  const std::size_t digits = text.find_last_not_of('\'') + 1;
  const int member = line.wholeNumber(text.substr(0, digits), 1, static_cast<int>(chord.size()));
  return chord[member - 1] + 12 * static_cast<int>(text.size() - digits);
}

void holdOn(const SourceLine& line, float from, float length, std::vector<ScoreNote>& notes) {
  const auto endsThere = [from](const ScoreNote& note) { return note.start + note.length == from; };
  if (notes.empty() || !endsThere(notes.back())) {
    line.fail("'_' holds on to the note before it, and there is none");
  }
  for (auto note = notes.rbegin(); note != notes.rend() && endsThere(*note); ++note) {
    note->length += length;
  }
}

}  // namespace

std::vector<WrittenBar> barsOn(const SourceLine& line) {
  std::vector<WrittenBar> bars{{&line, {}}};
  for (const std::string& word : line.words) {
    if (word == "|") {
      bars.push_back({&line, {}});
    } else {
      bars.back().words.push_back(word);
    }
  }
  return bars;
}

void addBarNotes(const WrittenBar& bar, const BarSetting& setting, std::vector<ScoreNote>& notes) {
  const SourceLine& line = *bar.line;
  const auto eighths = static_cast<float>(setting.eighths);
  float filled = 0;
  for (const std::string& word : bar.words) {
    const std::size_t colon = word.find(':');
    const float length =
        colon == std::string::npos ? 1 : line.number(word.substr(colon + 1), 0.25F, 24);
    const float start = static_cast<float>(setting.number) * eighths + filled;
    const Voicing& chord = *(2 * filled < eighths ? setting.firstHalf : setting.secondHalf);
    if (const std::string pitches = word.substr(0, colon); pitches == "_") {
      holdOn(line, start, length, notes);
    } else if (pitches != "-") {
      for (const std::string& text : splitWord(pitches, '+')) {
        const int pitch = writtenPitch(line, text, chord) + setting.semitonesUp;
        if (pitch < kLowestPitch || pitch > kHighestPitch) {
          line.fail(
              fmt::format("in bar {}, '{}' is below C0 or above C9", setting.number + 1, text));
        }
        notes.push_back({pitch, start, length, setting.loudness});
      }
    }
    filled += length;
  }
  if (filled != eighths) {
    line.fail(fmt::format("bar {} has {} eighths, not {}", setting.number + 1, filled, eighths));
  }
}

}  // namespace yesterself
