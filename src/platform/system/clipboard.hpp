#pragma once

#include <string>

namespace yesterself {

std::string clipboardText();
void setClipboardText(const std::string& text);

/// The page at which the game can be played, for links. Empty if none is known.
std::string pageAddress();

}  // namespace yesterself
