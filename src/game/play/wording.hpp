#pragma once

#include <string>

#include "game/phrasebook.hpp"
#include "game/play/guidance/tour.hpp"
#include "timeline/explanation.hpp"
#include "ui/rich_text.hpp"

// The game's own terms as rich text, in which `{icon:N}` is the symbol of signal N.

namespace yesterself {

/// As players count selves and loops.
inline int numberOf(SelfId self) { return static_cast<int>(self) + 1; }

/// "1.5 s"
std::string secondsText(const Phrasebook& text, Ticks time);
/// "the ▲ door"
std::string thingText(const Phrasebook& text, const Level& level, ThingId thing);
/// "Self 1 was stopped by the ▲ door at 0:04.2. So it was not in the pod at 0:09.0."
std::string explanationText(const Phrasebook& text, const Level& level, const Explanation& why);

/// "It holds the ▲ plate. It fetches the core."
std::string roleText(const Phrasebook& text, const Level& level, std::span<const Deed> deeds);

/// A style that can draw the symbols.
RichStyle withSymbols(Canvas& canvas, const TextStyle& style);

}  // namespace yesterself
