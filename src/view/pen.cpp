#include "view/pen.hpp"

#include <algorithm>
#include <vector>

#include "platform/text.hpp"

namespace yesterself {

Pen Pen::fitting(Canvas& canvas, const Rect& subject, const Rect& pixels) {
  const float size = std::max(0.01F, std::min(pixels.w / subject.w, pixels.h / subject.h));
  return {canvas, pixels.centre() - subject.centre() * size, size};
}

Pen Pen::at(Vec2 place) const {
  Pen pen = *this;
  pen.origin_ = toPixels(place);
  return pen;
}

Pen Pen::enlarged(float factor) const {
  Pen pen = *this;
  pen.tileSize_ *= factor;
  return pen;
}

Pen Pen::faint(float opacity) const {
  Pen pen = *this;
  pen.opacity_ *= opacity;
  return pen;
}

Rect Pen::toPixels(const Rect& area) const {
  const Vec2 corner = toPixels(area.corner());
  return {corner.x, corner.y, area.w * tileSize_, area.h * tileSize_};
}

Rect Pen::view() const {
  const Rect& clip = canvas_->clip();
  return rectBetween((clip.corner() - origin_) / tileSize_, (clip.at(1, 1) - origin_) / tileSize_);
}

void Pen::fill(const Rect& area, Colour colour) const {
  if (const Rect pixels = toPixels(area); !pixels.empty()) {
    canvas_->fill({pixels.x, pixels.y, std::max(pixels.w, 1.0F), std::max(pixels.h, 1.0F)},
                  ink(colour));
  }
}

void Pen::gradient(const Rect& area, Colour top, Colour bottom) const {
  canvas_->gradient(toPixels(area), ink(top), ink(bottom));
}

void Pen::roundRect(const Rect& area, float radius, Colour colour) const {
  canvas_->roundRect(toPixels(area), radius * tileSize_, ink(colour));
}

void Pen::outline(const Rect& area, float radius, float thickness, Colour colour) const {
  canvas_->outline(toPixels(area), radius * tileSize_, thickness * tileSize_, ink(colour));
}

void Pen::disc(Vec2 centre, float radius, Colour colour) const {
  canvas_->disc(toPixels(centre), radius * tileSize_, ink(colour));
}

void Pen::ring(Vec2 centre, float radius, float thickness, Colour colour) const {
  canvas_->ring(toPixels(centre), radius * tileSize_, thickness * tileSize_, ink(colour));
}

void Pen::arc(Vec2 centre, float radius, float thickness, float from, float to,
              Colour colour) const {
  canvas_->arc(toPixels(centre), radius * tileSize_, thickness * tileSize_, from, to, ink(colour));
}

void Pen::line(Vec2 from, Vec2 to, float thickness, Colour colour) const {
  canvas_->line(toPixels(from), toPixels(to), thickness * tileSize_, ink(colour));
}

void Pen::dashes(Vec2 from, Vec2 to, float thickness, float length, float spacing,
                 Colour colour) const {
  if (!shows(rectBetween(from, to).inset(-thickness))) {
    return;
  }
  const int count = std::max(1, nearestInt(lengthOf(to - from) / spacing));
  const Vec2 stride = (to - from) / static_cast<float>(count);
  const Vec2 half = stride * (length / spacing / 2);
  for (int index = 0; index < count; ++index) {
    const Vec2 middle = from + stride * (static_cast<float>(index) + 0.5F);
    line(middle - half, middle + half, thickness, colour);
  }
}

void Pen::dashedOutline(const Rect& area, float thickness, float length, float spacing,
                        Colour colour) const {
  for (const float side : {0.0F, 1.0F}) {
    dashes(area.at(0, side), area.at(1, side), thickness, length, spacing, colour);
    dashes(area.at(side, 0), area.at(side, 1), thickness, length, spacing, colour);
  }
}

void Pen::polygon(std::initializer_list<Vec2> corners, Colour colour) const {
  std::vector<Vec2> pixels(corners);
  for (Vec2& corner : pixels) {
    corner = toPixels(corner);
  }
  canvas_->polygon(pixels, ink(colour));
}

void Pen::glow(Vec2 centre, float radius, Colour colour) const {
  canvas_->glow(toPixels(centre), radius * tileSize_, ink(colour));
}

void Pen::sprite(std::string_view name, const Rect& area, Colour tint) const {
  canvas_->sprite(name, toPixels(area), ink(tint));
}

void Pen::sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist) const {
  canvas_->sprite(name, toPixels(area), ink(tint), twist);
}

void Pen::number(int value, Vec2 centre, float size, Colour colour) const {
  drawNumber(*canvas_, value, toPixels(centre), size * tileSize_, ink(colour));
}

}  // namespace yesterself
