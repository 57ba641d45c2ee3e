#include "platform/devices/pad_family.hpp"

#include <SDL.h>

namespace yesterself {
namespace {

constexpr std::uint16_t kSonyVendor = 0x054c;
constexpr std::uint16_t kNintendoVendor = 0x057e;

}  // namespace

PadFamily padFamilyOf(int type, std::uint16_t vendor, std::string_view name) {
  // A browser gives the vendor only inside the name.
  const auto named = [&](std::string_view id) { return name.find(id) != std::string_view::npos; };
  if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
      type == SDL_CONTROLLER_TYPE_PS5 || vendor == kSonyVendor || named("Vendor: 054c") ||
      name.starts_with("054c-")) {
    return PadFamily::playStation;
  }
  if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || vendor == kNintendoVendor ||
      named("Vendor: 057e") || name.starts_with("057e-")) {
    return PadFamily::nintendo;
  }
  return PadFamily::xbox;
}

}  // namespace yesterself
