#pragma once

#include <optional>
#include <string>
#include <utility>

#include "game/play/guidance/tools.hpp"
#include "timeline/timeline.hpp"

namespace yesterself {

/// Watches how a visit goes, and decides what the player is ready to be shown.
class Tutor {
 public:
  /// What the timeline cannot tell of a frame.
  struct Frame {
    float secondsPlayed = 0;  ///< 0 while time is stopped.
    bool advised = false;
    bool reviewing = false;
  };

  void startFrom(const Schooling& schooling) { schooling_ = schooling; }
  void showAllTools(bool all) { showsAll_ = all; }
  /// It may start or end a rehearsal.
  void observe(Timeline& timeline, const Frame& frame);

  PlayTools tools() const { return showsAll_ ? PlayTools::all() : schooling_.tools; }
  void reveal(PlayTool tool) { schooling_.tools.add({tool}); }

  /// True once, for the first warp that the player ever makes.
  bool takeFirstWarp();
  bool justMetPastSelf() const { return justMetPastSelf_; }

  /// A try has failed, or has gone on for long. The signs that help are then shown.
  bool struggling() const { return struggling_; }
  void noteSetback() { struggling_ = true; }

  /// It stays until the player has played on for a while.
  void showHint(std::string hint);
  const std::string& hint() const { return hint_; }

 private:
  void rehearseAtBarrier(Timeline& timeline, const Frame& frame);

  Schooling schooling_;
  bool showsAll_ = false;
  bool justMetPastSelf_ = false;
  bool struggling_ = false;
  float secondsPlayed_ = 0;
  std::string hint_;
  float hintEnds_ = 0;
  float secondsPushing_ = 0;
  std::optional<ThingId> rehearsed_;  ///< By the tutor's choice, and not the player's.
  LoopId rehearsedIn_{};
};

}  // namespace yesterself
