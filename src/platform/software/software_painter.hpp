#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "platform/art.hpp"
#include "platform/draw_list.hpp"
#include "platform/software/pixel_box.hpp"

namespace yesterself {

/// Paints draw lists with the processor. Keep one from frame to frame, for what it remembers.
class SoftwarePainter {
 public:
  /// `target` is of the list's size. It already shows the marks before `firstMark`, if any.
  void paint(const DrawList& list, TexelRows target, std::size_t firstMark = 0);

 private:
  struct Stretched {
    PixelSize size;           ///< At which the picture was last drawn,
    std::uint64_t since = 0;  ///< and from which frame on.
    Picture picture;
  };
  /// A mark, with the image that it comes down to if there is one.
  struct Job {
    const Mark* mark;
    PixelBox box;
    Picture ready;
  };

  Picture readyPicture(const Mark& mark, PixelSize canvas);

  Art glows_{std::size_t{24} << 20U};
  PerPicture<Stretched> stretched_;
  std::vector<Job> jobs_;
  std::uint64_t frame_ = 0;
};

Image paintedImage(const DrawList& list);

}  // namespace yesterself
