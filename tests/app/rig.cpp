#include "rig.hpp"

#include <chrono>
#include <random>
#include <stdexcept>
#include <system_error>

#include "editor/editor_screen.hpp"
#include "files/disk/disk.hpp"
#include "game/menus/title_screen.hpp"
#include "support/tiny_campaign.hpp"

namespace yesterself {

Rig::Rig(PixelSize size)
    : scratch_(std::filesystem::temp_directory_path() /
               ("yesterself rig " + std::to_string(std::random_device{}()))) {
  useNoHardware();
  window_.emplace("", size);
  writeTinyCampaign(campaign());
}

Rig::~Rig() {
  app_.reset();
  std::error_code ignored;
  std::filesystem::remove_all(scratch_, ignored);
}

void Rig::launch() {
  app_.emplace(*window_, playerFolder());
  context().workShare = std::chrono::hours(1);
  context().screens.push(titleScreen(
      context(), campaign(), [this] { context().screens.push(editorScreen(context(), {})); }));
  app_->start();
  frame();
}

std::string Rig::screen() {
  return std::string(app_->running() ? context().screens.open().back()->name() : "ended");
}

std::string Rig::windowTitle() const { return SDL_GetWindowTitle(window_->handle()); }

std::string Rig::toasts() {
  std::string lines;
  for (const Toasts::Toast& toast : context().toasts.showing()) {
    lines += toast.text + "\n";
  }
  return lines;
}

void Rig::resize(PixelSize size) { SDL_SetWindowSize(window_->handle(), size.width, size.height); }

void Rig::frame(float seconds) {
  if (app_->running()) {
    app_->frame(seconds);
    context().saves.finish();
  }
}

void Rig::wait(float seconds) {
  for (int frames = nearestInt(seconds * 10); frames > 0; --frames) {
    frame(0.1F);
  }
}

void Rig::await(std::string_view name) {
  for (int frames = 0; screen() != name; ++frames) {
    if (frames == 400) {
      throw std::runtime_error("the screen is " + screen() + ", not " + std::string(name));
    }
    frame(0.25F);
  }
}

void Rig::tap(std::initializer_list<SDL_Scancode> keys) {
  for (const SDL_Scancode key : keys) {
    sendTap(key);
    frame();
  }
}

void Rig::tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons) {
  for (const SDL_GameControllerButton button : buttons) {
    for (const bool down : {true, false}) {
      pad.set(button, down);
      frame();
    }
  }
}

void Rig::click(Vec2 at) {
  sendMouseButton(at, true);
  sendMouseButton(at, false);
  frame();
}

void Rig::drop(const std::filesystem::path& file) {
  sendDrop(pathText(file));
  frame();
}

void Rig::startPlaying() {
  launch();
  tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
}

void Rig::winLevel(float dawdle) {
  tap({SDL_SCANCODE_SPACE});
  wait(0.3F + dawdle);
  tap({SDL_SCANCODE_RETURN});
  await("results");
}

}  // namespace yesterself
