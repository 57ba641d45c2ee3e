#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "sim/event.hpp"
#include "sim/level.hpp"
#include "timeline/tape.hpp"

namespace yesterself {

class JsonNode;

/// A whole number as a test may give it: `3`, or `{"min": 2, "max": 5}` with either or both.
struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();

  bool hold(std::int64_t number) const { return least <= number && number <= most; }
};

/// The events that a test means, and how many of them it expects.
struct EventPattern {
  EventKind kind = EventKind::jumped;
  std::optional<ThingId> thing;
  std::optional<SelfId> self;
  Bounds loop;  ///< From 1.
  Bounds tick;
  Bounds times{.least = 1};
  std::string place;  ///< In its part of the `expect`, such as `never[0]`.
  std::string json;   ///< As it was written.

  bool matches(LoopId in, const Event& event) const;
};

/// The fields `events` and `never` of a test.
enum class EventList : std::uint8_t { wanted, banned };

/// A thing, a self or a loop that there is not is an error, since `never` would always hold of it.
/// With no `level`, ids are taken on trust.
std::optional<EventPattern> readEventPattern(const JsonNode& node, EventList list,
                                             const Level* level, int loops);

/// What is wrong if so many events matched, or nothing.
std::optional<std::string> countFault(const EventPattern& pattern, std::int64_t count);

}  // namespace yesterself
