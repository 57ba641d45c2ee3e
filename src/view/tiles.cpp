#include "view/tiles.hpp"

#include <cstdint>
#include <string>

#include "view/easing.hpp"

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

/// `sprite` is the theme's own unless it names a folder. `area` lies within a tile of its corner.
void drawTrimming(const Pen& pen, const Theme& theme, std::string_view sprite, const Rect& area,
                  Colour tint, bool mirrored) {
  const auto paint = [&](const Pen& inside) {
    const bool shared = sprite.find('/') != std::string_view::npos;
    const std::string folder =
        shared ? "" : "themes/" + allThemes()[theme.number % allThemes().size()].name + "/";
    inside.sprite(folder + std::string(sprite), {0, 0, area.w, area.h}, tint,
                  {.scale = {mirrored ? -1.0F : 1.0F, 1}});
  };
  pen.at(area.corner()).kept({sprite, variantOf(theme, mirrored ? 1 : 0)}, kWholeTile, paint);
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

void drawTrimmings(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile) {
  const Pen here = pen.at(vec2(tile.x, tile.y));
  const auto luck = [&](int draw) { return scatter(tile.x, tile.y, draw); };
  const bool mirrored = luck(0) < 0.5F;
  const Terrain above = map.at({tile.x, tile.y - 1});
  if (above == Terrain::empty && luck(1) < 0.3F) {
    drawTrimming(here, theme, luck(2) < 0.5F ? "sprig" : "stones", {0, -0.5F, 1, 0.5F},
                 mix(theme.accent, theme.farLine, 0.45F), mirrored);
  }
  if (map.at({tile.x, tile.y + 1}) == Terrain::empty && luck(3) < 0.22F) {
    drawTrimming(here, theme, "hanging", {0, 0.98F, 1, 1}, mix(theme.accent, theme.nearLine, 0.62F),
                 mirrored);
  }
  if (above == Terrain::wall && luck(4) < 0.2F) {
    const Rect spot = rectAround({0.42F + 0.16F * luck(5), 0.42F + 0.16F * luck(6)}, 0.75F);
    drawTrimming(here, theme, luck(7) < 0.35F ? "inlay" : "tiles/bricks", spot,
                 mix(theme.rock, theme.rockDetail, 0.75F), mirrored);
  }
}

void drawCrackedWall(const Pen& pen, const Theme& theme, const TileMap& map, Tile tile) {
  const Pen here = pen.at(vec2(tile.x, tile.y));
  here.sprite("tiles/cracked", kWholeTile, mix(theme.rockDetail, theme.edge, 0.36F));
  if (const Terrain above = map.at({tile.x, tile.y - 1});
      above != Terrain::wall && above != Terrain::cracked) {
    here.dashes({0, 0.05F}, {1, 0.05F}, 0.1F, 0.33F, 0.5F, theme.edge);
  }
}

}  // namespace yesterself
