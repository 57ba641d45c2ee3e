#pragma once

#include <span>
#include <string>
#include <vector>

#include "files/replay/replay_file.hpp"

namespace yesterself {

/// A line for each way in which the run of `tapes` is not as the replay's `expect` says, in the
/// order written.
Sliced<std::vector<std::string>> faultsOfStages(const Level& level, const Replay& replay,
                                                std::span<const Tape> tapes);

}  // namespace yesterself
