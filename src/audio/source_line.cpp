#include "audio/source_line.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "platform/system/paths.hpp"
#include "text/utf8.hpp"

namespace yesterself {

void SourceLine::fail(std::string_view problem) const {
  throw std::runtime_error(fmt::format("{}: {}", place, problem));
}

const std::string& SourceLine::word(std::size_t index) const {
  if (index >= words.size()) {
    fail(fmt::format("expected more after '{}'", words.back()));
  }
  return words[index];
}

float SourceLine::number(const std::string& text, float least, float most) const {
  char* end = nullptr;
  const float value = std::strtof(text.c_str(), &end);
  if (text.empty() || *end != '\0' || std::isnan(value) || value < least || value > most) {
    fail(fmt::format("expected a number from {} to {}, not '{}'", least, most, text));
  }
  return value;
}

int SourceLine::wholeNumber(const std::string& text, int least, int most) const {
  const float value = number(text, static_cast<float>(least), static_cast<float>(most));
  if (value != std::floor(value)) {
    fail(fmt::format("expected a whole number, not '{}'", text));
  }
  return static_cast<int>(value);
}

int SourceLine::note(const std::string& text) const {
  constexpr std::string_view kSemitones = "C D EF G A B";
  const bool sharp = text.size() == 3 && text[1] == '#';
  const bool flat = text.size() == 3 && text[1] == 'b';
  if ((text.size() != 2 && !sharp && !flat) || text[0] < 'A' || text[0] > 'G' ||
      text.back() < '1' || text.back() > '7') {
    fail(fmt::format("expected a note from C1 to B7, such as F#4, not '{}'", text));
  }
  return 12 * (text.back() - '0' + 1) + static_cast<int>(kSemitones.find(text[0])) +
         static_cast<int>(sharp) - static_cast<int>(flat);
}

SourceLines splitSource(const std::string& text, std::string_view name) {
  SourceLines lines;
  int number = 0;
  for (const std::string& row : splitWord(text.substr(byteOrderMarkSize(text)), '\n')) {
    SourceLine line{.place = fmt::format("{}:{}", name, ++number)};
    std::istringstream words(row);
    for (std::string word; words >> word && word[0] != '#';) {
      line.words.push_back(word);
    }
    if (!line.words.empty()) {
      lines.push_back(std::move(line));
    }
  }
  if (lines.empty()) {
    throw std::runtime_error(fmt::format("{}: the file is empty", name));
  }
  return lines;
}

std::string readBytes(const std::filesystem::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    throw std::runtime_error(fmt::format("{}: cannot read the file", sdlPath(file)));
  }
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

SourceLines readSource(const std::filesystem::path& file) {
  return splitSource(readBytes(file), sdlPath(file));
}

std::vector<std::string> splitWord(const std::string& word, char separator) {
  std::vector<std::string> pieces(1);
  for (const char letter : word) {
    if (letter == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += letter;
    }
  }
  return pieces;
}

}  // namespace yesterself
