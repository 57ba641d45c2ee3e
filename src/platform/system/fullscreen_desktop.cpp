#include <SDL.h>

#include "platform/system/fullscreen.hpp"

namespace yesterself {

void askForFullscreen(SDL_Window* window, bool on) {
  SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace yesterself
