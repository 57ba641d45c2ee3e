#include "app/survey.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "timeline/run.hpp"
#include "view/palette.hpp"
#include "view/pen.hpp"

namespace yesterself {
namespace {

constexpr float kNumberPixels = 13;
constexpr int kBoldLineEvery = 5;

/// The centres of a self, in tiles.
using SurveyedWay = std::vector<Vec2>;

std::vector<SurveyedWay> surveyWays(const Timeline& timeline) {
  std::vector<SurveyedWay> ways(timeline.world().selves.size());
  RunOptions options{.explain = false};
  options.onWorld = [&](const World& world) {
    for (std::size_t self = 0; world.liveId() == timeline.loop() && self < ways.size(); ++self) {
      const Vec2 place = inTiles(centreOf(world.selves[self].body));
      if (ways[self].empty() || lengthOf(place - ways[self].back()) > 0.05F) {
        ways[self].push_back(place);
      }
    }
  };
  options.until = std::max(timeline.extent(), timeline.tick());
  runTapes(timeline.level(), timeline.seed(), timeline.tapesSoFar(), options);
  return ways;
}

void drawSurveyedWay(const Pen& pen, const SurveyedWay& way, float thickness, Colour colour) {
  constexpr float kArrowEvery = 2.5F;
  float sinceArrow = kArrowEvery / 2;
  for (std::size_t index = 1; index < way.size(); ++index) {
    const Vec2 stride = way[index] - way[index - 1];
    pen.line(way[index - 1], way[index], thickness, colour);
    sinceArrow += lengthOf(stride);
    if (sinceArrow >= kArrowEvery) {
      sinceArrow = 0;
      const Vec2 back = stride * (-0.2F / lengthOf(stride));
      const Vec2 aside = Vec2{back.y, -back.x} * 0.6F;
      pen.line(way[index], way[index] + back + aside, thickness, colour);
      pen.line(way[index], way[index] + back - aside, thickness, colour);
    }
  }
}

}  // namespace

void drawTileGrid(Canvas& canvas, const Camera& camera, const TileMap& map) {
  const Pen pen(canvas, camera.origin(), camera.tileSize);
  const Vec2 size{static_cast<float>(map.width()), static_cast<float>(map.height())};
  const float pixel = 1 / camera.tileSize;
  const float digit = kNumberPixels * pixel;
  // Where tiles are small, only some of the numbers have room.
  const int every = digit < 0.7F ? 1 : kBoldLineEvery * static_cast<int>(std::ceil(digit / 2.5F));
  // Beside the map if the picture has room there, and otherwise on its edge.
  const Rect view = pen.view();
  const Vec2 margin{std::max(-digit, view.x + digit),
                    std::min(size.y + digit, view.bottom() - digit)};
  for (int index = 0; index <= std::max(map.width(), map.height()); ++index) {
    const auto edge = static_cast<float>(index);
    const Colour ink = faded(kPaper, index % kBoldLineEvery == 0 ? 0.45F : 0.16F);
    const auto label = [&](Vec2 place) {
      if (index % every == 0) {
        pen.disc(place, digit * 0.8F, faded(kInk, 0.8F));
        pen.number(index, place, digit, kPaper);
      }
    };
    if (edge <= size.x) {
      pen.fill({edge, 0, pixel, size.y}, ink);
    }
    if (edge <= size.y) {
      pen.fill({0, edge, size.x, pixel}, ink);
    }
    if (edge < size.x) {
      label({edge + 0.5F, margin.y});
    }
    if (edge < size.y && edge + 0.5F < margin.y - digit * 1.5F) {
      label({margin.x, edge + 0.5F});
    }
  }
}

void drawWaysOfSelves(Canvas& canvas, const Camera& camera, const Timeline& timeline) {
  const std::vector<SurveyedWay> ways = surveyWays(timeline);
  for (std::size_t self = 0; self < ways.size(); ++self) {
    // Each has a height of its own, since most of them walk the same floors.
    const float share = (static_cast<float>(self) + 0.5F) / static_cast<float>(ways.size());
    const Pen pen = Pen(canvas, camera.origin(), camera.tileSize).at({0, (share - 0.5F) * 0.7F});
    const float thickness = std::max(0.06F, 1.5F / camera.tileSize);
    drawSurveyedWay(pen, ways[self], thickness * 2, kInk);
    drawSurveyedWay(pen, ways[self], thickness,
                    selfColour(static_cast<SelfId>(self), timeline.loop()));
  }
}

}  // namespace yesterself
