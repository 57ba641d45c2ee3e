#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "ui/dialog.hpp"
#include "ui/menu.hpp"
#include "ui/rich_text.hpp"
#include "ui/text_field.hpp"
#include "ui/toasts.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

class Widgets : public ::testing::Test {
 protected:
  Ui& stepping(Nav nav) {
    controls = {};
    controls.nav.add(nav);
    return ui;
  }

  Ui& clicking(Vec2 at) {
    controls = {};
    controls.mouse = {.at = at, .left = {.held = true, .pressed = true, .pressedAt = at}};
    return ui;
  }

  Ui& striking(std::string key, Modifiers with = {}) {
    controls = {};
    controls.strokes = {{std::move(key), with}};
    return ui;
  }

  Ui& typing(std::string text) {
    controls = {};
    controls.typed = std::move(text);
    return ui;
  }

  MenuRow loggedRow(const std::string& label) {
    return {.label = label, .choose = [this, label] { chosen.push_back(label); }};
  }

  /// Whether something was drawn, and all of it in `box`.
  bool drawnOnlyIn(const Rect& box) const {
    bool any = false;
    for (int y = 0; y < canvas.size().height; ++y) {
      const auto row = canvas.image().row(y);
      for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] != 0 && !box.inset(-1).contains(vec2(x, y))) {
          return false;
        }
        any |= row[x] != 0;
      }
    }
    return any;
  }

  Canvas canvas{{1040, 720}};
  Controls controls;
  Bindings bindings;
  Ui ui{canvas, controls, bindings};
  Menu menu{50};
  std::vector<std::string> chosen;
};

TEST_F(Widgets, AMenuPassesOverHeadingsAndDisabledRowsAndGoesRound) {
  menu.setRows(
      {headingRow("h"), loggedRow("a"), {.label = "off", .enabled = false}, loggedRow("b")});
  for (int press = 0; press < 3; ++press) {
    menu.update(stepping(Nav::accept));
    menu.update(stepping(Nav::down));
  }
  EXPECT_THAT(chosen, ElementsAre("a", "b", "a"));
}

TEST_F(Widgets, AMenuScrollsToItsFocusAndClicksFollow) {
  menu.setRows({loggedRow("a"), loggedRow("b"), loggedRow("c"), loggedRow("d"), loggedRow("e")});
  const Rect area{100, 100, 400, 150};
  menu.update(stepping(Nav::up));
  menu.arrange(ui, area);
  menu.draw(ui);
  EXPECT_TRUE(drawnOnlyIn(area));
  menu.update(clicking({200, 125}));
  menu.update(clicking({200, 275}));
  EXPECT_THAT(chosen, ElementsAre("c"));
}

TEST_F(Widgets, ASliderTakesKeysAndDragsAndKeepsToItsRange) {
  int percent = 95;
  menu.setRows({percentRow("speed", percent, 50, 100, 5)});
  menu.arrange(ui, {0, 0, 1000, 50});
  menu.draw(ui);
  menu.update(stepping(Nav::right));
  menu.update(stepping(Nav::right));
  EXPECT_EQ(percent, 100);
  menu.update(clicking({732, 25}));
  EXPECT_EQ(percent, 75);
  controls.mouse = {.at = {0, 400}, .moved = {-1, 0}, .left = {.held = true}};
  menu.update(ui);
  EXPECT_EQ(percent, 50);
}

TEST_F(Widgets, GoingBackFromADialogGivesItsLastAnswer) {
  Dialog dialog("Save?", "", {{"Save"}, {"Discard"}, {"Cancel"}});
  EXPECT_EQ(dialog.update(stepping(Nav::right)), nullptr);
  EXPECT_EQ(dialog.update(stepping(Nav::accept))->label, "Discard");
  EXPECT_EQ(dialog.update(stepping(Nav::back))->label, "Cancel");
}

TEST_F(Widgets, ATextFieldEditsWholeCharacters) {
  TextField field("old", 9);
  field.update(typing("aé家"));
  field.update(striking("Left"));
  field.update(striking("Backspace"));
  EXPECT_EQ(field.text(), "a家");
  field.update(striking("End", kShift));
  field.update(typing("b"));
  field.update(typing("far too long"));
  EXPECT_EQ(field.text(), "ab");
  EXPECT_TRUE(ui.typing);
  EXPECT_TRUE(field.update(striking("Return")));
}

TEST_F(Widgets, ATextFieldShowsWhatIsBeingComposedWithoutTakingIt) {
  TextField field;
  const auto picture = [&] {
    ui.canvas.clear(kUiNight);
    field.arrange(ui, {0, 0, 200, 30});
    field.draw(ui);
    return ui.canvas.image();
  };
  const Image empty = picture();
  typing("");
  controls.composing = "にほ";
  field.update(ui);
  EXPECT_FALSE(picture() == empty);
  EXPECT_EQ(field.text(), "");
}

TEST_F(Widgets, RichTextTurnsKnownNamesIntoCapsAndLeavesOtherBraces) {
  const RichStyle style{{20}};
  EXPECT_NEAR(measureRichText(ui, "{jump}", 500, style).x, keyCapWidth(ui, "Space", 20), 5);
  EXPECT_EQ(measureRichText(ui, "{0}", 500, style).x, textWidth(canvas, "{0}", 20));
  controls.device = Device::pad;
  EXPECT_NEAR(measureRichText(ui, "{jump}", 500, style).x, keyCapWidth(ui, "Ⓐ", 20), 5);
}

TEST_F(Widgets, LongTextNeverLeavesItsBox) {
  std::string text(90, 'W');
  for (int word = 0; word < 30; ++word) {
    text += " hold {rewind}, then";
  }
  const Rect box{200, 200, 240, 70};
  ui.textScale = 2;
  drawRichTextIn(ui, text, box, {{22, kWhite, Align::centre}});
  drawButton(ui, {.label = text, .cap = "Ctrl+S"}, box);
  menu = Menu(35);
  menu.setRows({{.label = text, .value = text}});
  menu.arrange(ui, box);
  menu.draw(ui);
  EXPECT_TRUE(drawnOnlyIn(box));
}

TEST_F(Widgets, CentredLinesAreEvenedOut) {
  const std::string text = "one word too many for a line is not left alone";
  const Vec2 line = measureRichText(ui, text, 2000, {{20, kWhite}});
  const Vec2 two = measureRichText(ui, text, line.x - 5, {{20, kWhite, Align::centre}});
  EXPECT_EQ(two.y, 2 * line.y);
  EXPECT_LT(two.x, 0.6F * line.x);
}

TEST(ToastList, AWarningOutlastsNewsAndIsNotCrowdedOut) {
  Toasts toasts;
  toasts.show("not saved", Tone::warning);
  for (const char* news : {"a", "b", "c", "c"}) {
    toasts.show(news);
  }
  EXPECT_EQ(toasts.showing().size(), 3U);
  toasts.update(4);
  ASSERT_EQ(toasts.showing().size(), 1U);
  EXPECT_EQ(toasts.showing().front().text, "not saved");
}

class MenuByTouch : public Widgets {
 protected:
  /// A finger lands, moves and lifts, in a frame each.
  void swipe(Vec2 from, Vec2 to) {
    for (const MouseButton button : {MouseButton{.held = true, .pressed = true},
                                     MouseButton{.held = true}, MouseButton{.released = true}}) {
      controls = {};
      controls.device = Device::touch;
      controls.mouse = {.at = button.pressed ? from : to, .left = button};
      controls.mouse.left.pressedAt = from;
      menu.arrange(ui, {100, 100, 600, 150});
      menu.update(ui);
    }
  }
};

TEST_F(MenuByTouch, ADragScrollsAndChoosesNothingAndATapChooses) {
  menu.setRows({loggedRow("a"), loggedRow("b"), loggedRow("c"), loggedRow("d"), loggedRow("e")});
  swipe({200, 225}, {210, 125});
  EXPECT_TRUE(chosen.empty());
  swipe({200, 225}, {204, 230});
  EXPECT_THAT(chosen, ElementsAre("e"));
}

TEST_F(MenuByTouch, ASliderFollowsAFingerAlongItButNotOneThatScrollsOverIt) {
  int percent = 50;
  menu.setRows(
      {loggedRow("a"), loggedRow("b"), percentRow("c", percent, 0, 100, 5), loggedRow("d")});
  swipe({450, 225}, {700, 228});
  EXPECT_EQ(percent, 100);
  swipe({450, 225}, {450, 120});
  EXPECT_EQ(percent, 100);
}
}  // namespace
}  // namespace yesterself
