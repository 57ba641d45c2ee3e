#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/pack/pack.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// While it lives, a write that makes a file longer than a few bytes fails.
class FullDisk {
 public:
  FullDisk() {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit few{8, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &few);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit before_{};
  void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

TEST(Disk, AWriteThatFailsHalfWayLeavesTheOldFileAndNoOther) {
  const ScratchFolder folder;
  const fs::path file = folder.write("a.json", "old");
  std::optional<Problem> problem;
  {
    const FullDisk full;
    problem = writeFile(file, "far more than there is room for");
  }
  EXPECT_THAT(describe(problem.value()), HasSubstr("a.json: cannot write: "));
  EXPECT_EQ(contentsOf(file), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Disk, AWriteKeepsLinksAndPermissions) {
  const ScratchFolder folder;
  const fs::path file = folder.write("a.json", "old");
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, own);
  fs::create_symlink(file, folder / "link.json");
  EXPECT_EQ(writeFile(folder / "link.json", "new"), std::nullopt);
  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), own);

  fs::permissions(file, fs::perms::owner_read);
  EXPECT_TRUE(writeFile(file, "newer"));
  EXPECT_EQ(contentsOf(file), "new");
}

TEST(Disk, AFolderIsNotAFile) {
  const ScratchFolder folder;
  EXPECT_THAT(describe(readFile(folder.path()).problems), HasSubstr("cannot read: Is a directory"));
}

TEST(FileNames, ALevelsCompanionsAreFoundBesideIt) {
  const ScratchFolder folder;
  for (const char* name :
       {"a.bypass.json", "a.bypass-dash.json", "ab.bypass.json", "a.bypass.txt"}) {
    folder.write(name, "");
  }
  EXPECT_THAT(bypassPathsOf(folder / "a.json"),
              ElementsAre(folder / "a.bypass-dash.json", folder / "a.bypass.json"));
  EXPECT_EQ(solutionPathOf("x/v1.2.json"), "x/v1.2.solution.json");
}

TEST(FileNames, ALinkBackUpIsNotFollowed) {
  const ScratchFolder folder;
  const fs::path file = folder.write("in/a.json", "");
  fs::create_directory_symlink(folder.path(), folder / "in/up");
  EXPECT_THAT(*filesBelow(folder.path()).value, ElementsAre(file));
}

TEST(Packs, APackIsTheLevelsOfAFolderInNameOrder) {
  const ScratchFolder folder;
  for (const std::string name :
       {"2.JSON", "1.json", "1.solution.json", "1.bypass.json", "1.test.json", "1.replay.json",
        "level.schema.json", ".1.json", "1.json~", "inner/3.json"}) {
    folder.write("Мои/" + name, "");
  }
  folder.write("no levels/notes.txt", "");
  const Pack pack = loadPack(folder / "Мои/").value.value();
  EXPECT_EQ(pack.name, "Мои");
  EXPECT_THAT(pack.levels, ElementsAre(::testing::Field(&PackLevel::stem, "1"),
                                       ::testing::Field(&PackLevel::stem, "2")));
  EXPECT_THAT(packFoldersIn(folder.path()), ElementsAre(folder / "Мои"));
}

TEST(Packs, AStoryForNoLevelIsAWarningAndABadThemeAnError) {
  const ScratchFolder folder;
  folder.write("first.json", "");
  folder.write("pack.json", R"({"story": {"frist": "Once."}})");
  EXPECT_TRUE(loadPack(folder.path()).value);
  EXPECT_THAT(
      describe(loadPack(folder.path()).problems),
      HasSubstr(R"(story.frist: warning: no level here has this name; did you mean "first"?)"));
  folder.write("pack.json", R"({"theme": "wieght"})");
  EXPECT_FALSE(loadPack(folder.path()).value);
}

}  // namespace
}  // namespace yesterself
