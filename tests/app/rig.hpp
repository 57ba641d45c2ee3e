#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "support/devices.hpp"

namespace yesterself {

/// The whole game in this process, on a fake clock, with the tiny campaign and a player's folder
/// that starts empty. A frame does all sliced work, and waits for the disk. It takes its input from
/// `support/devices.hpp`.
class Rig {
 public:
  explicit Rig(PixelSize size = {520, 360});
  ~Rig();
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  const std::filesystem::path& scratch() const { return scratch_; }
  std::filesystem::path campaign() const { return scratch_ / "campaign"; }
  std::filesystem::path playerFolder() const { return scratch_ / "игрок 1"; }

  /// Starts at the title. A game that was running ends as in a crash.
  void launch();
  App& app() { return *app_; }
  Context& context() { return app_->context(); }
  /// The name of the top screen, or "ended".
  std::string screen();
  std::string windowTitle() const;
  /// The toasts that are showing, a line each.
  std::string toasts();
  void resize(PixelSize size);

  void frame(float seconds = 0.05F);
  void wait(float seconds);
  /// Lets time pass until that screen is on top. Throws if it does not come.
  void await(std::string_view name);
  /// With a frame after each.
  void tap(std::initializer_list<SDL_Scancode> keys);
  void tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons);
  void click(Vec2 at);
  void drop(const std::filesystem::path& file);

  /// From a fresh title to the first level.
  void startPlaying();
  /// From the start of a level of the tiny campaign to its results.
  void winLevel(float dawdle = 0);

 private:
  std::filesystem::path scratch_;
  std::optional<Window> window_;
  std::optional<App> app_;
};

}  // namespace yesterself
