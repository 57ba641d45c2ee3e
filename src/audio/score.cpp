#include "audio/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>

namespace yesterself {
namespace {

constexpr int kLongestPieceSeconds = 120;

/// A chord's notes, from the bass up.
using Voicing = std::vector<int>;

/// A bar as it was written. What it sounds like depends on the chord that it falls under.
struct WrittenBar {
  const SourceLine* line;
  std::vector<std::string> words;
};

bool startsPart(const SourceLine& line) { return line.word(0) == "part" || line.word(0) == "self"; }

int eighthsInMetre(const SourceLine& line) {
  const std::vector<std::string> halves = splitWord(line.word(1), '/');
  if (halves.size() != 2 || (halves[1] != "4" && halves[1] != "8")) {
    line.fail(fmt::format("expected a metre such as 3/4 or 6/8, not '{}'", line.word(1)));
  }
  return line.wholeNumber(halves[0], 1, 12) * (halves[1] == "4" ? 2 : 1);
}

/// Sets the tempo, the metre and the length, and returns the chord of each bar.
std::vector<Voicing> parseHarmony(std::span<const SourceLine> lines, MusicScore& score) {
  std::map<std::string, Voicing> chords;
  std::vector<Voicing> harmony;
  for (const SourceLine& line : lines) {
    if (line.word(0) == "tempo") {
      score.tempo = line.number(line.word(1), 30, 240);
    } else if (line.word(0) == "metre") {
      score.eighthsPerBar = eighthsInMetre(line);
    } else if (line.word(0) == "chord") {
      Voicing& voicing = chords[line.word(1)] = {line.note(line.word(2))};
      for (const std::string& word : std::span(line.words).subspan(3)) {
        voicing.push_back(line.note(word));
      }
    } else if (line.word(0) == "bars") {
      for (const std::string& word : std::span(line.words).subspan(1)) {
        if (!chords.contains(word)) {
          line.fail(fmt::format("there is no chord '{}'", word));
        }
        harmony.push_back(chords[word]);
      }
    } else {
      line.fail(fmt::format("expected tempo, metre, chord, bars or part, not '{}'", line.word(0)));
    }
  }
  score.bars = static_cast<int>(harmony.size());
  return harmony;
}

void addWrittenBars(const SourceLine& line, std::vector<WrittenBar>& bars) {
  bars.push_back({&line, {}});
  for (const std::string& word : line.words) {
    if (word == "|") {
      bars.push_back({&line, {}});
    } else {
      bars.back().words.push_back(word);
    }
  }
}

/// A note's name, or the number of a note of the chord with a ' for each octave up.
int writtenPitch(const SourceLine& line, const std::string& text, const Voicing& chord) {
  if (text.empty() || text[0] < '0' || text[0] > '9') {
    return line.note(text);
  }
  const std::size_t digits = text.find_last_not_of('\'') + 1;
  const int member = line.wholeNumber(text.substr(0, digits), 1, static_cast<int>(chord.size()));
  return chord[member - 1] + 12 * static_cast<int>(text.size() - digits);
}

void addBarNotes(const WrittenBar& bar, const Voicing& chord, int start, int eighths,
                 std::vector<ScoreNote>& notes) {
  const SourceLine& line = *bar.line;
  float filled = 0;
  for (const std::string& word : bar.words) {
    const std::size_t colon = word.find(':');
    const float length =
        colon == std::string::npos ? 1 : line.number(word.substr(colon + 1), 0.25F, 24);
    if (const std::string pitches = word.substr(0, colon); pitches != "-") {
      for (const std::string& pitch : splitWord(pitches, '+')) {
        notes.push_back(
            {writtenPitch(line, pitch, chord), static_cast<float>(start) + filled, length});
      }
    }
    filled += length;
  }
  if (filled != static_cast<float>(eighths)) {
    line.fail(fmt::format("bar {} has {} eighths, not {}", start / eighths + 1, filled, eighths));
  }
}

ScorePart parsePart(std::span<const SourceLine> lines, const Patches& instruments,
                    const std::vector<Voicing>& harmony, int eighthsPerBar) {
  const SourceLine& heading = lines.front();
  if (heading.words.size() != 6 || heading.word(2) != "gain" || heading.word(4) != "pan") {
    heading.fail(fmt::format("expected '{} INSTRUMENT gain NUMBER pan NUMBER'", heading.word(0)));
  }
  if (!instruments.contains(heading.word(1))) {
    heading.fail(fmt::format("there is no instrument '{}'", heading.word(1)));
  }
  ScorePart part{.instrument = instruments.at(heading.word(1)),
                 .gain = heading.number(heading.word(3), 0, 2),
                 .pan = heading.number(heading.word(5), -1, 1),
                 .joins = heading.word(0) == "self"};
  std::vector<WrittenBar> bars;
  for (const SourceLine& line : lines.subspan(1)) {
    addWrittenBars(line, bars);
  }
  if (bars.empty() || harmony.size() % bars.size() != 0) {
    heading.fail(fmt::format("the part has {} bars, which do not go evenly into the piece's {}",
                             bars.size(), harmony.size()));
  }
  for (std::size_t bar = 0; bar < harmony.size(); ++bar) {
    addBarNotes(bars[bar % bars.size()], harmony[bar], static_cast<int>(bar) * eighthsPerBar,
                eighthsPerBar, part.notes);
  }
  return part;
}

}  // namespace

MusicScore parseScore(const SourceLines& lines, const Patches& instruments) {
  MusicScore score;
  auto part = std::ranges::find_if(lines, startsPart);
  const std::vector<Voicing> harmony = parseHarmony({lines.begin(), part}, score);
  if (score.tempo == 0 || score.eighthsPerBar == 0 || harmony.empty() || part == lines.end()) {
    lines.front().fail("a score needs a tempo, a metre and bars, and then a part");
  }
  if (score.seconds() > kLongestPieceSeconds) {
    lines.front().fail(fmt::format("a piece lasts at most {} seconds", kLongestPieceSeconds));
  }
  while (part != lines.end()) {
    if (score.parts.size() == kMostParts) {
      part->fail(fmt::format("a piece has at most {} parts", kMostParts));
    }
    const auto next = std::find_if(part + 1, lines.end(), startsPart);
    score.parts.push_back(parsePart({part, next}, instruments, harmony, score.eighthsPerBar));
    part = next;
  }
  return score;
}

}  // namespace yesterself
