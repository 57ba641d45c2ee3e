#include <SDL.h>

#include <memory>

#include "platform/system/clipboard.hpp"

namespace yesterself {

std::string clipboardText() {
  return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

void setClipboardText(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string pageAddress() { return YESTERSELF_SITE; }

}  // namespace yesterself
