#include "platform/frost.hpp"

#include <gtest/gtest.h>

namespace yesterself {
namespace {

TEST(Frost, BlursDetailAndKeepsBroadColourRightUpToTheEdges) {
  Canvas canvas({640, 540});
  canvas.clear(rgb(0x2040c0));
  canvas.fill({319, 0, 3, 540}, kWhite);
  canvas.draw(frosted(canvas, kClear), canvas.bounds());
  for (const Colour corner : {canvas.image().pixel(0, 0), canvas.image().pixel(639, 539)}) {
    EXPECT_NEAR(corner.r, 0x20, 3);
    EXPECT_NEAR(corner.b, 0xc0, 3);
    EXPECT_NEAR(corner.a, 0xff, 1);
  }
  EXPECT_GT(canvas.image().pixel(314, 200).r, 0x28);
  EXPECT_LT(canvas.image().pixel(320, 200).r, 0x50);
}

}  // namespace
}  // namespace yesterself
