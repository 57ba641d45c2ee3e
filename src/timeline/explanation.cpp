#include "timeline/explanation.hpp"

namespace yesterself {

std::optional<SignalId> emblemOf(const Level& level, ThingId thing) {
  const Kind& kind = level.thing(thing).kind;
  if (const Signal* driven = signalOf(kind)) {
    return driven->id;
  }
  const Condition* when = conditionOf(kind);
  if (when == nullptr || when->empty() || when->front().signal.id == kUndrivenSignal) {
    return std::nullopt;
  }
  return when->front().signal.id;
}

}  // namespace yesterself
