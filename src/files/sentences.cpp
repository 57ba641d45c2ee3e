#include "files/sentences.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace yesterself {
namespace {

/// In the order of `SignalId`. Further signals go by their names.
constexpr std::array<std::string_view, 8> kSignalGlyphs{"▲", "●", "■", "◆", "★", "✚", "⬟", "▼"};

/// In the order of `InfluenceKind`.
constexpr auto kInfluenceVerbs = std::to_array<std::string_view>({
    "was stopped by",
    "was no longer stopped by",
    "was moved by",
    "was no longer carried by",
    "landed on",
    "found no footing on",
    "was launched by",
    "did not bounce off",
    "was frozen by",
    "was slowed by",
    "was no longer held by",
    "missed",
    "picked up",
    "had its keys held down by",
    "no longer had its keys held down by",
});
static_assert(kInfluenceVerbs.size() == indexOf(InfluenceKind::notSustained) + 1);

/// In the order of `Seen`.
constexpr std::array kSeenPhrases{"nothing", "a self",    "a crate",
                                  "a bomb",  "a crawler", "a shut door"};

std::string thingPhrase(const Level& level, ThingId thing) {
  const std::string_view noun =
      level.is<Stasis>(thing) ? "stasis field" : infoOf(level.thing(thing).kind).type;
  const auto signal = emblemOf(level, thing);
  if (!signal) {
    return fmt::format("the {}", noun);
  }
  const std::size_t index = indexOf(*signal);
  return index < kSignalGlyphs.size()
             ? fmt::format("the {} {}", kSignalGlyphs[index], noun)
             : fmt::format("the \"{}\" {}", level.signalNames()[index], noun);
}

std::string influencePhrase(const Level& level, const Influence& influence) {
  std::string source = "the cracked wall";
  if (influence.other) {
    source = fmt::format("self {}", indexOf(*influence.other) + 1);
  } else if (influence.thing) {
    source = thingPhrase(level, *influence.thing);
  }
  return fmt::format("{} {} at {}", kInfluenceVerbs[indexOf(influence.kind)], source,
                     clockText(influence.tick));
}

std::string failurePhrase(const Level& level, const Explanation& explanation) {
  const Failure& failure = explanation.failure;
  const std::string time = clockText(failure.tick);
  const std::string culprit = failure.thing ? thingPhrase(level, *failure.thing) : "spikes";
  switch (failure.cause) {
    case FailureCause::outsidePod:
      return fmt::format("was not in the pod at {}", time);
    case FailureCause::timeLimit:
      return fmt::format("was still out when time ran out at {}", time);
    case FailureCause::noKeepsake:
      return fmt::format("warped without its {} at {}",
                         explanation.missing == LoadKind::bomb ? "bomb" : "crate", time);
    case FailureCause::frozen:
      if (explanation.influence && explanation.influence->thing == failure.thing) {
        return fmt::format("had nothing left to free it at {}", time);
      }
      return fmt::format("was frozen by {} with nothing left to free it at {}", culprit, time);
    case FailureCause::barred:
      return fmt::format("lived backwards into {} at {}",
                         failure.thing ? culprit : "the cracked wall", time);
    case FailureCause::nothingToTake:
      return fmt::format("lived backwards to where it had left {}, and found none at {}",
                         kSeenPhrases[indexOf(failure.surprise.expected)], time);
    case FailureCause::lapTooLong:
      return fmt::format("warped without the core at {}, later than {} allows", time, culprit);
    case FailureCause::sustained:
      return fmt::format("had nobody left to lift {} at {}", culprit, time);
    case FailureCause::noticed:
      return fmt::format("saw {} at {}, where it had seen {}",
                         kSeenPhrases[indexOf(failure.surprise.found)], time,
                         kSeenPhrases[indexOf(failure.surprise.expected)]);
    case FailureCause::shot:
      return fmt::format("was shot by {} at {}", culprit, time);
    case FailureCause::spikes:
    case FailureCause::beam:
    case FailureCause::crawler:
    case FailureCause::blast:
      break;
  }
  return fmt::format("was killed by {} at {}", culprit, time);
}

}  // namespace

std::string sentenceFor(const Level& level, const Explanation& explanation) {
  std::string reason;
  if (explanation.influence) {
    reason = influencePhrase(level, *explanation.influence) + ", so it ";
  } else if (explanation.diverged) {
    reason = fmt::format("left its path at {}, so it ", clockText(*explanation.diverged));
  }
  return fmt::format("Self {}{} {}{}", indexOf(explanation.failure.self) + 1,
                     explanation.lap ? fmt::format(", in lap {},", *explanation.lap) : "", reason,
                     failurePhrase(level, explanation));
}

std::string clockText(Ticks tick) {
  const int tenths = tick.count * 10 / kTicksPerSecond;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace yesterself
