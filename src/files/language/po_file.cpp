#include "files/language/po_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/json/json_text.hpp"
#include "files/wording.hpp"

namespace yesterself {

namespace {

// Each escape, and under it what it stands for.
constexpr std::string_view kPoEscapes = "\"\\ntrabfv";
constexpr std::string_view kPoEscaped = "\"\\\n\t\r\a\b\f\v";
constexpr std::size_t kMostPluralForms = 6;

std::string poString(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    const std::size_t escape = kPoEscaped.find(letter);
    quoted += escape == std::string_view::npos ? std::string{letter}
                                               : std::string{'\\', kPoEscapes[escape]};
  }
  return quoted + '"';
}

/// Takes a PO file a line at a time. Each call returns what is wrong with the line.
class PoReader {
 public:
  using Fault = std::optional<std::string>;

  Fault read(std::string_view line) {
    if (line.starts_with('"')) {
      return target_ == nullptr ? "a string with no msgid or msgstr before it" : append(line);
    }
    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    if (!forms_.empty() && !keyword.starts_with("msgstr")) {
      endEntry();
    }
    if (line.empty() || line.starts_with('#')) {
      // An obsolete entry takes its flags with it.
      fuzzy_ = !line.starts_with("#~") &&
               (fuzzy_ || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos));
      return std::nullopt;
    }
    Fault fault = aimAt(keyword);
    return fault ? fault : append(trimmed(line.substr(keyword.size())));
  }

  Fault finish() {
    if (hasText_ && forms_.empty()) {
      return "the last msgid has no msgstr";
    }
    endEntry();
    return std::nullopt;
  }

  Catalogue catalogue;

 private:
  Fault aimAt(std::string_view keyword) {
    if (keyword == "msgctxt" || keyword == "msgid") {
      target_ = keyword == "msgid" ? &original_.text : &original_.context;
      return std::exchange(hasText_, keyword == "msgid")
                 ? Fault{"the msgid before this has no msgstr"}
                 : std::nullopt;
    }
    const bool plain = keyword == "msgstr" && forms_.empty();
    if (keyword != "msgid_plural" && !plain &&
        (keyword != fmt::format("msgstr[{}]", forms_.size()) ||
         forms_.size() == kMostPluralForms)) {
      return fmt::format("expected msgctxt, msgid or the next msgstr, not {}", inQuotes(keyword));
    }
    if (!hasText_) {
      return fmt::format("{} with no msgid before it", keyword);
    }
    target_ = keyword == "msgid_plural" ? &plural_ : &forms_.emplace_back();
    return std::nullopt;
  }

  Fault append(std::string_view quoted) {
    if (!quoted.starts_with('"')) {
      return "expected a string in straight double quotes";
    }
    for (std::size_t at = 1; at < quoted.size(); ++at) {
      if (quoted[at] == '"') {
        return at + 1 == quoted.size() ? std::nullopt : Fault{R"(write a quote in a string as \")"};
      }
      if (quoted[at] != '\\') {
        *target_ += quoted[at];
        continue;
      }
      ++at;
      if (at == quoted.size() || kPoEscapes.find(quoted[at]) == std::string_view::npos) {
        return R"(write a backslash in a string as \\)";
      }
      *target_ += kPoEscaped[kPoEscapes.find(quoted[at])];
    }
    return "this string has no closing quote";
  }

  void endEntry() {
    if (!fuzzy_ && !original_.text.empty() && std::ranges::count(forms_, "") == 0) {
      catalogue.insert_or_assign(std::move(original_), std::move(forms_));
    }
    original_ = {};
    forms_ = {};
    plural_.clear();
    target_ = nullptr;
    fuzzy_ = hasText_ = false;
  }

  Original original_;
  std::string plural_;
  std::vector<std::string> forms_;
  std::string* target_ = nullptr;
  bool hasText_ = false;
  bool fuzzy_ = false;
};

}  // namespace

Loaded<Catalogue> parseCatalogue(std::string_view text, std::string_view file) {
  text.remove_prefix(byteOrderMarkSize(text));
  PoReader reader;
  PoReader::Fault fault;
  int number = 0;
  while (!text.empty() && !fault) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++number;
    fault = line == validUtf8(line) ? reader.read(trimmed(line))
                                    : "this is not UTF-8; save the file in that encoding";
  }
  if (fault = fault ? fault : reader.finish(); fault) {
    return {
        std::nullopt,
        {{.file = std::string(file), .message = std::move(*fault), .line = number, .column = 1}}};
  }
  return {std::move(reader.catalogue), {}};
}

Loaded<Catalogue> loadCatalogue(const std::filesystem::path& path) {
  Loaded<std::string> bytes = readFile(path);
  return bytes.value ? parseCatalogue(*bytes.value, pathText(path))
                     : Loaded<Catalogue>{std::nullopt, std::move(bytes.problems)};
}

std::string templateText(std::span<const TemplateEntry> entries) {
  std::string text = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n";
  std::set<std::string_view> listed{""};
  for (const TemplateEntry& entry : entries) {
    if (listed.insert(entry.text).second) {
      std::string note = entry.note;
      std::ranges::replace_if(note, [](unsigned char byte) { return byte < ' '; }, ' ');
      text += fmt::format("\n#. {}\nmsgid {}\nmsgstr \"\"\n", note, poString(entry.text));
    }
  }
  return text;
}

}  // namespace yesterself
