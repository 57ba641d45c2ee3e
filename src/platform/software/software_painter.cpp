#include "platform/software/software_painter.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "platform/software/runs.hpp"
#include "platform/software/shapes.hpp"
#include "platform/software/stamps.hpp"
#include "platform/sprites.hpp"

namespace yesterself {
namespace {

/// All the marks of so many pixels' worth of rows are painted together, while those are in the
/// processor's cache.
constexpr int kBandPixels = 64'000;
/// A stretch of fewer pixels than this is not worth keeping.
constexpr float kLeastKeptStretch = 40'000;
/// Nor is one that is mostly out of sight.
constexpr float kMostCanvasesKept = 3;

PixelBox pixelBoxOf(TexelRows pixels, const Rect& box) {
  return {pixels, static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.right()),
          static_cast<int>(box.bottom())};
}

Picture stretchedTo(const Picture& picture, PixelSize size) {
  const Rect area = rectOf(size);
  Image image(size);
  paintStamp(pixelBoxOf(rowsOf(image), area),
             {picture, rectOf(picture.size()), {}, {area.w, 0}, {0, area.h}});
  return Picture(std::move(image));
}

struct MarkPainter {
  const DrawList& list;
  const PixelBox& box;
  const Picture& ready;

  void operator()(const Fill& fill) const { paintShape(box, fill); }
  void operator()(const RoundShape& shape) const { paintShape(box, shape); }
  void operator()(const ArcShape& arc) const { paintShape(box, arc); }
  void operator()(const ConvexShape& shape) const {
    paintShape(box, list.sidesOf(shape), shape.colour);
  }
  void operator()(const Glow& glow) const {
    paintImage(box, ready.image(), glow.area.corner(), glow.colour);
  }
  void operator()(const Stamp& stamp) const {
    if (ready) {
      paintImage(box, ready.image(), stamp.corner, stamp.tint);
    } else {
      paintStamp(box, stamp);
    }
  }
  void operator()(const Drain& drain) const {
    for (int y = box.top; y < box.bottom; ++y) {
      drainRun(box.run(y), drain.tint, drain.amount);
    }
  }
  void operator()(const Slide& slide) const {
    for (int y = box.top; y < box.bottom; ++y) {
      const std::span<Texel> run = box.run(y);
      std::ranges::rotate(run, run.end() - slide.pixels);
    }
  }
};

}  // namespace

Picture SoftwarePainter::readyPicture(const Mark& mark, PixelSize canvas) {
  if (const auto* glow = std::get_if<Glow>(&mark.what)) {
    return glows_.get({}, wholeSize(glow->area.size()),
                      [](PixelSize size) { return glowImage(size.width / 2); });
  }
  const auto* stamp = std::get_if<Stamp>(&mark.what);
  if (stamp == nullptr) {
    return {};
  }
  const float pixels = stamp->across.x * stamp->down.y;
  const PixelSize size = wholeSize({stamp->across.x, stamp->down.y});
  if (pixels < kLeastKeptStretch ||
      pixels > kMostCanvasesKept * rectOf(canvas).w * rectOf(canvas).h ||
      size == stamp->picture.size() || stamp->source != rectOf(stamp->picture.size()) ||
      !isSquarelyPlaced(*stamp)) {
    return {};
  }
  Stretched& kept = stretched_[stamp->picture];
  if (kept.size != size) {
    kept = {size, frame_, {}};
  } else if (!kept.picture && kept.since < frame_) {
    kept.picture = stretchedTo(stamp->picture, size);
  }
  return kept.picture;
}

void SoftwarePainter::paint(const DrawList& list, TexelRows target, std::size_t firstMark) {
  ++frame_;
  stretched_.sweep();
  jobs_.clear();
  for (const Mark& mark : std::span(list.marks).subspan(firstMark)) {
    jobs_.push_back({&mark, pixelBoxOf(target, mark.box), readyPicture(mark, list.size)});
  }
  const int rows = std::max(1, kBandPixels / std::max(1, list.size.width));
  for (int top = 0; top < list.size.height; top += rows) {
    const int bottom = std::min(top + rows, list.size.height);
    for (int y = top; y < bottom && firstMark == 0; ++y) {
      std::fill_n(target.row(y), list.size.width, Texel{0});
    }
    for (const Job& job : jobs_) {
      if (job.box.top < bottom && job.box.bottom > top) {
        PixelBox box = job.box;
        box.top = std::max(box.top, top);
        box.bottom = std::min(box.bottom, bottom);
        std::visit(MarkPainter{list, box, job.ready}, job.mark->what);
      }
    }
  }
}

Image paintedImage(const DrawList& list) {
  Image image(list.size);
  SoftwarePainter().paint(list, rowsOf(image));
  return image;
}

}  // namespace yesterself
