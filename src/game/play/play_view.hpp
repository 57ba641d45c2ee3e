#pragma once

#include <optional>
#include <string>

#include "game/context.hpp"
#include "game/play/desk/time_axis.hpp"
#include "game/play/guidance/notice_card.hpp"
#include "game/play/hud.hpp"
#include "game/play/play_session.hpp"
#include "view/stage.hpp"

namespace yesterself {

/// The picture of a session, and what the mouse means in it.
class PlayView {
 public:
  PlayView(Context& context, PlaySession& session, std::string label, WayOut wayOut = WayOut::menu);

  Pointing pointing() const;
  TouchControls touchControls() const;
  /// Lets the camera and the lanes follow the session for `seconds`.
  void update(float seconds);
  /// Comes before each `draw`. `errors` are those of the level's file.
  void arrange(const Problems& errors = {});
  void draw() const;
  /// Its two halves.
  void drawRoom() const;
  void drawInterface() const;

  void toggleWholeView() { whole_ = !whole_; }
  const Camera& camera() const { return camera_; }
  /// Nothing is gliding or fading.
  bool settled() const { return cameraSettled_ && axis_.settled() && rewind_ == 0; }

 private:
  Scene scene() const;
  bool dragging() const;
  std::optional<WaitDrag> waitBeingDragged() const;

  Context& context_;
  PlaySession& session_;
  std::string label_;
  WayOut wayOut_;
  PlayLayout layout_;
  Camera camera_;
  bool cameraSettled_ = true;
  bool whole_ = false;
  bool grabbed_ = false;  ///< The mouse went down on the lanes while they were open.
  bool pulled_ = false;   ///< The finger that opened them is still down.
  std::optional<WaitDrag> drag_;
  TimeAxis axis_;
  float rewind_ = 0;
  float awake_ = 0;
  Stage stage_;
  Overlays overlays_;
  NoticeCard card_;
};

}  // namespace yesterself
