#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "files/text_table.hpp"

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
  explicit Phrasebook(TextTable table) : table_(std::move(table)) {}

  /// Braces that name no blank are kept, for key caps. A missing key gives itself.
  std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;

 private:
  TextTable table_;
};

}  // namespace yesterself
