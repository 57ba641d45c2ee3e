#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "files/share/share_packing.hpp"
#include "timeline/tape.hpp"

// The tapes of a share code, as small numbers: about half of what their JSON compresses to.

namespace yesterself {

std::string tapeBytes(std::span<const Tape> tapes);
/// Those tapes as the `loops` of a replay, for its reader to check.
Unpacked loopsJson(std::string_view bytes, std::size_t mostBytes);

}  // namespace yesterself
