#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "platform/image.hpp"
#include "process.hpp"

namespace yesterself {

struct Finished {
  int status = 0;
  std::string output;  ///< Both streams.
};

/// A display of its own on which to run the real program, with a home that starts empty and no
/// sound card. The window fills the display. A wait that fails throws.
class Desktop {
 public:
  explicit Desktop(PixelSize size = {1280, 720});
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  /// A scratch folder, in which programs run. Its name has a space and more than one script.
  const std::filesystem::path& home() const { return home_; }
  /// Where the game keeps its saves, settings and replays.
  std::filesystem::path playerFolder() const;
  /// Writes a file in `home`.
  std::filesystem::path write(const std::string& name, const std::string& text) const;

  std::filesystem::path program{YESTERSELF_PROGRAM};
  Environment environment;

  /// Starts the game, and waits until its window takes keys.
  void launch(const std::vector<std::string>& arguments = {});
  /// As the window's close button does. The game may ask a question first.
  void requestClose();
  /// Waits for the game to end.
  Finished finish();
  /// Ends it with no chance to save.
  void crash();
  /// Runs the game to its end.
  Finished run(const std::vector<std::string>& arguments) const;
  /// Runs any other program on this display.
  Finished runTool(const std::vector<std::string>& command) const;

  /// The window's title begins with the name of the top screen, or its `caption`.
  std::string title() const;
  void awaitTitle(const std::string& part) const;
  Image screenshot() const;

  /// Keys have xdotool's names: "Return", "Left", "space", "ctrl+s".
  void tap(const std::string& key) const { xdotool({"key", key}); }
  void keyDown(const std::string& key) const { xdotool({"keydown", key}); }
  void keyUp(const std::string& key) const { xdotool({"keyup", key}); }
  void type(const std::string& text) const { xdotool({"type", "--", text}); }
  void moveMouse(Vec2 to) const;
  void click(Vec2 at) const;
  void drag(Vec2 from, Vec2 to) const;
  /// Takes the keyboard from the window, or gives it back.
  void setFocus(bool focused) const;
  std::string xdotool(std::vector<std::string> words) const;

 private:
  PixelSize size_;
  std::filesystem::path home_;
  std::unique_ptr<Process> display_;
  std::unique_ptr<Process> game_;
  std::string window_;
};

}  // namespace yesterself
