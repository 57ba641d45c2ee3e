#include "studio.hpp"

#include <chrono>
#include <memory>
#include <random>
#include <stdexcept>
#include <system_error>

#include "files/disk/disk.hpp"

namespace yesterself {

Studio::Studio(PixelSize size)
    : scratch_(
          std::filesystem::temp_directory_path() /
          pathFromText("yesterself мастерская 工房 " + std::to_string(std::random_device{}()))) {
  useNoHardware();
  window_.emplace("", size);
  devices_.emplace();
}

Studio::~Studio() {
  std::error_code ignored;
  std::filesystem::remove_all(scratch_, ignored);
}

std::filesystem::path Studio::path(std::string_view name) const {
  return scratch_ / pathFromText(name);
}

std::filesystem::path Studio::write(std::string_view name, std::string_view text) const {
  if (const auto problem = writeFile(path(name), text)) {
    throw std::runtime_error(describe(*problem));
  }
  return path(name);
}

std::string Studio::read(std::string_view name) const {
  return readFile(path(name)).value.value_or("");
}

void Studio::edit(std::string_view name) {
  context_.emplace(window_->canvas(), devices_->controls(), path("player"));
  context().workShare = std::chrono::hours(1);
  auto editor = std::make_unique<Editor>(context(), name.empty() ? "" : path(name));
  editor_ = editor.get();
  context().screens.push(std::move(editor));
  context().screens.settle();
  frame();
}

std::string Studio::screen() {
  const auto& open = context().screens.open();
  return std::string(open.empty() ? "ended" : open.back()->name());
}

std::string Studio::toasts() {
  std::string lines;
  for (const Toasts::Toast& toast : context().toasts.showing()) {
    lines += toast.text + "\n";
  }
  return lines;
}

void Studio::frame(float seconds) {
  devices_->poll(context().bindings, seconds, window_->canvas().size(), 1);
  if (screen() != "ended") {
    context().ui.typing.reset();
    context().screens.open().back()->update(seconds);
    context().screens.settle();
    context().saves.finish();
    devices_->setTyping(context().ui.typing.has_value());
  }
}

void Studio::wait(float seconds) {
  for (int frames = nearestInt(seconds * 10); frames > 0; --frames) {
    frame(0.1F);
  }
}

void Studio::await(std::string_view name) {
  for (int frames = 0; screen() != name; ++frames) {
    if (frames == 5000) {
      throw std::runtime_error("the screen is " + screen() + ", not " + std::string(name));
    }
    frame(0.25F);
  }
}

void Studio::draw() {
  Screen& top = *context().screens.open().back();
  top.arrange();
  top.draw();
}

void Studio::closeWindow() {
  context().screens.quit();
  context().screens.settle();
}

void Studio::tap(SDL_Scancode key, Uint16 modifiers) {
  sendKey({key, true, modifiers});
  sendKey({key, false, modifiers});
  frame();
  sendKey({SDL_SCANCODE_LSHIFT, false});
}

void Studio::tap(std::initializer_list<SDL_Scancode> keys) {
  for (const SDL_Scancode key : keys) {
    tap(key);
  }
}

void Studio::tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons) {
  for (const SDL_GameControllerButton button : buttons) {
    for (const bool down : {true, false}) {
      pad.set(button, down);
      frame();
    }
  }
}

void Studio::enter(const std::string& text) {
  tap(SDL_SCANCODE_A, KMOD_LCTRL);
  sendText(text);
  frame();
  tap(SDL_SCANCODE_RETURN);
}

void Studio::answer(int index) {
  if (screen() != "dialog") {
    throw std::runtime_error("nothing was asked: the screen is " + screen());
  }
  for (int step = 0; step < index; ++step) {
    tap(SDL_SCANCODE_RIGHT);
  }
  tap(SDL_SCANCODE_RETURN);
}

void Studio::click(std::string_view name) {
  // The middle of a row is its left arrow.
  const Vec2 pixel = editor().placeOf(name).value().at(0.3F, 0.5F);
  dragPixels(pixel, pixel);
}

void Studio::drag(Tile from, Tile to, Uint8 button) {
  dragPixels(pixelOf(from), pixelOf(to), button);
}

void Studio::dragPixels(Vec2 from, Vec2 to, Uint8 button) {
  sendMouseMove(from);
  sendMouseButton(from, true, button);
  frame();
  sendMouseMove(to);
  frame();
  sendMouseButton(to, false, button);
  frame();
  frame();
}

Vec2 Studio::pixelOf(Tile tile) const { return editor_->camera().toScreen(centreOf(tile)); }

void Studio::put(std::string_view brush, Tile tile) {
  click(brush);
  click(tile);
}

}  // namespace yesterself
