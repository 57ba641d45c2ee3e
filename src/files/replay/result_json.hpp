#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "timeline/run.hpp"

namespace yesterself {

inline constexpr auto kResultFields =
    std::to_array<std::string_view>({"outcome", "loop", "tick", "hash", "paradox", "message",
                                     "selves", "signals", "crates", "things", "mismatch"});

std::string hashText(std::uint64_t hash);

/// What `replay --json` prints, and gameplay tests are held to.
std::string resultJson(const Level& level, const RunResult& result);

struct LoopEvent {
  LoopId loop{};
  Event event;
};

/// What a bot is told: the result on one line, with positions, speeds and these events.
std::string exactResultLine(const Level& level, const RunResult& result,
                            std::span<const LoopEvent> events);

/// "won in loop 2 at 0:09.0 (tick 540)", and why if it failed.
std::string resultSentence(const Level& level, const RunResult& result);
std::string mismatchSentence(const Mismatch& mismatch);

}  // namespace yesterself
