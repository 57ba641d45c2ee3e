#include <emscripten/val.h>

#include "platform/system/fullscreen.hpp"

namespace yesterself {

/// The whole page goes full screen, so that its messages still show, and SDL sees only a resize.
void askForFullscreen(SDL_Window* /*window*/, bool on) {
  emscripten::val::module_property("page").call<void>("setFullscreen", on);
}

}  // namespace yesterself
