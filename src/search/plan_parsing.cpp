#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "search/plan.hpp"

namespace yesterself {
namespace {

using Verb = PlanStep::Verb;

struct BadStep : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string_view trimmedStep(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// The text before the first `separator`, which is taken off with it.
std::string_view takeUpTo(std::string_view& text, std::string_view separator) {
  const std::size_t end = std::min(text.find(separator), text.size());
  const std::string_view taken = trimmedStep(text.substr(0, end));
  text = trimmedStep(text.substr(std::min(end + separator.size(), text.size())));
  return taken;
}

bool takeWord(std::string_view& text, std::string_view word) {
  std::string_view rest = text;
  const bool matches = takeUpTo(rest, " ") == word;
  text = matches ? rest : text;
  return matches;
}

template <class Number>
std::optional<Number> numberIn(std::string_view text) {
  Number number{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

Ticks timeIn(std::string_view text) {
  const double seconds = numberIn<double>(text).value_or(-1);
  if (std::isnan(seconds) || seconds < 0 || seconds * kTicksPerSecond > kMaxLoopLength.count) {
    throw BadStep{fmt::format("expected seconds from 0 to {}, such as 1.5, not \"{}\"",
                              kMaxLoopLength / 1_seconds, text)};
  }
  return Ticks{static_cast<int>(std::lround(seconds * kTicksPerSecond))};
}

Tile tileIn(std::string_view text, const Level& level) {
  std::string_view rest = text;
  const std::optional<int> x = numberIn<int>(takeUpTo(rest, ","));
  const std::optional<int> y = numberIn<int>(rest);
  if (!x || !y) {
    throw BadStep{fmt::format("expected a tile, such as 3,4, not \"{}\"", text)};
  }
  if (!level.map().contains({*x, *y})) {
    throw BadStep{fmt::format("{},{} is outside the map, which is {} by {}", *x, *y,
                              level.map().width(), level.map().height())};
  }
  return {*x, *y};
}

ThingId thingIn(std::string_view id, const Level& level) {
  if (const std::optional<ThingId> thing = level.thingNamed(id)) {
    return *thing;
  }
  throw BadStep{fmt::format("no thing has the id \"{}\"", id)};
}

PlanStep parseGo(std::string_view text, const Level& level, LoopId loop) {
  std::string_view place = takeUpTo(text, " avoiding ");
  PlanStep step{Verb::goTile};
  while (!text.empty()) {
    step.avoiding.push_back(thingIn(takeUpTo(text, ","), level));
  }
  if (place == "core" || place == "pod") {
    step.verb = place == "core" ? Verb::goCore : Verb::goPod;
  } else if (!takeWord(place, "on")) {
    step.tile = tileIn(place, level);
  } else if (!level.thingNamed(place) && takeWord(place, "self")) {
    const int number = numberIn<int>(place).value_or(0);
    if (number < 1 || number > static_cast<int>(loop)) {
      throw BadStep{fmt::format("self {} can stand only on an older self, not on \"{}\"",
                                indexOf(loop) + 1, place)};
    }
    step.verb = Verb::goOnSelf;
    step.self = static_cast<SelfId>(number - 1);
  } else {
    step.verb = Verb::goOnThing;
    step.thing = thingIn(place, level);
  }
  return step;
}

PlanStep parseWait(std::string_view text, const Level& level) {
  if (!takeWord(text, "for")) {
    const Verb verb = takeWord(text, "until") ? Verb::waitUntil : Verb::wait;
    return {.verb = verb, .time = timeIn(text)};
  }
  const bool negated = text.starts_with('!');
  const std::string name{trimmedStep(text.substr(negated ? 1 : 0))};
  const std::optional<SignalId> signal = level.signalNamed(name);
  if (!signal) {
    throw BadStep{fmt::format("nothing drives the signal \"{}\"", name)};
  }
  return {.verb = Verb::waitFor, .term = {{name, *signal}, !negated}};
}

PlanStep parseHold(std::string_view text) {
  const std::size_t lastSpace = text.rfind(' ');
  if (lastSpace == std::string_view::npos) {
    throw BadStep{"expected keys and seconds, as in \"hold right+jump 0.5\""};
  }
  PlanStep step{.verb = Verb::hold,
                .time = std::max(timeIn(text.substr(lastSpace + 1)), 1_ticks),
                .blind = true};
  for (std::string_view keys = text.substr(0, lastSpace); !keys.empty();) {
    const std::string_view name = takeUpTo(keys, "+");
    const auto key = std::ranges::find(kKeyNames, name) - kKeyNames.begin();
    if (key == std::ssize(kKeyNames)) {
      throw BadStep{
          fmt::format("\"{}\" is not a key; they are {}", name, fmt::join(kKeyNames, ", "))};
    }
    step.keys.add(static_cast<Key>(key));
  }
  return step;
}

PlanStep parseStep(std::string_view text, const Level& level, LoopId loop) {
  const auto tap = [](KeySet keys) {
    return PlanStep{.verb = Verb::hold, .time = 1_ticks, .keys = keys};
  };
  if (text == "use" || text == "drop") {
    return tap({text == "use" ? Key::use : Key::drop});
  }
  if (text == "throw") {
    return tap({Key::up, Key::drop});
  }
  if (text == "warp") {
    return {Verb::warp};
  }
  if (takeWord(text, "go")) {
    return parseGo(text, level, loop);
  }
  if (takeWord(text, "wait")) {
    return parseWait(text, level);
  }
  if (takeWord(text, "hold")) {
    return parseHold(text);
  }
  if (takeWord(text, "click")) {
    return {Verb::click, tileIn(text, level)};
  }
  if (takeWord(text, "face") && (text == "left" || text == "right")) {
    return {.verb = Verb::face, .keys = {text == "left" ? Key::left : Key::right}};
  }
  throw BadStep{
      "not a step; they are go, wait, hold, face left, face right, use, drop, throw, click and "
      "warp"};
}

}  // namespace

std::variant<PlanStep, std::string> parsePlanStep(std::string_view text, const Level& level,
                                                  LoopId loop) {
  try {
    return parseStep(trimmedStep(text), level, loop);
  } catch (const BadStep& fault) {
    return fault.what();
  }
}

}  // namespace yesterself
