#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/art.hpp"
#include "platform/colour.hpp"
#include "platform/draw_list.hpp"
#include "platform/rect.hpp"

namespace yesterself {

class Fonts;

/// Turns and stretches a sprite about `pivot`, given in shares of its rectangle.
struct Twist {
  float angle = 0;   ///< Radians, clockwise.
  Vec2 scale{1, 1};  ///< A negative half mirrors it.
  Vec2 pivot{0.5F, 0.5F};
};

/// What everything is drawn on, in real pixels, with smooth edges. It only writes a `DrawList`,
/// which the graphics card or the processor then paints. Text is in `text.hpp`.
class Canvas {
 public:
  /// A transparent canvas. Sprites and the font come from the data folder when first used.
  explicit Canvas(PixelSize size);
  /// Another transparent canvas, which shares this one's art and font.
  Canvas layer(PixelSize size) const;
  /// Clears it too.
  void resize(PixelSize size);

  PixelSize size() const { return list_.size; }
  Rect bounds() const { return rectOf(size()); }
  Art& art() const { return *art_; }
  Fonts& fonts() const { return *fonts_; }

  const DrawList& list() const { return list_; }
  /// All that is drawn so far, to be drawn again later.
  Picture snapshot() const { return Picture(list_); }
  /// All that is drawn so far, painted by the processor.
  const Image& image() const;

  /// Nothing is drawn outside this. See `ClipScope`.
  const Rect& clip() const { return clip_; }
  bool shows(const Rect& area) const { return !intersection(area, clip_).empty(); }

  /// While this is set, it is given each text that is cut short or runs off a side of the canvas.
  std::vector<std::string>* misfits = nullptr;

  /// Forgets all that is drawn, whatever the clip, and starts again from this colour.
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
  /// Soft light that fades to nothing at `radius`.
  void glow(Vec2 centre, float radius, Colour colour);

  /// Draws `assets/art/NAME.svg`, rasterised to fill `area`. The file's `currentColor` becomes
  /// `tint`, whose alpha fades the whole sprite. Each size and tint is kept in the `Art`,
  /// so animate with the alpha and with a `Twist`. Throws `PlatformError` if there is no such file.
  void sprite(std::string_view name, const Rect& area, Colour tint = kWhite);
  void sprite(std::string_view name, const Rect& area, Colour tint, const Twist& twist);

  /// At its own size, snapped to whole pixels.
  void draw(const Picture& picture, Vec2 corner, float opacity = 1);
  /// Stretched over `area`, which is snapped to whole pixels, and multiplied by `tint`.
  void draw(const Picture& picture, const Rect& area, Colour tint = kWhite);
  /// The same for a part of it.
  void draw(const Picture& picture, const Rect& source, const Rect& area, Colour tint = kWhite);

  /// Takes what is drawn `amount` of the way to a monochrome in which white becomes `tint`.
  void drain(const Rect& area, Colour tint, float amount);
  /// Moves what is drawn in `area` sideways. What leaves at one end comes back at the other.
  void slide(const Rect& area, int pixels);

 private:
  friend class ClipScope;
  Canvas(PixelSize size, std::shared_ptr<Art> art, std::shared_ptr<Fonts> fonts);

  /// `reach` holds all that the mark may touch.
  template <class What>
  void add(const Rect& reach, What&& what);
  void add(const RoundShape& shape);

  DrawList list_;
  Rect clip_;
  std::shared_ptr<Art> art_;
  std::shared_ptr<Fonts> fonts_;
  mutable Image image_;
  mutable std::size_t marksInImage_ = 0;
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
