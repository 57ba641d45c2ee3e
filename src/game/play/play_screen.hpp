#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/play/level_watch.hpp"
#include "game/play/play_view.hpp"
#include "game/play_request.hpp"

namespace yesterself {

/// The music follows the player's own winding of time. It stays in tune at any game speed, and when
/// the game hurries by itself.
double musicRate(const PlaySession& session, double gameSpeed);

/// Joins a session to the window: its picture, its sound, its file, and whoever asked for it.
class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& context, PlayRequest request);

  std::string_view name() const override { return session_.watching() ? "watch" : "play"; }
  std::string caption() const override;
  void update(float seconds) override;
  void arrange() override;
  void draw() const override { view_.draw(); }
  bool idle() const override { return session_.atRest() && view_.settled(); }
  void resumed() override;
  void closing() override { offerLoops(); }

  const PlaySession& session() const { return session_; }

 private:
  /// Returns whether the player is leaving for a menu or for good.
  bool pauseIfAsked();
  double gameSpeed() const { return context_.settings.gameSpeed / 100.0; }
  void sound(Moment before);
  /// Returns whether they have changed since it was last called.
  bool noticeFinishedLoops();
  void offerLoops();
  Attempt attempt(std::span<const Tape> tapes) const;

  Context& context_;
  PlayRequest request_;
  PlaySession session_;
  PlayView view_;
  std::optional<LevelWatch> watch_;
  std::vector<Tape> finishedLoops_;
};

}  // namespace yesterself
