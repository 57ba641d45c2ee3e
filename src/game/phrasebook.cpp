#include "game/phrasebook.hpp"

#include "files/disk/disk.hpp"
#include "platform/system/paths.hpp"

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
  const auto* counted = std::ranges::find(blanks, "count", &Blank::name);
  std::string phrase = phraseFor(*entry, counted == blanks.end() ? std::nullopt : counted->count);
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
  return entry == table_.end() ? std::string(word) : phraseFor(*entry, std::nullopt);
}

std::string Phrasebook::phraseFor(const TextTable::value_type& english,
                                  std::optional<long long> count) const {
  const auto& [key, plain] = english;
  const auto singular = count ? table_.find(key + ".one") : table_.end();
  const bool inflects = singular != table_.end();
  const auto found = catalogue_.find({key, inflects ? singular->second : plain});
  if (found == catalogue_.end()) {
    return inflects && count == 1 ? singular->second : plain;
  }
  const std::vector<std::string>& forms = found->second;
  return forms[std::min(inflects ? language_->pluralForm(*count) : 0, forms.size() - 1)];
}

std::string Phrasebook::authored(std::string_view text) const {
  const Original original{.text = std::string(text)};
  if (const auto found = catalogue_.find(original); found != catalogue_.end()) {
    return found->second.front();
  }
  for (const PackWords& pack : packs_) {
    if (const auto found = pack.catalogue.find(original); found != pack.catalogue.end()) {
      return found->second.front();
    }
  }
  return original.text;
}

Problems Phrasebook::speak(const Language& language) {
  language_ = &language;
  Problems problems = learn(dataFolder() / "assets", catalogue_);
  for (PackWords& pack : packs_) {
    std::ranges::move(learn(pack.folder, pack.catalogue), std::back_inserter(problems));
  }
  return problems;
}

Problems Phrasebook::meetPack(const std::filesystem::path& folder) {
  if (const auto known = std::ranges::find(packs_, folder, &PackWords::folder);
      known != packs_.end()) {
    packs_.splice(packs_.begin(), packs_, known);
    return {};
  }
  packs_.push_front({folder});
  return language_ != nullptr ? learn(folder, packs_.front().catalogue) : Problems{};
}

Problems Phrasebook::learn(const std::filesystem::path& folder, Catalogue& catalogue) const {
  const std::filesystem::path file = folder / "text" / language_->fileName();
  Loaded<Catalogue> loaded = isFile(file) ? loadCatalogue(file) : Loaded<Catalogue>{};
  catalogue = std::move(loaded.value).value_or(Catalogue{});
  return std::move(loaded.problems);
}

}  // namespace yesterself
