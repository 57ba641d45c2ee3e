#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/model/level_draft.hpp"
#include "game/phrasebook.hpp"

namespace yesterself {

/// One line of the inspector: a value as text, and how to change it.
struct Property {
  enum class Style : std::uint8_t { text, number, choice, toggle };
  /// Changes the level, or says why the text will not do.
  using Setter = std::function<std::optional<std::string>(LevelDraft&, std::string_view text)>;

  std::string label;
  std::string help;
  std::string value;
  Style style = Style::text;
  Setter set;
  /// What `value` becomes one step down (-1) or up (1). Empty if it can only be typed.
  std::function<std::string(int direction)> stepped;
  std::string placeholder;  ///< Shown in place of an empty `value`.
  std::string choice;       ///< What a `Style::choice` shows for its `value`.
};

/// These follow from the fields of its kind.
std::vector<Property> thingProperties(const Blueprint& level, ThingId id, const Phrasebook& text);
std::vector<Property> levelProperties(const Blueprint& level, const Phrasebook& text);

}  // namespace yesterself
