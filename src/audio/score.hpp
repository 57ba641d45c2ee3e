#pragma once

#include <vector>

#include "audio/patch.hpp"

namespace yesterself {

inline constexpr std::size_t kMostParts = 8;

/// Times are in eighth notes, the start from the top of the piece.
struct ScoreNote {
  int pitch = 0;  ///< A MIDI number.
  float start = 0;
  float length = 0;
  bool operator==(const ScoreNote&) const = default;
};

struct ScorePart {
  Patch instrument;
  float gain = 1;
  float pan = 0;
  bool joins = false;  ///< It waits for a past self. Such parts join in the order written.
  std::vector<ScoreNote> notes;
};

struct MusicScore {
  float tempo = 0;  ///< Quarter notes a minute.
  int eighthsPerBar = 0;
  int bars = 0;
  std::vector<ScorePart> parts;

  double secondsPerEighth() const { return 30.0 / tempo; }
  double seconds() const { return secondsPerEighth() * eighthsPerBar * bars; }
};

MusicScore parseScore(const SourceLines& lines, const Patches& instruments);

}  // namespace yesterself
