#include "sitting.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "support/scenes.hpp"

namespace yesterself {

Blueprint twoFloors() {
  return sketch({"##########",  //
                 "#....#...#",  //
                 "#........#",  //
                 "#.......C#",  //
                 "#=########",  //
                 "#P.......#",  //
                 "##########"},
                {{Plate{{"a"}}, {8, 5}}, {Door{when("a")}, {5, 2}}});
}

Blueprint spikedFloor() {
  Blueprint level = twoFloors();
  level.things.clear();
  level.map.set({8, 5}, Terrain::spikes);
  return level;
}

Tape holdingUntil(Ticks leaving) {
  return Tape({{Key::right, 0_ticks, 70_ticks},
               {Key::left, leaving, 80_ticks},
               {Key::warp, leaving + 90_ticks}});
}

Tape fetchingTheCore() {
  return Tape({{Key::jump, 0_ticks, 30_ticks},
               {Key::right, 50_ticks, 80_ticks},
               {Key::left, 130_ticks, 80_ticks},
               {Key::warp, 220_ticks}});
}

void Hands::down(Action action) {
  controls.held.add(action);
  controls.pressed.add(action);
  controls.changes.push_back({action, true});
}

void Hands::up(Action action) {
  controls.held.remove(action);
  controls.changes.push_back({action, false});
}

void Hands::frame() {
  onFrame_(frameSeconds);
  Controls next;
  next.held = controls.held;
  next.device = controls.device;
  next.mouse.at = controls.mouse.at;
  next.mouse.left = {.held = controls.mouse.left.held, .pressedAt = controls.mouse.left.pressedAt};
  controls = next;
}

void Hands::pass(float seconds) {
  for (int frames = nearestInt(seconds / frameSeconds); frames > 0; --frames) {
    frame();
  }
}

void Hands::tap(Action action) {
  down(action);
  up(action);
  frame();
}

void Hands::tap(Nav nav) {
  controls.nav.add(nav);
  frame();
}

void Hands::hold(Action action, float seconds) {
  down(action);
  pass(seconds);
  up(action);
  frame();
}

void Hands::until(const std::function<bool()>& condition) {
  for (int frames = 0; !condition(); ++frames) {
    ASSERT_LT(frames, 20000);
    frame();
  }
}

Sitting::Sitting(const Blueprint& level, std::vector<Tape> tapes, bool watching)
    : Hands([this](float seconds) {
        const auto news = session.update(controls, std::exchange(pointing, {}), seconds, speed);
        wins += static_cast<int>(news.won);
        encoresEnded += static_cast<int>(news.encoreEnded);
        cues.insert(cues.end(), news.cues.begin(), news.cues.end());
        // How much a frame works out must not depend on how busy the machine is.
        timeline.finishWork();
      }),
      session(level, std::move(tapes), watching) {}

void Sitting::untilPhase(LoopPhase phase) {
  until([&] { return timeline.phase() == phase; });
}

void Sitting::untilLoop(int number) {
  until([&] { return static_cast<int>(timeline.loop()) + 1 == number; });
}

void Sitting::runThereAndBack() {
  hold(Action::right, 1.5F);
  hold(Action::left, 1.5F);
  tap(Action::warp);
}

}  // namespace yesterself
