#include "files/disk/disk.hpp"
#include "shell.hpp"

namespace yesterself {
namespace {

using ::testing::_;
using ::testing::HasSubstr;

class Packing : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    folder.write("trials/hall.json", kHall);
    folder.write("trials/pack.json", R"({"id": "trials"})");
    writeReplay("trials/hall.solution.json", kWinningLoops);
  }

  static Transcript pack() { return run({"pack", "trials", "--out", "trials.zip"}); }
};

TEST_F(Packing, MakesOneFileThatCheckAndTestTake) {
  folder.write("trials/README.md", "Enjoy.");
  folder.write("trials/sketch.psd", "");
  EXPECT_THAT(pack(), ends(0, AllOf(HasSubstr("left out trials/sketch.psd"),
                                    HasSubstr("wrote trials.zip: 1 level in 4 files"))));
  std::filesystem::remove_all("trials");
  EXPECT_EQ(readFile("trials.zip/README.md").value, "Enjoy.");
  EXPECT_THAT(run({"check", "trials.zip"}),
              ends(0, HasSubstr("ok   trials.zip/hall.json: the solution wins")));
  EXPECT_THAT(run({"test", "trials.zip"}), ends(0, HasSubstr("1 passed, 0 failed")));
}

TEST_F(Packing, CheckNamesATranslationThatCannotBeRead) {
  folder.write("trials/text/fr.po", "bad");
  EXPECT_THAT(run({"check", "trials"}),
              ends(2, _, HasSubstr("trials/text/fr.po:1:1: expected msgctxt")));
}

TEST_F(Packing, GivesTheSameBytesAgainEvenFromInsideTheFolder) {
  pack();
  std::filesystem::current_path("trials");
  for (int time = 0; time < 2; ++time) {
    EXPECT_THAT(run({"pack", ".", "--out", "again.zip"}), ends(0, _));
    EXPECT_EQ(folder.read("trials/again.zip"), folder.read("trials.zip"));
  }
}

TEST_F(Packing, WritesNothingIfASolutionOrATestFails) {
  writeReplay("trials/dash.test.json", kLoneDash, R"("expect": {"outcome": "won"})");
  EXPECT_THAT(pack(), ends(1, HasSubstr("FAIL trials/dash.test.json"), HasSubstr("not written")));
  std::filesystem::remove("trials/dash.test.json");
  writeReplay("trials/hall.solution.json", kLoneDash);
  EXPECT_THAT(pack(), ends(1, HasSubstr("FAIL"), HasSubstr("not written")));
  EXPECT_FALSE(std::filesystem::exists("trials.zip"));
}

TEST_F(Packing, TakesNothingFromOutsideTheFolder) {
  edit("trials/hall.solution.json", "hall.json", "../hall.json");
  EXPECT_THAT(pack(), refuses(R"("../hall.json" is not in the pack)"));
  edit("trials/hall.solution.json", "../", "");
  std::filesystem::create_symlink(folder.write("diary.txt", ""), "trials/notes.txt");
  EXPECT_THAT(pack(), refuses("trials/notes.txt: is not one of the pack's own files"));
}

TEST_F(Packing, RefusesWhatIsNoPackOrNoZip) {
  EXPECT_THAT(run({"pack", "trials", "--out", "hall.json"}), refuses("must name a .zip"));
  EXPECT_THAT(run({"pack", "hall.json", "--out", "a.zip"}), refuses("hall.json: cannot read"));
  folder.write("bare/notes.txt", "");
  EXPECT_THAT(run({"pack", "bare", "--out", "a.zip"}), refuses("there are no levels"));
  folder.write("bad.zip", "no zip");
  for (const char* command : {"check", "test"}) {
    EXPECT_THAT(run({command, "bad.zip"}), ends(2, _, HasSubstr("bad.zip: not a zip")));
  }
}

}  // namespace
}  // namespace yesterself
