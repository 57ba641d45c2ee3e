#include "platform/system/paths.hpp"

#include <SDL.h>

#include <memory>
#include <string_view>
#include <system_error>

#include "platform/platform_error.hpp"

namespace yesterself {
namespace {

/// Takes over a folder name that SDL has allocated. Null gives an empty path.
std::filesystem::path adoptedFolder(char* name) {
  const std::unique_ptr<char, void (*)(void*)> owned(name, SDL_free);
  return name == nullptr ? std::filesystem::path() : reinterpret_cast<const char8_t*>(name);
}

std::filesystem::path findDataFolder() {
  const std::filesystem::path program = adoptedFolder(SDL_GetBasePath());
  const std::filesystem::path beside = program / "share" / "yesterself";
  const auto installed = (program / ".." / "share" / "yesterself").lexically_normal();
  for (const std::filesystem::path& folder : {beside, installed}) {
    if (std::error_code ignored; std::filesystem::is_directory(folder / "assets", ignored)) {
      return folder;
    }
  }
  throw PlatformError("the game's data is missing: it is in neither " + sdlPath(beside) + " nor " +
                      sdlPath(installed));
}

/// The XDG specification says to ignore an empty or relative value, but SDL would use it.
bool dataHomeIsInvalid() {
  const char* folder = SDL_getenv("XDG_DATA_HOME");
  return folder != nullptr && *folder != '/' && SDL_GetPlatform() != std::string_view("Windows");
}

}  // namespace

const std::filesystem::path& dataFolder() {
  static const std::filesystem::path folder = findDataFolder();
  return folder;
}

std::optional<std::filesystem::path> preferenceFolder() {
  if (dataHomeIsInvalid()) {
    const char* home = SDL_getenv("HOME");
    if (home == nullptr) {
      return std::nullopt;
    }
    // Only SDL can change it: on SDL3 it works from its own copy of the environment.
    SDL_setenv("XDG_DATA_HOME", (std::string(home) + "/.local/share").c_str(), 1);
  }
  const std::filesystem::path folder = adoptedFolder(SDL_GetPrefPath("", "yesterself"));
  if (folder.empty()) {
    return std::nullopt;
  }
  return folder.lexically_normal().parent_path();  // SDL ends it with a separator.
}

std::string sdlPath(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace yesterself
