#include "game/map/islands.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "platform/text.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

constexpr float kIslandWidth = 112;

/// How high each island floats, from 0 to 9, for each theme: an echo that dies away, the pans of a
/// scale, the teeth of a gear, a throw caught in the air, a climb made twice, and no order at all.
constexpr std::array<std::array<int, kIslandsInView>, 6> kIslandHeights{{
    {1, 5, 8, 3, 0, 4, 7, 5},
    {8, 9, 6, 5, 3, 0, 1, 4},
    {1, 7, 8, 2, 1, 7, 8, 3},
    {0, 4, 7, 9, 9, 7, 4, 1},
    {0, 3, 6, 9, 1, 4, 7, 9},
    {8, 2, 6, 0, 8, 3, 0, 7},
}};

/// The thing that a level is known by: the first of its rarest kind.
const Kind* landmarkOf(const Blueprint& level, std::span<const Island> islands) {
  const auto levelsWith = [&](const Thing& thing) {
    const auto alike = [&](const Thing& other) { return other.kind.index() == thing.kind.index(); };
    return std::ranges::count_if(islands, [&](const Island& island) {
      const auto& other = island.entry->level.value;
      return other && std::ranges::any_of(other->things, alike);
    });
  };
  const Kind* rarest = nullptr;
  auto least = std::ssize(islands) + 1;
  std::array<bool, kKindCount> tried{};
  tried[kKindIndex<Sign>] = true;
  for (const Thing& thing : level.things) {
    if (!std::exchange(tried[thing.kind.index()], true) && levelsWith(thing) < least) {
      least = levelsWith(thing);
      rarest = &thing.kind;
    }
  }
  return rarest;
}

void drawIslandTrail(Ui& ui, const Island& from, const Island& to) {
  const Vec2 start = from.top + Vec2{ui.px(30), -ui.px(10)};
  const Vec2 end = to.top + Vec2{-ui.px(30), -ui.px(10)};
  const int dots = nearestInt((lengthOf(end - start) + ui.px(50)) / ui.px(17));
  const Colour colour = from.best ? kGold : faded(kPaper, to.open ? 0.7F : 0.25F);
  for (int dot = 1; dot < dots; ++dot) {
    const float share = static_cast<float>(dot) / static_cast<float>(dots);
    ui.canvas.disc(alongHop(ui, start, end, share), ui.px(2.6F), colour);
  }
}

void drawIslandRock(Ui& ui, const Theme& theme, const Island& island) {
  const float width = ui.px(kIslandWidth);
  const Rect rock{island.top.x - width / 2, island.top.y, width, width};
  const auto hazed = [&](Colour colour) {
    return island.open ? colour : mix(colour, theme.skyMiddle, 0.5F);
  };
  ui.canvas.sprite("ui/island-" + std::to_string(island.number % 3), rock, hazed(theme.rock));
  ui.canvas.sprite("ui/island-plants", rock.moved({0, -width * 0.125F}), hazed(theme.accent));
  ui.canvas.roundRect({rock.x, rock.y, width, ui.px(11)}, ui.px(5), hazed(theme.rockDetail));
  ui.canvas.roundRect({rock.x, rock.y, width, ui.px(5)}, ui.px(2.5F), hazed(theme.edge));
  drawTextIn(
      ui.canvas, island.entry->label,
      rectAround(island.top + Vec2{0, ui.px(island.open ? 26 : 34)}, width * 0.6F, ui.px(30)),
      {ui.px(19), faded(kPaper, island.open ? 1 : 0.55F), Align::centre});
}

void drawIslandMedals(Ui& ui, const Island& island) {
  const auto offered = static_cast<float>(
      std::ranges::count_if(kMedals, [&](Medal medal) { return offers(island.goals, medal); }));
  Vec2 at = island.top + Vec2{-ui.px(11.5F) * (offered - 1), ui.px(49)};
  for (const Medal medal : kMedals) {
    if (offers(island.goals, medal)) {
      drawMedal(ui.canvas, medal, rectAround(at, ui.px(20)),
                island.best && earns(*island.best, island.goals, medal));
      at.x += ui.px(23);
    }
  }
}

}  // namespace

Vec2 islandTop(const Theme& theme, std::size_t place, std::size_t count, const Rect& area) {
  const auto& heights = kIslandHeights[theme.number % kIslandHeights.size()];
  const float fromMiddle = static_cast<float>(place) - static_cast<float>(count - 1) / 2;
  const float across = 0.5F + fromMiddle / static_cast<float>(std::max<std::size_t>(count, 5) - 1);
  return area.at(across, count == 1 ? 0.5F : 1 - static_cast<float>(heights[place]) / 9);
}

Rect islandArea(const Ui& ui, Vec2 top) {
  return rectAround(top + Vec2{0, ui.px(12)}, ui.px(kIslandWidth), ui.px(150));
}

Vec2 alongHop(const Ui& ui, Vec2 from, Vec2 to, float share) {
  const float rise = ui.px(26) + std::abs(to.y - from.y) * 0.42F;
  return mix(from, to, share) - Vec2{0, 4 * rise * share * (1 - share)};
}

void drawIslands(Ui& ui, const Theme& theme, std::span<const Island> islands, float seconds) {
  for (std::size_t next = 1; next < islands.size(); ++next) {
    drawIslandTrail(ui, islands[next - 1], islands[next]);
  }
  for (const Island& island : islands) {
    const auto standing = [&](float across, float side) {
      return rectAround(island.top + Vec2{across, -side / 2} * ui.px(1), ui.px(side));
    };
    drawIslandRock(ui, theme, island);
    const auto& level = island.entry->level.value;
    if (!island.open) {
      ui.canvas.sprite("ui/menu-lock", standing(0, 30), faded(kPaper, 0.5F));
      continue;
    }
    if (!level) {
      drawText(ui.canvas, "!", standing(36, 36).centre(), {ui.px(30), kUiWarning, Align::centre});
      continue;
    }
    drawIslandMedals(ui, island);
    if (const Kind* landmark = landmarkOf(*level, islands)) {
      drawThingIcon(ui.canvas, *landmark, standing(-37, 32));
    }
    // A core waits on each island until it is fetched. Then a past self stays behind.
    const float phase = seconds + static_cast<float>(island.number) * 0.9F;
    if (island.best) {
      drawRobotIcon(ui.canvas, static_cast<SelfId>(island.number % kIslandsInView), SelfKind::past,
                    standing(37, 38), phase);
    } else {
      const Rect core = standing(37, 38).moved({0, ui.px(3 * std::sin(phase * 2) - 8)});
      ui.canvas.glow(core.centre(), ui.px(44), faded(kGold, 0.4F));
      drawTerrainIcon(ui.canvas, Terrain::core, theme, core);
    }
  }
}

}  // namespace yesterself
