#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

namespace yesterself {

/// Something that `check` has to say of a file which is well formed.
struct Finding {
  enum class Kind : std::uint8_t {
    solutionFails,
    shortcutWins,
    testFails,
    noSolution,
    noSlack,
    idleThing,
    outOfTime,
    orphan,
    parTooHigh,
    stalePlan,
    aimsIntoWall,
    emptyStep,
    retimedShortcutWins,
    keysLackSlack,
    searchCutShort,
  };

  Kind kind = Kind::solutionFails;
  std::filesystem::path file;
  std::string message;
};

/// As `check --json` has it.
std::string_view nameOf(Finding::Kind kind);

/// Whether it fails the check. Otherwise it is a warning.
bool fails(Finding::Kind kind, bool strict);

/// All that was found in one file and those that go with it.
struct Findings {
  Problems problems;  ///< In reading them.
  std::vector<Finding> found;
};

}  // namespace yesterself
