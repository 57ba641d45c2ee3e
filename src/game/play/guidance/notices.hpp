#pragma once

#include <optional>
#include <string>
#include <vector>

#include "files/problem.hpp"
#include "game/phrasebook.hpp"
#include "game/play/play_session.hpp"
#include "platform/colour.hpp"

// The cards that the play screen shows, chosen from how things stand. All of it is rich text.

namespace yesterself {

/// A card over the level. Any part may be empty.
struct Notice {
  std::string heading;
  std::string body;
  std::string keys;
  Colour colour;
  std::optional<Point> near;  ///< What it is about.
  bool pointed = false;       ///< A line leads from it to `near`.
  std::vector<Point> marked;  ///< Each gets a line and a ring.

  bool operator==(const Notice&) const = default;
};

/// A hint, a failure, a warning, advice, a part of a tour or a sign: whichever matters most.
std::optional<Notice> noticeFor(const Phrasebook& text, const PlaySession& session);
/// Why the level's file cannot be played. Its body is plain text.
Notice noticeOfErrors(const Phrasebook& text, const Problems& errors);

}  // namespace yesterself
