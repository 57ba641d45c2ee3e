#pragma once

struct SDL_Window;

namespace yesterself {

/// A browser may refuse, and may leave full screen by itself.
void askForFullscreen(SDL_Window* window, bool on);

}  // namespace yesterself
