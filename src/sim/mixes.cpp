#include "sim/mixes.hpp"

#include <span>

namespace yesterself {

std::optional<Clash> clashOf(const Blueprint& level, ThingId id) {
  const Kind& kind = level.things[indexOf(id)].kind;
  const auto is = []<class K>(const Kind& one, K) { return std::holds_alternative<K>(one); };
  if (level.keepsakes && is(kind, Hourglass{})) {
    return Clash{"keepsakes", "a self that lives backwards could neither get a copy nor owe one"};
  }
  if (level.keepsakes && is(kind, Metronome{})) {
    return Clash{"keepsakes", "a self that repeats keeps its load, and so has none to give"};
  }
  if (!infoOf(kind).single) {
    return std::nullopt;
  }
  for (const Thing& other : std::span{level.things}.first(indexOf(id))) {
    if (other.kind.index() == kind.index()) {
      return Clash{infoOf(kind).type, "one rules the whole level"};
    }
    if ((is(kind, Hourglass{}) && is(other.kind, Metronome{})) ||
        (is(kind, Metronome{}) && is(other.kind, Hourglass{}))) {
      return Clash{infoOf(other.kind).type, "a tape cannot both repeat and run backwards"};
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
