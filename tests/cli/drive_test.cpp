#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace yesterself {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class Drive : public Shell {
 protected:
  static std::vector<std::string> answersTo(const std::vector<std::string>& requests) {
    std::string input;
    for (const std::string& request : requests) {
      input += request + '\n';
    }
    const Transcript transcript = run({"drive", "hall.json"}, input);
    EXPECT_EQ(transcript.status, 0);
    std::vector<std::string> answers;
    std::istringstream lines(transcript.out);
    for (std::string line; std::getline(lines, line);) {
      answers.push_back(line);
    }
    EXPECT_EQ(answers.size(), requests.size());
    return answers;
  }

  static std::string step(const std::string& key, int ticks) {
    return R"({"do": "step", "keys": [)" + (key.empty() ? "" : '"' + key + '"') +
           R"(], "ticks": )" + std::to_string(ticks) + "}";
  }

  static std::string hashIn(const std::string& result) {
    return result.substr(result.find(R"("hash")"), 26);
  }

  /// The last answer, once the replay has been seen to end the same way.
  std::string replayed(std::vector<std::string> requests) const {
    requests.emplace_back(R"({"do": "replay"})");
    const std::vector<std::string> answers = answersTo(requests);
    const std::size_t start = answers.back().find(' ');
    folder.write("a.json", answers.back().substr(start, answers.back().size() - start - 1));
    const Transcript replay = run({"replay", "a.json", "--json"});
    EXPECT_EQ(replay.err, "");
    EXPECT_EQ(hashIn(replay.out), hashIn(answers.rbegin()[1]));
    return answers.rbegin()[1];
  }
};

TEST_F(Drive, ABlankLineIsAnsweredAsOne) {
  EXPECT_EQ(answersTo({" \r"}).at(0), R"({"error": "request: the line is empty"})");
}

TEST_F(Drive, AStepAnswersWithTheResultExactPlacesAndEvents) {
  const auto answers = answersTo({step("", 0), step("left", 60)});
  EXPECT_THAT(answers[0], AllOf(StartsWith(R"({"outcome": "unfinished", "loop": 1, "tick": 0,)"),
                                HasSubstr(R"("position": [56, 32], "speed": [0, 0])")));
  EXPECT_THAT(answers[1], AllOf(HasSubstr(R"("signals": {"a": true})"),
                                HasSubstr(R"({"event": "door_opened", "loop": 1,)"),
                                HasSubstr(R"("thing": "hatch")")));
}

TEST_F(Drive, AKeyStaysDownFromOneStepToTheNext) {
  const std::vector<std::string> singly(50, step("jump", 1));
  EXPECT_EQ(hashIn(answersTo(singly).back()), hashIn(answersTo({step("jump", 50)}).back()));
}

TEST_F(Drive, AWarpStartsTheNextLoopAndTheLastOneWins) {
  std::vector<std::string> requests{step("left", 60), step("", 240), step("right", 28),
                                    step("", 32), step("warp", 99)};
  EXPECT_THAT(replayed(requests),
              AllOf(HasSubstr(R"("loop": 2, "tick": 0,)"), HasSubstr(R"("warped", "loop": 1)")));
  requests.insert(requests.end(), {step("right", 100), step("left", 38), step("", 20)});
  EXPECT_THAT(replayed(requests), HasSubstr(R"("tick": 158,)"));
  requests.insert(requests.end(), {step("warp", 1), step("right", 5)});
  EXPECT_THAT(replayed(requests), AllOf(HasSubstr(R"("won")"), HasSubstr(R"("over": true)")));
}

TEST_F(Drive, AFailureIsExplainedAndTheLastLoopIsTheLast) {
  folder.write("hall.json", R"({"max_loops": 1, "map": ["P..^C"]})");
  EXPECT_THAT(replayed({step("right", 300)}), AllOf(HasSubstr(R"("dead")"), HasSubstr("spikes")));
  EXPECT_THAT(replayed({step("warp", 1)}),
              AllOf(HasSubstr(R"("unfinished", "loop": 1)"), HasSubstr(R"("over": true)")));
}

TEST_F(Drive, SlotsOutlastAReset) {
  const auto answers =
      answersTo({step("left", 9), R"({"do": "save"})", step("left", 9), R"({"do": "save"})",
                 R"({"do": "reset"})", R"({"do": "restore", "slot": 1})", step("left", 9)});
  EXPECT_EQ(answers[1], R"({"slot": 1})");
  EXPECT_EQ(answers[3], R"({"slot": 2})");
  EXPECT_THAT(answers[4], HasSubstr(R"("tick": 0,)"));
  EXPECT_EQ(hashIn(answers[5]), hashIn(answers[0]));
  EXPECT_EQ(hashIn(answers[6]), hashIn(answers[2]));
}

TEST_F(Drive, ABadLineGetsAnErrorAndChangesNothing) {
  for (const std::string& bad :
       {std::string{}, std::string{"[]"}, std::string{"{\xFF"}, std::string{R"({"do": "fly"})"},
        step("fly", 1), step("left", -1), step("left", 216001), std::string(70'000, ' ') + "{}",
        std::string{R"({"do": "step", "tick": 1})"}, std::string{R"({"do": "restore"})"},
        std::string{R"({"do": "restore", "slot": 1})"}}) {
    const auto answers = answersTo({step("left", 5), bad, step("left", 0)});
    EXPECT_THAT(answers.at(1), StartsWith(R"({"error": ")"));
    EXPECT_EQ(hashIn(answers.at(2)), hashIn(answers[0]));
  }
}

}  // namespace
}  // namespace yesterself
