#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace yesterself {

/// A line of a sound or score file, as words.
struct SourceLine {
  std::string place;               ///< "file:line"
  std::vector<std::string> words;  ///< Never empty.

  /// Throws `std::runtime_error`, as do the others when a word is not what they need.
  [[noreturn]] void fail(std::string_view problem) const;
  const std::string& word(std::size_t index) const;
  float number(const std::string& text, float least, float most) const;
  int wholeNumber(const std::string& text, int least, int most) const;
  /// The MIDI number of a name such as C4, F#5 or Bb2.
  int note(const std::string& text) const;
};

using SourceLines = std::vector<SourceLine>;

/// Leaves out blank lines and comments, which begin with a word that begins with #.
SourceLines splitSource(const std::string& text, std::string_view name);
/// The whole file.
std::string readBytes(const std::filesystem::path& file);
SourceLines readSource(const std::filesystem::path& file);

std::vector<std::string> splitWord(const std::string& word, char separator);

}  // namespace yesterself
