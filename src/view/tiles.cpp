#include "view/tiles.hpp"

#include <cstdint>

namespace yesterself {
namespace {

constexpr Rect kWholeTile{0, 0, 1, 1};

void drawLedge(const Pen& pen, const Theme& theme, bool joinsLeft, bool joinsRight) {
  const float left = joinsLeft ? -0.5F : 0;
  const float width = (joinsRight ? 1.5F : 1) - left;
  pen.sprite("tiles/truss", {0, 0.16F, 1, 0.3F}, mix(theme.rockDetail, theme.edge, 0.25F));
  pen.roundRect({left, 0, width, 0.2F}, 0.1F, mix(theme.edge, theme.nearLine, 0.45F));
  pen.roundRect({left, 0, width, 0.11F}, 0.055F, theme.edge);
}

}  // namespace

void drawFurniture(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile) {
  const Pen here = pen.at(vec2(tile.x, tile.y));
  const auto bears = [&](int side) {
    const Terrain beside = map.at({tile.x + side, tile.y});
    return beside == Terrain::ledge || beside == Terrain::wall;
  };
  const Terrain terrain = map.at(tile);
  if (terrain == Terrain::ledge) {
    const std::uint32_t joins = (bears(-1) ? 1 : 0) + (bears(1) ? 2 : 0);
    here.kept({"ledge", variantOf(theme, joins)}, kWholeTile,
              [&](const Pen& inside) { drawLedge(inside, theme, bears(-1), bears(1)); });
  } else if (terrain == Terrain::ladder) {
    here.sprite("tiles/ladder", kWholeTile, mix(theme.edge, theme.farLine, 0.25F));
    if (const Terrain above = map.at({tile.x, tile.y - 1});
        above != Terrain::ladder && above != Terrain::wall) {
      here.roundRect({0, 0, 1, 0.11F}, 0.055F, theme.edge);
    }
  } else if (terrain == Terrain::spikes) {
    here.glow({0.5F, 0.85F}, 1.1F, faded(kDeadly, 0.25F));
    here.sprite("tiles/spikes", kWholeTile);
  }
}

void drawCrackedWall(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile) {
  const Pen here = pen.at(vec2(tile.x, tile.y));
  here.sprite("tiles/cracked", kWholeTile, mix(theme.rockDetail, theme.edge, 0.62F));
  if (const Terrain above = map.at({tile.x, tile.y - 1});
      above != Terrain::wall && above != Terrain::cracked) {
    here.dashes({0, 0.05F}, {1, 0.05F}, 0.1F, 0.33F, 0.5F, theme.edge);
  }
}

}  // namespace yesterself
