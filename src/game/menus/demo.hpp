#pragma once

#include <memory>
#include <vector>

#include "game/attempt.hpp"
#include "game/context.hpp"
#include "timeline/tape_deck.hpp"
#include "view/stage.hpp"

namespace yesterself {

/// The last loop of some tapes, played over and over with nobody at the keys.
class Demo {
 public:
  /// Runs the earlier loops first. If one does not stand, the level is shown at rest.
  static Sliced<std::unique_ptr<Demo>> of(Attempt attempt);
  /// Shows the first loop.
  explicit Demo(Attempt attempt);
  Demo(const Demo&) = delete;
  Demo& operator=(const Demo&) = delete;

  const Level& level() const { return level_; }
  void advance(float seconds);
  void draw(Context& context, const Camera& camera) const;
  void draw(Canvas& canvas, ViewOptions options, const Camera& camera) const;

 private:
  Level level_;
  std::vector<Tape> tapes_;
  TapeDeck deck_;
  World start_;
  World before_;
  World after_;
  Events events_;
  Ticks end_;
  float seconds_ = 0;  ///< Since this showing began.
  Stage stage_{level_};
};

}  // namespace yesterself
