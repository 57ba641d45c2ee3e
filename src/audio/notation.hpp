#pragma once

#include <string>
#include <vector>

#include "audio/score.hpp"

namespace yesterself {

// The notes of a score's bars.

/// A chord's notes, from the bass up.
using Voicing = std::vector<int>;

/// A bar as it was written. What it sounds like depends on the bar that it is played in.
struct WrittenBar {
  const SourceLine* line;
  std::vector<std::string> words;
};

/// One bar of a piece.
struct BarSetting {
  int number = 0;  ///< From 0.
  int eighths = 0;
  const Voicing* firstHalf = nullptr;
  const Voicing* secondHalf = nullptr;
  int semitonesUp = 0;
  float loudness = 1;
};

std::vector<WrittenBar> barsOn(const SourceLine& line);
/// `notes` has the part's earlier bars, whose last notes this one may hold on to.
void addBarNotes(const WrittenBar& bar, const BarSetting& setting, std::vector<ScoreNote>& notes);

}  // namespace yesterself
