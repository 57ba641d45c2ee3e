#include "view/drawn_paths.hpp"

#include <span>
#include <vector>

#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {
namespace {

constexpr Vec2 kFeetToMiddle{0, -0.5F};

/// Calls `mark(place, way, distance)` every `spacing` tiles along a line, from `first` tiles in.
template <class Mark>
void alongLine(std::span<const Point> line, float first, float spacing, Mark mark) {
  float covered = 0;
  float next = first;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Vec2 from = inTiles(line[index - 1]);
    const Vec2 stride = inTiles(line[index]) - from;
    const float length = lengthOf(stride);
    while (next < covered + length) {
      mark(from + stride * ((next - covered) / length), stride / length, next);
      next += spacing;
    }
    covered += length;
  }
}

float lengthOfLine(std::span<const Point> line) {
  float length = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    length += lengthOf(inTiles(line[index]) - inTiles(line[index - 1]));
  }
  return length;
}

void drawForecastDots(const Pen& pen, std::span<const Point> feet, Colour colour) {
  const float length = std::max(lengthOfLine(feet), 4.0F);
  alongLine(feet, 0.6F, 0.34F, [&](Vec2 place, Vec2 /*way*/, float distance) {
    const float near = 1 - distance / length;
    pen.disc(place, 0.045F + 0.03F * near, faded(mix(colour, kWhite, 0.2F), 0.4F + 0.6F * near));
  });
}

void drawExpectedPath(const Pen& pen, std::span<const Point> feet, Colour colour) {
  alongLine(feet, 0.2F, 0.42F, [&](Vec2 place, Vec2 way, float /*distance*/) {
    pen.line(place - way * 0.09F, place + way * 0.09F, 0.13F, faded(kInk, 0.6F));
    pen.line(place - way * 0.09F, place + way * 0.09F, 0.07F, colour);
  });
  pen.ring(inTiles(feet.back()), 0.2F, 0.07F, colour);
}

void drawActualPath(const Pen& pen, std::span<const Point> feet, Colour colour) {
  for (const auto& [thickness, ink] : {std::pair{0.16F, kInk}, std::pair{0.09F, colour}}) {
    for (std::size_t index = 1; index < feet.size(); ++index) {
      if (feet[index - 1] != feet[index]) {
        pen.line(inTiles(feet[index - 1]), inTiles(feet[index]), thickness, ink);
      }
    }
  }
  // The self stands at the end, so the cross goes over its head.
  drawParadoxCross(pen.at(inTiles(feet.back()) - Vec2{0, 1.15F}));
}

}  // namespace

void drawPath(const Tableau& tableau, const DrawnPath& path) {
  if (path.feet.empty()) {
    return;
  }
  const Pen pen = tableau.pen.at(kFeetToMiddle);
  const Colour colour = selfColour(path.self, tableau.world.liveId());
  switch (path.style) {
    case DrawnPath::Style::forecast:
      drawForecastDots(pen, path.feet, colour);
      break;
    case DrawnPath::Style::expected:
      // Raised a little, to show beside the actual path where the two agree.
      drawExpectedPath(pen.at({0, -0.2F}), path.feet, mix(colour, kWhite, 0.6F));
      break;
    case DrawnPath::Style::actual:
      drawActualPath(pen, path.feet, colour);
      break;
  }
}

void drawLanding(const Tableau& tableau, const Landing& landing) {
  const Pen& pen = tableau.pen;
  const Vec2 middle = inTiles(landing.feet) + kFeetToMiddle;
  alongLine(landing.flight, 0.5F, 0.4F, [&](Vec2 place, Vec2 /*way*/, float /*distance*/) {
    pen.disc(place, 0.055F, faded(kLiveShell, 0.8F));
  });
  if (landing.kind == LoadKind::bomb) {
    drawBlastReach(pen, middle, 0);
    pen.ring(middle + Vec2{0, 0.1F}, 0.36F, 0.04F, faded(kLiveShell, 0.7F));
  } else {
    pen.roundRect(rectAround(middle, 0.92F), 0.1F, faded(kLiveShell, 0.12F));
  }
  drawBrackets(pen.faint(0.75F), rectAround(middle, 0.9F), kLiveShell);
}

}  // namespace yesterself
