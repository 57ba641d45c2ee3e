#include <gmock/gmock.h>

#include "files/saves/settings.hpp"
#include "game/menus/settings_screen.hpp"
#include "rig.hpp"
#include "support/devices.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class Speaking : public ::testing::Test, public Rig {};

TEST_F(Speaking, SettingsChangesTheLanguageAtOnceAndKeepsIt) {
  launch();
  context().systemLanguages = {"fr_CA"};
  frame();
  const std::string french = windowTitle();
  EXPECT_THAT(french, HasSubstr("Menu principal"));
  context().screens.push(settingsScreen(context()));
  frame();
  tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
  EXPECT_THAT(windowTitle(), HasSubstr("Settings"));
  tap({SDL_SCANCODE_RIGHT});
  EXPECT_THAT(windowTitle(), HasSubstr("Optionen"));
  tap({SDL_SCANCODE_ESCAPE});
  launch();
  EXPECT_EQ(context().text.language()->code, "de");
}

TEST_F(Speaking, ALevelIsNamedAsItsPackTranslatesIt) {
  writeTestFile(scratch() / "trials" / "a.json", hopLevelText("Hop"));
  writeTestFile(scratch() / "trials" / "text" / "de.po", "msgid \"Hop\"\nmsgstr \"Hopser\"\n");
  launch();
  context().settings.language = "de";
  drop(scratch() / "trials" / "a.json");
  wait(0.5F);
  EXPECT_THAT(windowTitle(), HasSubstr("Hopser"));
}

TEST_F(Speaking, TwoPacksMayTranslateOneNameDifferently) {
  launch();
  context().settings.language = "de";
  for (const std::string name : {"Hopser", "Sprung", "Hopser"}) {
    writeTestFile(scratch() / name / "a.json", hopLevelText("Hop"));
    writeTestFile(scratch() / name / "text" / "de.po", "msgid \"Hop\"\nmsgstr \"" + name + '"');
    drop(scratch() / name / "a.json");
    wait(0.5F);
    EXPECT_THAT(windowTitle(), HasSubstr(name));
  }
}

}  // namespace
}  // namespace yesterself
