#include "view/scenery/scenery.hpp"

#include <algorithm>

#include "view/scenery/brushwork.hpp"
#include "view/scenery/materials.hpp"
#include "view/terrain.hpp"
#include "view/townsfolk.hpp"

namespace yesterself {
namespace {

/// With smaller tiles than this, the ground is plain and bare.
constexpr float kDressedTileSize = 10;
constexpr Colour kLampLight = rgb(0xffc46b);
/// How fast the waking spreads from the pod, in tiles a second.
constexpr float kWakingSpeed = 40;

/// The farther back a prop is, the more it takes the colour of the air.
Colour hazeOf(const Theme& theme, const ThemeProp& prop) {
  if (prop.place == PropPlace::wall) {
    return faded(theme.rock, prop.light ? 0.4F : 0.6F);
  }
  return faded(theme.nearLine, prop.place == PropPlace::indoors ? 0.3F : 0.14F);
}

void drawProps(const Tableau& tableau, const Dressing& dressing, PropPlace place) {
  const Pen& pen = tableau.pen;
  for (const PlacedProp& placed : dressing.props) {
    if (placed.prop->place == place && pen.shows(placed.area)) {
      const Picture picture = keptPicture(pen, placed.prop->picture,
                                          {hazeOf(tableau.theme, *placed.prop), placed.mirrored});
      const Rect pixels = pen.toPixels(placed.area);
      const Rect whole = rectOf(wholeSize(pixels.size()));
      pen.canvas().draw(picture, whole.moved(snapped(pixels.at(0, 1)) - whole.at(0, 1)));
    }
  }
}

void drawPeople(const Tableau& tableau, const Dressing& dressing) {
  const Vec2 pod = inTiles(centreOf(tableau.level.pod()));
  for (const PlacedPerson& person : dressing.people) {
    drawTownsperson(
        tableau.pen.at(person.feet), person.name,
        {.secondsAwake = secondsAwake(tableau) - lengthOf(person.feet - pod) / kWakingSpeed,
         .mirrored = person.mirrored,
         .calm = tableau.scene.options.reducedMotion});
  }
}

void drawLampLight(const Tableau& tableau, const Dressing& dressing) {
  const float strength = 0.28F + 0.2F * easeOut(secondsAwake(tableau));
  for (const PlacedProp& placed : dressing.props) {
    if (const auto lamp = placed.light()) {
      const bool dim = placed.prop->place == PropPlace::wall;
      tableau.pen.glow(*lamp, dim ? 1.1F : 1.8F, faded(kLampLight, dim ? strength / 2 : strength));
    }
  }
}

}  // namespace

float secondsAwake(const Tableau& tableau) {
  return std::max(tableau.scene.awake, won(tableau.world) ? tableau.scene.overtime : 0);
}

void drawScenery(const Tableau& tableau, const Dressing& dressing) {
  if (tableau.pen.tileSize() < kDressedTileSize) {
    drawPlainTerrain(tableau);
    return;
  }
  const Masonry masonry{tableau.pen, tableau.theme, tableau.level.map(), dressing.ground};
  drawBackWalls(masonry);
  for (const PropPlace place : {PropPlace::indoors, PropPlace::landmark, PropPlace::floor}) {
    drawProps(tableau, dressing, place);
  }
  drawWallFaces(masonry);
  drawProps(tableau, dressing, PropPlace::wall);
  drawProps(tableau, dressing, PropPlace::ceiling);
  drawPeople(tableau, dressing);
  drawEdgePieces(masonry);
  drawLampLight(tableau, dressing);
  drawLooseTerrain(tableau);
}

void drawSceneryInFront(const Tableau& tableau, const Dressing& dressing) {
  if (tableau.pen.tileSize() >= kDressedTileSize) {
    drawProps(tableau, dressing, PropPlace::front);
  }
}

}  // namespace yesterself
