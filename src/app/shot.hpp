#pragma once

#include <filesystem>
#include <iosfwd>

#include "cli/command_line.hpp"

namespace yesterself {

/// Draws a level or a replay to PNG files. It needs no display, and none of the player's files.
ExitStatus takeShot(const std::filesystem::path& source, const ShotOptions& shot,
                    std::ostream& errors);

}  // namespace yesterself
