#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "game/context.hpp"

namespace yesterself {

struct TextPrompt {
  std::string title;
  std::string help;
  std::string text;
  /// Takes the text, or says why it will not do. The card then stays open.
  std::function<std::optional<std::string>(std::string_view)> take;
  /// Once the text is taken and the card has closed. May be empty.
  std::function<void(std::string_view)> then;
};

/// Opens a card that asks for one line. With a pad it shows keys to type on.
void promptForText(Context& context, TextPrompt prompt);

}  // namespace yesterself
