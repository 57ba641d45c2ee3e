#include "studio.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "sim/step.hpp"
#include "support/scenes.hpp"

namespace yesterself {

Blueprint studioRoom(std::vector<Thing> things) {
  return sketch({"############",  //
                 "#.........C#",  //
                 "#..........#",  //
                 "#..........#",  //
                 "#..........#",  //
                 "#..........#",  //
                 "#.P........#",  //
                 "############"},
                std::move(things));
}

Studio::Studio(Blueprint blueprint, int selves)
    : level(std::move(blueprint)), world(firstLoop(level, 0)) {
  for (int self = 1; self < selves; ++self) {
    world = nextLoop(level, world);
  }
}

void Studio::play(Ticks length, KeySet keys) {
  std::vector<Input> inputs(world.selves.size());
  for (Ticks done; done < length; ++done) {
    inputs.back() = {.held = keys, .pressed = done == 0_ticks ? keys : KeySet{}};
    step(level, world, inputs, &events);
  }
}

void Studio::place(SelfId id, Tile tile) { world.self(id).body.feet = floorOf(tile); }

void Studio::report(EventKind kind, Tile at) {
  events.push_back({kind, world.tick - 1_ticks, centreOf(at), SelfId{}});
}

Camera Studio::camera() const {
  const Rect screen = canvas.bounds();
  const Vec2 extent = vec2(level.map().width(), level.map().height());
  return {screen, extent / 2, std::floor(std::min(screen.w / extent.x, screen.h / extent.y))};
}

Image Studio::picture(const Scene& shown) {
  canvas.clear(kClear);
  stage.follow(shown.level);
  stage.draw(canvas, shown, camera());
  return canvas.image();
}

int greyDifference(const Image& a, const Image& b) {
  constexpr int kLeastSeen = 16;
  int count = 0;
  for (int y = 0; y < a.height(); ++y) {
    const Texel* first = a.row(y).data();
    const Texel* second = b.row(y).data();
    for (int x = 0, width = a.width(); x < width; ++x) {
      if (first[x] != second[x] &&
          std::abs(lumaOf(a.pixel(x, y)) - lumaOf(b.pixel(x, y))) >= kLeastSeen) {
        ++count;
      }
    }
  }
  return count;
}

void expectAllDifferentInGrey(const std::vector<Image>& pictures, int least) {
  for (std::size_t second = 1; second < pictures.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      EXPECT_GE(greyDifference(pictures[first], pictures[second]), least)
          << "pictures " << first << " and " << second;
    }
  }
}

}  // namespace yesterself
