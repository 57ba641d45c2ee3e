#include "game/play/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

#include "files/sentences.hpp"
#include "files/wording.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

/// In the order of `InfluenceKind`.
constexpr auto kInfluencePhrases = std::to_array<std::string_view>({
    "play.cause.stopped",
    "play.cause.let_through",
    "play.cause.moved",
    "play.cause.not_moved",
    "play.cause.caught",
    "play.cause.lost_footing",
    "play.cause.launched",
    "play.cause.not_launched",
    "play.cause.frozen",
    "play.cause.slowed",
    "play.cause.not_held",
    "play.cause.missed_load",
    "play.cause.took_other_load",
    "play.cause.sustained",
    "play.cause.not_sustained",
});
static_assert(kInfluencePhrases.size() == indexOf(InfluenceKind::notSustained) + 1);

/// In the order of `FailureCause`.
constexpr auto kFatePhrases = std::to_array<std::string_view>({
    "play.fate.spikes",
    "play.fate.killed",
    "play.fate.shot",
    "play.fate.killed",
    "play.fate.killed",
    "play.fate.outside_pod",
    "play.fate.frozen",
    "play.fate.time_limit",
    "play.fate.no_keepsake",
    "play.fate.barred",
    "play.fate.nothing_to_take",
    "play.fate.lap_too_long",
    "play.fate.sustained",
    "play.fate.noticed",
});
static_assert(kFatePhrases.size() == indexOf(FailureCause::noticed) + 1);

/// In the order of `Seen`.
constexpr std::array kSeenThings{"play.seen.nothing", "play.seen.self",    "play.seen.crate",
                                 "play.seen.bomb",    "play.seen.crawler", "play.seen.door"};

std::string causeText(const Phrasebook& text, const Level& level, SelfId self,
                      const Influence& influence) {
  std::string source = text("play.cracked_wall");
  if (influence.other) {
    source = text("play.other_self", {{"self", numberOf(*influence.other)}});
  } else if (influence.thing) {
    source = thingText(text, level, *influence.thing);
  }
  return text(kInfluencePhrases[indexOf(influence.kind)],
              {{"self", numberOf(self)}, {"thing", source}, {"time", clockText(influence.tick)}});
}

}  // namespace

std::string secondsText(const Phrasebook& text, Ticks time) {
  const int tenths = time.count * 10 / kTicksPerSecond;
  return text("play.duration", {{"whole", tenths / 10}, {"tenths", tenths % 10}});
}

std::string thingText(const Phrasebook& text, const Level& level, ThingId thing) {
  const std::string_view type = infoOf(level.thing(thing).kind).type;
  const auto signal = emblemOf(level, thing);
  std::string words = text.term("play.thing", type);
  constexpr std::string_view kSymbol = "{symbol}";
  if (const std::size_t at = words.find(kSymbol); at != std::string::npos) {
    // With no symbol, a space beside it goes too.
    const bool spaced = !signal && words[at + kSymbol.size()] == ' ';
    words.replace(at, kSymbol.size() + (spaced ? 1 : 0),
                  signal ? fmt::format("{{icon:{}}}", indexOf(*signal)) : "");
  }
  return std::string(trimmed(words));
}

std::string explanationText(const Phrasebook& text, const Level& level, const Explanation& why) {
  const Failure& failure = why.failure;
  if (failure.kind == FailureKind::dead) {
    return text(
        "play.fate_of_live",
        {{"thing", failure.thing ? thingText(text, level, *failure.thing) : text("play.spikes")},
         {"time", clockText(failure.tick)}});
  }
  const bool causeIsFate = failure.cause == FailureCause::frozen && why.influence &&
                           why.influence->thing == failure.thing;
  std::string cause;
  if (why.influence && !causeIsFate) {
    cause = causeText(text, level, failure.self, *why.influence);
  } else if (why.diverged && !causeIsFate) {
    cause = text("play.cause.strayed",
                 {{"self", numberOf(failure.self)}, {"time", clockText(*why.diverged)}});
  }
  const Seen expected = why.missing ? seenAs(*why.missing) : failure.surprise.expected;
  const std::string fate =
      text(std::string(kFatePhrases[indexOf(failure.cause)]) + (cause.empty() ? "" : ".so"),
           {{"self", numberOf(failure.self)},
            {"thing",
             failure.thing ? thingText(text, level, *failure.thing) : text("play.cracked_wall")},
            {"expected", text(kSeenThings[indexOf(expected)])},
            {"found", text(kSeenThings[indexOf(failure.surprise.found)])},
            {"time", clockText(failure.tick)}});
  const std::string lap = why.lap ? text("play.in_lap", {{"lap", *why.lap}}) : "";
  return std::string(trimmed(fmt::format("{} {} {}", cause, fate, lap)));
}

std::string roleText(const Phrasebook& text, const Level& level, std::span<const Deed> deeds) {
  // In the order of `Deed::Kind`.
  constexpr std::array kPhrases{"play.deed.holds",   "play.deed.works",    "play.deed.carries",
                                "play.deed.bears",   "play.deed.freezes",  "play.deed.core",
                                "play.deed.fades",   "play.deed.reverses", "play.deed.repeats",
                                "play.deed.sustains"};
  constexpr std::size_t kMostDeeds = 4;
  std::vector<std::string> sentences;
  for (const Deed& deed : deeds) {
    std::string sentence = text(kPhrases[indexOf(deed.kind)],
                                {{"thing", deed.thing ? thingText(text, level, *deed.thing) : ""}});
    const bool room = sentences.size() < kMostDeeds || deed.kind == Deed::Kind::fetchesCore;
    if (room && std::ranges::count(sentences, sentence) == 0) {
      sentences.push_back(std::move(sentence));
    }
  }
  return sentences.empty() ? text("play.deed.none") : fmt::format("{}", fmt::join(sentences, " "));
}

RichStyle withSymbols(Canvas& canvas, const TextStyle& style) {
  return {style, [&canvas](std::string_view name, const Rect& box) {
            std::uint16_t signal = 0;
            std::from_chars(name.data(), name.data() + name.size(), signal);
            drawSignalSymbol(canvas, SignalId{signal}, box);
          }};
}

}  // namespace yesterself
