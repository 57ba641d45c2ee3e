#include "files/replay/plan_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "files/wording.hpp"

namespace yesterself {
namespace {

using Verb = PlanStep::Verb;

struct BadStep : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The text before the first `separator`, in any case, which is taken off with it.
std::string_view takeUpTo(std::string_view& text, std::string_view separator) {
  const std::size_t end = std::min(lowerCase(text).find(separator), text.size());
  const std::string_view taken = trimmed(text.substr(0, end));
  text = trimmed(text.substr(std::min(end + separator.size(), text.size())));
  return taken;
}

bool takeWord(std::string_view& text, std::string_view word) {
  std::string_view rest = text;
  const bool matches = fixedWord(takeUpTo(rest, " ")) == word;
  text = matches ? rest : text;
  return matches;
}

std::optional<int> wholeNumberIn(std::string_view text) {
  int number = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

/// Not every C++ library has `std::from_chars` for these. `std::strtod` reads the same, and also
/// a plus sign, leading spaces and hexadecimal.
std::optional<double> decimalIn(std::string_view text) {
  if (text.empty() || text.front() == '+' ||
      text.find_first_of(" \t\n\v\f\rxX") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string digits(text);
  char* stop = nullptr;
  errno = 0;
  const double number = std::strtod(digits.c_str(), &stop);
  const bool whole = stop == digits.c_str() + digits.size();
  return errno == 0 && whole ? std::optional{number} : std::nullopt;
}

Ticks timeIn(std::string_view text) {
  const double seconds = decimalIn(text).value_or(-1);
  if (std::isnan(seconds) || seconds < 0 || seconds * kTicksPerSecond > kMaxLoopLength.count) {
    throw BadStep{fmt::format("expected seconds from 0 to {}, such as 1.5, not {}",
                              kMaxLoopLength / 1_seconds, inQuotes(text))};
  }
  return Ticks{static_cast<int>(std::lround(seconds * kTicksPerSecond))};
}

/// `forms` says what could have been written in its place.
Tile tileIn(std::string_view text, const Level& level, std::string_view forms) {
  std::string_view rest = text;
  const std::optional<int> x = wholeNumberIn(takeUpTo(rest, ","));
  const std::optional<int> y = wholeNumberIn(rest);
  if (!x || !y) {
    throw BadStep{fmt::format("expected {}, not {}", forms, inQuotes(text))};
  }
  if (!level.map().contains({*x, *y})) {
    throw BadStep{fmt::format("{},{} is outside the map, whose tiles go from 0,0 to {},{}", *x, *y,
                              level.map().width() - 1, level.map().height() - 1)};
  }
  return {*x, *y};
}

std::vector<std::string_view> idsOf(const Level& level) {
  std::vector<std::string_view> ids;
  for (const Thing& thing : level.things()) {
    if (!thing.id.empty()) {
      ids.push_back(thing.id);
    }
  }
  return ids;
}

ThingId thingIn(std::string_view id, const Level& level) {
  if (const std::optional<ThingId> thing = level.thingNamed(id)) {
    return *thing;
  }
  throw BadStep{unknownIdMessage(id, level)};
}

std::vector<ThingId> thingsIn(std::string_view ids, const Level& level) {
  std::vector<ThingId> things;
  while (!ids.empty()) {
    things.push_back(thingIn(takeUpTo(ids, ","), level));
  }
  return things;
}

/// A tile goes before an id that looks like one, and a slip for an id is told from one for a tile.
bool meansThing(std::string_view place, const Level& level) {
  std::string_view rest = place;
  if (wholeNumberIn(takeUpTo(rest, ",")) && wholeNumberIn(rest)) {
    return false;
  }
  return level.thingNamed(place) || closestName(place, idsOf(level));
}

PlanStep parseGo(std::string_view text, const Level& level, LoopId loop) {
  std::string_view place = takeUpTo(text, " avoiding ");
  PlanStep step{.verb = Verb::goTile, .avoiding = thingsIn(text, level)};
  if (const std::string word = fixedWord(place); word == "core" || word == "pod") {
    step.verb = word == "core" ? Verb::goCore : Verb::goPod;
  } else if (!takeWord(place, "on")) {
    if (meansThing(place, level)) {
      step.verb = Verb::goThing;
      step.thing = thingIn(place, level);
    } else {
      step.tile =
          tileIn(place, level,
                 R"(a thing's id, a tile such as 3,4, or "core", "pod", "on ID" or "on self N")");
    }
  } else if (!level.thingNamed(place) && takeWord(place, "self")) {
    const int number = wholeNumberIn(place).value_or(0);
    if (number < 1 || number > static_cast<int>(loop)) {
      throw BadStep{fmt::format("self {} can stand only on an older self, not on {}",
                                indexOf(loop) + 1, inQuotes(place))};
    }
    step.verb = Verb::goOnSelf;
    step.self = static_cast<SelfId>(number - 1);
  } else {
    step.verb = Verb::goOnThing;
    step.thing = thingIn(place, level);
  }
  return step;
}

PlanStep parseUse(std::string_view text, const Level& level) {
  const ThingId thing = thingIn(takeUpTo(text, " avoiding "), level);
  if (level.formOf(thing) != Form::load && !level.is<Beacon>(thing) &&
      std::ranges::count(level.switches(), thing) == 0) {
    throw BadStep{fmt::format(R"(a {} cannot be used; to stand there, write "go" for "use")",
                              infoOf(level.thing(thing).kind).type)};
  }
  return {.verb = Verb::useThing, .thing = thing, .avoiding = thingsIn(text, level)};
}

PlanStep parseWait(std::string_view text, const Level& level) {
  if (!takeWord(text, "for")) {
    const Verb verb = takeWord(text, "until") ? Verb::waitUntil : Verb::wait;
    return {.verb = verb, .time = timeIn(text)};
  }
  const bool negated = text.starts_with('!');
  const std::string name{trimmed(text.substr(negated ? 1 : 0))};
  if (!level.signalNamed(name)) {
    const std::vector<std::string_view> signals(level.signalNames().begin(),
                                                level.signalNames().end());
    throw BadStep{fmt::format("nothing drives the signal {}; {}", inQuotes(name),
                              decimalIn(name) || signals.empty()
                                  ? R"(to wait some seconds, write "wait 2")"
                                  : suggestionFor(name, signals))};
  }
  return {.verb = Verb::waitFor, .term = {{name}, !negated}};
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
    const auto key = std::ranges::find(kKeyNames, fixedWord(name)) - kKeyNames.begin();
    if (key == std::ssize(kKeyNames)) {
      throw BadStep{fmt::format("unknown key {}; {}", inQuotes(name),
                                name.find_first_of(" ,") == std::string_view::npos
                                    ? suggestionFor(name, kKeyNames)
                                    : R"(join keys with "+")")};
    }
    step.keys.add(static_cast<Key>(key));
  }
  return step;
}

/// A step that is one word.
PlanStep parseBare(std::string_view verb, std::string_view rest) {
  if (!rest.empty()) {
    throw BadStep{
        fmt::format("nothing may follow {}; go to the place in the step before", inQuotes(verb))};
  }
  if (verb == "warp") {
    return {Verb::warp};
  }
  const KeySet keys =
      verb == "throw" ? KeySet{Key::up, Key::drop} : KeySet{verb == "use" ? Key::use : Key::drop};
  return {.verb = Verb::hold, .time = 1_ticks, .keys = keys};
}

PlanStep parseFace(std::string_view typed) {
  const std::string way = fixedWord(typed);
  if (way != "left" && way != "right") {
    throw BadStep{fmt::format(R"(expected "left" or "right", not {})", inQuotes(typed))};
  }
  return {.verb = Verb::face, .keys = {way == "left" ? Key::left : Key::right}};
}

PlanStep parseStep(std::string_view text, const Level& level, LoopId loop) {
  constexpr auto kVerbs = std::to_array<std::string_view>(
      {"go", "wait", "hold", "face", "use", "drop", "throw", "click", "warp"});
  const std::string verb = fixedWord(takeUpTo(text, " "));
  if (std::ranges::find(kVerbs, verb) == kVerbs.end()) {
    const bool key = std::ranges::find(kKeyNames, verb) != kKeyNames.end();
    throw BadStep{fmt::format("unknown step {}; {}", inQuotes(verb),
                              key ? fmt::format(R"(to press a key, write "hold {} 0.5")", verb)
                                  : suggestionFor(verb, kVerbs))};
  }
  if (verb == "go") {
    return parseGo(text, level, loop);
  }
  if (verb == "wait") {
    return parseWait(text, level);
  }
  if (verb == "hold") {
    return parseHold(text);
  }
  if (verb == "use" && !text.empty()) {
    return parseUse(text, level);
  }
  if (verb == "click") {
    return {Verb::click, tileIn(text, level, "a tile such as 3,4")};
  }
  return verb == "face" ? parseFace(text) : parseBare(verb, text);
}

}  // namespace

std::string unknownIdMessage(std::string_view id, const Level& level) {
  const std::vector<std::string_view> ids = idsOf(level);
  return fmt::format(
      "no thing has the id {}; {}", inQuotes(id),
      ids.empty() ? R"(give the thing an "id" in the level)" : suggestionFor(id, ids));
}

std::variant<PlanStep, std::string> parsePlanStep(std::string_view text, const Level& level,
                                                  LoopId loop) {
  try {
    PlanStep step = parseStep(trimmed(text), level, loop);
    step.text = text;
    return step;
  } catch (const BadStep& fault) {
    return fault.what();
  }
}

}  // namespace yesterself
