#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace yesterself {

/// One that the game can speak, from `assets/text/languages.json`.
struct Language {
  std::string code;  ///< Such as "pt_BR": the name of its PO file.
  std::string name;  ///< In itself.
  std::string font;  ///< The one for its script, if the main font has not got that.
  /// A digit for each count from 0 to 199: which plural form it takes. The second hundred repeats.
  std::string plurals;

  std::size_t pluralForm(long long count) const;
  /// In the game's data, or in a pack's "text" folder.
  std::string fileName() const { return code + ".po"; }
};

/// English first. One whose font this build lacks is left out.
std::span<const Language> languages();

/// The first of the `wanted` codes that the game speaks, in any region, or else English.
const Language& languageFor(std::span<const std::string> wanted);

}  // namespace yesterself
