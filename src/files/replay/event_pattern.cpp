#include "files/replay/event_pattern.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/json/json_record.hpp"
#include "files/replay/plan_steps.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

void readBounds(const std::optional<JsonNode>& node, int least, int most, Bounds& into) {
  if (!node) {
    return;
  }
  if (!node->isObject()) {
    into.least = into.most = node->whole(least, most).value_or(least);
    return;
  }
  JsonRecord record = *JsonRecord::of(*node);
  const auto min = record.find("min");
  const auto max = record.find("max");
  record.finish();
  into.least = min ? min->whole(least, most).value_or(least) : least;
  into.most = max ? max->whole(least, most).value_or(most) : into.most;
  if (node->size() == 0) {
    node->complain(R"(is empty; give a "min", a "max" or both)");
  } else if (into.least > into.most) {
    node->complain(R"(nothing is in this range, since its "min" is above its "max")");
  }
}

void readThingOf(const JsonNode& node, const Level* level, EventPattern& pattern) {
  const std::optional<std::string> id = node.text();
  if (id && level != nullptr) {
    pattern.thing = level->thingNamed(*id);
    if (!pattern.thing) {
      node.complain(unknownIdMessage(*id, *level));
    }
  }
}

std::string timesText(std::int64_t count) {
  return count == 1 ? "once" : fmt::format("{} times", count);
}

}  // namespace

bool EventPattern::matches(LoopId in, const Event& event) const {
  return event.kind == kind && (!thing || event.thing == thing) && (!self || event.self == self) &&
         loop.hold(static_cast<int>(in) + 1) && tick.hold(event.tick.count);
}

std::optional<EventPattern> readEventPattern(const JsonNode& node, EventList list,
                                             const Level* level, int loops) {
  EventPattern pattern{.json = node.value().dump()};
  if (list == EventList::banned) {
    pattern.times = {0, 0};
  }
  std::optional<JsonNode> name = node;
  if (node.isObject()) {
    JsonRecord record = *JsonRecord::of(node);
    name = record.require("event", R"(the name of one, such as "door_opened")");
    if (const auto thing = record.find("thing")) {
      readThingOf(*thing, level, pattern);
    }
    if (const auto self = record.find("self")) {
      pattern.self = static_cast<SelfId>(self->whole(1, loops).value_or(1) - 1);
    }
    readBounds(record.find("loop"), 1, loops, pattern.loop);
    readBounds(record.find("tick"), 0, kMaxLoopLength.count, pattern.tick);
    if (list == EventList::wanted) {
      readBounds(record.find("times"), 0, std::numeric_limits<int>::max(), pattern.times);
    }
    record.finish();
  }
  const auto kind = name ? name->choice(kEventNames, "event") : std::nullopt;
  if (!kind) {
    return std::nullopt;
  }
  pattern.kind = static_cast<EventKind>(*kind);
  return pattern;
}

std::optional<std::string> countFault(const EventPattern& pattern, std::int64_t count) {
  if (pattern.times.hold(count)) {
    return std::nullopt;
  }
  return fmt::format("{}: {} {}", pattern.place, pattern.json,
                     count == 0 ? "never happened" : "happened " + timesText(count));
}

}  // namespace yesterself
