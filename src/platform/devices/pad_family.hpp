#pragma once

#include <cstdint>
#include <string_view>

#include "platform/devices/device_input.hpp"

namespace yesterself {

/// From what SDL knows of a pad: its `SDL_GameControllerType`, its USB vendor and its name.
PadFamily padFamilyOf(int type, std::uint16_t vendor, std::string_view name);

}  // namespace yesterself
