#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "game/play/desk/desk_buttons.hpp"
#include "game/play/guidance/notices.hpp"
#include "game/play/play_screen.hpp"
#include "game/play/status_line.hpp"
#include "sitting.hpp"

namespace yesterself {

class ThePlayScreen : public ::testing::Test, public Hands {
 protected:
  ThePlayScreen()
      : Hands([this](float seconds) {
          screen->update(seconds);
          for (int draw = 0; draw < drawsAFrame; ++draw) {
            screen->arrange();
            screen->draw();
          }
        }) {}

  void open(PlayRequest request) {
    screen = std::make_unique<PlayScreen>(context, std::move(request));
    frame();
  }
  const Timeline& timeline() const { return screen->session().timeline(); }
  std::string status() const { return statusFor(context.text, screen->session()).text; }
  Notice awaitNotice() {
    until([&] { return noticeFor(context.text, screen->session()).has_value(); });
    return noticeFor(context.text, screen->session()).value_or(Notice{});
  }

  void mouseDown(Vec2 at) {
    controls.mouse.at = at;
    controls.mouse.left = {.held = true, .pressed = true, .pressedAt = at};
    frame();
  }
  void click(Vec2 at) {
    mouseDown(at);
    controls.mouse.left.held = false;
    frame();
  }
  void click(DeskButton button) {
    const Rect row = layOutPlay(context.ui, timeline().tapes().size(), true).buttons;
    Vec2 at = row.at(0, 0.5F);
    while (deskButtonAt(context.ui, row, at) != button) {
      at.x += 1;
    }
    click(at);
  }

  Canvas canvas{{400, 300}};
  Context context{canvas, controls, std::nullopt};
  std::unique_ptr<PlayScreen> screen;
  int drawsAFrame = 0;
};

}  // namespace yesterself
