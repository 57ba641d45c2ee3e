#include "view/scenery/weather.hpp"

#include <array>
#include <string_view>

#include "files/pack/theme_file.hpp"
#include "view/easing.hpp"

namespace yesterself {
namespace {

/// Lengths are in shares of the backdrop's height.
struct Climate {
  std::string_view sprite;
  int count = 0;
  float size = 0;
  Vec2 speed;      ///< A second.
  float spin = 0;  ///< Turns a second. With none, all point the same way.
};

/// In the order of `Weather`.
constexpr auto kClimates =
    std::to_array<Climate>({{},
                            {"weather/petal", 46, 0.02F, {0.12F, 0.1F}, 0.5F},
                            {"weather/drop", 90, 0.034F, {-0.25F, 1.1F}, 0},
                            {"weather/spark", 46, 0.022F, {0.04F, -0.2F}, 0.2F},
                            {"weather/flake", 90, 0.016F, {0.04F, 0.14F}, 0.1F},
                            {"weather/leaf", 40, 0.026F, {-0.1F, 0.12F}, 0.4F},
                            {"weather/shard", 40, 0.03F, {0.02F, -0.07F}, 0.15F},
                            {"weather/letter", 44, 0.028F, {0.05F, -0.06F}, 0.12F},
                            {"weather/bubble", 44, 0.026F, {-0.03F, -0.12F}, 0},
                            {"weather/confetti", 56, 0.028F, {0.06F, 0.13F}, 0.7F},
                            {"weather/note", 34, 0.032F, {0.07F, -0.09F}, 0},
                            {"weather/moth", 26, 0.024F, {0.09F, -0.03F}, 0.25F}});

}  // namespace

void drawWeather(Canvas& canvas, const Theme& theme, const Backdrop& backdrop) {
  const Climate& climate = kClimates[static_cast<std::size_t>(theme.file->weather)];
  const Rect& area = backdrop.area;
  const float seconds = backdrop.calm ? 0 : backdrop.seconds;
  const Vec2 scroll = backdrop.calm ? Vec2{} : backdrop.scroll;
  const float side = climate.size * backdrop.usualSize.y;
  for (int mote = 0; mote < climate.count; ++mote) {
    const float near = 0.45F + 0.55F * scatter(mote, 7);
    const Vec2 moved = (climate.speed * (seconds * area.h) - scroll * 0.6F) * near;
    const Vec2 place = area.at(cycleOf(scatter(mote, 8, backdrop.variety) + moved.x / area.w),
                               cycleOf(scatter(mote, 9, backdrop.variety) + moved.y / area.h));
    const float turns = climate.spin > 0 ? scatter(mote, 10) + climate.spin * seconds : 0;
    canvas.sprite(climate.sprite, rectAround(place, side), faded(kWhite, 0.8F * near),
                  {.angle = turns * kFullTurn, .scale = {near, near}});
  }
}

}  // namespace yesterself
