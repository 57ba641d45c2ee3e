#include "platform/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "platform/fonts.hpp"
#include "platform/software/software_painter.hpp"
#include "platform/sprites.hpp"

namespace yesterself {
namespace {

/// Room for the sprites, and for a backdrop or two.
std::size_t artBudget(PixelSize size) {
  const auto side = static_cast<std::size_t>(std::max({size.width, size.height, 0}));
  return (std::size_t{24} << 20U) + 3 * sizeof(Texel) * side * side;
}

PixelSize notNegative(PixelSize size) {
  return {std::max(size.width, 0), std::max(size.height, 0)};
}

/// A stroke thinner than a pixel is drawn a pixel wide and fainter.
Texel thinned(Colour colour, float thickness) { return texelOf(faded(colour, thickness)); }
float halfStroke(float thickness) { return std::max(thickness, 1.0F) / 2; }

RoundShape roundBox(const Rect& area, float radius, Texel colour) {
  radius = std::max(0.0F, std::min({radius, area.w / 2, area.h / 2}));
  return {area.centre(), area.inset(radius).size() / 2, radius, colour};
}

Colour solid(Colour colour) { return {colour.r, colour.g, colour.b}; }
Colour whiteWithAlphaOf(Colour colour) { return {255, 255, 255, colour.a}; }

}  // namespace

Canvas::Canvas(PixelSize size)
    : Canvas(size, std::make_shared<Art>(artBudget(size)), std::make_shared<Fonts>()) {}

Canvas::Canvas(PixelSize size, std::shared_ptr<Art> art, std::shared_ptr<Fonts> fonts)
    : list_{notNegative(size)}, clip_(bounds()), art_(std::move(art)), fonts_(std::move(fonts)) {}

Canvas Canvas::layer(PixelSize size) const { return {size, art_, fonts_}; }

void Canvas::resize(PixelSize size) {
  *this = layer(size);
  art_->setBudget(artBudget(size));
}

const Image& Canvas::image() const {
  if (marksInImage_ == 0) {
    image_ = paintedImage(list_);
  } else {
    SoftwarePainter().paint(list_, rowsOf(image_), marksInImage_);
  }
  marksInImage_ = list_.marks.size();
  return image_;
}

ClipScope::ClipScope(Canvas& canvas, const Rect& area) : canvas_(canvas), outer_(canvas.clip_) {
  canvas.clip_ = intersection(outer_, snapped(area));
}

template <class What>
void Canvas::add(const Rect& reach, What&& what) {
  const Rect shown = intersection(reach, clip_);
  // Written so that a size that is not a number draws nothing.
  const bool visible = reach.w > 0 && reach.h > 0 && shown.w > 0 && shown.h > 0;
  if (!visible) {
    return;
  }
  const Rect box = rectBetween({std::floor(shown.x), std::floor(shown.y)},
                               {std::min(std::ceil(shown.right()), clip_.right()),
                                std::min(std::ceil(shown.bottom()), clip_.bottom())});
  list_.marks.push_back({std::forward<What>(what), box, !clip_.holds(reach)});
}

void Canvas::add(const RoundShape& shape) {
  const Vec2 way{std::abs(shape.axis.x), std::abs(shape.axis.y)};
  const Vec2 half = way * shape.core.x + Vec2{way.y, way.x} * shape.core.y;
  if (shape.colour != 0) {
    add(rectAround(shape.centre, 2 * half.x, 2 * half.y).inset(-shape.radius - 0.5F), shape);
  }
}

void Canvas::clear(Colour colour) {
  list_.marks.clear();
  list_.sides.clear();
  marksInImage_ = 0;
  if (colour.a > 0 && !bounds().empty()) {
    list_.marks.push_back({Fill{bounds(), texelOf(colour), texelOf(colour)}, bounds()});
  }
}

void Canvas::fill(const Rect& area, Colour colour) { gradient(area, colour, colour); }

void Canvas::gradient(const Rect& area, Colour top, Colour bottom) {
  if (top.a > 0 || bottom.a > 0) {
    const Rect whole = snapped(area);
    add(whole, Fill{whole, texelOf(top), texelOf(bottom)});
  }
}

void Canvas::roundRect(const Rect& area, float radius, Colour colour) {
  if (!area.empty()) {
    add(roundBox(area, radius, texelOf(colour)));
  }
}

void Canvas::outline(const Rect& area, float radius, float thickness, Colour colour) {
  if (!area.empty()) {
    RoundShape shape = roundBox(area, radius, thinned(colour, thickness));
    const float band = 2 * halfStroke(thickness);
    shape.band = 2 * band < std::min(area.w, area.h) ? band : 0;
    add(shape);
  }
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) {
  if (radius > 0) {
    add(RoundShape{centre, {}, radius, thinned(colour, 2 * radius)});
  }
}

void Canvas::ring(Vec2 centre, float radius, float thickness, Colour colour) {
  const float half = halfStroke(thickness);
  add(RoundShape{
      centre, {}, radius + half, thinned(colour, thickness), half < radius ? 2 * half : 0});
}

void Canvas::arc(Vec2 centre, float radius, float thickness, float from, float to, Colour colour) {
  const float half = halfStroke(thickness);
  if (to - from >= 1) {
    ring(centre, radius, thickness, colour);
  } else if (to > from && colour.a > 0) {
    add(rectAround(centre, 2 * (radius + half) + 1),
        ArcShape{centre, radius, half, from, to, thinned(colour, thickness)});
  }
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Colour colour) {
  const float length = lengthOf(to - from);
  add(RoundShape{.centre = mix(from, to, 0.5F),
                 .core = {length / 2, 0},
                 .radius = halfStroke(thickness),
                 .colour = thinned(colour, thickness),
                 .axis = length > 1e-3F ? (to - from) / length : Vec2{1, 0}});
}

void Canvas::polygon(std::span<const Vec2> corners, Colour colour) {
  if (corners.size() < 3 || colour.a == 0) {
    return;
  }
  Vec2 least = corners.front();
  Vec2 most = least;
  Vec2 middle;
  for (const Vec2 corner : corners) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
    middle = middle + corner / static_cast<float>(corners.size());
  }
  add(rectBetween(least, most).inset(-0.5F),
      ConvexShape{list_.sides.size(), corners.size(), texelOf(colour)});
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
    Vec2 normal = side == Vec2{} ? corners[i] - middle : Vec2{side.y, -side.x};
    normal = normal / std::max(lengthOf(normal), 1e-6F);
    list_.sides.push_back(
        {corners[i], dot(normal, corners[i] - middle) < 0 ? normal * -1 : normal});
  }
}

void Canvas::glow(Vec2 centre, float radius, Colour colour) {
  if (colour.a > 0) {
    const Rect area = rectAround(snapped(centre), 2 * std::round(radius));
    add(area, Glow{area, texelOf(colour)});
  }
}

void Canvas::sprite(std::string_view name, const Rect& area, Colour tint) {
  if (tint.a == 0 || !shows(area)) {
    return;
  }
  const PixelSize size = wholeSize(area.size());
  const Picture& picture = art_->get({name, texelOf(solid(tint))}, size,
                                     [&](Band band) { return spriteBand(name, band, tint); });
  draw(picture, rectOf(size).moved(snapped(area.centre() - rectOf(size).centre())),
       whiteWithAlphaOf(tint));
}

void Canvas::sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist) {
  // A picture of twice the size stays sharp at any angle, and a clear margin smooths its edges.
  constexpr int kMargin = 2;
  constexpr std::uint64_t kTwisted = std::uint64_t{1} << 32U;
  const Vec2 size{area.w * twist.scale.x, area.h * twist.scale.y};
  if (tint.a == 0 || area.empty() || std::abs(size.x) < 0.1F || std::abs(size.y) < 0.1F ||
      !shows(area.inset(-2 * std::max(area.w, area.h)))) {
    return;
  }
  const Picture& picture =
      art_->get({name, kTwisted | texelOf(solid(tint))}, wholeSize(area.size() * 2),
                [&](Band band) { return padded(spriteBand(name, band, tint), kMargin, band); });
  const Rect whole = rectOf(picture.size());
  const Rect inked = whole.inset(kMargin);
  const Vec2 right = rotated({size.x / inked.w, 0}, twist.angle);
  const Vec2 down = rotated({0, size.y / inked.h}, twist.angle);
  const Vec2 pivot = inked.at(twist.pivot.x, twist.pivot.y);
  Stamp stamp{.picture = picture,
              .source = whole,
              .corner = area.at(twist.pivot.x, twist.pivot.y) - right * pivot.x - down * pivot.y,
              .across = right * whole.w,
              .down = down * whole.h,
              .tint = texelOf(whiteWithAlphaOf(tint))};
  const Rect reach = rectAround(stamp.corner + (stamp.across + stamp.down) / 2,
                                std::abs(stamp.across.x) + std::abs(stamp.down.x),
                                std::abs(stamp.across.y) + std::abs(stamp.down.y));
  add(reach, std::move(stamp));
}

void Canvas::draw(const Picture& picture, Vec2 corner, float opacity) {
  draw(picture, rectOf(picture.size()).moved(snapped(corner)), faded(kWhite, opacity));
}

void Canvas::draw(const Picture& picture, const Rect& area, Colour tint) {
  draw(picture, rectOf(picture.size()), area, tint);
}

void Canvas::draw(const Picture& picture, const Rect& source, const Rect& area, Colour tint) {
  const Rect whole = snapped(area);
  if (tint.a > 0 && !source.empty() && rectOf(picture.size()).holds(source)) {
    add(whole, Stamp{picture, source, whole.corner(), {whole.w, 0}, {0, whole.h}, texelOf(tint)});
  }
}

void Canvas::drain(const Rect& area, Colour tint, float amount) {
  if (shareOf(amount) > 0) {
    add(snapped(area), Drain{texelOf(solid(tint)), shareOf(amount)});
  }
}

void Canvas::slide(const Rect& area, int pixels) {
  const Rect band = intersection(snapped(area), clip_);
  if (const int width = nearestInt(band.w); width > 0 && pixels % width != 0) {
    add(band, Slide{(pixels % width + width) % width});
  }
}

}  // namespace yesterself
