#include <gmock/gmock.h>

#include <array>
#include <string>
#include <utility>

#include "files/disk/disk.hpp"
#include "files/disk/zip.hpp"
#include "files/level/level_file.hpp"
#include "files/pack/pack.hpp"
#include "files/pack/theme_choice.hpp"
#include "files/pack/theme_file.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using testing::HasSubstr;

constexpr const char* kReedsSvg = R"(<svg viewBox="0 0 80 60"><path d="M0 0h80v60z"/></svg>)";

class ThemeFiles : public testing::Test {
 protected:
  ThemeFiles() { pack.write("themes/swamp/reeds.svg", kReedsSvg); }

  Loaded<ThemeFile> load(const std::string& json, std::span<const ThemeFile> builtIn = {}) const {
    return loadTheme(pack.write("themes/swamp/theme.json", json).parent_path(), builtIn);
  }
  Loaded<LevelFile> levelWith(const std::string& fields) const {
    return loadLevel(pack.write("a.json", "{" + fields + R"("map": ["P.C", "###"]})"));
  }

  ScratchFolder pack;
};

TEST_F(ThemeFiles, WhatOneLeavesOutComesFromItsBase) {
  std::array<ThemeFile, 2> builtIn;
  builtIn[1].palette.fill(0x123456);
  builtIn[1].music = "weight";
  const auto theme = load(R"({"base": "weight", "palette": {"sky_top": "#00Ff80"},
      "props": [{"picture": "reeds.svg", "place": "ceiling", "light": [20, 10]}]})",
                          builtIn);

  ASSERT_TRUE(theme.value) << describe(theme.problems);
  EXPECT_EQ(theme.value->palette[0], 0x00ff80);
  EXPECT_EQ(theme.value->palette[1], 0x123456);
  EXPECT_EQ(theme.value->music, "weight");
  const ThemeProp& reeds = theme.value->props.at(0);
  EXPECT_EQ(reeds.name, "reeds");
  EXPECT_EQ(reeds.place, PropPlace::ceiling);
  EXPECT_EQ(reeds.picture.height, 1.5F);
  EXPECT_EQ(reeds.light.value().x, 0.5F);
}

TEST_F(ThemeFiles, MusicIsAFileOfItsOwnOrABuiltInPiece) {
  const auto tune = pack.write("themes/swamp/frogs.ogg", "OggS");

  EXPECT_EQ(load(R"({"music": "frogs.ogg"})").value.value().music, pathText(tune));
  EXPECT_EQ(load(R"({"music": "Paradox"})").value.value().music, "paradox");
}

TEST_F(ThemeFiles, EachMistakeIsNamedWithItsPlace) {
  pack.write("outer.svg", kReedsSvg);
  pack.write("themes/swamp/photo.svg", "GIF89a");
  pack.write("themes/swamp/wide.svg", R"(<svg viewBox="0 0 9000 40"/>)");
  pack.write("themes/swamp/dot.svg", R"(<svg viewBox="0 0 1 1"/>)");
  pack.write("themes/swamp/link.svg", R"(<svg viewBox="0 0 40 40"><image href="a.png"/></svg>)");
  pack.write("themes/swamp/heavy.svg", kReedsSvg + std::string(kMaxPictureBytes, ' '));
  const auto cases = std::to_array<std::pair<const char*, const char*>>({
      {R"({"palette": {"rock": "red"}})", R"(palette.rock: "red" is not a colour)"},
      {R"({"palette": {"rok": "#000000"}})", R"(did you mean "rock"?)"},
      {R"({"base": "wieght"})", R"(did you mean "weight"?)"},
      {R"({"music": "frogs.mp3"})", R"(music: "frogs.mp3" is neither)"},
      {R"({"music": "frogs.ogg"})", R"(music: there is no file "frogs.ogg")"},
      {R"({"backdrop": {"sky": "../../outer.svg"}})", "is not in the theme's folder"},
      {R"({"backdrop": {"far": "photo.svg"}})", R"(backdrop.far: "photo.svg" must be an SVG)"},
      {R"({"materials": {"wall": "wide.svg"}})", "each side must be from 10 to 640"},
      {R"({"materials": {"wall": "dot.svg"}})", "has a viewBox of 1 by 1"},
      {R"({"materials": {"top": "link.svg"}})", "has a link"},
      {R"({"materials": {"top": "heavy.svg"}})", "limit of 256 KiB"},
      {R"({"props": [{"place": "floor"}]})", "picture"},
      {R"({"people": ["bakr"]})", R"(did you mean "baker"?)"},
  });
  for (const auto& [json, message] : cases) {
    const auto theme = load(json);
    EXPECT_FALSE(theme.value) << json;
    EXPECT_THAT(describe(theme.problems), HasSubstr(message));
  }
}

TEST_F(ThemeFiles, ALinkOutOfThePackIsRefused) {
  const ScratchFolder elsewhere;
  std::error_code refused;
  std::filesystem::create_symlink(elsewhere.write("a.svg", kReedsSvg), pack / "themes/swamp/a.svg",
                                  refused);
  if (refused) {
    GTEST_SKIP() << "this system makes no links";
  }
  EXPECT_THAT(describe(load(R"({"backdrop": {"sky": "a.svg"}})").problems),
              HasSubstr("is not in the theme's folder"));
}

TEST_F(ThemeFiles, ALevelHasItsPacksThemeButDoesNotWriteIt) {
  load("{}");
  pack.write("pack.json", R"({"theme": "Swamp"})");
  const Blueprint level = levelWith("").value.value().blueprint;

  EXPECT_EQ(folderOfThemeKey(themeKeyOf(level)), pack / "themes/swamp");
  EXPECT_THAT(levelText(level), testing::Not(HasSubstr("theme")));
  EXPECT_EQ(themeKeyOf(levelWith(R"("theme": "weight",)").value.value().blueprint), "weight");
}

TEST_F(ThemeFiles, ALevelThatLeavesItsPackStillOpens) {
  EXPECT_THAT(describe(levelWith(R"("theme": "themes/swamp",)").problems),
              HasSubstr(R"(there is no "themes/swamp/theme.json")"));
  load("{}");
  EXPECT_THAT(describe(levelWith(R"("theme": "swmap",)").problems),
              HasSubstr(R"(did you mean "swamp"?)"));

  const Blueprint level = levelWith(R"("theme": "swamp",)").value.value().blueprint;
  const Blueprint shared = parseLevel(levelText(level), "").value.value().blueprint;
  EXPECT_EQ(shared, level);
  EXPECT_EQ(themeKeyOf(shared), "");
}

TEST_F(ThemeFiles, AZipBringsItsTheme) {
  const auto zip =
      pack.write("p.zip", zipBytes({{"pack.json", R"({"theme": "bog"})"},
                                    {"a.json", R"({"map": ["P.C", "###"]})"},
                                    {"themes/bog/theme.json", R"({"backdrop": {"sky": "s.svg"}})"},
                                    {"themes/bog/s.svg", kReedsSvg}}));
  const Blueprint level = loadLevel(zip / "a.json").value.value().blueprint;

  EXPECT_EQ(loadPack(zip).value.value().theme, "themes/bog");
  EXPECT_EQ(loadTheme(folderOfThemeKey(themeKeyOf(level)).value()).value.value().sky.svg,
            kReedsSvg);
}

TEST_F(ThemeFiles, ALevelsPropsAreWrittenAsTheyWereRead) {
  const Blueprint level =
      levelWith(
          R"("props": [{"prop": "Baker", "at": [1, 0], "mirrored": true}, {"prop": "well"}],)")
          .value.value()
          .blueprint;

  EXPECT_THAT(level.props, testing::ElementsAre(Prop{"baker", Tile{1, 0}, true}, Prop{"well"}));
  EXPECT_EQ(parseLevel(levelText(level), "").value.value().blueprint, level);
}

}  // namespace
}  // namespace yesterself
