#include "cli/shell.hpp"
#include "files/json/json_text.hpp"
#include "files/level/level_schema.hpp"
#include "files/replay/result_json.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;
using Usage = Shell;

constexpr std::array kCommandNames{"play",  "edit", "watch", "shot",   "replay", "test", "check",
                                   "solve", "new",  "tidy",  "schema", "drive",  "pack", "share"};

TEST_F(Usage, HelpAndVersionWorkEverywhere) {
  const auto version = ends(0, ::testing::MatchesRegex("yesterself [0-9.]+\n"));
  EXPECT_THAT(run({"--version"}), version);
  for (const std::string command : kCommandNames) {
    EXPECT_THAT(run({"--help"}), ends(0, HasSubstr("\n  " + command + ' ')));
    EXPECT_THAT(run({command, "--help"}), ends(0, HasSubstr("Usage: yesterself " + command)));
    EXPECT_THAT(run({command, "--version"}), version);
  }
}

TEST_F(Usage, EveryFlagIsInTheManual) {
  const std::string manual = contentsOf(YESTERSELF_SOURCE_DIR "/docs/command-line.md");
  for (const char* command : kCommandNames) {
    std::istringstream help(run({command, "--help"}).out);
    for (std::string word; help >> word;) {
      EXPECT_TRUE(!word.starts_with("--") || manual.find(word) != std::string::npos) << word;
    }
  }
}

TEST_F(Usage, EveryCommandIsInTheManPage) {
  const std::string page = contentsOf(YESTERSELF_SOURCE_DIR "/cmake/linux/yesterself.6.in");
  for (const std::string command : kCommandNames) {
    EXPECT_THAT(page, ::testing::ContainsRegex("\\.TP\\s+\\.B. " + command + ' '));
  }
}

TEST_F(Usage, WhatIsNotUnderstoodIsNamed) {
  EXPECT_THAT(run({"frob"}), refuses("frob"));
  EXPECT_THAT(run({"chek", "hall.json"}), refuses(R"(did you mean "check"?)"));
  EXPECT_THAT(run({"new", ""}), refuses("the path is empty"));
  EXPECT_THAT(run({"check", "hall.json", "--fast"}), refuses("--fast"));
  EXPECT_THAT(run({"new", "a.json", "b.json"}), refuses("b.json"));
  EXPECT_FALSE(std::filesystem::exists("a.json"));
  for (const char* command : {"play", "watch", "replay", "test", "check", "solve", "new", "tidy"}) {
    EXPECT_THAT(run({command}), refuses("is required"));
  }
  EXPECT_THAT(run({"shot", "hall.json"}), refuses("--out is required"));
}

TEST_F(Usage, APathArrivesIntactWhateverItLooksLike) {
  for (const std::string name : {"[wip]", "[a,b]", "[[aabb]]", "[]", "{}", "%%", "++", "test"}) {
    folder.write(name + "/hall.json", kHall);
    EXPECT_THAT(run({"check", name}), ends(0, HasSubstr(name + "/hall.json"), ::testing::_));
    EXPECT_THAT(run({"check", "hall.json", name}), ends(0, HasSubstr(name), ::testing::_));
    std::filesystem::remove_all(name);
    EXPECT_THAT(run({"new", name}), ends(0, HasSubstr("wrote " + name + ';'), ::testing::_));
    EXPECT_TRUE(std::filesystem::is_regular_file(name));
  }
  writeReplay("hall.solution.json", kWinningLoops);
  EXPECT_EQ(run({"test", "hall.solution.json", "--junit=[report]"}).status, 0);
  EXPECT_TRUE(std::filesystem::exists("[report]"));
  EXPECT_THAT(run({"replay", "a.json", "--until", "[1]"}), refuses(R"(not "[1]")"));
}

TEST_F(Usage, NoReportOrPictureIsWrittenOverJson) {
  EXPECT_THAT(run({"test", "--junit", "a.test.json", "b.test.json"}), refuses("written over"));
  EXPECT_THAT(run({"shot", "hall.json", "--out", "hall.json"}), refuses("written over"));
}

TEST_F(Usage, NumbersMustBeInRange) {
  for (const char* tick : {"-1", "1.5", "216001", "0x10", "99999999999", "soon"}) {
    EXPECT_THAT(run({"replay", "a.json", "--until", tick}),
                refuses("--until: expected a number from 0 to 216000"));
  }
  EXPECT_THAT(run({"solve", "hall.json", "--max-loops", "17"}), refuses("from 1 to 16"));
  EXPECT_THAT(run({"solve", "hall.json", "--seconds", "nan"}), refuses("--seconds"));
  for (const char* size : {"640", "0x0", "640x", "99999x16"}) {
    EXPECT_THAT(run({"shot", "hall.json", "--out", "a.png", "--size", size}), refuses("--size"));
  }
}

TEST_F(Usage, AMissingOrBrokenFileIsBadInputToEveryCommand) {
  folder.write("broken.json", "{\n\"map\": [1,]}");
  for (const char* command : {"replay", "test", "check", "solve", "tidy"}) {
    EXPECT_THAT(run({command, "no such.json"}),
                ends(2, ::testing::_, HasSubstr("no such.json: cannot read: No such file")));
    EXPECT_THAT(run({command, "broken.json"}),
                ends(2, ::testing::_, "broken.json:2:11: trailing comma before \"]\"\n"));
  }
}

TEST_F(Usage, SchemaPrintsThatOfAKindOfFile) {
  EXPECT_THAT(run({"schema"}), ends(0, levelSchema()));
  EXPECT_THAT(run({"schema", "tset"}), refuses(R"(did you mean "test"?)"));
  const std::string schema = run({"schema", "test"}).out;
  for (const std::span<const std::string_view> words :
       {std::span<const std::string_view>{kEventNames}, {kKeyNames}, {kResultFields}}) {
    for (const std::string_view word : words) {
      EXPECT_THAT(schema, HasSubstr(jsonString(word)));
    }
  }
}

TEST_F(Usage, AResultThatCannotBePrintedIsNoSuccess) {
  std::ofstream closed;
  std::ostringstream err;
  const std::vector<std::string> arguments{"schema"};
  EXPECT_EQ(std::get<ExitStatus>(runCommandLine(arguments, {closed, err})), ExitStatus::badInput);
  EXPECT_EQ(err.str(), "cannot write to standard output\n");
}

#if YESTERSELF_HEADLESS

TEST_F(Usage, TheHeadlessBuildSaysThatItCannotDraw) {
  EXPECT_THAT(run({}), refuses("headless build"));
  EXPECT_THAT(run({"play", "hall.json"}), refuses("headless build"));
}

#else

WindowCommand windowCommandOf(const std::vector<std::string>& arguments) {
  std::ostringstream unused;
  return std::get<WindowCommand>(runCommandLine(arguments, {unused, unused}));
}

TEST_F(Usage, CommandsThatDrawAreHandedBack) {
  using Verb = WindowCommand::Verb;
  EXPECT_EQ(windowCommandOf({}).verb, Verb::game);
  EXPECT_EQ(windowCommandOf({"edit"}).verb, Verb::edit);
  EXPECT_EQ(windowCommandOf({"watch", "a.json"}).verb, Verb::watch);
  const WindowCommand play = windowCommandOf({"play", "мои уровни/[a,b].json"});
  EXPECT_EQ(play.verb, Verb::play);
  EXPECT_EQ(play.path, "мои уровни/[a,b].json");
}

TEST_F(Usage, AShotHasItsOptions) {
  EXPECT_EQ(framePath(windowCommandOf({"shot", "a", "--out", "b.png"}).shot, 0), "b.png");
  const ShotOptions shot =
      windowCommandOf({"shot", "a", "--out", "in/b.png", "--loop", "2", "--tick", "010", "--size",
                       "640x360", "--frames", "20", "--every=3"})
          .shot;
  EXPECT_THAT(shot,
              ::testing::FieldsAre("in/b.png", 2, 10_ticks, 640, 360, 20, 3_ticks, false, false));
  EXPECT_EQ(framePath(shot, 12), "in/b-0012.png");
}

#endif

}  // namespace
}  // namespace yesterself
