#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "editor/model/empty_room.hpp"
#include "files/disk/disk.hpp"
#include "files/disk/file_names.hpp"
#include "files/level/level_file.hpp"
#include "platform/system/paths.hpp"
#include "studio.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string roomText(const std::string& name) { return levelText(emptyRoom(name).level); }

class Saving : public ::testing::Test, protected Studio {
 protected:
  Saving() {
    write("a.json", roomText("First"));
    write("b.json", roomText("Second"));
    edit("a.json");
  }

  void change() { put("Crate", {3, 10}); }
  void save() { tap(SDL_SCANCODE_S, KMOD_LCTRL); }
  void saveAs(const std::string& name) {
    tap(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
    enter(name);
  }
};

TEST_F(Saving, PathsMayHaveSpacesAndOtherScripts) {
  change();
  saveAs("мои уровни/扉 1");
  EXPECT_FALSE(unsaved());
  EXPECT_EQ(read("a.json"), roomText("First"));
  edit("мои уровни/扉 1.json");
  EXPECT_EQ(level().things.size(), 1);
}

TEST_F(Saving, ALevelWithNoNameTakesThatOfItsFirstFile) {
  edit();
  saveAs("Front Door");
  EXPECT_EQ(read("player/levels/Front Door.json"), roomText("Front Door"));
  EXPECT_FALSE(unsaved());
}

TEST_F(Saving, AnotherFileIsOnlyReplacedOnRequest) {
  saveAs("b");
  answer(2);
  EXPECT_EQ(read("b.json"), roomText("Second"));
  saveAs("b");
  answer(1);
  EXPECT_EQ(read("b.json"), roomText("First"));
}

TEST_F(Saving, ANameThatWouldNotBeALevelIsRefused) {
  for (const char* name : {"a.solution", "pack", ".hidden", "folder/"}) {
    saveAs(name);
    EXPECT_EQ(screen(), "prompt") << name;
    tap(SDL_SCANCODE_ESCAPE);
  }
}

TEST_F(Saving, AFailedWriteIsShownAndTheWorkStays) {
  change();
  saveAs("b.json/inside");
  answer(0);
  EXPECT_TRUE(unsaved());
  EXPECT_EQ(editor().filing().file(), path("a.json"));
}

TEST_F(Saving, CommentsAreOnlyDroppedOnRequestAndTheSchemaIsKept) {
  const std::string text = R"({"$schema": "level.schema.json", // mine)" + roomText("A").substr(1);
  write("a.json", text);
  edit("a.json");
  save();
  change();
  save();
  answer(2);
  EXPECT_EQ(read("a.json"), text);
  save();
  answer(0);
  EXPECT_EQ(read("a.json"), levelText(level(), "level.schema.json"));
}

TEST_F(Saving, AChangeOnDiskIsLoadedIfNothingIsUnsaved) {
  write("a.json", roomText("Theirs"));
  wait(2);
  EXPECT_EQ(level().name, "Theirs");
  EXPECT_FALSE(unsaved());
  EXPECT_THAT(toasts(), HasSubstr("changed on disk"));
}

TEST_F(Saving, ASolutionThatIsBrokenOnDiskMeanwhileIsReported) {
  write("a.solution.json", "{");
  wait(2);
  EXPECT_THAT(toasts(), HasSubstr("a.solution.json"));
}

TEST_F(Saving, TheBrowserGoesUpFromATypedFolder) {
  write("x/y/z/c.json", roomText("Third"));
  write("x/d.json", roomText("Fourth"));
  tap(SDL_SCANCODE_O, KMOD_LCTRL);
  tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  enter("x/y/z/..");
  tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(level().name, "Fourth");
}

TEST_F(Saving, AChangeOnDiskAsksOnceAndAgainBeforeItIsOverwritten) {
  change();
  write("a.json", roomText("Theirs"));
  wait(2);
  answer(1);
  wait(2);
  ASSERT_EQ(screen(), "editor");
  save();
  answer(2);
  EXPECT_EQ(read("a.json"), roomText("Theirs"));
  save();
  answer(0);
  EXPECT_EQ(read("a.json"), levelText(level()));
}

TEST_F(Saving, AChangeJustBeforeSavingIsNoticed) {
  change();
  write("a.json", roomText("Theirs"));
  save();
  EXPECT_EQ(screen(), "dialog");
  EXPECT_EQ(read("a.json"), roomText("Theirs"));
}

TEST_F(Saving, LoadingTheirChangeCanBeUndone) {
  change();
  const Blueprint mine = level();
  write("a.json", roomText("Theirs"));
  wait(2);
  answer(0);
  EXPECT_EQ(level().name, "Theirs");
  click("Undo");
  EXPECT_TRUE(level() == mine);
  EXPECT_TRUE(unsaved());
}

TEST_F(Saving, AFileThatIsBrokenOrDeletedLeavesTheLevelOpen) {
  write("a.json", "{\"map\": [");
  wait(2);
  EXPECT_THAT(toasts(), HasSubstr("cannot be read"));
  std::filesystem::remove(path("a.json"));
  wait(2);
  EXPECT_TRUE(unsaved());
  save();
  EXPECT_EQ(read("a.json"), roomText("First"));
  EXPECT_FALSE(unsaved());
}

TEST_F(Saving, WorkIsRecoveredAfterACrashAndAfterAnother) {
  change();
  wait(1);
  for (const char* name : {"a.json", ""}) {
    edit(name);
    answer(0);
    EXPECT_EQ(level().things.size(), 1);
    EXPECT_TRUE(unsaved());
  }
  save();
  EXPECT_THAT(read("a.json"), HasSubstr("crate"));
  edit();
  EXPECT_EQ(screen(), "editor");
}

TEST_F(Saving, ALevelWithNoNameIsRecoveredFromACrashInPlay) {
  edit();
  change();
  tap(SDL_SCANCODE_F5);
  edit();
  answer(0);
  EXPECT_EQ(level().things.size(), 1);
}

TEST_F(Saving, LeftoverWorkWaitsForItsOwnFileUntilItIsDiscarded) {
  change();
  wait(1);
  edit("b.json");
  EXPECT_EQ(screen(), "editor");
  edit("a.json");
  answer(2);
  closeWindow();
  edit("a.json");
  answer(1);
  edit("a.json");
  EXPECT_EQ(screen(), "editor");
}

enum class WayOut : std::uint8_t { closing, closingInPlay, quitKey, menu, newLevel, opening };

class Leaving : public Saving, public ::testing::WithParamInterface<WayOut> {
 protected:
  void leave() {
    switch (GetParam()) {
      case WayOut::closingInPlay:
        tap(SDL_SCANCODE_F5);
        [[fallthrough]];
      case WayOut::closing:
        return closeWindow();
      case WayOut::quitKey:
        return tap(SDL_SCANCODE_Q, KMOD_LCTRL);
      case WayOut::menu:
        return tap({SDL_SCANCODE_F10, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
      case WayOut::newLevel:
        return tap(SDL_SCANCODE_N, KMOD_LCTRL);
      case WayOut::opening:
        tap(SDL_SCANCODE_O, KMOD_LCTRL);
        return tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    }
  }

  bool hasLeft() { return screen() == "ended" || level().name != "First"; }
};

TEST_P(Leaving, AsksNothingIfNothingIsUnsaved) {
  change();
  click("Undo");
  leave();
  EXPECT_TRUE(hasLeft());
}

TEST_P(Leaving, CanBeCancelledOrSaveFirst) {
  change();
  leave();
  ASSERT_EQ(screen(), "dialog");
  tap(SDL_SCANCODE_ESCAPE);
  ASSERT_FALSE(hasLeft());
  leave();
  answer(0);
  EXPECT_TRUE(hasLeft());
  EXPECT_THAT(read("a.json"), HasSubstr("crate"));
}

TEST_P(Leaving, WithoutSavingLeavesNothingToRecover) {
  change();
  leave();
  answer(1);
  EXPECT_TRUE(hasLeft());
  EXPECT_THAT(read("a.json"), Not(HasSubstr("crate")));
  edit();
  EXPECT_EQ(screen(), "editor");
}

TEST_P(Leaving, StopsIfTheSaveFails) {
  change();
  std::filesystem::permissions(path("a.json"), std::filesystem::perms::owner_read);
  leave();
  answer(0);
  answer(0);
  ASSERT_FALSE(hasLeft());
  EXPECT_TRUE(unsaved());
}

INSTANTIATE_TEST_SUITE_P(EveryWayOut, Leaving,
                         ::testing::Values(WayOut::closing, WayOut::closingInPlay, WayOut::quitKey,
                                           WayOut::menu, WayOut::newLevel, WayOut::opening));

TEST_F(Saving, EveryCampaignLevelIsSavedByteForByte) {
  int levels = 0;
  const auto files = filesBelow(dataFolder() / "levels").value.value();
  for (const std::filesystem::path& file : files) {
    if (roleOf(file) != FileRole::level) {
      continue;
    }
    SCOPED_TRACE(pathText(file));
    const std::string name = std::to_string(++levels);
    const std::string text = readFile(file).value.value();
    const std::string solution = readFile(solutionPathOf(file)).value.value();
    write(name + ".json", text);
    write(name + ".solution.json", solution);
    edit(name + ".json");
    save();
    EXPECT_EQ(read(name + ".json"), text);
    EXPECT_EQ(read(name + ".solution.json"), solution);
    saveAs(name + " again");  // This one is written afresh.
    EXPECT_EQ(read(name + " again.json"), text);
  }
  EXPECT_GT(levels, 0);
}

}  // namespace
}  // namespace yesterself
