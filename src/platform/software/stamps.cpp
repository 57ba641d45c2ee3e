#include "platform/software/stamps.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "platform/software/runs.hpp"

namespace yesterself {
namespace {

/// A place along one side of an image, in 65,536ths of a texel from the middle of the first.
using Place = std::int64_t;

Place placeOf(float texels) { return static_cast<Place>(static_cast<double>(texels) * 65'536); }

/// The two texels around a place. Beyond the image's edge, the edge goes on.
struct Neighbours {
  int first;
  int second;
  Share share;

  Neighbours(Place place, int length)
      : first(std::clamp(static_cast<int>(place >> 16), 0, length - 1)),
        second(std::clamp(static_cast<int>(place >> 16) + 1, 0, length - 1)),
        share(static_cast<Share>(place >> 8) & 0xffU) {}
};

/// Mixes two rows once, and then only has to mix along the result.
void paintStretched(const PixelBox& box, const Stamp& stamp) {
  const Image& image = stamp.picture.image();
  const auto neighbours = [](int pixel, float start, float step, int length) {
    return Neighbours(placeOf(start + step / 2 - 0.5F) + pixel * placeOf(step), length);
  };
  std::vector<Neighbours> columns;
  columns.reserve(box.right - box.left);
  for (int x = box.left; x < box.right; ++x) {
    columns.push_back(neighbours(x - nearestInt(stamp.corner.x), stamp.source.x,
                                 stamp.source.w / stamp.across.x, image.width()));
  }
  const int left = columns.front().first;
  std::vector<Texel> mixed(columns.back().second + 1 - left);
  std::vector<Texel> run(columns.size());
  for (int y = box.top; y < box.bottom; ++y) {
    const Neighbours rows = neighbours(y - nearestInt(stamp.corner.y), stamp.source.y,
                                       stamp.source.h / stamp.down.y, image.height());
    mixRuns(mixed, &image.row(rows.first)[left], &image.row(rows.second)[left], rows.share);
    std::ranges::transform(columns, run.begin(), [&](const Neighbours& column) {
      const Texel first = mixed[column.first - left];
      const Texel second = mixed[column.second - left];
      return first == second ? first : between(first, second, column.share);
    });
    blendRun(box.run(y), run.data(), stamp.tint);
  }
}

/// Narrows `from` and `to` to the steps at which `start + step * that` lies from 0 to 1.
void keepWithinUnit(float start, float step, float& from, float& to) {
  if (std::abs(step) < 1e-9F) {
    to = start >= 0 && start < 1 ? to : from;
    return;
  }
  from = std::max(from, std::min(-start / step, (1 - start) / step));
  to = std::min(to, std::max(-start / step, (1 - start) / step));
}

void paintTurned(const PixelBox& box, const Stamp& stamp) {
  const Image& image = stamp.picture.image();
  const Rect& source = stamp.source;
  const float area = stamp.across.x * stamp.down.y - stamp.across.y * stamp.down.x;
  const Vec2 toAcross = Vec2{stamp.down.y, -stamp.down.x} / area;
  const Vec2 toDown = Vec2{-stamp.across.y, stamp.across.x} / area;
  const Place stepU = placeOf(toAcross.x * source.w);
  const Place stepV = placeOf(toDown.x * source.h);
  std::vector<Texel> run(box.right - box.left);
  for (int y = box.top; y < box.bottom; ++y) {
    const Vec2 offset = vec2(box.left, y) + Vec2{0.5F, 0.5F} - stamp.corner;
    const Vec2 share{dot(offset, toAcross), dot(offset, toDown)};
    float from = 0;
    auto to = static_cast<float>(run.size());
    keepWithinUnit(share.x, toAcross.x, from, to);
    keepWithinUnit(share.y, toDown.x, from, to);
    if (!(from < to)) {
      continue;
    }
    const Vec2 start = source.at(share.x, share.y) - Vec2{0.5F, 0.5F};
    const Place startU = placeOf(start.x);
    const Place startV = placeOf(start.y);
    const int first = ceilInt(from);
    const int last = ceilInt(to);
    for (int step = first; step < last; ++step) {
      const Neighbours columns(startU + step * stepU, image.width());
      const Neighbours rows(startV + step * stepV, image.height());
      const Texel* upper = image.row(rows.first).data();
      const Texel* lower = image.row(rows.second).data();
      const Texel a = upper[columns.first];
      const Texel b = upper[columns.second];
      const Texel c = lower[columns.first];
      const Texel d = lower[columns.second];
      run[step] = a == b && c == d && a == c ? a
                                             : between(between(a, c, rows.share),
                                                       between(b, d, rows.share), columns.share);
    }
    blendRun(box.run(y).subspan(first, last - first), run.data() + first, stamp.tint);
  }
}

}  // namespace

void paintImage(const PixelBox& box, const Image& image, Vec2 corner, Texel tint) {
  const int left = box.left - nearestInt(corner.x);
  const int top = nearestInt(corner.y);
  for (int y = box.top; y < box.bottom; ++y) {
    blendRun(box.run(y), &image.row(y - top)[left], tint);
  }
}

bool isSquarelyPlaced(const Stamp& stamp) {
  const Rect area{stamp.corner.x, stamp.corner.y, stamp.across.x, stamp.down.y};
  return stamp.across.y == 0 && stamp.down.x == 0 && !area.empty() && snapped(area) == area;
}

void paintStamp(const PixelBox& box, const Stamp& stamp) {
  if (!isSquarelyPlaced(stamp)) {
    paintTurned(box, stamp);
  } else if (stamp.source.size() == Vec2{stamp.across.x, stamp.down.y} &&
             snapped(stamp.source) == stamp.source) {
    paintImage(box, stamp.picture.image(), stamp.corner - stamp.source.corner(), stamp.tint);
  } else {
    paintStretched(box, stamp);
  }
}

}  // namespace yesterself
