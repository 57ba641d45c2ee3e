#include "editor/model/document.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "editor/model/empty_room.hpp"
#include "editor/model/terrain_edits.hpp"
#include "editor/model/thing_edits.hpp"

namespace yesterself {
namespace {

Blueprint roomWithWallAt(Tile tile) {
  Blueprint level = emptyRoom().level;
  level.map.set(tile, Terrain::wall);
  return level;
}

Blueprint randomlyEdited(Blueprint level, std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const Tile tile{below(level.map.width()), below(level.map.height())};
  const int choice = below(5);
  if (choice == 0) {
    paintTile(level.map, tile, below(2) == 0 ? Terrain::wall : Terrain::ledge);
  } else if (choice == 1) {
    level.things.push_back(newThing(level, allKinds()[below(kKindCount)], tile));
  } else if (choice == 2) {
    removeThings(level, thingsIn(level, areaBetween(tile, {tile.x, 0})));
  } else if (choice == 3) {
    LevelDraft draft{level};
    moveSide(draft, static_cast<Direction>(below(4)), Tiles{below(3) - 1});
    level = draft.level;
  }
  level.seed += 1;
  return level;
}

TEST(Document, ThousandsOfStepsAreUndoneAndRedoneExactly) {
  std::mt19937 random(8);
  Document document(emptyRoom());
  std::vector<Blueprint> history{document.level()};
  while (history.size() <= 2000) {
    history.push_back(randomlyEdited(history.back(), random));
    document.apply(history.back());
  }
  for (std::size_t step = history.size() - 1; step > 0; --step) {
    document.undo();
    ASSERT_TRUE(document.level() == history[step - 1]) << step;
  }
  EXPECT_FALSE(document.canUndo());
  EXPECT_FALSE(document.changed());
  for (std::size_t step = 1; step < history.size(); ++step) {
    document.redo();
    ASSERT_TRUE(document.level() == history[step]) << step;
  }
  EXPECT_FALSE(document.canRedo());
}

TEST(Document, ChangedFollowsTheSaveThroughUndoAndRedo) {
  Document document(emptyRoom());
  document.apply(roomWithWallAt({2, 2}));
  EXPECT_TRUE(document.changed());
  document.markSaved();
  EXPECT_FALSE(document.changed());
  document.undo();
  EXPECT_TRUE(document.changed());
  document.redo();
  EXPECT_FALSE(document.changed());
}

TEST(Document, AnotherEditAtTheDepthOfTheSaveIsAChange) {
  Document document(emptyRoom());
  document.apply(roomWithWallAt({2, 2}));
  document.markSaved();
  document.undo();
  document.apply(roomWithWallAt({3, 3}));
  EXPECT_TRUE(document.changed());
  EXPECT_FALSE(document.canRedo());
}

TEST(Document, AnEditThatChangesNothingKeepsTheRedo) {
  Document document(emptyRoom());
  document.apply(roomWithWallAt({2, 2}));
  document.undo();
  document.apply(emptyRoom().level);
  EXPECT_FALSE(document.canUndo());
  EXPECT_TRUE(document.canRedo());
}

}  // namespace
}  // namespace yesterself
