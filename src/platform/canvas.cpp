#include "platform/canvas.hpp"

#include <algorithm>
#include <utility>

#include "platform/blend.hpp"
#include "platform/fonts.hpp"
#include "platform/sprites.hpp"

namespace yesterself {
namespace {

Rect snappedRect(const Rect& area) {
  return area.empty() ? Rect{} : rectBetween(snapped(area.corner()), snapped(area.at(1, 1)));
}

/// Calls `paint(target, source)` for each row where the picture shows.
template <class Paint>
void forEachRun(Image& target, const Rect& clip, const Image& picture, Vec2 corner, Paint paint) {
  corner = snapped(corner);
  const PixelBox box(rectOf(picture.size()).moved(corner), clip);
  for (int y = box.top; y < box.bottom; ++y) {
    paint(box.run(target, y),
          &picture.row(y - nearestInt(corner.y))[box.left - nearestInt(corner.x)]);
  }
}

/// Blends the four texels around a place. Outside the picture is clear.
Texel sampled(const Image& picture, Vec2 place) {
  const Rect reach = rectOf(picture.size()).inset(-0.5F);
  if (!reach.contains(place)) {
    return 0;
  }
  const auto fixed = [](float at) { return static_cast<Share>((at + 0.5F) * kWholeShare); };
  const Share u = fixed(place.x);
  const Share v = fixed(place.y);
  const auto between = [](Texel a, Texel b, Share at) {
    return dimmed(a, kWholeShare - at % kWholeShare) + dimmed(b, at % kWholeShare);
  };
  const auto along = [&](int y) -> Texel {
    if (y < 0 || y >= picture.height()) {
      return 0;
    }
    const std::span<const Texel> row = picture.row(y);
    const std::size_t x = u / kWholeShare;
    return between(x - 1 < row.size() ? row[x - 1] : 0, x < row.size() ? row[x] : 0, u);
  };
  const int y = static_cast<int>(v / kWholeShare);
  return between(along(y - 1), along(y), v);
}

PixelSize wholeSize(const Rect& area) {
  return {std::max(1, nearestInt(area.w)), std::max(1, nearestInt(area.h))};
}

}  // namespace

Canvas::Canvas(PixelSize size)
    : Canvas(size, std::make_shared<Sprites>(), std::make_shared<Fonts>()) {}

Canvas::Canvas(PixelSize size, std::shared_ptr<Sprites> sprites, std::shared_ptr<Fonts> fonts)
    : image_(size), clip_(bounds()), sprites_(std::move(sprites)), fonts_(std::move(fonts)) {}

Canvas Canvas::layer(PixelSize size) const { return {size, sprites_, fonts_}; }

ClipScope::ClipScope(Canvas& canvas, const Rect& area) : canvas_(canvas), outer_(canvas.clip_) {
  canvas.clip_ = intersection(outer_, snappedRect(area));
}

void Canvas::clear(Colour colour) {
  const PixelBox box(clip_, clip_);
  for (int y = box.top; y < box.bottom; ++y) {
    std::ranges::fill(box.run(image_, y), texelOf(colour));
  }
}

void Canvas::fill(const Rect& area, Colour colour) {
  const PixelBox box(snappedRect(area), clip_);
  for (int y = box.top; y < box.bottom && colour.a > 0; ++y) {
    blendRun(box.run(image_, y), texelOf(colour));
  }
}

void Canvas::gradient(const Rect& area, Colour top, Colour bottom) {
  const PixelBox box(snappedRect(area), clip_);
  for (int y = box.top; y < box.bottom; ++y) {
    const float down = (static_cast<float>(y) + 0.5F - area.y) / area.h;
    blendRun(box.run(image_, y), texelOf(mix(top, bottom, down)));
  }
}

void Canvas::glow(Vec2 centre, float radius, Colour colour) {
  const float whole = std::round(radius);
  if (const Rect area = rectAround(centre, 2 * whole); colour.a > 0 && shows(area)) {
    stencil(sprites_->glow(nearestInt(whole)), area.corner(), colour);
  }
}

void Canvas::sprite(std::string_view name, const Rect& area, Colour tint) {
  if (tint.a > 0 && shows(area)) {
    const Image& picture = sprites_->get(name, wholeSize(area), tint);
    draw(picture, area.centre() - rectOf(picture.size()).centre(),
         static_cast<float>(tint.a) / 255);
  }
}

void Canvas::sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist) {
  if (tint.a > 0 && !area.empty() && shows(area.inset(-2 * std::max(area.w, area.h)))) {
    // Sampling a picture of twice the size keeps it sharp at any angle.
    const PixelSize doubled = wholeSize({0, 0, 2 * area.w, 2 * area.h});
    draw(sprites_->get(name, doubled, tint), area, twist, static_cast<float>(tint.a) / 255);
  }
}

void Canvas::draw(const Image& picture, Vec2 corner, float opacity) {
  forEachRun(image_, clip_, picture, corner, [&](std::span<Texel> run, const Texel* source) {
    blendRun(run, source, shareOf(opacity));
  });
}

void Canvas::draw(const Image& picture, const Rect& area, const Twist& twist, float opacity) {
  const Vec2 size{area.w * twist.scale.x, area.h * twist.scale.y};
  if (std::abs(size.x) < 0.1F || std::abs(size.y) < 0.1F) {
    return;
  }
  const Vec2 across = rotated({size.x, 0}, twist.angle);
  const Vec2 down = rotated({0, size.y}, twist.angle);
  const Vec2 corner =
      area.at(twist.pivot.x, twist.pivot.y) - across * twist.pivot.x - down * twist.pivot.y;
  const Rect reach =
      rectAround(corner + (across + down) / 2, std::abs(across.x) + std::abs(down.x) + 2,
                 std::abs(across.y) + std::abs(down.y) + 2);
  const Vec2 toU = across * (static_cast<float>(picture.width()) / dot(across, across));
  const Vec2 toV = down * (static_cast<float>(picture.height()) / dot(down, down));
  const Share share = shareOf(opacity);
  const PixelBox box(reach, clip_);
  for (int y = box.top; y < box.bottom; ++y) {
    const std::span<Texel> row = image_.row(y);
    for (int x = box.left; x < box.right; ++x) {
      const Vec2 offset = vec2(x, y) + Vec2{0.5F, 0.5F} - corner;
      if (const Texel texel = sampled(picture, {dot(offset, toU), dot(offset, toV)}); texel != 0) {
        row[x] = laidOver(dimmed(texel, share), row[x]);
      }
    }
  }
}

void Canvas::copy(const Image& picture, Vec2 corner) {
  forEachRun(image_, clip_, picture, corner, [](std::span<Texel> run, const Texel* source) {
    std::copy_n(source, run.size(), run.data());
  });
}

void Canvas::stencil(const Image& picture, Vec2 corner, Colour colour) {
  forEachRun(image_, clip_, picture, corner, [&](std::span<Texel> run, const Texel* mask) {
    stencilRun(run, mask, texelOf(colour));
  });
}

void Canvas::drain(const Rect& area, Colour tint, float amount) {
  const PixelBox box(snappedRect(area), clip_);
  for (int y = box.top; y < box.bottom; ++y) {
    drainRun(box.run(image_, y), texelOf(tint), shareOf(amount));
  }
}

void Canvas::slide(const Rect& area, int pixels) {
  const PixelBox box(snappedRect(area), clip_);
  const int width = box.right - box.left;
  for (int y = box.top; y < box.bottom; ++y) {
    const std::span<Texel> run = box.run(image_, y);
    std::ranges::rotate(run, run.begin() + (width - pixels % width) % width);
  }
}

}  // namespace yesterself
