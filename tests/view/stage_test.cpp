#include <gtest/gtest.h>

#include <vector>

#include "studio.hpp"
#include "support/scenes.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

/// A level with every kind of thing, a second into restless play.
Studio busyStudio(int seed) {
  Dice dice(seed);
  Studio studio(randomLevel(dice, {.things = 40}), 3);
  for (const Input& input : randomInputs(dice, studio.level.blueprint(), 1_seconds)) {
    studio.play(1_ticks, input.held);
  }
  return studio;
}

TEST(Stage, GivesTheSamePixelsWhateverWasDrawnBefore) {
  for (int seed = 1; seed <= 3; ++seed) {
    Studio studio = busyStudio(seed);
    const Image fresh = studio.picture();

    Blueprint rethemed = studio.level.blueprint();
    rethemed.theme = "stillness";
    for (const Studio& other : {busyStudio(seed + 10), Studio(rethemed)}) {
      Scene rewinding = other.scene();
      rewinding.rewind = 1;
      studio.picture(rewinding);
      EXPECT_TRUE(studio.picture() == fresh) << "after another level, with seed " << seed;
    }
    studio.stage.draw(studio.canvas, studio.scene(), {studio.canvas.bounds(), {3, 3}, 31});
    studio.canvas.clear(kDeadly);
    EXPECT_TRUE(studio.picture() == fresh) << "after another camera, with seed " << seed;
  }
}

TEST(Stage, GivesTheSamePixelsAfterScrollingThereAsAfterJumpingThere) {
  Dice dice(5);
  Studio studio(randomLevel(dice, {.width = 90, .height = 50}));
  const auto view = [&](float along) {
    return playView(studio.level.map(), studio.canvas.bounds(), Vec2{90, 50} * along);
  };
  Canvas direct = studio.canvas.layer(kStudioSize);
  Stage().draw(direct, studio.scene(), view(0.5F));
  for (const float along : {0.1F, 0.3F, 0.9F, 0.55F, 0.5F}) {
    studio.stage.draw(studio.canvas, studio.scene(), view(along));
  }
  EXPECT_TRUE(studio.canvas.image() == direct.image());
}

TEST(Stage, FollowsAnEditOfTheLevel) {
  Studio before(studioRoom({{Plate{{"a"}}, {4, 6}}, {Door{when("a")}, {8, 5}}}));
  Blueprint edited = before.level.blueprint();
  edited.things[1].at = {6, 5};
  edited.map.set({9, 3}, Terrain::wall);
  Studio after(edited);
  before.picture();
  EXPECT_TRUE(before.picture(after.scene()) == after.picture());
}

TEST(Stage, DrawsNoCoreForADraftThatHasNone) {
  Blueprint draft = studioRoom();
  draft.map.set(*draft.map.find(Terrain::core), Terrain::empty);
  draft.map.set({0, 0}, Terrain::empty);
  Studio without(draft);
  draft.map.set({0, 0}, Terrain::core);
  EXPECT_GT(greyDifference(without.picture(), Studio(draft).picture()), 100);
}

TEST(Stage, DrawsASelfBetweenTwoTicks) {
  Studio studio(studioRoom());
  studio.play(20_ticks, {Key::right});
  const World before = studio.world;
  studio.play(1_ticks, {Key::right});
  const Scene halfway{
      .level = studio.level, .before = before, .after = studio.world, .fraction = 0.5F};
  EXPECT_FLOAT_EQ(feetOf(halfway, SelfId{}).x,
                  inTiles(before.live().body.feet.x + kTuning.runSpeed / 2));
  EXPECT_FLOAT_EQ(secondsOf(halfway), 20.5F / 60);
}

TEST(Stage, KeepsAFewScreenfulsOfTheLargestLevel) {
  Dice dice(7);
  Studio studio(randomLevel(dice, {.width = 256, .height = 256, .things = 64}));
  const Rect screen = studio.canvas.bounds();
  studio.stage.follow(studio.level);
  // A picture of all this level's terrain would take 105 MB, and this tour sees a quarter of it.
  for (int stop = 0; stop < 32; ++stop) {
    const Vec2 focus = vec2(16 + 32 * (stop % 8), 8 + 64 * (stop / 8));
    studio.canvas.clear(kClear);
    studio.stage.draw(studio.canvas, studio.scene(), playView(studio.level.map(), screen, focus));
  }
  studio.stage.draw(studio.canvas, studio.scene(), wholeView(studio.level.map(), screen));
  EXPECT_LT(studio.canvas.art().bytes(), 10'000'000);
}

TEST(Stage, GivesEachThemeItsOwnPicture) {
  std::vector<Image> pictures;
  for (const Theme& theme : allThemes()) {
    Blueprint room = studioRoom();
    room.theme = theme.name;
    pictures.push_back(Studio(room).picture());
  }
  expectAllDifferentInGrey(pictures, 2000);
}

}  // namespace
}  // namespace yesterself
