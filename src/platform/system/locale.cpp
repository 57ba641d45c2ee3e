#include "platform/system/locale.hpp"

#include <SDL.h>

#include <memory>

namespace yesterself {

std::vector<std::string> preferredLanguages() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> all(SDL_GetPreferredLocales(), SDL_free);
  std::vector<std::string> codes;
  for (const SDL_Locale* one = all.get(); one != nullptr && one->language != nullptr; ++one) {
    codes.push_back(one->country == nullptr ? one->language
                                            : std::string(one->language) + '_' + one->country);
  }
  return codes;
}

}  // namespace yesterself
