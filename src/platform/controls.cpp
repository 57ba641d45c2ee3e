#include "platform/controls.hpp"

#include <algorithm>

namespace yesterself {

bool Controls::struck(std::string_view key, Modifiers with) const {
  return std::ranges::any_of(strokes, [&](const KeyStroke& stroke) {
    return !stroke.repeat && stroke.key == key && stroke.with == with;
  });
}

bool Controls::struckOrRepeated(std::string_view key, Modifiers with) const {
  return std::ranges::any_of(
      strokes, [&](const KeyStroke& stroke) { return stroke.key == key && stroke.with == with; });
}

}  // namespace yesterself
