#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "ui/widgets.hpp"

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

  const std::string& title() const { return title_; }
  /// The answer, once it is given. Calling its `choose` is left to the caller.
  const Answer* update(Ui& ui);
  void draw(Ui& ui) const;

 private:
  struct Layout {
    Rect card;
    Rect title;
    Rect text;
    std::vector<Rect> buttons;
  };

  Layout layOut(const Ui& ui) const;
  PushButton buttonFor(std::size_t answer) const;

  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
  std::size_t focus_ = 0;
};

}  // namespace yesterself
