#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "editor/model/brush.hpp"
#include "editor/model/document.hpp"
#include "editor/model/marked_area.hpp"
#include "editor/model/terrain_edits.hpp"

namespace yesterself {

enum class Tool : std::uint8_t { select, paint, box, fill, erase, wire, resize, path, area };

/// What a drag does.
enum class Drag : std::uint8_t {
  marquee,
  move,
  carryLandmark,
  stroke,
  box,
  rub,
  shape,
  wire,
  anchor,
  side,
  markArea,
  carryArea,
};

/// What an edit has to tell the author.
enum class EditNews : std::uint8_t {
  placed,
  erased,
  wired,
  joined,
  alreadyWired,
  notWirable,
  notResizable,
  noPath,
  noRoom,
  inTheWay,
  noArea,
  copied,
};

/// The tools at work on a document. They know only tiles, so the mouse, the keyboard and the pad
/// drive them alike: point, press, point, release.
class Workbench {
 public:
  struct Gesture {
    Drag drag = Drag::marquee;
    Tile from;
    ThingId thing{};
    std::size_t anchor = 0;
    Direction side = Direction::right;
    Terrain paint = Terrain::wall;
    Blueprint base;                  ///< What each move of the pointer starts again from.
    std::optional<MarkedArea> area;  ///< As it was marked in `base`.
  };

  explicit Workbench(LevelDraft draft);

  Document& document() { return document_; }
  const Document& document() const { return document_; }
  const Blueprint& level() const { return document_.level(); }
  /// Starts on another draft, keeping the tool and what was copied.
  void open(LevelDraft draft);
  /// Puts another draft in place of this one, as a step that can be undone.
  void replace(LevelDraft draft);

  Tool tool() const { return tool_; }
  const Brush& brush() const { return brush_; }
  bool usesBrush() const {
    return tool_ == Tool::paint || tool_ == Tool::box || tool_ == Tool::fill;
  }
  void choose(Tool tool);
  /// Also picks a tool that can use it.
  void choose(Brush brush);
  /// Takes what is under the cursor as the brush, with its fields.
  void pickBrush();

  Tile cursor() const { return clampedTo(level().map, cursor_); }
  /// `tile` may be off the map.
  void pointAt(Tile tile);
  /// With `adding`, the select tool adds to the selection or takes from it.
  void press(bool adding = false);
  /// The other button: rubs out, or with the wire and path tools cuts a wire or drops a stop.
  void pressOther();
  /// Begins a drag on a handle of the selected thing, whatever the tool.
  void grab(Drag drag, std::size_t anchor = 0);
  /// Begins to drag a side of the room from `from`, which is just outside it.
  void grabSide(Direction side, Tile from);
  void release();
  void cancel();
  const std::optional<Gesture>& gesture() const { return gesture_; }

  std::span<const ThingId> selection() const { return selection_; }
  /// The selected thing, if there is just one.
  std::optional<ThingId> selected() const;
  /// The rectangle of the area tool. While there is one, the commands below act on it.
  const std::optional<MarkedArea>& area() const { return area_; }
  bool selecting() const { return area_ || !selection_.empty(); }
  void select(std::vector<ThingId> things);
  void selectAll();
  void nudge(int x, int y);
  void removeSelection();
  /// Makes the selected things act when their signals are off instead of on, or the reverse.
  void invertSelection();
  void flipArea(int Tile::* axis);
  void cut();
  void copy();
  bool canPaste() const { return clipboard_.has_value(); }
  /// At the cursor.
  void paste();
  void duplicate();
  void undo();
  void redo();

  std::optional<EditNews> takeNews();

 private:
  void begin(Drag drag, ThingId thing = {});
  void pressSelect(bool adding);
  void pressPaint();
  void pressPath();
  void follow(Tile previous);
  void finishWire(const Gesture& gesture);
  void pressArea();
  void dragSide();
  void add(std::vector<Thing> things, Tile corner);
  void add(Clipping clipping, Tile corner);
  /// Makes a step of `edited`, in which `area` is marked. With no area, says that there was no
  /// room.
  void applyArea(Blueprint edited, std::optional<MarkedArea> area);
  std::vector<Thing> selectedThings() const;
  void travel(void (Document::*direction)());

  Document document_;
  Tool tool_ = Tool::select;
  Brush brush_ = Terrain::wall;
  Tile cursor_;
  std::optional<Gesture> gesture_;
  std::vector<ThingId> selection_;
  std::optional<MarkedArea> area_;
  std::optional<std::variant<std::vector<Thing>, Clipping>> clipboard_;
  std::optional<EditNews> news_;
};

}  // namespace yesterself
