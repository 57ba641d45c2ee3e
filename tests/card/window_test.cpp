#include "platform/window.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <optional>

#include "easel.hpp"
#include "platform/frost.hpp"
#include "support/chart.hpp"

namespace yesterself {
namespace {

using ::testing::HasSubstr;

class CardWindow : public ::testing::Test {
 protected:
  CardWindow() {
    useDesktop(desktop);
    window.emplace("", kChartSize);
    Canvas chart = window->canvas().layer(kChartSize);
    drawChart(chart);
    picture = chart.snapshot();
  }

  ::testing::AssertionResult showsAFrame() {
    window->startFrame();
    Canvas& canvas = window->canvas();
    canvas.draw(picture, Vec2{});
    canvas.sprite("things/crate", {10, 10, 80, 80});
    // A new colour each time, so that the frame before cannot pass for this one.
    canvas.fill({100, 0, 80, 80}, {static_cast<std::uint8_t>(++frames * 70), 0, 0});
    ::testing::AssertionResult shown = ::testing::AssertionFailure();
    static_cast<void>(eventually([&] {
      SDL_PumpEvents();
      window->present();
      shown = looksLike(desktop.screenshot(), canvas.image(), kSamePicture, "window");
      return static_cast<bool>(shown);
    }));
    return shown;
  }

  Desktop desktop{kChartSize};
  std::optional<Window> window;
  Picture picture;
  int frames = 0;
};

TEST_F(CardWindow, PrefersSoftwareToAnEmulatedCardAndChangesWhenAsked) {
  EXPECT_EQ(window->renderer(), Renderer::software);
  EXPECT_TRUE(showsAFrame());
  for (const Renderer wanted : {Renderer::gpu, Renderer::software, Renderer::gpu}) {
    window->choose(wanted);
    EXPECT_EQ(window->renderer(), wanted);
    EXPECT_TRUE(showsAFrame());
  }
  EXPECT_EQ(window->takeCardFailure(), std::nullopt);
}

TEST_F(CardWindow, RebuildsALostCard) {
  window->choose(Renderer::gpu);
  ASSERT_TRUE(showsAFrame());
  for (const Uint32 loss : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
    // Only a card that is started anew forgets its viewport.
    const SDL_Rect corner{0, 0, 8, 8};
    if (loss == SDL_RENDER_DEVICE_RESET) {
      SDL_RenderSetViewport(SDL_GetRenderer(window->handle()), &corner);
    }
    SDL_Event event{};
    event.type = loss;
    SDL_PushEvent(&event);
    EXPECT_TRUE(showsAFrame());
    EXPECT_EQ(window->renderer(), Renderer::gpu);
  }
}

TEST(CardProgram, DrawsWithTheCardWhenToldToAndLeavesTheCompositorOn) {
  Desktop desktop({640, 360});
  desktop.environment["YESTERSELF_RENDERER"] = "gpu";
  desktop.launch();
  EXPECT_TRUE(eventually([&] { return desktop.screenshot().pixel(320, 350) != kBlack; }));
  const std::string id = desktop.xdotool({"getwindowfocus", "-f"});
  EXPECT_THAT(
      desktop.runTool({"xprop", "-id", id, "_NET_WM_BYPASS_COMPOSITOR"}).output,
      ::testing::AllOf(HasSubstr("_NET_WM_BYPASS_COMPOSITOR"), ::testing::Not(HasSubstr("="))));
  desktop.requestClose();
  EXPECT_THAT(desktop.finish().output, ::testing::Not(HasSubstr("graphics card")));
}

TEST(CardProgram, FallsBackWithANoticeIfTheCardDoesNotStart) {
  Desktop desktop({640, 360});
  desktop.environment["YESTERSELF_RENDERER"] = "gpu";
  desktop.environment["SDL_RENDER_DRIVER"] = "software";  // Which cannot blend as a card does.
  desktop.launch();
  EXPECT_TRUE(eventually([&] { return desktop.screenshot().pixel(320, 350) != kBlack; }));
  desktop.requestClose();
  const Finished finished = desktop.finish();
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.output, HasSubstr("the graphics card failed"));
}

TEST(CardProgram, NamesTheChoicesIfGivenAnother) {
  Desktop desktop({640, 360});
  desktop.environment["YESTERSELF_RENDERER"] = "vulkan";
  const Finished finished = desktop.run({});
  EXPECT_NE(finished.status, 0);
  EXPECT_THAT(finished.output, HasSubstr("must be gpu, software or auto"));
}

}  // namespace
}  // namespace yesterself
