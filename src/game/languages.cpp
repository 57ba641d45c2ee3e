#include "game/languages.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "files/language/text_table.hpp"
#include "files/wording.hpp"
#include "platform/fonts.hpp"
#include "platform/platform_error.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {

namespace {

std::vector<Language> readLanguages() {
  Loaded<TextTable> list = loadTextTable(dataFolder() / "assets" / "text" / "languages.json");
  if (!list.value) {
    throw PlatformError(describe(list.problems));
  }
  std::vector<Language> all;
  for (const auto& [key, name] : *list.value) {
    if (key.ends_with(".name")) {
      const std::string code = key.substr(0, key.find('.'));
      all.push_back(
          {code, name, list.value->at(code + ".font"), list.value->at(code + ".plurals")});
    }
  }
  std::erase_if(all,
                [](const Language& one) { return !one.font.empty() && !Fonts::has(one.font); });
  std::ranges::stable_partition(all, [](const Language& one) { return one.code == "en"; });
  return all;
}

std::string withoutRegion(std::string_view code) {
  return lowerCase(code.substr(0, code.find_first_of("_-.")));
}

}  // namespace

std::size_t Language::pluralForm(long long count) const {
  count = std::abs(count);
  return static_cast<std::size_t>(
      plurals[static_cast<std::size_t>(count < 200 ? count : 100 + count % 100)] - '0');
}

std::span<const Language> languages() {
  static const std::vector<Language> all = readLanguages();
  return all;
}

const Language& languageFor(std::span<const std::string> wanted) {
  const std::span<const Language> all = languages();
  for (const std::string& code : wanted) {
    auto found = std::ranges::find(all, code, &Language::code);
    if (found == all.end()) {
      found = std::ranges::find(all, withoutRegion(code),
                                [](const Language& one) { return withoutRegion(one.code); });
    }
    if (found != all.end()) {
      return *found;
    }
  }
  return all.front();
}

}  // namespace yesterself
