#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "ui/ui.hpp"

namespace yesterself {

/// One line of UTF-8 being edited, with a caret, a selection and the clipboard. It starts with all
/// of its text selected. Keep one only while it is in use: updating it turns text input on.
class TextField {
 public:
  explicit TextField(std::string text = {}, std::size_t maxBytes = 4000);

  /// Returns whether the text was accepted, with Enter or Tab.
  bool update(Ui& ui);
  /// `size` is that of its text, in units.
  void arrange(const Ui& ui, const Rect& area, float size = 15);
  void draw(Ui& ui) const;
  const std::string& text() const { return text_; }

 private:
  void edit(const KeyStroke& stroke);
  void shortcut(const std::string& key, const std::string& selected);
  void insert(std::string piece);
  float offsetOf(const Ui& ui, std::size_t place) const;
  std::size_t beside(std::size_t place, int direction) const;
  std::size_t placeAt(const Ui& ui, float x) const;

  std::string text_;
  std::string composing_;  ///< Shown at the caret, underlined.
  std::size_t maxBytes_;
  std::size_t caret_;
  std::size_t anchor_ = 0;  ///< The selection's other end.
  Rect area_;
  float fontSize_ = 0;
  float scroll_ = 0;
};

}  // namespace yesterself
