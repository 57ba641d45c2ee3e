#pragma once

#include "audio/piece.hpp"
#include "audio/score.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// Ample for these instruments, at two thirds of the mixer's memory and rendering time.
inline constexpr int kScoreRate = 32000;

/// Places the score's notes, and synthesises each pitch of each instrument once, a wave a slice.
/// Throws `std::runtime_error` if that would take too much memory, or too many notes would sound
/// at once.
Sliced<Piece> performed(MusicScore score);

}  // namespace yesterself
