#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "files/text_table.hpp"
#include "platform/device_input.hpp"

namespace yesterself {

/// What fills `{name}` in a phrase.
struct Blank {
  Blank(std::string_view blankName, std::string_view text) : name(blankName), value(text) {}
  Blank(std::string_view blankName, long long number)
      : name(blankName), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// The interface's text: `text("common.loops", {{"count", 3}})`.
class Phrasebook {
 public:
  /// While `*device` is touch, a phrase `KEY.touch` stands in for `KEY`.
  explicit Phrasebook(TextTable table, const Device* device = nullptr)
      : table_(std::move(table)), device_(device) {}

  /// Braces that name no blank are kept, for key caps. A missing key gives itself.
  std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;
  /// The phrase `GROUP.WORD`, or the word itself: a new kind of thing goes by its type.
  std::string term(std::string_view group, std::string_view word) const;

 private:
  TextTable table_;
  const Device* device_;
};

}  // namespace yesterself
