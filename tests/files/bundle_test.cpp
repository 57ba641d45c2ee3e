#include <gmock/gmock.h>

#include <string>

#include "files/disk/disk.hpp"
#include "files/saves/progress.hpp"
#include "files/saves/saves_bundle.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class Bundles : public ::testing::Test {
 protected:
  Loaded<Imported> carryOver() const {
    return importBundle(post.write("all.saves", bundleOf(there.path()).text), here.path());
  }
  std::string refusalOf(const std::string& text) const {
    const Loaded<Imported> imported = importBundle(post.write("bad.saves", text), here.path());
    EXPECT_FALSE(imported.value);
    EXPECT_TRUE(std::filesystem::is_empty(here.path()));
    return describe(imported.problems);
  }

  ScratchFolder here;
  ScratchFolder there;
  ScratchFolder post;
};

TEST_F(Bundles, EveryFileArrivesByteForByte) {
  const std::string bytes("100%41 \xE9\0\r\n", 11);
  const auto names = {"levels/a 100%.json",         "levels/pack/b.json",    "best/w/1.replay.json",
                      "unfinished/w/2.replay.json", "replays/r.replay.json", "recovery/1/origin"};
  for (const char* name : names) {
    there.write(name, bytes);
  }
  there.write("settings.json", R"({"game_speed": 50})");
  EXPECT_EQ(carryOver().value.value().files, 7);
  EXPECT_TRUE(looksLikeBundle(post / "all.saves"));
  for (const char* name : names) {
    EXPECT_EQ(here.read(name), bytes) << name;
  }
  EXPECT_EQ(here.read("settings.json"), there.read("settings.json"));
}

TEST_F(Bundles, InstalledPacksComeAlongButReplaceNone) {
  there.write("packs/new.zip", "PK\xFF");
  there.write("packs/known.zip", "theirs");
  here.write("packs/known.zip", "ours");
  EXPECT_EQ(carryOver().value.value().files, 1);
  EXPECT_EQ(here.read("packs/new.zip"), "PK\xFF");
  EXPECT_EQ(here.read("packs/known.zip"), "ours");
}

TEST_F(Bundles, TheBetterScoreStaysWithItsReplay) {
  const Score good{1, 50_ticks};
  const Score poor{2, 10_ticks};
  ASSERT_FALSE(saveProgress(here.path(), {{{"a", {good}}, {"b", {poor, 2}}}}));
  ASSERT_FALSE(saveProgress(there.path(), {{{"a", {poor}}, {"b", {good}}, {"c", {poor}}}}));
  for (const char* name : {"best/a.replay.json", "best/b.replay.json"}) {
    here.write(name, "ours");
    there.write(name, "theirs");
  }
  EXPECT_EQ(carryOver().value.value().scores, 2);
  EXPECT_EQ(loadProgress(here.path()).value,
            (Progress{{{"a", {good}}, {"b", {good, 2}}, {"c", {poor}}}}));
  EXPECT_EQ(here.read("best/a.replay.json"), "ours");
  EXPECT_EQ(here.read("best/b.replay.json"), "theirs");
}

TEST_F(Bundles, FilesThatDifferAreBothKeptAndOnlyOnce) {
  for (const char* name : {"levels/a.json", "levels/p/1.json", "unfinished/w/1.replay.json"}) {
    here.write(name, "ours");
    there.write(name, "theirs");
  }
  there.write("levels/a.solution.json", "their solution");
  ASSERT_TRUE(carryOver().value);
  EXPECT_EQ(here.read("levels/a.json"), "ours");
  EXPECT_EQ(here.read("levels/a_2.json"), "theirs");
  EXPECT_EQ(here.read("levels/a_2.solution.json"), "their solution");
  EXPECT_EQ(here.read("levels/p_2/1.json"), "theirs");
  EXPECT_EQ(here.read("unfinished/w/1.replay.json"), "ours");
  EXPECT_EQ(here.read("replays/unfinished-w-1.replay.json"), "theirs");
  EXPECT_EQ(carryOver().value.value().files, 0);
}

TEST_F(Bundles, ABadFileChangesNothingAndSaysWhy) {
  const std::string start = R"({"yesterself_saves": 1, "files": {"levels/fine.json": "", )";
  EXPECT_THAT(refusalOf(start), HasSubstr("cut short"));
  EXPECT_THAT(refusalOf(R"({"yesterself_saves": 2, "files": {}})"), HasSubstr("newer version"));
  for (const char* text : {"[[[[", "7", "{}", R"({"yesterself_saves": 1, "files": 3})"}) {
    EXPECT_THAT(refusalOf(text), HasSubstr("not a file of exported saves"));
  }
  for (const char* name : {"../x", "/x", "levels/../../x", "levels/%2E%2E/x", "levels//x",
                           "other/x", R"(levels/a\\b)", "levels/c:x", "levels/"}) {
    EXPECT_THAT(refusalOf(start + '"' + name + R"(": ""}})"), HasSubstr("not one of the game's"));
  }
  EXPECT_THAT(refusalOf(start + R"("progress.json": "{"}})"), HasSubstr("bad.saves"));
}

TEST_F(Bundles, WhatIsPastALimitIsLeftOutOrRefused) {
  std::filesystem::resize_file(there.write("replays/huge.json", ""), kMaxFileBytes + 1);
  EXPECT_EQ(bundleOf(there.path()).leftOut, 1);
  std::string many = R"({"yesterself_saves": 1, "files": {)";
  for (std::size_t file = 0; file <= kMaxBundledFiles; ++file) {
    many += R"("levels/a": "",)";
  }
  EXPECT_THAT(refusalOf(many), HasSubstr("more files than the limit of 20000"));
}

}  // namespace
}  // namespace yesterself
