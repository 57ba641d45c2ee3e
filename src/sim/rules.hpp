#pragma once

#include <cstdint>

namespace yesterself {

/// A version of the simulation, as replays number it. Each gives the same results for ever.
enum class Rules : std::uint8_t { first = 1, second };

/// What new play gets.
inline constexpr Rules kNewestRules = Rules::second;

// Everything in which the versions differ.

/// Loose crates and bombs block each other on every side. Otherwise a crate is only a floor.
constexpr bool loadsAreSolid(Rules rules) { return rules >= Rules::second; }

/// Whether a load sleeps changes no result. Otherwise one that is awake counts as one that may
/// move.
constexpr bool sleepIsUnseen(Rules rules) { return rules >= Rules::second; }

}  // namespace yesterself
