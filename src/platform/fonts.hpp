#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/art.hpp"

namespace yesterself {

/// The game's font at each size that is asked for, and those that fill in the letters it lacks.
class Fonts {
 public:
  Fonts();
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  /// Whether this build has the fallback font of this name.
  static bool has(std::string_view fallback);
  /// Tries a fallback before the others, since Chinese and Japanese shape one character
  /// differently. Returns whether it is here yet; an empty name always is.
  bool prefer(std::string_view fallback);
  /// Draws text afresh if a font that it lacked has come.
  void takeArrivals();
  /// Whether any font that is here has the letter.
  bool canDraw(char32_t letter);

  int width(std::string_view text, int size);
  /// How many characters from the start fit in `width`.
  int charactersWithin(std::string_view text, int size, int width);
  /// From the top of a picture of text to halfway up its capitals.
  float middle(int size);
  /// The line in white. It holds until the next call.
  const Picture& picture(std::string_view text, int size);
  /// 0 to 9 in white, each in the middle of a square cell whose side is `digitCell(size)`.
  Image digits(int size);
  static int digitCell(int size) { return size / 2 * 2 + 4; }

 private:
  struct Face;
  /// Letters that one font draws.
  struct Run {
    std::size_t font = 0;
    std::string text;
  };

  std::optional<std::size_t> fontFor(char32_t letter);
  std::vector<Run> runsOf(std::string_view text);
  void forgetText();
  Face& face(int size);
  Image line(std::string_view text, int size);

  std::map<int, std::unique_ptr<Face>> faces_;
  std::vector<std::size_t> order_{0, 1, 2};  ///< In which fonts are tried.
  std::optional<std::size_t> awaited_;
  std::uint64_t edition_ = 0;  ///< Of the pictures in `lines_`.
  Art lines_{std::size_t{12} << 20U};
};

}  // namespace yesterself
