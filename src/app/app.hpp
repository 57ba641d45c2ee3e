#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/transition.hpp"
#include "audio/soundtrack.hpp"
#include "game/context.hpp"
#include "input/player_input.hpp"
#include "platform/window.hpp"

namespace yesterself {

/// The game in a window. Push a screen on its context, then call `frame` while it is `running`.
class App {
 public:
  App(Window& window, std::optional<std::filesystem::path> playerFolder,
      std::vector<std::string> systemLanguages = {});

  Context& context() { return context_; }
  bool running() const { return !context_.screens.open().empty(); }
  /// Opens the screens that were pushed, and over them what is wrong with the player's files.
  void start();

  /// Reads the player, updates the top screen and shows it. It never blocks. `seconds` have passed
  /// since the last frame. Before an exception leaves it, the player's work is saved.
  void frame(float seconds);
  /// Nothing will move until the player acts, so the caller may sleep.
  bool idle() const { return idle_; }
  /// Sleeps until the player acts, or for at most so long.
  void waitForInput(float seconds) { input_.wait(seconds); }

 private:
  void runFrame(float seconds);
  void followWindowControls();
  void warn(const std::string& warning);
  void serveScreen();
  void hideUnusedPointer(float seconds);
  bool settleScreens();
  void draw();
  void drawUnderlay();
  void syncWindow();

  Window& window_;
  PlayerInput input_;
  Soundtrack sound_;
  Context context_;
  Transition transition_;
  Picture underTransition_;  ///< The last frame, if a transition was drawn over it.
  Picture underlay_;         ///< The frosted screen beneath an overlay,
  PixelSize underlaySize_;   ///< and the size that it was drawn at.
  std::string title_;
  float pointerStill_ = 0;  ///< Seconds since the player left the mouse for keys or a pad.
  float unattended_ = 0;    ///< Seconds since the player did anything.
  bool fullscreen_ = false;
  bool idle_ = false;
};

}  // namespace yesterself
