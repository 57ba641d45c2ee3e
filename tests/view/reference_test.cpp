#include <SDL_image.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "platform/surface.hpp"
#include "platform/system/paths.hpp"
#include "studio.hpp"
#include "support/chart.hpp"
#include "support/likeness.hpp"
#include "support/scenes.hpp"

// When a picture is meant to change, look at the one that the failure names, and copy it into
// reference/.

namespace yesterself {
namespace {

::testing::AssertionResult matchesReference(const Image& picture, const std::string& name) {
  // Versions of FreeType and of SDL_image smooth edges a little differently.
  constexpr Tolerance kAcrossVersions{.mean = 1, .visible = 48, .visibleShare = 0.002};
  const auto file =
      std::filesystem::path(YESTERSELF_SOURCE_DIR) / "tests/view/reference" / (name + ".png");
  const SdlSurface stored(IMG_Load(sdlPath(file).c_str()));
  return looksLike(picture, stored ? imageOf(stored) : Image({1, 1}), kAcrossVersions, name);
}

Studio furnishedStudio() {
  Studio studio(sketch({"############",  //
                        "#.........C#",  //
                        "#....H==..%#",  //
                        "#....H.....#",  //
                        "#....H.....#",  //
                        "#....H.....#",  //
                        "#.P..H....^#",  //
                        "############"},
                       {{Plate{{"a"}}, {4, 6}},
                        {Door{when("a")}, {8, 5}},
                        {Crate{}, {6, 6}},
                        {Laser{Direction::down, when("!a")}, {9, 1}}}),
                2);
  studio.canvas.resize({384, 256});
  studio.place(SelfId{0}, {7, 1});
  studio.play(10_ticks, {Key::right});
  return studio;
}

TEST(ReferencePicture, OfEveryDrawingCall) {
  Canvas canvas(kChartSize);
  drawChart(canvas);
  EXPECT_TRUE(matchesReference(canvas.image(), "chart"));
}

TEST(ReferencePicture, OfARoom) {
  EXPECT_TRUE(matchesReference(furnishedStudio().picture(), "room"));
}

TEST(ReferencePicture, OfAParadox) {
  Studio studio = furnishedStudio();
  studio.world.failure = Failure{.kind = FailureKind::stranded, .self = SelfId{0}};
  Scene scene = studio.scene();
  scene.overtime = 0.2F;
  EXPECT_TRUE(matchesReference(studio.picture(scene), "paradox"));
}

}  // namespace
}  // namespace yesterself
