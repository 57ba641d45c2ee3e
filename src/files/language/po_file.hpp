#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

// gettext's PO files. Its own library is not to be had on every platform, and only reads them
// compiled, whereas a pack brings them as a translator saved them.

namespace yesterself {

struct Original {
  std::string context;  ///< The key of a phrase of the interface. Other text has none.
  std::string text;     ///< With a plural, the singular.

  auto operator<=>(const Original&) const = default;
};

/// The translation of each, or its plural forms. Those that are empty or fuzzy are left out.
using Catalogue = std::map<Original, std::vector<std::string>>;

Loaded<Catalogue> parseCatalogue(std::string_view text, std::string_view file);
Loaded<Catalogue> loadCatalogue(const std::filesystem::path& path);

/// Something for a translator to translate.
struct TemplateEntry {
  std::string text;
  std::string note;  ///< Where it is shown.
};

/// A POT file. Text that comes twice is listed once.
std::string templateText(std::span<const TemplateEntry> entries);

}  // namespace yesterself
