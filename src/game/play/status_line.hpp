#pragma once

#include <string>

#include "game/phrasebook.hpp"
#include "game/play/play_session.hpp"
#include "platform/colour.hpp"

// The single lines that the play screen shows, chosen from how things stand. They are rich text.

namespace yesterself {

struct StatusLine {
  std::string text;
  Colour colour;
};

/// For the window's title, which a task bar and a screen reader show: the level, the loop, the
/// second, and why time is stopped.
std::string captionFor(const Phrasebook& text, const PlaySession& session);
/// The line at the top of the window.
StatusLine statusFor(const Phrasebook& text, const PlaySession& session);
/// The line above the buttons of the open timeline.
StatusLine deskTipFor(const Phrasebook& text, const PlaySession& session, Device device);

}  // namespace yesterself
