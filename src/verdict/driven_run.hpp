#pragma once

#include <memory>
#include <string>
#include <vector>

#include "files/replay/result_json.hpp"

namespace yesterself {

/// A run whose keys come as it goes. At every moment its result is that of its replay. A copy is a
/// saved game, and shares the loops that are finished.
class DrivenRun {
 public:
  /// `level` must outlive it.
  explicit DrivenRun(const Level& level);

  /// Holds `keys` for so many of the world's ticks; those that were down before stay down. After a
  /// warp it runs the loop out instead, and starts the next if there can be one.
  std::vector<LoopEvent> step(KeySet keys, std::optional<Click> click, Ticks ticks);

  const RunResult& result() const { return result_; }
  /// With the level inside.
  std::string replayJson() const;

 private:
  std::vector<Tape> tapes() const;

  const Level* level_;
  std::shared_ptr<const std::vector<Tape>> finished_;
  Tape live_;
  KeySet held_;
  RunResult result_;
};

}  // namespace yesterself
