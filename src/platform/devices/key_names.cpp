#include "platform/devices/key_names.hpp"

#include <SDL.h>

namespace yesterself {

std::string placeNamed(const std::string& name) {
  return SDL_GetScancodeName(SDL_GetScancodeFromName(name.c_str()));
}

std::string legendAt(const std::string& place) {
  const std::string legend =
      SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(place.c_str())));
  return legend.empty() ? place : legend;
}

}  // namespace yesterself
