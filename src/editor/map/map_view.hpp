#pragma once

#include <cstdint>
#include <optional>

#include "editor/map/handles.hpp"
#include "editor/model/review.hpp"
#include "editor/model/workbench.hpp"
#include "ui/ui.hpp"
#include "view/camera.hpp"
#include "view/stage.hpp"

namespace yesterself {

/// The whole level, with room around it for the handles on its sides.
Camera editorView(const Ui& ui, const TileMap& map, const Rect& area);

/// The level in the middle of the editor. It turns the mouse, the keys and the pad into the
/// workbench's pointing and pressing, and keeps the camera.
class MapView {
 public:
  explicit MapView(Workbench& bench) : bench_(bench) {}

  /// Keys and the pad work the tile cursor only while it has the focus.
  void update(const Ui& ui, const Rect& area, bool focused);
  void arrange(const Ui& ui, const Rect& area, const Review& review);
  void draw(Ui& ui, const Review& review, const ViewOptions& options, bool focused) const;

  const Camera& camera() const { return camera_; }
  void zoom(int steps);
  void fit() { fitted_ = true; }
  /// Puts the cursor there, and scrolls if it is out of sight.
  void reveal(Tile tile);

 private:
  /// What is being held down for the workbench.
  enum class Grip : std::uint8_t { none, leftButton, rightButton, acceptKey, removeKey };

  void frame(const Ui& ui, const Rect& area);
  void moveCamera(const Camera& camera);
  void panAndZoom(const Ui& ui);
  void followMouse(const Ui& ui);
  void pressLeft(const Ui& ui);
  void followKeys(const Controls& controls);
  bool stillHeld(const Controls& controls) const;

  Workbench& bench_;
  Stage stage_;
  Rect area_;
  Camera camera_;
  bool fitted_ = true;  ///< Until the author pans or zooms, the camera follows the level's size.
  Grip grip_ = Grip::none;
  Camera gripCamera_;  ///< As it was at the press. Growing the room leftwards moves the other.
  Vec2 gripOffset_;    ///< From the mouse to the tile that its handle stands for.
};

}  // namespace yesterself
