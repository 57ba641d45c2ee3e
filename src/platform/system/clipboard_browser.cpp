#include <SDL.h>
#include <emscripten/val.h>

#include <memory>

#include "platform/system/clipboard.hpp"

namespace yesterself {

/// What the player last pasted, which the page left with SDL.
std::string clipboardText() {
  return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

void setClipboardText(const std::string& text) {
  emscripten::val::module_property("page").call<void>("copy", text);
}

std::string pageAddress() {
  return emscripten::val::module_property("page").call<std::string>("address");
}

}  // namespace yesterself
