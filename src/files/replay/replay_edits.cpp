#include "files/replay/replay_edits.hpp"

#include <cmath>
#include <cstdlib>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "files/json/json_outline.hpp"
#include "files/json/json_text.hpp"
#include "files/json/json_tree.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

using JsonPath = std::span<const std::string>;

struct TextSplice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
};

/// Is given each value with its text, and may answer with a change.
using Splicer = std::function<std::optional<TextSplice>(const JsonExtent&, std::string_view)>;

bool isWellFormed(std::string_view text) {
  const JsonOutline outline = outlineJson(text);
  return !outline.fault && isJson(outline.compact);
}

std::string spliced(std::string_view text, const Splicer& splicer) {
  std::string result;
  std::size_t done = 0;
  if (isWellFormed(text)) {
    forEachJsonValue(text, [&](const JsonExtent& extent) {
      const auto splice = splicer(extent, text.substr(extent.begin, extent.end - extent.begin));
      if (splice && splice->begin >= done) {
        result.append(text.substr(done, splice->begin - done)).append(splice->text);
        done = splice->end;
      }
    });
  }
  return result.append(text.substr(done));
}

/// `*` stands for any one name or index.
bool pathEndsIn(JsonPath path, std::initializer_list<std::string_view> ending) {
  return path.size() >= ending.size() &&
         std::ranges::equal(path.last(ending.size()), ending, [](auto& part, auto wanted) {
           return wanted == "*" || part == wanted;
         });
}

bool pathIs(JsonPath path, std::initializer_list<std::string_view> whole) {
  return path.size() == whole.size() && pathEndsIn(path, whole);
}

/// Of a coordinate that a test expects, or an end of a range for one.
bool isExpectedCoordinate(JsonPath path, std::string_view index) {
  if (pathEndsIn(path, {"min"}) || pathEndsIn(path, {"max"})) {
    path = path.first(path.size() - 1);
  }
  return !path.empty() && path.front() == "expect" &&
         (pathEndsIn(path, {"at", index}) || pathEndsIn(path, {"other", index}) ||
          pathEndsIn(path, {"crates", "*", index}));
}

/// `value`, which is at `begin`, as `moved` makes it, if it is a number that could be a place.
std::optional<TextSplice> movedNumber(std::string_view value, std::size_t begin,
                                      const std::function<int(int)>& moved) {
  constexpr double kFarOff = 1e6;
  const std::string digits(value);
  char* stop = nullptr;
  const double number = std::strtod(digits.c_str(), &stop);
  if (*stop != '\0' || !(std::abs(number) < kFarOff)) {
    return std::nullopt;
  }
  const int old = static_cast<int>(number);
  if (moved(old) == old) {
    return std::nullopt;
  }
  return TextSplice{begin, begin + value.size(), std::to_string(moved(old))};
}

/// One of the numbers in `"go 3,4 avoiding a"` or `"click 3,4"`. Empty for any other step.
std::string_view coordinateOfStep(std::string_view step, int Tile::* axis) {
  const auto take = [&step](std::string_view letters) {
    step.remove_prefix(std::min(step.find_first_not_of(' '), step.size()));
    const std::string_view taken = step.substr(0, step.find_first_not_of(letters));
    step.remove_prefix(taken.size());
    return taken;
  };
  take("\"");
  const std::string verb = lowerCase(take("goclikGOCLIK"));
  const std::string_view x = take("0123456789");
  const bool comma = take(",") == ",";
  const std::string_view y = take("0123456789");
  const bool isTile = (verb == "go" || verb == "click") && !x.empty() && comma && !y.empty() &&
                      (step == "\"" || step.starts_with(' '));
  return !isTile ? std::string_view{} : axis == &Tile::x ? x : y;
}

}  // namespace

std::string shiftedReplay(std::string_view text, LineShift shift) {
  const bool sideways = shift.axis == &Tile::x;
  const auto shiftPixel = [shift](int pixel) {
    const int line = pixel / kPixelsPerTile;
    return pixel + (shift(line) - line) * kPixelsPerTile;
  };
  return spliced(text,
                 [&](const JsonExtent& at, std::string_view value) -> std::optional<TextSplice> {
                   if (pathIs(at.path, {"loops", "*", "clicks", "*", sideways ? "1" : "2"})) {
                     return movedNumber(value, at.begin, shiftPixel);
                   }
                   if (isExpectedCoordinate(at.path, sideways ? "0" : "1")) {
                     return movedNumber(value, at.begin, shift);
                   }
                   if (pathIs(at.path, {"loops", "*", "plan", "*"})) {
                     if (const std::string_view number = coordinateOfStep(value, shift.axis);
                         !number.empty()) {
                       return movedNumber(
                           number, static_cast<std::size_t>(number.data() - text.data()), shift);
                     }
                   }
                   return std::nullopt;
                 });
}

std::string withoutHashes(std::string_view text) {
  std::string result(text);
  // One at a time, since two fields side by side would both take the comma between them.
  for (const std::string_view name : {"checks", "hash"}) {
    if (result.find(jsonString(name)) == std::string::npos) {
      continue;
    }
    result = spliced(result, [&](const JsonExtent& at, std::string_view /*value*/) {
      const bool stale = name == "checks" ? pathIs(at.path, {name})
                                          : pathIs(at.path, {"expect", name}) ||
                                                pathIs(at.path, {"expect", "*", name});
      const bool isSignal =
          pathIs(at.path, {"expect", "signals", "*"}) || pathIs(at.path, {"expect", "things", "*"});
      return stale && !isSignal ? std::optional(TextSplice{at.memberBegin, at.memberEnd, ""})
                                : std::nullopt;
    });
  }
  return result;
}

std::string withLevelPath(std::string_view text, std::string_view path) {
  return spliced(text, [&](const JsonExtent& at, std::string_view /*value*/) {
    return pathIs(at.path, {"level"})
               ? std::optional(TextSplice{at.begin, at.end, jsonString(path)})
               : std::nullopt;
  });
}

bool namesLevel(std::string_view text, std::string_view path) {
  return withLevelPath(text, path) == text && withLevelPath(text, "") != text;
}

bool isHandWritten(std::string_view text) {
  if (!isWellFormed(text)) {
    return true;
  }
  bool found = outlineJson(text).hadComments;
  forEachJsonValue(text, [&](const JsonExtent& at) {
    found = found || pathIs(at.path, {"expect"}) || pathIs(at.path, {"loops", "*", "plan"});
  });
  return found;
}

}  // namespace yesterself
