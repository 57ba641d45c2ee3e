#include "view/effects.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"

namespace yesterself {
namespace {

/// A past self and the live one, apart, three seconds into a loop.
class Effects : public testing::Test {
 protected:
  Effects() {
    studio_.place(SelfId{0}, {5, 6});
    studio_.play(3_seconds);
    studio_.events.clear();
  }

  Image pictureWith(const Overlays& overlays) {
    Scene scene = studio_.scene();
    scene.overlays = overlays;
    return studio_.picture(scene);
  }

  /// With one event, which first showed `ago`.
  Image pictureAfter(EventKind kind, Ticks ago, ViewOptions options = {}) {
    studio_.events.clear();
    studio_.report(kind, {6, 4});
    studio_.events[0].tick -= ago;
    Scene scene = studio_.scene();
    scene.options = options;
    return studio_.picture(scene);
  }

  Image pictureOfFailure(FailureKind kind, float overtime) {
    World world = studio_.world;
    world.failure = Failure{.kind = kind, .self = SelfId{0}};
    world.selves[0].presence = kind == FailureKind::stranded ? Presence::out : Presence::dead;
    return studio_.picture(
        {.level = studio_.level, .before = world, .after = world, .overtime = overtime});
  }

  Studio studio_{studioRoom({{Lever{{"a"}}, {9, 6}}}), 2};
};

TEST_F(Effects, WarpRewindParadoxDeathAndWinningAllLookDifferent) {
  std::vector<Image> pictures{studio_.picture()};
  Scene rewinding = studio_.scene();
  rewinding.rewind = 1;
  pictures.push_back(studio_.picture(rewinding));
  for (const FailureKind kind : {FailureKind::dead, FailureKind::stranded}) {
    pictures.push_back(pictureOfFailure(kind, 0.2F));
  }
  for (const EventKind kind : {EventKind::warped, EventKind::won, EventKind::exploded}) {
    pictures.push_back(pictureAfter(kind, 12_ticks));
  }
  expectAllDifferentInGrey(pictures, 1500);
}

TEST_F(Effects, AFailureStaysMarkedOnceItsEffectHasPlayedOut) {
  expectAllDifferentInGrey({studio_.picture(), pictureOfFailure(FailureKind::dead, 10),
                            pictureOfFailure(FailureKind::stranded, 10)},
                           1500);
}

TEST_F(Effects, NoEventShowsBeforeItHappensOrAfterTheSpan) {
  const Image plain = studio_.picture();
  for (std::size_t kind = 0; kind < kEventNames.size(); ++kind) {
    EXPECT_TRUE(pictureAfter(static_cast<EventKind>(kind), -1_ticks) == plain) << kEventNames[kind];
    EXPECT_TRUE(pictureAfter(static_cast<EventKind>(kind), kEffectSpan + 1_ticks) == plain)
        << kEventNames[kind];
  }
}

TEST_F(Effects, ParticlesRetraceTheirStepsBackwards) {
  const Image early = pictureAfter(EventKind::exploded, 10_ticks);
  EXPECT_GT(greyDifference(pictureAfter(EventKind::exploded, 30_ticks), early), 1000);
  EXPECT_TRUE(pictureAfter(EventKind::exploded, 10_ticks) == early);
}

TEST_F(Effects, APastSelfsClickLeavesAGhostCursorAndTheLiveSelfsDoesNot) {
  const Image plain = studio_.picture();
  EXPECT_GT(greyDifference(pictureAfter(EventKind::clicked, 40_ticks), plain), 200);
  studio_.events[0].self = studio_.world.liveId();
  EXPECT_TRUE(studio_.picture() == plain);
}

TEST_F(Effects, ReducedMotionStopsTheShakeAndReducedFlashingTheFlash) {
  studio_.report(EventKind::exploded, {6, 4});
  Scene scene = studio_.scene();
  const Tableau tableau(scene, Pen(studio_.canvas, {}, 40));
  EXPECT_GT(lengthOf(shakeOf(tableau)), 0.05F);
  scene.options.reducedMotion = true;
  EXPECT_EQ(lengthOf(shakeOf(tableau)), 0);

  const Vec2 nearBlast = studio_.camera().toScreen(Vec2{8.5F, 4.5F});
  const auto brightnessWith = [&](ViewOptions options) {
    return lumaOf(pictureAfter(EventKind::exploded, 0_ticks, options)
                      .pixel(nearestInt(nearBlast.x), nearestInt(nearBlast.y)));
  };
  EXPECT_LT(brightnessWith({.reducedFlashing = true}) + 20, brightnessWith({}));
}

TEST_F(Effects, EveryOverlayShowsInGreyscale) {
  using Style = DrawnPath::Style;
  const SelfId past{0};
  const Point spot = floorOf({8, 4});
  const std::vector<Point> way{floorOf({5, 6}), spot};
  std::vector<Image> pictures;
  for (const Overlays& overlays : std::vector<Overlays>{
           {},
           {.trails = {{past, Style::forecast, way}}},
           {.trails = {{past, Style::expected, way}}},
           {.trails = {{past, Style::actual, way}}},
           {.countdowns = {{past, 3_seconds, 4_seconds}}},
           {.countdowns = {{past, 1_seconds, 4_seconds}}},
           {.countdowns = {{past, 3_seconds, 4_seconds, true}}},
           {.outlines = {{SelfId{2}, spot}}},
           {.landing = Landing{LoadKind::crate, spot}},
           {.landing = Landing{LoadKind::crate, spot, way}},
           {.landing = Landing{LoadKind::bomb, spot}},
           {.highlighted = {ThingId{0}}},
           {.paradoxAhead = spot},
       }) {
    pictures.push_back(pictureWith(overlays));
  }
  expectAllDifferentInGrey(pictures, 60);
}

TEST_F(Effects, OnlyASelfOutOfSightGetsAnEdgeMarker) {
  EXPECT_TRUE(pictureWith({}) == pictureWith({.edgeMarkers = false}));
  studio_.place(SelfId{0}, {40, 6});
  EXPECT_GT(greyDifference(pictureWith({}), pictureWith({.edgeMarkers = false})), 200);
}

}  // namespace
}  // namespace yesterself
