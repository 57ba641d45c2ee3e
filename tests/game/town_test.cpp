#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "game/map/level_card.hpp"
#include "game/map/totals.hpp"
#include "game/standing.hpp"
#include "game/story/finale.hpp"
#include "game/town/town.hpp"
#include "platform/system/paths.hpp"
#include "support/scratch_folder.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

/// Eleven worlds of eight levels, two bonus rooms, and a pack of three.
class TownOfWorlds : public ::testing::Test {
 protected:
  static constexpr std::size_t kWorlds = 11;

  TownOfWorlds() {
    for (std::size_t world = 0; world < kWorlds; ++world) {
      addPack(PackKind::campaign, 8).theme = allThemes()[std::min<std::size_t>(world, 1)].name;
    }
    MapPack& bonus = addPack(PackKind::campaign, 2);
    bonus.levels[0].medalsToOpen = 2;
    bonus.levels[1].medalsToOpen = 5;
    addPack(PackKind::own, 3);
  }

  MapPack& addPack(PackKind kind, int levels) {
    MapPack& pack = worldMap.emplace_back(MapPack{.kind = kind});
    for (int level = 0; level < levels; ++level) {
      pack.levels.push_back(
          {.key = {.text = std::to_string(worldMap.size() * 100 + level)}, .level = {Blueprint{}}});
    }
    return pack;
  }

  void win(MapPlace place) {
    progress.levels[worldMap[place.pack].levels[place.level].key.text].best = Score{1, 1_seconds};
  }

  Town town() const { return {worldMap, progress}; }

  WorldMap worldMap;
  Progress progress;
};

TEST_F(TownOfWorlds, ACoreWakesItsOwnHouseAndTimeRunsOnlyThere) {
  win({0, 2});
  Town now = town();
  now.advance(2);
  EXPECT_FLOAT_EQ(now.plotOf({0, 2}).seconds, town().plotOf({0, 2}).seconds + 2);
  EXPECT_EQ(now.plotOf({0, 3}).seconds, 0);
  EXPECT_EQ(now.plotAt(now.xOf({kWorlds + 1, 2})).level, 2U);
}

TEST_F(TownOfWorlds, AWorldsLastLevelAddsItsPieceAndOnlyTheLastWorldStartsTheClock) {
  win({0, 6});
  EXPECT_EQ(town().pieceOf(0).placed, 0);
  win({0, 7});
  win({5, 7});
  win({kWorlds, 1});
  EXPECT_EQ(town().pieceOf(0).placed, 1);
  EXPECT_EQ(town().pieceOf(1).placed, 0);
  EXPECT_LT(town().clockSecond, 0);
  win({kWorlds - 1, 7});
  EXPECT_EQ(town().clockSecond, 0);
  EXPECT_EQ(town().dawn, 1);
}

TEST_F(TownOfWorlds, ANewActWaitsForTheLastLevelOfTheOld) {
  for (std::size_t level = 0; level < 7; ++level) {
    win({5, level});
  }
  EXPECT_TRUE(isOpen(worldMap, {6, 0}, progress));
  worldMap[6].opening = {{StorySight::refusing, ""}};
  EXPECT_FALSE(isOpen(worldMap, {6, 0}, progress));
  win({5, 7});
  EXPECT_TRUE(isOpen(worldMap, {6, 2}, progress));
}

TEST_F(TownOfWorlds, EachOfTwelveBonusRoomsHasAHouseOfItsOwn) {
  worldMap[kWorlds].levels.resize(12, worldMap[kWorlds].levels.back());
  Town now = town();
  for (std::size_t room = 0; room < 12; ++room) {
    EXPECT_EQ(now.plotOf({kWorlds, room}).house, room);
  }
}

TEST(CampaignFolders, ItsWorldsComeInTheOrderOfTheirNumbers) {
  const ScratchFolder folder;
  for (const std::string name : {"10-j", "9-i", "11-k", "1-a"}) {
    writeTestFile(folder.path() / name / "a.json", hopLevelText(name));
  }
  std::vector<std::string> names;
  for (const MapPack& pack : loadCampaign(folder.path())) {
    names.push_back(pack.name);
  }
  EXPECT_THAT(names, ::testing::ElementsAre("1-a", "9-i", "10-j", "11-k"));
}

TEST(CampaignFolders, EachWorldHasADistrictAndEachBonusRoomAsksForMore) {
  for (const MapPack& pack : loadCampaign(dataFolder() / "levels")) {
    if (pack.world()) {
      EXPECT_EQ(townArt().district(pack.theme).name, pack.theme);
      EXPECT_FALSE(pack.closing.empty() || pack.farewell.empty()) << pack.name;
      continue;
    }
    EXPECT_TRUE(std::ranges::is_sorted(pack.levels, {}, &MapLevel::medalsToOpen));
    // Any more would shut a room that a player has opened.
    EXPECT_LE(pack.levels.at(0).medalsToOpen, 60);
    EXPECT_LE(pack.levels.at(1).medalsToOpen, 90);
  }
}

TEST_F(TownOfWorlds, BonusRoomsOpenByTheCampaignsMedalsAlone) {
  win({0, 0});
  win({kWorlds + 1, 0});
  EXPECT_FALSE(isOpen(worldMap, {kWorlds, 0}, progress));
  win({0, 1});
  EXPECT_TRUE(isOpen(worldMap, {kWorlds, 0}, progress));
  EXPECT_FALSE(isOpen(worldMap, {kWorlds, 1}, progress));
}

TEST_F(TownOfWorlds, TotalsCoverTheCampaignOrElseOnePack) {
  win({0, 0});
  win({1, 0});
  win({kWorlds + 1, 0});
  PlayerFolder saves(std::nullopt, [](const Problem& /*problem*/) {});
  saves.keepLoops(worldMap[2].levels[4].key.text, {.loops = {{.keys = Tape{}}, {.keys = Tape{}}}});
  const LoopsLeft left = loopsLeftOn(worldMap, saves);
  EXPECT_EQ(left, (LoopsLeft{{{2, 4}, 2}}));
  EXPECT_THAT(totalsAt(worldMap, 3, progress, left), ::testing::FieldsAre(88, 2, 2, 1, 5));
  EXPECT_THAT(totalsAt(worldMap, kWorlds + 1, progress, left),
              ::testing::FieldsAre(3, 1, 1, 0, std::nullopt));
}

TEST_F(TownOfWorlds, TheEndingWaitsForTheCoreAndThenLeavesASelfInEveryWorld) {
  Finale finale(worldMap, progress);
  finale.advance({.set = true}, 1);
  finale.advance({.way = -1}, 20);
  EXPECT_LT(finale.town().clockSecond, 0);
  ASSERT_TRUE(finale.atSocket());
  finale.advance({.set = true}, 0.02F);
  finale.advance({}, 10);
  EXPECT_GT(finale.town().clockSecond, 0);
  EXPECT_EQ(finale.lastToLeave(), nullptr);

  finale.advance({.way = -1}, 70);
  EXPECT_EQ(finale.act(), Finale::Act::home);
  EXPECT_EQ(finale.town().wakefulness(), 1);
  ASSERT_EQ(finale.companions().size(), kWorlds);
  for (const Finale::Companion& companion : finale.companions()) {
    EXPECT_TRUE(companion.leaving);
    EXPECT_EQ(finale.town().plotAt(companion.body.x()).district, companion.world);
  }
}

TEST(LevelCard, DropsWhatLedUpToALevelOnceItIsWon) {
  const Phrasebook text(TextTable{{"map.awake", "Lit."}});
  MapLevel entry{.teaser = "One core left.", .level = {Blueprint{}}};
  EXPECT_EQ(lineOf(text, {.entry = &entry}), "One core left.");
  EXPECT_EQ(lineOf(text, {.entry = &entry, .best = Score{}}), "Lit.");
  entry.afterword = "That was all.";
  EXPECT_EQ(lineOf(text, {.entry = &entry, .best = Score{}}), "That was all.");
}

TEST(TownArt, HasEveryPictureThatItNames) {
  std::vector<std::string> names;
  const auto addParts = [&](const std::vector<MovingPart>& parts) {
    for (const MovingPart& part : parts) {
      if (part.motion != PartMotion::smoke) {
        names.push_back(part.sprite);
      }
    }
  };
  for (const DistrictArt& district : townArt().districts) {
    addParts(district.piece);
    for (const char* shared : {"/back", "/bank", "/green"}) {
      names.push_back(district.name + shared);
    }
    for (std::size_t house = 0; house < district.houses.size(); ++house) {
      names.push_back(district.name + "/" + std::to_string(house + 1));
      addParts(district.houses[house].parts);
    }
  }
  for (const std::string& name : names) {
    EXPECT_TRUE(std::filesystem::exists(dataFolder() / "assets/art/town" / (name + ".svg")))
        << name;
  }
}

TEST(TownArt, SaysWhatIsWrongWithItsFile) {
  const ScratchFolder folder;
  const auto art = loadTownArt(folder.write(
      "town.json", R"({"districts": [{"name": "a", "piece": [{"motion": "trun"}]}]})"));
  EXPECT_FALSE(art.value);
  EXPECT_THAT(describe(art.problems), HasSubstr("turn"));
  EXPECT_THAT(describe(art.problems), HasSubstr("needs a house"));
}

TEST(Scenes, AMistakeInOneIsReported) {
  const ScratchFolder folder;
  const auto file = folder.write(
      "pack.json", R"({"opening": [{"show": "wakeing"}, {"text": "No sight."}], "closing": 3})");
  const std::string said = describe(loadPack(file.parent_path()).problems);
  EXPECT_THAT(said, HasSubstr(R"("waking")"));
  EXPECT_THAT(said, HasSubstr("opening[1]"));
  EXPECT_THAT(said, HasSubstr("closing"));
}

}  // namespace
}  // namespace yesterself
