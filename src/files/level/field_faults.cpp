#include "files/level/field_faults.hpp"

#include <fmt/format.h>

#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

std::optional<std::string> signalFault(const Signal& signal) {
  if (signal.name.empty()) {
    return R"(a signal needs a name, such as "a")";
  }
  if (signal.name.starts_with('!')) {
    return R"(a signal's name cannot start with "!"; one "!" before it in a "when" means "off")";
  }
  return lengthFault(signal.name, kMaxNameLength);
}

std::optional<std::string> conditionFault(const Condition& condition, Need need) {
  if (condition.empty() && need == Need::required) {
    return R"(needs a signal, such as "a")";
  }
  for (const Term& term : condition) {
    if (auto fault = signalFault(term.signal)) {
      return fault;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> lengthFault(std::string_view text, int mostCharacters) {
  const std::size_t length = characterCount(text);
  if (length > static_cast<std::size_t>(mostCharacters)) {
    return fmt::format("{} characters, but the limit is {}", length, mostCharacters);
  }
  return std::nullopt;
}

std::optional<std::string> faultOf(const Field& field) {
  if (const auto* signal = std::get_if<Signal*>(&field.value)) {
    return signalFault(**signal);
  }
  if (const auto* condition = std::get_if<Condition*>(&field.value)) {
    return conditionFault(**condition, field.need);
  }
  if (const auto* text = std::get_if<std::string*>(&field.value)) {
    if ((*text)->empty() && field.range.least > 0) {
      return "needs some text";
    }
    return lengthFault(**text, field.range.most);
  }
  if (const auto* path = std::get_if<std::vector<Tile>*>(&field.value)) {
    const auto length = static_cast<int>((*path)->size());
    if (length < field.range.least || length > field.range.most) {
      return fmt::format("needs from {} to {} tiles, not {}", field.range.least, field.range.most,
                         length);
    }
  }
  return std::nullopt;
}

}  // namespace yesterself
