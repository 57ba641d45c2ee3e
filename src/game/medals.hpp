#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "files/saves/progress.hpp"
#include "platform/canvas.hpp"

namespace yesterself {

/// Each includes those before it, so a better score never loses one.
enum class Medal : std::uint8_t {
  core,   ///< Won.
  par,    ///< In no more loops than par.
  swift,  ///< At par and within the target time, or under par.
};

inline constexpr std::array kMedals{Medal::core, Medal::par, Medal::swift};

/// What a level's medals ask for. A medal with no goal is not on offer.
struct Goals {
  std::optional<int> par;
  std::optional<Ticks> time;  ///< A fifth more than the level's solution, in whole seconds.
};

Goals goalsFor(std::optional<int> par, std::optional<Ticks> solutionTime);
bool offers(const Goals& goals, Medal medal);
bool earns(Score score, const Goals& goals, Medal medal);

/// One not yet earned is an empty socket.
void drawMedal(Canvas& canvas, Medal medal, const Rect& box, bool earned, float swell = 1);

}  // namespace yesterself
