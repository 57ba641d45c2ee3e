#include "files/share/share_code.hpp"

#include <gmock/gmock.h>

#include <random>
#include <string>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_packing.hpp"
#include "verdict/replay_tapes.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

std::vector<Tape> keysOf(const Replay& replay) { return tapesOf(replay, "").value.value(); }

std::string refusalOfCode(const std::string& code) {
  return describe(loadLevel(pathFromText(code)).problems);
}

/// As a person would have played it: with 120 more presses, of no pattern.
std::vector<Tape> withFidgeting(std::vector<Tape> tapes) {
  std::minstd_rand dice(1);
  for (Tape& tape : tapes) {
    std::vector<Press> presses;
    for (Ticks at; presses.size() < tape.presses().size() + 120 / tapes.size();) {
      at += Ticks{static_cast<int>(dice() % 90) + 1};
      presses.push_back(
          {static_cast<Key>(dice() % 6), at, Ticks{static_cast<int>(dice() % 60) + 1}});
    }
    tape = Tape(presses, {tape.clicks().begin(), tape.clicks().end()});
  }
  return tapes;
}

TEST(ShareCodes, EveryCampaignWinFitsInAThousandCharactersAndComesBackTheSame) {
  int wins = 0;
  const auto files = filesBelow(YESTERSELF_SOURCE_DIR "/levels");
  for (const std::filesystem::path& file : files.value.value()) {
    if (roleOf(file) != FileRole::solution) {
      continue;
    }
    ++wins;
    Replay solution = loadReplay(file).value.value();
    const std::vector<Tape> tapes = keysOf(solution);
    const std::string code = replayCode(solution.level, tapes);
    EXPECT_THAT(code, ::testing::MatchesRegex("ys1\\.[-_A-Za-z0-9]*[A-Za-z0-9]"));
    EXPECT_LE(code.size(), 1000) << file;
    EXPECT_LE(replayCode(solution.level, withFidgeting(tapes)).size(), 1400) << file;
    EXPECT_EQ(loadLevel(levelCode(solution.level)).value.value().blueprint.hints,
              solution.level.hints);

    const Replay opened = loadReplay(code).value.value();
    solution.level.hints.clear();
    EXPECT_EQ(opened.level, solution.level) << file;
    EXPECT_EQ(keysOf(opened), tapes) << file;
  }
  EXPECT_GE(wins, 100);
}

TEST(ShareCodes, AReplayKeepsItsRulesItsSeedAndClicksOffTheMap) {
  for (const Rules rules : {Rules::first, kNewestRules}) {
    Blueprint level = starterLevel("Всё \"в\" порядке");
    level.hints.clear();
    level.rules = rules;
    level.seed = 99;
    const std::vector tapes{
        Tape({{Key::warp, 70000_ticks}}, {{3_ticks, {Pixels{-5}, Pixels{900}}}}), Tape()};
    const Replay opened = loadReplay(replayCode(level, tapes)).value.value();
    EXPECT_EQ(opened.level, level);
    EXPECT_EQ(keysOf(opened), tapes);
  }
}

TEST(ShareCodes, OpenFromLinksAndAsPeoplePasteThem) {
  const Blueprint level = starterLevel("Hall");
  const std::string code = levelCode(level);
  for (const std::string& text :
       {"https://example.org/ys1.x/index.html?a=b#" + code, " " + code + "\r\n", "<" + code + ">",
        "Try this: " + code + ". It is hard", "“" + code + "”", code + " and tell me",
        code.substr(0, 70) + "\r\n  " + code.substr(70)}) {
    EXPECT_EQ(loadLevel(pathFromText(text)).value.value().blueprint, level) << text;
  }
  EXPECT_TRUE(loadLevel(pathOfShareCode(code + ", or see a/pack.json")).value);
}

TEST(ShareCodes, OneThatIsCutOffAnywhereSaysSo) {
  const std::string code = levelCode(starterLevel("Hall"));
  for (std::size_t length = 4; length + 2 < code.size(); ++length) {
    ASSERT_THAT(refusalOfCode(code.substr(0, length)), HasSubstr("cut off")) << length;
  }
  EXPECT_EQ(refusalOfCode(code.substr(0, 90) + "…"),
            code.substr(0, 12) + "...: this code is cut off; copy all of it, to its very end\n");
}

TEST(ShareCodes, AChangedLetterNeverOpensAnotherLevel) {
  const Blueprint level = starterLevel("Hall");
  for (std::size_t at = 4; at < levelCode(level).size(); ++at) {
    std::string code = levelCode(level);
    code[at] = code[at] == 'x' ? 'y' : 'x';
    const Loaded<LevelFile> opened = loadLevel(code);
    ASSERT_TRUE(opened.value ? opened.value->blueprint == level
                             : describe(opened.problems).find("this code is") != std::string::npos)
        << at;
  }
}

TEST(ShareCodes, HaveTheLimitsOfAFile) {
  EXPECT_THAT(refusalOfCode("ys1." + packed(std::string(kMaxFileBytes + 1, ' '))),
              HasSubstr("more than 32 MiB"));
  EXPECT_THAT(refusalOfCode("ys1." + packed(R"({"map":["PC)" + std::string(5000, '.') + "\"]}")),
              HasSubstr("the limit is"));
}

TEST(ShareCodes, CannotNameAFileAndSayWhenTheyAreNewer) {
  const std::string code =
      "ys1." + packed(R"({"loops":[{"keys":[]}],"level":")" YESTERSELF_SOURCE_DIR
                      R"(/tests/formats/1/every-thing.json"})");
  EXPECT_THAT(describe(loadReplay(code).problems), HasSubstr("cannot name a file"));
  EXPECT_THAT(refusalOfCode("ys2.abcdef"), HasSubstr("newer version"));
}

}  // namespace
}  // namespace yesterself
