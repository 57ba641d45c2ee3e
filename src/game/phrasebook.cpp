#include "game/phrasebook.hpp"

#include <algorithm>

namespace yesterself {

std::string Phrasebook::operator()(std::string_view key,
                                   std::initializer_list<Blank> blanks) const {
  const bool byTouch = device_ != nullptr && *device_ == Device::touch;
  auto entry = byTouch ? table_.find(std::string(key) + ".touch") : table_.end();
  entry = entry == table_.end() ? table_.find(key) : entry;
  if (entry == table_.end()) {
    return std::string(key);
  }
  std::string phrase = entry->second;
  for (std::size_t open = phrase.find('{'); open != std::string::npos;) {
    const std::string name = phrase.substr(open + 1, phrase.find('}', open) - open - 1);
    const auto* blank = std::ranges::find(blanks, name, &Blank::name);
    if (blank != blanks.end()) {
      phrase.replace(open, name.size() + 2, blank->value);
    }
    // Past what was put in: braces in a level's name are not blanks.
    open = phrase.find('{', open + (blank == blanks.end() ? 1 : blank->value.size()));
  }
  return phrase;
}

std::string Phrasebook::term(std::string_view group, std::string_view word) const {
  const auto entry = table_.find(std::string(group).append(".").append(word));
  return entry == table_.end() ? std::string(word) : entry->second;
}

}  // namespace yesterself
