#pragma once

#include <vector>

#include <string>
#include "audio/patch.hpp"

namespace yesterself {

inline constexpr std::size_t kMostScoreBytes = std::size_t{64} << 10U;

/// Times are in eighth notes, the start from the top of the piece.
struct ScoreNote {
  int pitch = 0;  ///< A MIDI number.
  float start = 0;
  float length = 0;
  float loudness = 1;  ///< Its section's.
  bool operator==(const ScoreNote&) const = default;
};

struct ScorePart {
  std::string instrument;
  float gain = 1;
  float pan = 0;
  bool joins = false;  ///< It waits for a past self. Such parts join in the order written.
  std::vector<ScoreNote> notes;
};

struct MusicScore {
  std::string name;  ///< For messages.
  float tempo = 0;   ///< Quarter notes a minute.
  int eighthsPerBar = 0;
  int bars = 0;
  std::vector<ScorePart> parts;
  Patches instruments;  ///< Those that it uses.

  double secondsPerEighth() const { return 30.0 / tempo; }
  double seconds() const { return secondsPerEighth() * eighthsPerBar * bars; }
};

MusicScore parseScore(const SourceLines& lines, const Patches& instruments);

}  // namespace yesterself
