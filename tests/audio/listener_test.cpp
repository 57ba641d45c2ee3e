#include "audio/listener.hpp"

#include <gtest/gtest.h>

namespace yesterself {
namespace {

constexpr Listener kAtTheScreen{.left = tileEdge(0), .right = tileEdge(32), .live = SelfId{2}};

Event eventInColumn(EventKind kind, int column, SelfId self = SelfId{2}) {
  return {.kind = kind, .at = {tileEdge(column), {}}, .self = self};
}

HeardEvent heardOf(const Event& event) { return heardBy(kAtTheScreen, Events{event}).at(0); }

TEST(Listener, PansByPosition) {
  EXPECT_LT(heardOf(eventInColumn(EventKind::jumped, 2)).pan, -0.5F);
  EXPECT_EQ(heardOf(eventInColumn(EventKind::jumped, 16)).pan, 0);
  EXPECT_GT(heardOf(eventInColumn(EventKind::jumped, 30)).pan, 0.5F);
}

TEST(Listener, HearsAPastSelfMoreSoftly) {
  EXPECT_EQ(heardOf(eventInColumn(EventKind::jumped, 9)).gain, 1);
  EXPECT_LT(heardOf(eventInColumn(EventKind::jumped, 9, SelfId{0})).gain, 0.6F);
}

TEST(Listener, HearsAHardLandingMoreLoudly) {
  Event hard = eventInColumn(EventKind::landed, 9);
  hard.speed = 5_px;
  EXPECT_GT(heardOf(hard).gain, heardOf(eventInColumn(EventKind::landed, 9)).gain);
}

TEST(Listener, LosesWhatIsFarAwayButNeverAParadox) {
  EXPECT_LT(heardOf(eventInColumn(EventKind::shotFired, 44)).gain, 1);
  EXPECT_TRUE(heardBy(kAtTheScreen, Events{eventInColumn(EventKind::shotFired, 99)}).empty());
  EXPECT_EQ(heardOf(eventInColumn(EventKind::paradox, 99, SelfId{0})).gain, 1);
}

TEST(Listener, HearsOnlyTheLoudestOfAKind) {
  Events events(15, eventInColumn(EventKind::jumped, 2, SelfId{0}));
  events.push_back(eventInColumn(EventKind::jumped, 16));
  events.push_back(eventInColumn(EventKind::plateOn, 16));
  const auto heard = heardBy(kAtTheScreen, events);
  ASSERT_EQ(heard.size(), 2U);
  EXPECT_EQ(heard[0].gain, 1);
  EXPECT_EQ(heard[0].pan, 0);
}

}  // namespace
}  // namespace yesterself
