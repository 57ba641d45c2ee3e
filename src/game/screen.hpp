#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ui/ui.hpp"

namespace yesterself {

struct Context;

/// One screen of the game. Only the top one is updated. Each takes the `Context` when it is made.
class Screen {
 public:
  Screen() = default;
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  /// Such as "title" or "play".
  virtual std::string_view name() const = 0;
  /// For the window's title, in place of the text `screen.NAME`.
  virtual std::string caption() const { return {}; }
  /// `seconds` of the wall clock have passed: never more than a quarter.
  virtual void update(float seconds) = 0;
  /// Lays it out for the canvas as it now is. This comes before each `draw`, even with no `update`.
  virtual void arrange() {}
  /// Covers the whole canvas, unless it is an overlay.
  virtual void draw() const = 0;

  /// Nothing moves until the player acts. It is then updated and drawn only a few times a second.
  virtual bool idle() const { return false; }
  /// It is drawn over a dimmed still of the screen below.
  virtual bool overlay() const { return false; }
  /// It has just been put on the stack, and may open others over itself.
  virtual void opened() {}
  /// It is on top again. Actions may have been pressed or released in the meantime.
  virtual void resumed() {}
  /// A file was dropped on it. If it says no, the game opens the file.
  virtual bool takeFile(const std::filesystem::path& /*file*/) { return false; }
  /// Asked of every screen, from the top, before the program ends.
  /// One that says no is uncovered; it should ask its question, and on a yes call `quit` again.
  virtual bool mayQuit() { return true; }
  /// It is about to be destroyed, because it was popped or the program is ending.
  virtual void closing() {}
  /// An error is ending the program, and there will be no `closing`. Save what would be lost.
  virtual void rescue() { closing(); }
};

/// The open screens. Changes wait until `settle`, so a screen may safely pop itself.
class ScreenStack {
 public:
  void push(std::unique_ptr<Screen> screen);
  void pop(int count = 1);
  void replace(std::unique_ptr<Screen> screen);
  /// Closes every screen, if none objects. With no screen left, the program ends.
  void quit();

  /// Has every screen save its work, after an error.
  void rescue();

  /// Carries out the changes. Returns whether there were any.
  bool settle();
  /// From the bottom.
  const std::vector<std::unique_ptr<Screen>>& open() const { return open_; }
  /// The highest that is no overlay, or null.
  Screen* background() const;

 private:
  struct Change {
    enum class Verb : std::uint8_t { push, pop, quit } verb;
    std::unique_ptr<Screen> screen;
  };

  void apply(Change change);
  void closeAll();
  void closeTop();

  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<Change> changes_;
};

}  // namespace yesterself
