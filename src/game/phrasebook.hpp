#pragma once

#include <initializer_list>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "files/language/po_file.hpp"
#include "files/language/text_table.hpp"
#include "game/languages.hpp"
#include "platform/devices/device_input.hpp"

namespace yesterself {

/// What fills `{name}` in a phrase.
struct Blank {
  Blank(std::string_view blankName, std::string_view text) : name(blankName), value(text) {}
  Blank(std::string_view blankName, long long number)
      : name(blankName), value(std::to_string(number)), count(number) {}

  std::string_view name;
  std::string value;
  std::optional<long long> count;
};

/// The interface's text in the player's language: `text("common.loops", {{"count", 3}})`. A phrase
/// with a `KEY.one` beside it has plural forms, which its `count` chooses between.
class Phrasebook {
 public:
  /// While `*device` is touch, a phrase `KEY.touch` stands in for `KEY`.
  explicit Phrasebook(TextTable table, const Device* device = nullptr)
      : table_(std::move(table)), device_(device) {}

  /// Braces that name no blank are kept, for key caps. A missing key gives itself.
  std::string operator()(std::string_view key, std::initializer_list<Blank> blanks = {}) const;
  /// The phrase `GROUP.WORD`, or the word itself: a new kind of thing goes by its type.
  std::string term(std::string_view group, std::string_view word) const;

  /// Words of a level, a pack or a kind of thing: translated if the game or a pack can, and else as
  /// they were written.
  std::string authored(std::string_view text) const;

  /// Null until one is given, which reads as English.
  const Language* language() const { return language_; }
  /// Each returns what was wrong with a file of translations, which is then passed over.
  Problems speak(const Language& language);
  /// Takes up the translations in a pack's "text" folder, for this language and later ones. They
  /// come after the game's own, and before those of packs that were met earlier.
  Problems meetPack(const std::filesystem::path& folder);

 private:
  struct PackWords {
    std::filesystem::path folder;
    Catalogue catalogue;
  };

  Problems learn(const std::filesystem::path& folder, Catalogue& catalogue) const;
  std::string phraseFor(const TextTable::value_type& english, std::optional<long long> count) const;

  TextTable table_;
  const Device* device_;
  const Language* language_ = nullptr;
  Catalogue catalogue_;
  std::list<PackWords> packs_;
};

}  // namespace yesterself
