#include "view/thing_parts.hpp"
#include "view/things.hpp"

namespace yesterself {

namespace {

/// A part of a door, given as if the door stood upright.
Rect doorPart(const Rect& area, float across, float along, float width, float length) {
  return area.w > area.h ? Rect{area.x + along, area.y + across, length, width}
                         : Rect{area.x + across, area.y + along, width, length};
}

}  // namespace

Look lookOf(const Door& door) {
  Look look{.poseForIcon = [](Kind& kind, Tile /*at*/) { std::get<Door>(kind).when = {{{"a"}}}; }};
  if (const TileSize size = sizeOf(door); size.width > size.height) {
    look.socketSides = {Direction::left, Direction::right, Direction::up, Direction::down};
  }
  return look;
}

void drawThing(const Tableau& tableau, ThingId id, const Door& door) {
  const Pen& pen = tableau.pen;
  const Rect area = tableau.area(id);
  const Colour colour = conditionColour(door.when);
  const float open = tableau.power(id, 0.18F);
  const float length = std::max(area.w, area.h);
  const float width = std::min(area.w, area.h);

  pen.fill(area.inset(0.08F), faded(mix(colour, kInk, 0.6F), 0.22F));
  for (const float across : {0.1F, width - 0.1F}) {
    const Rect side = doorPart(area, across, 0.15F, 0, length - 0.3F);
    pen.dashes(side.corner(), side.at(1, 1), 0.05F, 0.08F, 0.25F, faded(colour, 0.8F));
  }

  // Two leaves draw back into its ends.
  const float leaf = length / 2 * (1 - open);
  for (const bool first : {true, false}) {
    const ClipScope frame(pen.canvas(), pen.toPixels(area));
    const float start = first ? leaf - length / 2 : length - leaf;
    const Rect slab = doorPart(area, 0.03F, start, width - 0.06F, length / 2);
    pen.fill(slab.inset(-0.03F), kInk);
    pen.roundRect(slab, 0.06F, colour);
    pen.gradient(slab.inset(0.09F), mix(colour, kInk, 0.3F), mix(colour, kInk, 0.5F));
    for (int rib = 1; rib < nearestInt(length * 2); ++rib) {
      const float along = start + static_cast<float>(rib) / 4 - 0.025F;
      pen.fill(doorPart(area, 0.2F, along, width - 0.4F, 0.05F), faded(kInk, 0.35F));
    }
    pen.fill(doorPart(area, 0.03F, first ? leaf - 0.08F : start, width - 0.06F, 0.08F),
             mix(colour, kWhite, 0.4F));
  }
  for (const float along : {0.0F, length - 0.1F}) {
    pen.roundRect(doorPart(area, 0, along, width, 0.1F), 0.04F, mix(kSteel, colour, open));
  }
  if (area.w > area.h) {
    pen.faint(1 - open).fill({area.x, area.y, area.w, 0.08F}, tableau.theme.edge);
  }
  // Lying flat, several terms would join those of its socket in one row, and read as twice as many.
  if (door.when.size() == 1 || (!door.when.empty() && area.w <= area.h)) {
    drawLock(tableau, pen.at(area.centre()).faint(clamp01(1 - 3 * open)), door.when,
             doorPart(area, 0, 0, 0, length).size());
  }
}

}  // namespace yesterself
