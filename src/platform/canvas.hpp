#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "platform/colour.hpp"
#include "platform/image.hpp"
#include "platform/rect.hpp"

namespace yesterself {

class Fonts;
class Sprites;

/// Turns and stretches a sprite about `pivot`, given in shares of its rectangle.
struct Twist {
  float angle = 0;   ///< Radians, clockwise.
  Vec2 scale{1, 1};  ///< A negative half mirrors it.
  Vec2 pivot{0.5F, 0.5F};
};

/// What everything is drawn on, in real pixels, with smooth edges. It is a picture in memory, so a
/// window, a screenshot and a test get the same pixels, and none needs a graphics card.
/// Text is in `text.hpp`.
class Canvas {
 public:
  /// A transparent canvas. Sprites and the font come from the data folder when first used.
  explicit Canvas(PixelSize size);
  /// Another transparent canvas, which shares this one's sprites and font.
  Canvas layer(PixelSize size) const;

  PixelSize size() const { return image_.size(); }
  Rect bounds() const { return rectOf(size()); }
  const Image& image() const { return image_; }
  Image& image() { return image_; }
  Fonts& fonts() const { return *fonts_; }

  /// Nothing is drawn outside this. See `ClipScope`.
  const Rect& clip() const { return clip_; }
  bool shows(const Rect& area) const { return !intersection(area, clip_).empty(); }

  /// Replaces everything inside the clip.
  void clear(Colour colour);
  /// Snapped to whole pixels.
  void fill(const Rect& area, Colour colour);
  void gradient(const Rect& area, Colour top, Colour bottom);
  void roundRect(const Rect& area, float radius, Colour colour);
  /// A band of `thickness` just inside the rounded rectangle.
  void outline(const Rect& area, float radius, float thickness, Colour colour);
  void disc(Vec2 centre, float radius, Colour colour);
  /// `radius` is to the middle of the band.
  void ring(Vec2 centre, float radius, float thickness, Colour colour);
  /// Part of a ring. `from` and `to` are turns clockwise from the top: 0 to 1 is all of it.
  void arc(Vec2 centre, float radius, float thickness, float from, float to, Colour colour);
  /// With round ends.
  void line(Vec2 from, Vec2 to, float thickness, Colour colour);
  /// The corners of a convex shape, in either order.
  void polygon(std::span<const Vec2> corners, Colour colour);
  /// Soft light that fades to nothing at `radius`. Animate its colour rather than its radius.
  void glow(Vec2 centre, float radius, Colour colour);

  /// Draws `assets/art/NAME.svg`, rasterised to fill `area`. The file's `currentColor` becomes
  /// `tint`, whose alpha fades the whole sprite. Each size and tint is rasterised once and kept,
  /// so animate with the alpha and with a `Twist`. Throws `PlatformError` if there is no such file.
  void sprite(std::string_view name, const Rect& area, Colour tint = kWhite);
  void sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist);

  /// At its own size, snapped to whole pixels.
  void draw(const Image& picture, Vec2 corner, float opacity = 1);
  /// Stretched over `area`.
  void draw(const Image& picture, const Rect& area, const Twist& twist, float opacity = 1);
  /// Replaces what is there, which is the fastest way to draw an opaque picture.
  void copy(const Image& picture, Vec2 corner);
  /// Paints `colour` through the picture's alpha.
  void stencil(const Image& picture, Vec2 corner, Colour colour);

  /// Takes what is drawn `amount` of the way to a monochrome in which white becomes `tint`.
  void drain(const Rect& area, Colour tint, float amount);
  /// Moves what is drawn in `area` sideways. What leaves at one end comes back at the other.
  void slide(const Rect& area, int pixels);

 private:
  friend class ClipScope;
  Canvas(PixelSize size, std::shared_ptr<Sprites> sprites, std::shared_ptr<Fonts> fonts);

  Image image_;
  Rect clip_;
  std::shared_ptr<Sprites> sprites_;
  std::shared_ptr<Fonts> fonts_;
};

/// Narrows a canvas's clip while it lives.
class ClipScope {
 public:
  ClipScope(Canvas& canvas, const Rect& area);
  ~ClipScope() { canvas_.clip_ = outer_; }
  ClipScope(const ClipScope&) = delete;
  ClipScope& operator=(const ClipScope&) = delete;

 private:
  Canvas& canvas_;
  Rect outer_;
};

}  // namespace yesterself
