#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/replay/replay_file.hpp"
#include "search/plan.hpp"

namespace yesterself {

/// `loop 2, step 3 ("go core")`
std::string stepText(const Replay& replay, StepPlace place);

/// Says which step of which loop could not be done, and where the self stood.
Problem planProblem(const std::filesystem::path& path, const Replay& replay,
                    const CompiledLoops& compiled);

/// The tapes, with plans turned into keys. A step that cannot be done is an error.
Loaded<std::vector<Tape>> tapesOf(const Replay& replay, const std::filesystem::path& path);
Sliced<Loaded<std::vector<Tape>>> tapesInSlices(const Replay& replay,
                                                const std::filesystem::path& path);

}  // namespace yesterself
