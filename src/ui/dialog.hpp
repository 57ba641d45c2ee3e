#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace yesterself {

struct Answer {
  std::string label;
  std::function<void()> choose;  ///< May be empty.
};

/// A question on a card in the middle of the canvas. The first answer has the focus, and `back`
/// gives the last, so make that the harmless one. A screen shows one with `Context::ask`.
class Dialog {
 public:
  Dialog(std::string title, std::string text, std::vector<Answer> answers);

  /// The answer, once it is given. Calling its `choose` is left to the caller.
  const Answer* update(Ui& ui);
  void draw(Ui& ui);

 private:
  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
  std::vector<Rect> buttons_;
  std::size_t focus_ = 0;
};

}  // namespace yesterself
