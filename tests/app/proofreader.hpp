#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "game/context.hpp"

namespace yesterself {

/// Reads screens at the largest text size, and fails the test for each text that does not fit.
/// It has no window, and paints nothing.
class Proofreader {
 public:
  Proofreader(PixelSize size, Device device);

  Context& context() { return context_; }
  Screen& top() const { return *context_.screens.open().back(); }
  /// Closes every screen, and changes the language.
  void begin(const std::string& language);
  void open(std::unique_ptr<Screen> screen);
  void closeAll();

  void frame();
  void tap(Nav nav);
  void tap(Action action);
  void strike(std::string key);
  /// Draws the top screen.
  void read(std::string_view place);
  void read(std::string_view place, const std::function<void()>& draw);
  /// Reads it with the focus on each of so many rows.
  void readRows(std::string_view place, int rows);

  /// Pictures are slow to make, and only the editor leaves out its text when they are clipped away.
  bool withPictures = false;

 private:
  Controls controls_;
  Canvas canvas_;
  Context context_;
  std::set<std::string> reported_;
};

}  // namespace yesterself
