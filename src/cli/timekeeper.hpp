#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "cli/command_line.hpp"
#include "timeline/sliced.hpp"

namespace yesterself {

/// Keeps a command's long work to `--seconds`, and shows on a terminal what is under way.
class Timekeeper {
 public:
  Timekeeper(std::optional<double> limit, const Console& console);

  /// Seconds since it was made.
  double now() const;
  double limit() const { return limit_; }
  /// When one of so many `shares` of the time from now until `end` will be used up.
  double endOfShare(double end, std::size_t shares) const;

  /// Returns whether it was done by `end`.
  bool run(Sliced<Done>& work, double end, std::string_view what);

 private:
  const Console& console_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double limit_;
  double shownAt_ = 0;
};

}  // namespace yesterself
