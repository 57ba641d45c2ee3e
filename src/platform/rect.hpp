#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// The geometry of pictures, in floats. y grows downwards, so angles run clockwise.

namespace yesterself {

/// A whole circle, in radians.
inline constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

struct Vec2 {
  float x = 0;
  float y = 0;
  constexpr bool operator==(const Vec2&) const = default;
  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
};

constexpr Vec2 mix(Vec2 from, Vec2 to, float amount) { return from + (to - from) * amount; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float lengthOf(Vec2 offset) { return std::sqrt(dot(offset, offset)); }

inline Vec2 rotated(Vec2 offset, float angle) {
  const float sine = std::sin(angle);
  const float cosine = std::cos(angle);
  return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

/// The unit vector `turns` of a circle clockwise from straight up, as on a clock's face.
inline Vec2 clockwise(float turns) { return rotated({0, -1}, turns * kFullTurn); }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec2 corner() const { return {x, y}; }
  constexpr Vec2 size() const { return {w, h}; }
  constexpr Vec2 centre() const { return {x + w / 2, y + h / 2}; }
  /// The point that is these shares of the way across and down.
  constexpr Vec2 at(float across, float down) const { return {x + w * across, y + h * down}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }
  constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
  }
  constexpr bool holds(const Rect& inner) const {
    return inner.x >= x && inner.y >= y && inner.right() <= right() && inner.bottom() <= bottom();
  }
  /// A negative margin grows it.
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr bool operator==(const Rect&) const = default;
};

constexpr Rect rectAround(Vec2 centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}
constexpr Rect rectAround(Vec2 centre, float side) { return rectAround(centre, side, side); }

/// The rectangle with these opposite corners.
constexpr Rect rectBetween(Vec2 a, Vec2 b) {
  const Vec2 least{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {least.x, least.y, std::max(a.x, b.x) - least.x, std::max(a.y, b.y) - least.y};
}

/// Empty if they do not meet.
constexpr Rect intersection(const Rect& a, const Rect& b) {
  const Vec2 least{std::max(a.x, b.x), std::max(a.y, b.y)};
  return {least.x, least.y, std::max(0.0F, std::min(a.right(), b.right()) - least.x),
          std::max(0.0F, std::min(a.bottom(), b.bottom()) - least.y)};
}

/// The size of a picture, in real pixels.
struct PixelSize {
  int width = 0;
  int height = 0;
  constexpr bool operator==(const PixelSize&) const = default;
};

constexpr Rect rectOf(PixelSize size) {
  return {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
}

inline int nearestInt(float value) { return static_cast<int>(std::lrint(value)); }
inline int floorInt(float value) { return static_cast<int>(std::floor(value)); }
inline int ceilInt(float value) { return static_cast<int>(std::ceil(value)); }

inline Vec2 snapped(Vec2 point) { return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)}; }
/// With each side moved to the nearest edge of a pixel.
inline Rect snapped(const Rect& area) {
  return area.empty() ? Rect{} : rectBetween(snapped(area.corner()), snapped(area.at(1, 1)));
}
/// The nearest size of at least a pixel each way.
inline PixelSize wholeSize(Vec2 size) {
  return {std::max(1, nearestInt(size.x)), std::max(1, nearestInt(size.y))};
}

/// From whole coordinates.
constexpr Vec2 vec2(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

// Each takes so many pixels off one side of `area`, and returns them.

constexpr Rect cutTop(Rect& area, float height) {
  area = {area.x, area.y + height, area.w, area.h - height};
  return {area.x, area.y - height, area.w, height};
}

constexpr Rect cutBottom(Rect& area, float height) {
  area.h -= height;
  return {area.x, area.bottom(), area.w, height};
}

constexpr Rect cutLeft(Rect& area, float width) {
  area = {area.x + width, area.y, area.w - width, area.h};
  return {area.x - width, area.y, width, area.h};
}

constexpr Rect cutRight(Rect& area, float width) {
  area.w -= width;
  return {area.right(), area.y, width, area.h};
}

}  // namespace yesterself
