#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace yesterself {

enum class Tone : std::uint8_t { news, warning };

/// Short messages at the top of the window, which go away by themselves.
class Toasts {
 public:
  struct Toast {
    std::string text;
    Tone tone = Tone::news;
    float age = 0;
  };

  /// The same text again only renews it. A warning stays longer.
  void show(std::string text, Tone tone = Tone::news);
  void update(float seconds);
  void draw(Ui& ui) const;
  /// Whether the picture will soon change, so that frames must keep coming.
  bool fading() const;
  const std::vector<Toast>& showing() const { return toasts_; }

 private:
  std::vector<Toast> toasts_;
};

}  // namespace yesterself
