#include "game/play/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

#include "files/sentences.hpp"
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

std::string nounText(const Phrasebook& text, std::string_view type) {
  return text.term("play.noun", type);
}

std::string causeText(const Phrasebook& text, const Level& level, const Influence& influence) {
  std::string source = text("play.cracked_wall");
  if (influence.other) {
    source = text("play.other_self", {{"self", numberOf(*influence.other)}});
  } else if (influence.thing) {
    source = thingText(text, level, *influence.thing);
  }
  return text(kInfluencePhrases[indexOf(influence.kind)],
              {{"thing", source}, {"time", clockText(influence.tick)}});
}

}  // namespace

std::string secondsText(const Phrasebook& text, Ticks time) {
  const int tenths = time.count * 10 / kTicksPerSecond;
  return text("play.duration", {{"whole", tenths / 10}, {"tenths", tenths % 10}});
}

std::string thingText(const Phrasebook& text, const Level& level, ThingId thing) {
  const std::string noun = nounText(text, infoOf(level.thing(thing).kind).type);
  if (const auto signal = emblemOf(level, thing)) {
    return text("play.marked_thing",
                {{"symbol", fmt::format("{{icon:{}}}", indexOf(*signal))}, {"noun", noun}});
  }
  return text("play.plain_thing", {{"noun", noun}});
}

std::string explanationText(const Phrasebook& text, const Level& level, const Explanation& why) {
  const Failure& failure = why.failure;
  if (failure.kind == FailureKind::dead) {
    return text(
        "play.fate_of_live",
        {{"thing", failure.thing ? thingText(text, level, *failure.thing) : text("play.spikes")},
         {"time", clockText(failure.tick)}});
  }
  const std::string fate =
      text(kFatePhrases[indexOf(failure.cause)],
           {{"thing",
             failure.thing ? thingText(text, level, *failure.thing) : text("play.cracked_wall")},
            {"expected", text(kSeenThings[indexOf(failure.surprise.expected)])},
            {"found", text(kSeenThings[indexOf(failure.surprise.found)])},
            {"noun", nounText(text, why.missing == LoadKind::bomb ? "bomb" : "crate")},
            {"time", clockText(failure.tick)}});
  const bool causeIsFate = failure.cause == FailureCause::frozen && why.influence &&
                           why.influence->thing == failure.thing;
  if (causeIsFate || (!why.influence && !why.diverged)) {
    return text(why.lap ? "play.fate_in_lap" : "play.fate_alone",
                {{"self", numberOf(failure.self)}, {"lap", why.lap.value_or(0)}, {"fate", fate}});
  }
  const std::string cause = why.influence
                                ? causeText(text, level, *why.influence)
                                : text("play.cause.strayed", {{"time", clockText(*why.diverged)}});
  return text(why.lap ? "play.cause_and_fate_in_lap" : "play.cause_and_fate",
              {{"self", numberOf(failure.self)},
               {"lap", why.lap.value_or(0)},
               {"cause", cause},
               {"fate", fate}});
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
