#include <gmock/gmock.h>

#include <vector>

#include "files/reading.hpp"

namespace yesterself {
namespace {

using namespace std::string_literals;

void expectSaidOfLevels(const std::vector<Slip>& slips) {
  for (const auto& [text, said] : slips) {
    EXPECT_EQ(saidOfLevel(text), "lift.json" + said + '\n') << text;
    EXPECT_FALSE(parseLevel(text, "").value) << text;
  }
}

TEST(Messages, TheFirstSyntaxErrorHasItsLineColumnAndMend) {
  const std::string quote =
      "; write a number, true or false, or put names and text in double quotes";
  expectSaidOfLevels({
      {"", ":1:1: the file is empty"},
      {"{\"map\": [\n  \"PC\",\n]}", R"(:3:1: trailing comma before "]")"},
      {R"({"map": ["PC"],})", R"(:1:16: trailing comma before "}")"},
      {R"({"par": 1 "map": []})", R"(:1:11: expected "," or "}" before this)"},
      {R"({"map": ["P" "C"]})", R"(:1:14: expected "," or "]" before this)"},
      {R"({"par" 1})", R"(:1:8: expected ":" after the field's name)"},
      {R"({"par": })", R"(:1:9: expected a value before "}")"},
      {R"({1: 1})", ":1:2: expected a field's name in double quotes"},
      {R"({"map": ["PC"])", R"(:1:15: the file ends too soon; "}" is missing)"},
      {R"({"map": ["PC"]}})",
       ":1:16: text after the end of the file's JSON; remove it, or a bracket above"},
      {"{\"name\": \"a\n}", ":1:10: this text has no closing quote on its line"},
      {"{\"name\": \"a\tb\"}",
       R"(:1:12: a tab or other control character in text; write a space, or \t)"},
      {R"({"name": "C:\x"})",
       R"(:1:14: a backslash that starts no escape; write \\ for a backslash itself)"},
      {R"({"par": 1.})", R"(:1:9: "1." is not a number; write one such as 3 or -0.5)"},
      {R"({"par": 1e400})", ":1:9: this number is too large"},
      {"{ /* oops", R"(:1:3: this comment is never closed; add "*/")"},
      {"{'par': 1}", R"(:1:2: unexpected "'par'")" + quote},
      {"{“par”: 1}", R"(:1:2: a curly quote, as word processors type; use the straight ")"},
      {"{\"name\": \"a”,\n}",
       ":1:10: this text has no closing quote on its line; a curly one does not count"},
      {R"({"name": "a "b" c"})",
       R"(:1:14: unexpected "b\""; text needs a double quote at each end, and \" for one inside it)"},
      {R"({"name": "\ud83d"})",
       R"(:1:17: half of a pair of \u escapes; type the character itself)"},
      {R"({"par": 2;})", R"(:1:9: unexpected "2;"; put ":" after a name, and "," between items)"},
      {R"({"par" = 2})", R"(:1:8: unexpected "="; put ":" after a name, and "," between items)"},
      {R"({"keepsakes": True})", R"(:1:15: unexpected "True"; write it in lower case)"},
      {R"({"par": NaN})", R"(:1:9: unexpected "NaN")" + quote},
      {"```json\n{}\n```", R"(:1:1: unexpected "```json"; the file must start with "{")"},
      {"{\n# note\n}",
       R"(:2:1: unexpected "#"; a comment starts with "//", and a row of the map goes in double quotes)"},
      {"{\u00A0}",
       R"(:1:2: "\u00a0" is an odd space, as copied from a web page; use ordinary spaces)"},
  });
  for (const std::string number : {".5", "+2", "02", "2s"}) {
    expectSaidOfLevels({{"[" + number + "]",
                         ":1:2: \"" + number + "\" is not a number; write one such as 3 or -0.5"}});
  }
}

TEST(Messages, OtherEncodingsAreNamed) {
  expectSaidOfLevels({
      {"{\"name\": \"caf\xE9\"}", ":1:15: not UTF-8; save the file as UTF-8 text"},
      {"\xFF\xFE{\0}\0"s, ":1:1: not UTF-8; save the file as UTF-8 text"},
      {"\xFE\xFF\0{\0}"s, ":1:1: a NUL byte, as in UTF-16; save the file as UTF-8 text"},
      {"{\"map\": [\"PC\"]}\0 hidden"s,
       ":1:16: a NUL byte, as in UTF-16; save the file as UTF-8 text"},
  });
}

TEST(Messages, AStartThatOnlyLooksLikeAByteOrderMark) {
  expectSaidOfLevels({
      {"\xEF\xBB", ":1:1: not UTF-8; save the file as UTF-8 text"},
      {"ys1.eLtY\n",
       R"(:1:1: unexpected "ys1.eLtY"; this is a share code, so give the code itself in place of the file's name)"},
      {"｛", R"(:1:1: unexpected "｛"; the file must start with "{")"},
  });
}

TEST(Messages, PlacesCountCharactersPastMarksCommentsAndLineEnds) {
  expectSaidOfLevels({
      {"\xEF\xBB\xBF{\"name\": \"дом\",}", R"(:1:16: trailing comma before "}")"},
      {"// a\r\n{/* b\r\n*/ \"par\": 1,}", R"(:3:13: trailing comma before "}")"},
  });
}

TEST(Messages, AValueIsNeverQuietlyTakenForAnother) {
  const auto par = [](const std::string& written, const std::string& called) {
    return Slip{R"({"map": ["PC"], "par": )" + written + "}",
                ": par: expected a whole number from 1 to 16, not " + called};
  };
  expectSaidOfLevels(
      {par("3.7", "3.7"),
       par("true", "true"),
       par("null", "null"),
       par("4294967297", "4294967297"),
       par(R"("3")", R"(the text "3"; write it without quotes)"),
       par(R"("three")", R"(the text "three")"),
       par("[3]", "a list of 1 item"),
       {roomWith(
            R"({"type": "crate", "at": [1, 1]}, {"type": "crate", "at": [1, 1], "at": [1, 1]})"),
        ": things[1].at: given twice; keep one of them"},
       {R"({"map": ["PC"], "par": 1, "par": 2})", ": par: given twice; keep one of them"}});
}

TEST(Messages, MisspeltNamesGetASuggestion) {
  expectSaidOfLevels({
      {R"({"Map": ["PC"]})", R"(: Map: unknown field; did you mean "map"?)"},
      {R"({"map": ["PC"], "maxLoops": 2})",
       R"(: maxLoops: unknown field; did you mean "max_loops"?)"},
      {R"({"map": ["PC"], "theme": "echos"})",
       R"(: theme: unknown theme "echos"; did you mean "echoes"?)"},
      {roomWith(R"({"type": "carte", "at": [1, 2]})"),
       R"(: things[0].type: unknown type "carte"; did you mean "crate"?)"},
      {roomWith(R"({"Type": "crate", "at": [1, 2]})"),
       R"(: things[0].Type: unknown field; did you mean "type"?)"},
      {roomWith(R"({"type": "door", "at": [1, 1], "wen": "a"})"),
       R"(: things[0].wen: unknown field; did you mean "when"?)"},
      {roomWith(R"({"type": "crate", "at": [1, 2], "colour": 1})"),
       R"(: things[0].colour: unknown field; expected "type", "id", "at" or "timeless")"},
      {roomWith(R"({"type": "laser", "at": [1, 0], "direction": "dwon"})"),
       R"(: things[0].direction: unknown value "dwon"; did you mean "down"?)"},
  });
  EXPECT_THAT(saidOfLevel(roomWith(R"({"type": "lever", "at": [1, 2], "signal": "hatch"},
                                      {"type": "door", "at": [2, 1], "when": "htach"})")),
              ::testing::HasSubstr(R"(drives "htach"; did you mean "hatch"?)"));
}

TEST(Messages, AConditionThatIsNoSignalsNameIsToldWhatToBe) {
  const auto saidOfWhen = [](const std::string& when) {
    return saidOfLevel(roomWith(R"({"type": "lever", "id": "handle", "at": [1, 2], "signal": "a"},
                                   {"type": "door", "at": [2, 1], "when": ")" +
                                when + "\"}"));
  };
  EXPECT_THAT(saidOfWhen("handle"), ::testing::HasSubstr(R"(that is an id, whose signal is "a")"));
  EXPECT_THAT(saidOfWhen("a && !b"), ::testing::HasSubstr(R"(write ["a", "!b"])"));
}

TEST(Messages, AMapMustBeARectangleWithAPodAndACore) {
  expectSaidOfLevels({
      {"{}", ": map: missing; it takes a list of rows of tiles"},
      {"[]", ": expected an object in { }, not a list of 0 items"},
      {R"({"map": "PC"})", R"(: map: expected a list of rows in [ ], not the text "PC")"},
      {R"({"map": []})", R"(: map: has no tiles; the least map is ["PC"])"},
      {R"({"map": ["PC", "..", "."]})", ": map[2]: 1 tile wide, but the rows above are 2"},
      {R"({"map": [".", "PC", ".."]})", ": map[0]: 1 tile wide, but most rows are 2"},
      {R"({"map": ["", "PC"]})", ": map[0]: 0 tiles wide, but most rows are 2"},
      {R"({"map": ["PСC"]})",
       R"(: map[0]: unknown tile "С" at x = 1; the tiles are # . = H ^ % P and C)"},
      {R"({"map": ["P"]})", R"(: map: no core; put one "C" in the map)"},
      {R"({"map": ["PC", ".P"]})",
       R"(: map[1]: a second pod at [1, 1]; keep one "P", here or at [0, 0])"},
  });
}

TEST(Messages, ThingsMustFitTheLevel) {
  const std::string outside = " outside the map, whose tiles go from [0, 0] to [5, 3]";
  expectSaidOfLevels({
      {roomWith(R"({"at": [1, 1]})"),
       R"(: things[0]: has no "type"; add one, such as "type": "plate")"},
      {roomWith(R"({"type": "crate"})"), ": things[0].at: missing; it takes a tile, [x, y]"},
      {roomWith(R"({"type": "gate", "at": [1, 1]})"),
       R"(: things[0].pass: missing; it takes "past" or "live")"},
      {roomWith(R"({"type": "crate", "at": [1.5, 1]})"),
       ": things[0].at[0]: expected a column or row of the map, in whole tiles, not 1.5"},
      {roomWith(R"({"type": "crate", "at": [1]})"),
       ": things[0].at: expected [x, y], not a list of 1 item"},
      {roomWith(R"({"type": "crate", "at": [6, 0]})"), ": things[0].at: [6, 0] is" + outside},
      {roomWith(R"({"type": "crumble", "at": [5, 0], "width": 2})"),
       ": things[0].at: it reaches [6, 0]," + outside},
      {roomWith(R"({"type": "mover", "at": [0, 0], "path": [[0, -1]], "seconds": 1})"),
       ": things[0].path: [0, -1] is" + outside},
      {roomWith(R"({"type": "scale", "at": [0, 1], "other": [3, 1], "travel": 2})"),
       ": things[0].travel: a pan would leave the map; there is room for 1 tile"},
      {roomWith(R"({"type": "door", "at": [1, 1], "when": "b"})"),
       R"(: things[0].when: no plate, lever, button, beacon or timer drives "b")"},
      {roomWith(R"({"type": "door", "at": [1, 1], "when": []})"),
       R"(: things[0].when: needs a signal, such as "a")"},
      {roomWith(repeated(R"({"type": "crate", "id": "box", "at": [1, 1]})", 2, ",")),
       R"(: things[1].id: things[0] is already "box"; choose another id)"},
      {R"({"map": ["PC"], "par": 10})",
       R"(: par: 10 loops, but "max_loops" is 9; raise that, or lower par)"},
  });
}

TEST(Messages, AnotherKindOfFileIsToldOfOnce) {
  expectSaidOfLevels({
      {R"({"format": 2, "world": []})",
       ": format: version 2 is newer than this program knows (1); update Yesterself"},
      {R"({"level": "a.json", "loops": []})",
       R"(: this is a replay, not a level: it has "loops" and no "map")"},
  });
}

TEST(Messages, EveryProblemComesAtOnceAndNoneTwice) {
  const Problems problems = parseLevel(R"({"par": 0, "map": ["PC", "."], "things": [
      7, {"type": "dor", "at": [0, "0"], "when": "b"}]})",
                                       "")
                                .problems;
  std::vector<std::string> places(problems.size());
  std::ranges::transform(problems, places.begin(), &Problem::place);
  EXPECT_THAT(places, ::testing::ElementsAre("par", "map[1]", "things[0]", "things[1].type",
                                             "things[1].at[1]", "things[1].when"));
}

TEST(Messages, AWritersTextIsEscapedAndCutShort) {
  EXPECT_THAT(saidOfLevel("{\"map\": [\"PC\"], \"p\u200Bar\": 1}"),
              ::testing::StartsWith(R"(lift.json: "p\u200bar": unknown field)"));
  EXPECT_THAT(saidOfLevel(R"({"map": ["PC"], "\u001b[2J\n": 1})"),
              ::testing::StartsWith(R"(lift.json: "\u001b[2J\n": unknown field)"));
  EXPECT_THAT(saidOfLevel(R"({"map": ["PC"], "par": ")" + repeated("я", 999) + "\"}"),
              ::testing::EndsWith('"' + repeated("я", 60) + "...\"\n"));
}

TEST(Warnings, WhatIsSurelyUnmeantStillLoads) {
  const std::vector<Slip> slips{
      {R"({"type": "crate", "at": [1, 3]})",
       "at: warning: this crate is inside the wall at [1, 3]; move it, or clear the tile"},
      {R"({"type": "plate", "at": [1, 1], "signal": "a"}, {"type": "door", "at": [3, 1], "when": "a"})",
       "at: warning: this plate is in mid-air; put it in the tile above a floor"},
      {R"({"type": "lever", "at": [1, 2], "signal": "a"})",
       R"(signal: warning: nothing uses "a"; name it in a "when")"},
  };
  for (const auto& [things, said] : slips) {
    const Loaded<LevelFile> loaded = parseLevel(roomWith(things), "lift.json");
    ASSERT_EQ(describe(loaded.problems), "lift.json: things[0]." + said + '\n');
    EXPECT_TRUE(loaded.value);
    EXPECT_EQ(loaded.problems[0].thing, ThingId{0});
  }
}

TEST(Warnings, ALaserInAWallAndASpringOnAPlatformAreMeant) {
  EXPECT_EQ(saidOfLevel(roomWith(R"({"type": "laser", "at": [1, 3], "direction": "up"},
      {"type": "crumble", "at": [3, 1]}, {"type": "spring", "at": [3, 0]})")),
            "");
}

}  // namespace
}  // namespace yesterself
