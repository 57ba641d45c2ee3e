#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "platform/art.hpp"

namespace yesterself {

/// The game's one font, at each size that is asked for.
class Fonts {
 public:
  Fonts();
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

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
  Face& face(int size);
  Image line(std::string_view text, int size);

  std::map<int, std::unique_ptr<Face>> faces_;
  Art lines_{std::size_t{12} << 20U};
};

}  // namespace yesterself
