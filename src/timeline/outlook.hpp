#pragma once

#include <optional>
#include <vector>

#include "timeline/forecast.hpp"
#include "timeline/inquest.hpp"
#include "timeline/lane.hpp"
#include "timeline/lookahead.hpp"
#include "timeline/standpoint.hpp"

namespace yesterself {

/// What lies ahead in one loop, and why it fails. All of it is worked out in slices.
class Outlook {
 public:
  /// Call at each tick that is recorded.
  void noteRecording() { inquest_.reset(); }
  void noteNewKeys() { lookahead_.outdate(); }
  void noteTapeCut() {
    inquest_.reset();
    lookahead_ = {};
  }

  /// Works on the forecast and the explanation. Returns whether there was anything to do.
  bool workNear(Standpoint at, Ticks slice);
  /// The same for the rest of the loop.
  bool workFar(Standpoint at, Ticks slice);

  const Forecast& forecast() const { return forecast_; }
  /// Null if the loop stands, and until the work has found it.
  const Explanation* explanation(Standpoint at) const;
  /// Does that work now.
  const Explanation* explain(Standpoint at);
  std::optional<Failure> paradoxAhead(Standpoint at) const;
  Ticks extent(Standpoint at) const;
  std::vector<Lane> lanes(Standpoint at, Ticks from, Ticks to) const;
  std::size_t bytes() const { return forecast_.bytes() + lookahead_.bytes(); }

 private:
  void openInquestIfNeeded(Standpoint at);
  std::optional<Failure> failureInSight(Standpoint at) const;

  Forecast forecast_;
  Lookahead lookahead_;
  std::optional<Inquest> inquest_;
};

}  // namespace yesterself
