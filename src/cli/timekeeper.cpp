#include "cli/timekeeper.hpp"

#include <fmt/format.h>

#include <limits>
#include <ostream>

namespace yesterself {

Timekeeper::Timekeeper(std::optional<double> limit, const Console& console)
    : console_(console), limit_(limit.value_or(std::numeric_limits<double>::infinity())) {}

double Timekeeper::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Timekeeper::endOfShare(double end, std::size_t shares) const {
  const double start = now();
  return start + (end - start) / static_cast<double>(shares);
}

bool Timekeeper::run(Sliced<Done>& work, double end, std::string_view what) {
  constexpr int kSlicesBetweenLooks = 16;
  constexpr double kShowEvery = 0.2;
  constexpr std::string_view kClearLine = "\r\033[K";
  bool shown = false;
  while (!work.done()) {
    const double time = now();
    if (time >= end) {
      break;
    }
    if (console_.terminal && time >= shownAt_ + kShowEvery) {
      shownAt_ = time;
      shown = true;
      // A line that wrapped could not be cleared.
      console_.err << fmt::format("{}{:.0f} s: {:.70}", kClearLine, time, what) << std::flush;
    }
    for (int slice = 0; slice < kSlicesBetweenLooks && work.work(); ++slice) {
    }
  }
  if (shown) {
    console_.err << kClearLine << std::flush;
  }
  return work.done();
}

}  // namespace yesterself
