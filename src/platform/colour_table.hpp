#pragma once

#include <cstdint>
#include <vector>

#include "platform/image.hpp"

namespace yesterself {

/// The few colours that stand best for those of some pictures, by splitting them where
/// they differ most.
class ColourTable {
 public:
  ColourTable();

  void sample(const Image& image);
  /// Call it once, after the samples. There is then at least one colour.
  void choose(std::size_t most);

  const std::vector<Colour>& colours() const { return colours_; }
  std::uint8_t nearest(Texel texel);

 private:
  /// Both are by a colour's cell: the top six bits of each of its channels.
  std::vector<std::uint32_t> counts_;
  std::vector<std::int16_t> nearest_;
  std::vector<Colour> colours_;
};

}  // namespace yesterself
