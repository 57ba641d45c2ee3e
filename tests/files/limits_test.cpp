#include <gmock/gmock.h>

#include "files/disk/disk.hpp"
#include "files/json/json_outline.hpp"
#include "files/level/field_json.hpp"
#include "files/reading.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using ::testing::EndsWith;

std::string mapOfSize(std::size_t width, std::size_t height) {
  return R"({"map": ["PC)" + repeated(".", width - 2) + '"' +
         repeated(", \"" + repeated(".", width) + '"', height - 1) + "]}";
}

TEST(Limits, AMapOf256By256) {
  EXPECT_EQ(saidOfLevel(mapOfSize(256, 256)), "");
  EXPECT_EQ(saidOfLevel(mapOfSize(257, 1)),
            "lift.json: map[0]: 257 tiles wide, but the limit is 256\n");
  EXPECT_EQ(saidOfLevel(mapOfSize(2, 257)), "lift.json: map: 257 rows, but the limit is 256\n");
}

TEST(Limits, FiveHundredAndTwelveThings) {
  const std::string crate = R"({"type": "crate", "at": [1, 1]})";
  EXPECT_EQ(saidOfLevel(roomWith(repeated(crate, 512, ","))), "");
  EXPECT_EQ(saidOfLevel(roomWith(repeated(crate, 513, ","))),
            "lift.json: things: 513 things, but the limit is 512\n");
}

TEST(Limits, SixteenLoops) {
  const auto loops = [](std::size_t count) {
    return saidOfReplay(R"({"level": {"map": ["PC"], "max_loops": 16}, "loops": [)" +
                        repeated(R"({"plan": ["warp"]})", count, ",") + "]}");
  };
  EXPECT_EQ(loops(16), "");
  EXPECT_EQ(loops(17), "run.json: loops: 17 loops, but the limit is 16\n");
}

TEST(Limits, SixtyMinutesALoop) {
  const auto press = [](const std::string& times) {
    return saidOfReplay(replayWith(R"("loops": [{"keys": [["left", )" + times + "]]}]"));
  };
  const std::string limit = ", but the limit is 60 minutes a loop (216000 ticks)\n";
  EXPECT_EQ(press("215999, 1"), "");
  EXPECT_EQ(press("216001, 1"), "run.json: loops[0].keys[0][1]: 216001 ticks" + limit);
  EXPECT_EQ(press("0, 1e12"), "run.json: loops[0].keys[0][2]: 1000000000000 ticks" + limit);
  EXPECT_EQ(press("1, 216000"), "run.json: loops[0].keys[0]: ends at tick 216001" + limit);
}

TEST(Limits, AFileOf32MiB) {
  const ScratchFolder folder;
  const auto file = folder.write("big.json", "");
  std::filesystem::resize_file(file, kMaxFileBytes);
  EXPECT_TRUE(readFile(file).value);
  std::filesystem::resize_file(file, kMaxFileBytes + 1);
  EXPECT_EQ(describe(loadLevel(file).problems),
            pathText(file) + ": larger than the limit of 32 MiB\n");
}

TEST(Limits, ThirtyTwoLevelsOfNesting) {
  const auto nested = [](std::size_t depth) { return repeated("[", depth) + repeated("]", depth); };
  EXPECT_EQ(describe(JsonDocument(nested(32), "").problems()), "");
  for (const std::size_t depth : {33, 100'000}) {
    EXPECT_EQ(saidOfLevel(nested(depth)),
              "lift.json:1:33: nested deeper than the limit of 32 levels\n");
  }
}

TEST(Limits, WhatWouldBeDearToParse) {
  EXPECT_EQ(outlineJson(repeated("0 ", kMaxJsonValues + 1)).fault->message,
            "more values than the limit of 1000000");
  EXPECT_EQ(saidOfLevel(R"({"name": ")" + std::string(kMaxCompactBytes, 'a') + "\"}"),
            "lift.json:1:10: more than the limit of 8 MiB, leaving out indents and comments\n");
  EXPECT_EQ(saidOfLevel(std::string(kMaxCompactBytes, ' ') + R"({"map": ["PC"]})"), "");
}

TEST(Limits, AFileThatIsTooLargeStillHasItsOwnLimitNamed) {
  EXPECT_EQ(saidOfLevel(mapOfSize(3000, 3000)),
            "lift.json:1:8387178: more than the limit of 8 MiB, leaving out indents and comments\n"
            "lift.json: map: at least 2792 rows, but the limit is 256\n");
}

TEST(Limits, TextIsMeasuredInCharacters) {
  const auto named = [](std::size_t length) {
    return saidOfLevel(R"({"map": ["PC"], "name": ")" + repeated("門", length) + "\"}");
  };
  EXPECT_EQ(named(120), "");
  EXPECT_EQ(named(121), "lift.json: name: 121 characters, but the limit is 120\n");
}

TEST(Limits, AFloodOfProblemsIsCutShort) {
  const std::string said = saidOfLevel(roomWith(repeated("0", 500, ",")));
  EXPECT_EQ(std::ranges::count(said, '\n'), 201);
  EXPECT_THAT(said, EndsWith("lift.json: only the first 200 problems are listed\n"));
}

TEST(Limits, AFloodOfWarningsHidesNoLoopAndNoError) {
  const std::string start = R"({"level": )" +
                            roomWith(repeated(R"({"type": "crate", "at": [1, 3]})", 300, ",")) +
                            R"(, "loops": [{"keys": [)";
  const Loaded<Replay> loaded = parseReplay(start + R"(["warp", 9, 1]]}]})", "run.json");
  EXPECT_THAT(describe(loaded.problems), EndsWith("only the first 200 warnings are listed\n"));
  EXPECT_EQ(loaded.value.value().loops.at(0).keys->warp(), 9_ticks);
  EXPECT_FALSE(parseReplay(start + "7]}]}", "run.json").value);
}

constexpr Point kTopRightTile{tileEdge(255), tileEdge(0)};

/// The result of `ticks` of standing still, in the largest map that there can be.
RunResult idlingAmong(const std::string& things, Ticks ticks) {
  std::string text = mapOfSize(256, 256);
  text.insert(1, R"("seed": 4294967295, "things": [)" + things + "], ");
  const Loaded<LevelFile> loaded = parseLevel(text, "");
  const Blueprint& level = loaded.value.value().blueprint;
  EXPECT_EQ(parseLevel(levelText(level), "").value, loaded.value);
  return runTapes(Level{level}, level.seed, {}, {.until = ticks});
}

TEST(Extremes, TheLongestPathIsFollowedAtTheLeastAndTheMostSpeed) {
  const std::string mover = R"({"type": "mover", "at": [5, 0], "width": 1, "path": [)" +
                            repeated("[255, 255], [5, 0]", 31, ",") + ", [5, 255], [255, 0]], ";
  EXPECT_EQ(idlingAmong(mover + R"("seconds": 0.5, "phase": 3600})", 15_ticks)
                .world.platforms.at(0)
                .corner,
            kTopRightTile);
  EXPECT_EQ(idlingAmong(mover + R"("seconds": 3600, "phase": 1799})", 1_seconds)
                .world.platforms.at(0)
                .corner,
            kTopRightTile);
}

TEST(Extremes, ALiftCrossesTheWholeMap) {
  const RunResult result = idlingAmong(
      R"({"type": "timer", "at": [9, 9], "signal": "a", "on_seconds": 3600},
         {"type": "lift", "at": [5, 255], "to": [255, 0], "width": 1, "when": "a", "speed": 30})",
      15_seconds);
  EXPECT_EQ(result.world.platforms.at(0).corner, kTopRightTile);
}

TEST(Extremes, TheWidestAndFastestOfEverythingLeavesEveryBodyInTheMap) {
  const RunResult result = idlingAmong(
      R"({"type": "conveyor", "at": [0, 255], "width": 256, "speed": 30},
         {"type": "spring", "at": [255, 254], "height": 64},
         {"type": "crate", "at": [9, 0]},
         {"type": "crumble", "at": [0, 9], "width": 256},
         {"type": "scale", "at": [0, 127], "other": [128, 128], "width": 128, "travel": 127},
         {"type": "stasis", "at": [0, 0], "size": [256, 256], "rate": 0.5},
         {"type": "cannon", "at": [255, 0], "velocity": [30, -30], "seconds": 0.25, "phase": 3600,
          "arc": true})",
      120_seconds);
  EXPECT_EQ(result.world.tick, 120_seconds);
  const TileMap map(256, 256);
  EXPECT_TRUE(map.contains(tileAt(centreOf(result.world.live().body))));
  EXPECT_TRUE(map.contains(tileAt(centreOf(result.world.loads.at(0).body))));
}

}  // namespace
}  // namespace yesterself
