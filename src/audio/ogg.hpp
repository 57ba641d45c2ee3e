#pragma once

#include <string>

#include "audio/piece.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

inline constexpr int kLongestOggSeconds = 300;

/// Decodes an Ogg Vorbis file, a packet a slice. It has one voice, whatever the past selves.
/// Throws `std::runtime_error`, which starts with `name`, if it is damaged or past a limit.
Sliced<Piece> decodedOgg(std::string bytes, std::string name);

}  // namespace yesterself
