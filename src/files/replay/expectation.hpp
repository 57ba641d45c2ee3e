#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/replay/event_pattern.hpp"

namespace yesterself {

/// What a gameplay test expects at one moment.
struct Expectation {
  LoopId loop{};
  bool namesLoop = false;  ///< If so, a run that never gets there fails.
  std::optional<Ticks> until;
  std::string json;                  ///< Any part of a result, as it was written.
  std::vector<EventPattern> events;  ///< From the start of the run to that moment.
};

inline constexpr std::size_t kMaxStages = 1000;
inline constexpr std::size_t kMaxEventPatterns = 100;

/// What a test says outside its `expect`.
struct TestSetting {
  const Level* level = nullptr;  ///< Null if it could not be read.
  int loops = 1;
  std::optional<Ticks> until;  ///< For the parts about the last loop that have none of their own.
};

std::vector<Expectation> readExpectations(const JsonNode& expect, const TestSetting& test);

/// A line for each thing that `result` has otherwise, with what was expected beside it.
std::vector<std::string> differences(const Expectation& expected, std::string_view result);

}  // namespace yesterself
