#include <SDL.h>

#include "platform/system/input_method.hpp"

namespace yesterself {

void placeInputMethod(const std::optional<Rect>& field, float density) {
  if (field) {
    SDL_Rect points{nearestInt(field->x / density), nearestInt(field->y / density),
                    nearestInt(field->w / density), nearestInt(field->h / density)};
    SDL_SetTextInputRect(&points);
  }
}

}  // namespace yesterself
