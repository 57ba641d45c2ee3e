#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "editor/editor.hpp"
#include "input/player_input.hpp"
#include "platform/window.hpp"
#include "support/devices.hpp"

namespace yesterself {

/// An author at the editor, on a fake clock, with a scratch folder whose name has a space and
/// more than one script. Input goes through SDL's events, as a person's does.
class Studio {
 public:
  explicit Studio(PixelSize size = {1280, 720});
  ~Studio();
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  std::filesystem::path path(std::string_view name) const;
  std::filesystem::path write(std::string_view name, std::string_view text) const;
  /// Empty if there is no such file.
  std::string read(std::string_view name) const;

  /// Starts the editor on a file of the scratch folder, or on none. One that was running ends as
  /// in a crash.
  void edit(std::string_view name = {});
  Context& context() { return *context_; }
  Editor& editor() { return *editor_; }
  const Blueprint& level() const { return editor_->bench().level(); }
  const LevelDraft& draft() const { return editor_->bench().document().draft(); }
  bool unsaved() const { return editor_->filing().unsaved(); }
  /// The name of the top screen, or "ended".
  std::string screen();
  std::string toasts();

  void frame(float seconds = 0.05F);
  void wait(float seconds);
  /// Lets time pass until that screen is on top. Throws if it does not come.
  void await(std::string_view name);
  void draw();
  void closeWindow();

  void tap(SDL_Scancode key, Uint16 modifiers = KMOD_NONE);
  void tap(std::initializer_list<SDL_Scancode> keys);
  void tap(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> buttons);
  /// Types over the text of a prompt, and accepts it.
  void enter(const std::string& text);
  /// Gives a question its answer, counting from 0.
  void answer(int index);

  /// The button or row of a panel that has this name.
  void click(std::string_view name);
  void click(Tile tile, Uint8 button = SDL_BUTTON_LEFT) { drag(tile, tile, button); }
  void drag(Tile from, Tile to, Uint8 button = SDL_BUTTON_LEFT);
  void dragPixels(Vec2 from, Vec2 to, Uint8 button = SDL_BUTTON_LEFT);
  Vec2 pixelOf(Tile tile) const;
  /// Takes that tile or thing from the palette, and clicks with it.
  void put(std::string_view brush, Tile tile);

 private:
  std::filesystem::path scratch_;
  std::optional<Window> window_;
  std::optional<PlayerInput> devices_;
  std::optional<Context> context_;
  Editor* editor_ = nullptr;
};

}  // namespace yesterself
