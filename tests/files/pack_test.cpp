#include "files/pack/pack.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "files/disk/disk.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

std::vector<std::string> stemsIn(const Pack& pack) {
  std::vector<std::string> stems;
  stems.reserve(pack.levels.size());
  for (const PackLevel& level : pack.levels) {
    stems.push_back(level.stem);
  }
  return stems;
}

TEST(PackContents, LevelsAndPacksComeAsAPersonWouldSortThem) {
  const std::vector<std::string> order{"007",    "8",      "99999999999999999999",
                                       "apple",  "level",  "level-b",
                                       "level2", "Level3", "level10",
                                       "Zoo",    "арбуз",  "Яблоко"};
  const ScratchFolder folder;
  std::vector<std::filesystem::path> packs;
  for (const std::string& name : order) {
    packs.push_back(folder.path() / pathFromText(name));
    ASSERT_FALSE(writeFile(folder.path() / pathFromText(name + ".json"), ""));
    ASSERT_FALSE(writeFile(packs.back() / "1.json", ""));
  }
  EXPECT_EQ(stemsIn(loadPack(folder.path()).value.value()), order);
  EXPECT_EQ(packFoldersIn(folder.path()), packs);
}

TEST(PackContents, OtherProgramsJsonIsPassedOverButABrokenLevelIsNot) {
  const ScratchFolder folder;
  folder.write("package.json", R"({"name": "levels", "author": "me", "files": ["*.json"]})");
  folder.write("list.json", "[1, 2]");
  folder.write("tools/tsconfig.json", R"({"compilerOptions": {}} // comments too)");
  folder.write("cut.json", R"({"name": )");
  folder.write("slip.json", R"({"mpa": ["###"]})");
  const Pack pack = loadPack(folder.path()).value.value();
  EXPECT_THAT(stemsIn(pack), ::testing::ElementsAre("cut", "slip"));
  EXPECT_THAT(describe(pack.strays), ::testing::HasSubstr("package.json: "));
  EXPECT_FALSE(hasErrors(pack.strays));
  EXPECT_TRUE(packFoldersIn(folder.path()).empty());
}

TEST(PackContents, TheDescriptionNamesThePackAndOrdersItsLevels) {
  const ScratchFolder folder;
  for (const char* name : {"a.json", "b.json", "c.json", "d.json"}) {
    folder.write(name, "");
  }
  folder.write("pack.json", R"({"id": " Tide-Pools ", "author": "Ann", "version": 1.5,
    "description": "Wet.", "theme": " Weight ", "order": ["d", "b.json", "d", "nowhere"]})");
  const Loaded<Pack> loaded = loadPack(folder.path());
  const Pack& pack = loaded.value.value();
  EXPECT_THAT((std::vector{pack.id, pack.author, pack.version, pack.description, pack.theme}),
              ::testing::ElementsAre("tide-pools", "Ann", "1.5", "Wet.", "weight"));
  EXPECT_THAT(stemsIn(pack), ::testing::ElementsAre("d", "b", "a", "c"));
  EXPECT_THAT(describe(loaded.problems),
              AllOf(::testing::HasSubstr("listed twice"), ::testing::HasSubstr("no level here")));
  folder.write("pack.json", R"({"order": 3, "id": ")" + std::string(121, 'a') + "\"}");
  EXPECT_THAT(describe(loadPack(folder.path()).problems),
              AllOf(::testing::HasSubstr("order: expected a list"),
                    ::testing::HasSubstr("id: 121 characters")));
}

}  // namespace
}  // namespace yesterself
