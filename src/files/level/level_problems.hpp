#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "files/problem.hpp"
#include "sim/blueprint.hpp"

namespace yesterself {

/// The built-in themes.
inline constexpr auto kLevelThemes =
    std::to_array<std::string_view>({"echoes", "weight", "clockwork", "stillness", "keepsakes",
                                     "paradox", "palimpsest", "ebb", "rounds", "sustain", "alibi"});

// Lengths are in characters.
inline constexpr int kMaxNameLength = 120;  ///< Of a level, an author, a signal or an id.
inline constexpr int kMaxHintLength = 1000;
inline constexpr std::size_t kMaxHints = 16;
inline constexpr std::size_t kMaxLevelProps = 256;

/// Every error of a level, then every warning, each with the thing or tile concerned. They name
/// no file.
Problems problemsOf(const Blueprint& level);

}  // namespace yesterself
