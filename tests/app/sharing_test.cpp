#include <gmock/gmock.h>

#include "editor/editor_screen.hpp"
#include "files/level/level_file.hpp"
#include "files/replay/replay_file.hpp"
#include "files/share/share_code.hpp"
#include "platform/system/clipboard.hpp"
#include "rig.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

void paste(Rig& rig, const std::string& text) {
  setClipboardText(text);
  sendTap(SDL_SCANCODE_V, KMOD_LCTRL);
  rig.frame();
}

TEST(Sharing, AWinIsCopiedFromItsResultsAndPastedOnTheTitle) {
  Rig rig;
  rig.startPlaying();
  rig.winLevel();
  rig.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  EXPECT_THAT(rig.toasts(), HasSubstr("copied"));
  const std::string link = clipboardText();
  EXPECT_EQ(loadReplay(link).value.value().level.name, "dawn 1");

  rig.launch();
  paste(rig, link);
  rig.await("watch");
}

TEST(Sharing, ALinkToALevelIsPlayedToItsResults) {
  Rig rig;
  rig.launch();
  const Blueprint level = loadLevel(rig.campaign() / "1-dawn" / "2.json").value.value().blueprint;
  sendDroppedText("https://example.org/#" + levelCode(level));
  rig.wait(2);
  EXPECT_THAT(rig.windowTitle(),
              ::testing::AllOf(HasSubstr("dawn 2"), ::testing::Not(HasSubstr("errors"))));
  rig.winLevel();
}

TEST(Sharing, TheEditorOpensACodeAndCopiesIt) {
  Rig rig;
  rig.launch();
  const std::string code = levelCode(starterLevel("Hall"));
  rig.context().screens.push(editorScreen(rig.context(), code));
  rig.await("editor");
  setClipboardText("");
  rig.tap({SDL_SCANCODE_F8});
  EXPECT_THAT(clipboardText(), ::testing::EndsWith(code));
}

TEST(Sharing, PastingSomethingElseSaysWhatIsWrong) {
  Rig rig;
  rig.launch();
  paste(rig, "dinner at eight");
  EXPECT_THAT(rig.toasts(), HasSubstr("no link or code"));
  paste(rig, levelCode(starterLevel("Hall")).substr(0, 60));
  EXPECT_EQ(rig.screen(), "dialog");
}

}  // namespace
}  // namespace yesterself
