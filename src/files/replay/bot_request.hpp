#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "files/problem.hpp"
#include "sim/input.hpp"

namespace yesterself {

inline constexpr int kMaxBotSlots = 10'000;

/// One line that a bot sends to `drive`.
struct BotRequest {
  enum class Verb : std::uint8_t { step, save, restore, reset, replay };

  Verb verb = Verb::step;
  KeySet keys;
  std::optional<Click> click;
  Ticks ticks{1};
  std::optional<int> slot;  ///< From 1.
};

Loaded<BotRequest> parseBotRequest(std::string_view line);

}  // namespace yesterself
