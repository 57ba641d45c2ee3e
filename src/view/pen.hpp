#pragma once

#include <initializer_list>
#include <string_view>

#include "platform/canvas.hpp"

namespace yesterself {

/// Draws on a canvas in tiles rather than pixels. Its shapes are those of `Canvas`.
class Pen {
 public:
  Pen(Canvas& canvas, Vec2 origin, float tileSize)
      : canvas_(&canvas), origin_(origin), tileSize_(tileSize) {}
  /// A pen with which `subject` is as large as fits in the middle of `pixels`.
  static Pen fitting(Canvas& canvas, const Rect& subject, const Rect& pixels);

  /// The same pen, with its origin at `place`.
  Pen at(Vec2 place) const;
  Pen enlarged(float factor) const;
  /// The same pen, with everything that it draws faded.
  Pen faint(float opacity) const;

  Canvas& canvas() const { return *canvas_; }
  float tileSize() const { return tileSize_; }
  Vec2 toPixels(Vec2 place) const { return origin_ + place * tileSize_; }
  Rect toPixels(const Rect& area) const;
  /// The part of the level that can be seen.
  Rect view() const;
  bool shows(const Rect& area) const { return canvas_->shows(toPixels(area)); }

  /// Snapped to whole pixels, and never thinner than one.
  void fill(const Rect& area, Colour colour) const;
  void gradient(const Rect& area, Colour top, Colour bottom) const;
  void roundRect(const Rect& area, float radius, Colour colour) const;
  void outline(const Rect& area, float radius, float thickness, Colour colour) const;
  void disc(Vec2 centre, float radius, Colour colour) const;
  void ring(Vec2 centre, float radius, float thickness, Colour colour) const;
  void arc(Vec2 centre, float radius, float thickness, float from, float to, Colour colour) const;
  void line(Vec2 from, Vec2 to, float thickness, Colour colour) const;
  /// A dash of `length` in every `spacing`; a length of 0 gives dots.
  void dashes(Vec2 from, Vec2 to, float thickness, float length, float spacing,
              Colour colour) const;
  void dashedOutline(const Rect& area, float thickness, float length, float spacing,
                     Colour colour) const;
  void polygon(std::initializer_list<Vec2> corners, Colour colour) const;
  void glow(Vec2 centre, float radius, Colour colour) const;
  void sprite(std::string_view name, const Rect& area, Colour tint = kWhite) const;
  void sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist) const;
  void number(int value, Vec2 centre, float size, Colour colour) const;
  /// Draws what `paint(pen)` would in `area`, from a picture that is kept for each size. `name`
  /// must differ wherever the picture does. Use it for detail that never moves.
  template <class Paint>
  void kept(ArtName name, const Rect& area, const Paint& paint) const {
    keptImage(name, area, [&](PixelSize size) {
      Canvas layer = canvas_->layer(size);
      const float scale = layer.bounds().w / area.w;
      paint(Pen(layer, area.corner() * -scale, scale));
      return layer.image();
    });
  }
  /// The same for the `Image` that `paint(size)` makes.
  template <class Paint>
  void keptImage(ArtName name, const Rect& area, const Paint& paint) const {
    if (const Rect pixels = toPixels(area); canvas_->shows(pixels)) {
      canvas_->draw(canvas_->art().get(name, wholeSize(pixels.size()), paint), pixels, ink(kWhite));
    }
  }

 private:
  Colour ink(Colour colour) const { return faded(colour, opacity_); }

  Canvas* canvas_;
  Vec2 origin_;
  float tileSize_;
  float opacity_ = 1;
};

}  // namespace yesterself
