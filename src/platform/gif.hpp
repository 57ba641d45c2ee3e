#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/colour_table.hpp"

struct GifFileType;

namespace yesterself {

/// Makes an animated GIF that repeats. Each frame holds only what differs from the one before.
class GifWriter {
 public:
  /// `samples` has seen pictures like those to come, and has not yet chosen.
  GifWriter(PixelSize size, ColourTable samples);
  ~GifWriter();
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// An opaque picture of the GIF's size, to be shown for so many hundredths of a second.
  void add(const Image& frame, int hundredths);
  /// What the file holds. No frame may follow.
  std::string finish();

 private:
  PixelSize size_;
  ColourTable table_;
  std::vector<std::uint8_t> shown_;
  std::string bytes_;
  GifFileType* file_ = nullptr;
};

}  // namespace yesterself
