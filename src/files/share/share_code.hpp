#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "files/problem.hpp"
#include "sim/blueprint.hpp"
#include "timeline/tape.hpp"

// A level or a replay as one short word, `ys1.` and URL-safe text, that needs nothing else to open.
// It stands wherever a path does, alone or at the end of a link.

namespace yesterself {

std::string levelCode(const Blueprint& level);
/// It has the level, with its seed and its rules but without its hints.
std::string replayCode(Blueprint level, std::span<const Tape> tapes);

/// From where a code starts in a link or a message, to the end of that text.
std::optional<std::string_view> findShareCode(std::string_view text);
/// Whether it is a code or a link, and not a file with such a name.
bool isShareCode(const std::filesystem::path& path);
/// The code in a link or a message, with nothing after it that a path would make sense of.
std::filesystem::path pathOfShareCode(std::string_view text);
/// For messages: the path, or the start of the code that it is.
std::string shownName(const std::filesystem::path& path);

/// The text of the file that a code stands for, which is no larger than a file may be.
Loaded<std::string> readShareCode(std::string_view text);

}  // namespace yesterself
