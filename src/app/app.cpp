#include "app/app.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <stdexcept>
#include "files/disk/disk.hpp"
#include "game/binding_problems.hpp"
#include "game/sharing.hpp"
#include "platform/frost.hpp"
#include "platform/system/input_method.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

constexpr float kLongestFrame = 0.25F;
/// What the frame that ends a sleep counts as: the key that woke it was pressed just now.
constexpr float kWakingFrame = 1.0F / 60;
constexpr float kPointerLingers = 3;
/// The desktop does not see a pad, so the game itself keeps the screensaver off for this long.
constexpr float kPadKeepsAwake = 60;

Renderer rendererFor(RendererSetting setting) {
  switch (setting) {
    case RendererSetting::gpu:
      return Renderer::gpu;
    case RendererSetting::software:
      return Renderer::software;
    case RendererSetting::automatic:
      break;
  }
  return Renderer::automatic;
}

std::string bytesOfPackMusic(const std::string& path) {
  Loaded<std::string> bytes = readFile(pathFromText(path));
  if (!bytes.value) {
    throw std::runtime_error(describe(bytes.problems.front()));
  }
  return std::move(*bytes.value);
}

}  // namespace

App::App(Window& window, std::optional<std::filesystem::path> playerFolder,
         std::vector<std::string> systemLanguages)
    : window_(window),
      sound_(dataFolder() / "assets", bytesOfPackMusic),
      context_(window.canvas(), input_.controls(), std::move(playerFolder), &sound_) {
  context_.systemLanguages = std::move(systemLanguages);
  context_.followLanguage();
}

void App::start() {
  if (!context_.saves.path()) {
    context_.toasts.show(context_.text("saves.no_folder"), Tone::warning);
  }
  if (!context_.saveProblems.empty()) {
    context_.report(context_.text("saves.damaged"), context_.saveProblems);
  }
  for (const Problem& problem : bindingProblems(context_.bindings)) {
    warn(describe(problem));
  }
  context_.screens.settle();
  syncWindow();
}

void App::frame(float seconds) {
  try {
    runFrame(seconds);
  } catch (...) {
    context_.screens.rescue();
    context_.saves.finish();
    throw;
  }
}

void App::runFrame(float seconds) {
  input_.poll(context_.bindings, idle_ ? 0 : seconds, window_.canvas().size(), window_.density());
  const Controls& controls = context_.controls;
  const float step = std::min(seconds, idle_ && controls.any ? kWakingFrame : kLongestFrame);
  window_.canvas();  // Takes the window's new size, if it has one.

  context_.ui.typing.reset();
  context_.ui.watched = false;
  context_.ui.touchControls = {};
  context_.ui.density = window_.density();
  context_.screens.open().back()->update(step);
  context_.followLanguage();
  followWindowControls();
  hideUnusedPointer(seconds);
  context_.toasts.update(idle_ ? seconds : step);
  transition_.advance(step);
  context_.saves.update(context_.workShare);
  const bool changed = settleScreens();
  if (!running()) {
    return;
  }
  unattended_ = controls.any ? 0 : unattended_ + seconds;
  serveScreen();
  const bool composing = sound_.work();
  syncWindow();
  draw();
  window_.present();
  idle_ = context_.screens.open().back()->idle() && !controls.any && !changed && !composing &&
          !transition_.running() && !context_.toasts.fading() && window_.settled() &&
          !context_.saves.busy();
}

void App::followWindowControls() {
  const Controls& controls = context_.controls;
  if (controls.pressed.has(Action::fullscreen)) {
    context_.settings.fullscreen = !context_.settings.fullscreen;
    context_.keepSettings();
  }
  if (!controls.dropped.empty() &&
      !context_.screens.open().back()->takeFile(controls.dropped.front())) {
    openOrReport(context_, controls.dropped.front());
  }
  if (!controls.droppedText.empty()) {
    openSharedText(context_, controls.droppedText);
  }
  if (controls.closeRequested) {
    context_.screens.quit();
  }
}

void App::warn(const std::string& warning) {
  std::cerr << warning << '\n';
  context_.toasts.show(warning, Tone::warning);
}

/// Gives the top screen what it asked for in this frame.
void App::serveScreen() {
  const Ui& ui = context_.ui;
  input_.setTyping(ui.typing.has_value());
  placeInputMethod(ui.typing, window_.density());
  input_.setTouchControls(ui.touchControls);
  const bool byPad = context_.controls.device == Device::pad && unattended_ < kPadKeepsAwake;
  allowScreensaver(!ui.watched && !byPad);
  for (const std::string& problem : sound_.takeWarnings()) {
    warn(context_.text("common.no_sound", {{"problem", problem}}));
  }
}

void App::hideUnusedPointer(float seconds) {
  const Controls& controls = context_.controls;
  pointerStill_ = controls.pointing || controls.mouse.moved != Vec2{} ? 0 : pointerStill_ + seconds;
  showPointer(pointerStill_ < kPointerLingers);
}

bool App::settleScreens() {
  const Screen* before = context_.screens.background();
  if (!context_.screens.settle()) {
    return false;
  }
  const bool gentle = context_.screens.background() == before || context_.settings.reducedMotion;
  // A picture that held the last transition would hold the one before it, and so on.
  transition_.start(underTransition_ ? underTransition_ : context_.canvas.snapshot(),
                    gentle ? Transition::Style::fade : Transition::Style::iris);
  underlay_ = {};
  return true;
}

void App::draw() {
  window_.startFrame();
  Screen& top = *context_.screens.open().back();
  if (top.overlay()) {
    drawUnderlay();
  }
  top.arrange();
  top.draw();
  underTransition_ = transition_.running() ? context_.canvas.snapshot() : Picture();
  transition_.draw(context_.canvas);
  context_.toasts.draw(context_.ui);
}

void App::drawUnderlay() {
  Canvas& canvas = context_.canvas;
  if (!underlay_ || underlaySize_ != canvas.size()) {
    canvas.clear(kUiNight);
    if (Screen* below = context_.screens.background()) {
      below->arrange();
      below->draw();
    }
    underlay_ = frosted(canvas, faded(kUiNight, 0.45F));
    underlaySize_ = canvas.size();
    canvas.clear(kClear);
  }
  canvas.draw(underlay_, canvas.bounds());
}

void App::syncWindow() {
  window_.choose(rendererFor(context_.settings.renderer));
  if (const auto failure = window_.takeCardFailure()) {
    warn(context_.text("common.no_card", {{"problem", *failure}}));
  }
  if (std::exchange(fullscreen_, context_.settings.fullscreen) != context_.settings.fullscreen) {
    window_.setFullscreen(fullscreen_);
    window_.canvas();
  }
  const Screen& top = *context_.screens.open().back();
  const std::string caption =
      top.caption().empty() ? context_.text("screen." + std::string(top.name())) : top.caption();
  if (std::exchange(title_, caption) != caption) {
    window_.setTitle(context_.text("common.window_title", {{"screen", caption}}));
  }
}

}  // namespace yesterself
