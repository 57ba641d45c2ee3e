#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace yesterself {

/// What a problem with a level comes to, as data. A problem's message speaks of the file, in
/// English; from this the editor speaks of the room, in the author's language.
struct Flaw {
  enum class Kind : std::uint8_t {
    unreadable,
    noPod,
    noCore,
    secondPod,
    secondCore,
    tooManyThings,
    tooLong,
    unknownTheme,
    parOverLimit,
    badField,
    repeatedId,
    secondRuler,
    clashesWithKeepsakes,
    clashesWithRuler,
    offMap,
    unusedSignal,
    undrivenSignal,
    panOffMap,
    inWall,
    inMidAir,
    solutionFails,
    shortcutWins,
    parTooHigh,
    faultyPlan,
  };

  Kind kind = Kind::unreadable;
  std::string word;  ///< The field, id or signal concerned.
  int limit = 0;

  bool operator==(const Flaw&) const = default;
};

inline constexpr auto kFlawNames = std::to_array<std::string_view>({"unreadable",
                                                                    "no_pod",
                                                                    "no_core",
                                                                    "second_pod",
                                                                    "second_core",
                                                                    "too_many_things",
                                                                    "too_long",
                                                                    "unknown_theme",
                                                                    "par_over_limit",
                                                                    "bad_field",
                                                                    "repeated_id",
                                                                    "second_ruler",
                                                                    "clashes_with_keepsakes",
                                                                    "clashes_with_ruler",
                                                                    "off_map",
                                                                    "unused_signal",
                                                                    "undriven_signal",
                                                                    "pan_off_map",
                                                                    "in_wall",
                                                                    "in_mid_air",
                                                                    "solution_fails",
                                                                    "shortcut_wins",
                                                                    "par_too_high",
                                                                    "faulty_plan"});
static_assert(kFlawNames.size() == static_cast<std::size_t>(Flaw::Kind::faultyPlan) + 1);

}  // namespace yesterself
