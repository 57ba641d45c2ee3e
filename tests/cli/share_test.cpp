#include <gmock/gmock.h>

#include "shell.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class Share : public Shell {
 protected:
  static std::string codeOf(const std::string& file) {
    const Transcript shared = run({"share", file});
    EXPECT_THAT(shared, ends(0, StartsWith("ys1.")));
    return shared.out.substr(0, shared.out.size() - 1);
  }
};

TEST_F(Share, TheCodeOfAReplayRunsAsItsFileDoesWithNoFileAtHand) {
  writeReplay("win.json", kWinningLoops);
  const std::string code = codeOf("win.json");
  const std::string result = run({"replay", "win.json", "--json"}).out;
  std::filesystem::remove("hall.json");
  EXPECT_THAT(run({"replay", code, "--json"}), ends(0, result));
  EXPECT_THAT(run({"replay", "https://example.org/game/#" + code, "--json"}), ends(0, result));
  EXPECT_EQ(run({"test", code}).status, 0);
  EXPECT_EQ(codeOf(code), code);
}

TEST_F(Share, TheCodeOfALevelDoesForEveryCommandThatTakesALevel) {
  writeReplay("win.json", kWinningLoops);
  const std::string code = codeOf("hall.json");
  EXPECT_THAT(run({"check", code}), ends(0, HasSubstr("ok   " + code.substr(0, 12) + "...: ")));
  EXPECT_EQ(run({"replay", "win.json", "--level", code}).status, 0);
  EXPECT_EQ(run({"solve", code, "--out", "found.json"}).status, 0);
  EXPECT_EQ(run({"replay", "found.json"}).status, 0);
  run({"tidy", "hall.json"});
  EXPECT_THAT(run({"tidy", code}), ends(0, folder.read("hall.json")));
}

TEST_F(Share, ACutOffCodeOrABadFileIsRefused) {
  EXPECT_THAT(run({"solve", codeOf("hall.json").substr(0, 40)}), refuses("cut off"));
  edit("hall.json", "P", ".");
  EXPECT_THAT(run({"share", "hall.json"}), refuses("pod"));
}

TEST_F(Share, AFileThatIsNamedLikeACodeIsStillAFile) {
  folder.write("ys1.level", kHall);
  EXPECT_EQ(run({"check", "ys1.level"}).status, 0);
  EXPECT_THAT(run({"share", "ys1.json"}), refuses("ys1.json: "));
  EXPECT_THAT(run({"share", "ys1.json"}).err, ::testing::Not(HasSubstr("code")));
}

}  // namespace
}  // namespace yesterself
