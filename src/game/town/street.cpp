#include "game/town/street.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/town/skyline.hpp"
#include "game/town/town_light.hpp"
#include "platform/sprites.hpp"
#include "view/easing.hpp"
#include "view/pod.hpp"
#include "view/townsfolk.hpp"

namespace yesterself {
namespace {

constexpr Colour kDarkGlass = rgb(0x55659e);
constexpr Colour kLitGlass = rgb(0xffe08a);
constexpr Colour kLightOnRoofs = rgb(0x9a94c4);
constexpr Colour kLightOnDoors = rgb(0xdcb4a4);
constexpr Colour kPartAwake = rgb(0xecc98f);
constexpr Colour kPartAsleep = rgb(0x5d5c8c);
constexpr Rect kBankArea{-kPlotWidth / 2, -12, kPlotWidth, 72};
constexpr Rect kBackArea{0, -290, kPlotWidth*(kPlotsInDistrict + 1), 292};
constexpr float kWaterLine = 54;
constexpr Rect kReflectionArea{-100, kWaterLine, 200, 170};

/// A plot in view.
struct Frontage {
  Pen pen;  ///< At its middle.
  TownPlot plot;
  int index = 0;
  std::string folder;
  std::string picture;
  const HouseArt* house = nullptr;
};

std::vector<Frontage> frontagesIn(const Pen& pen, const Town& town) {
  const Rect view = pen.view().inset(-kPlotWidth / 2, 0);
  std::vector<Frontage> row;
  for (int index = floorInt(view.x / kPlotWidth); index < ceilInt(view.right() / kPlotWidth);
       ++index) {
    Frontage front{pen.at({plotMiddle(index), 0}), town.plotAt(plotMiddle(index)), index};
    const DistrictArt& art = *town.districts[front.plot.district].art;
    front.folder = "town/" + art.name + "/";
    front.picture = index % 2 == 0 ? "town/promenade" : front.folder + "green";
    if (index < 0 || index + 1 >= std::ssize(town.plots)) {
      front.plot.level.reset();
      front.plot.bridge = false;
    } else if (front.plot.bridge) {
      front.picture = "town/gate";
    } else if (const std::optional<std::size_t> house = front.plot.house) {
      front.picture = front.folder + std::to_string(*house + 1);
      front.house = &art.houses[*house];
    }
    row.push_back(std::move(front));
  }
  return row;
}

/// The roofs, cranes or trees behind each district's houses. The first and the last run on.
void drawBacks(const Pen& pen, const Town& town, Colour light, float finest) {
  const Rect view = pen.view();
  for (const District& district : town.districts) {
    const float start = kPlotWidth * static_cast<float>(district.firstPlot);
    const float end = start + kPlotWidth * static_cast<float>(district.plots);
    const float from = &district == &town.districts.front() ? view.x : std::max(view.x, start);
    const float to =
        &district == &town.districts.back() ? view.right() : std::min(view.right(), end);
    for (int repeat = floorInt((from - start) / kBackArea.w);
         from < to && repeat < ceilInt((to - start) / kBackArea.w); ++repeat) {
      drawDistant(pen, "town/" + district.art->name + "/back",
                  kBackArea.moved({start + kBackArea.w * static_cast<float>(repeat), 0}), light,
                  finest);
    }
  }
}

/// What is not drawn costs nothing.
Image withoutClearTop(const Image& image) {
  int top = 0;
  while (top + 1 < image.height() &&
         std::ranges::all_of(image.row(top), [](Texel texel) { return texel == 0; })) {
    ++top;
  }
  Image rest({image.width(), image.height() - top});
  for (int y = 0; y < rest.height(); ++y) {
    std::ranges::copy(image.row(top + y), rest.row(y).begin());
  }
  return rest;
}

/// Upside down, shorter, rippled, and fading with depth.
Image rippledImage(const Image& upright) {
  const auto width = static_cast<float>(upright.width());
  const float stretch = kHouseArea.h / kReflectionArea.h;
  Image water({upright.width(), ceilInt(static_cast<float>(upright.height()) / stretch)});
  for (int y = 0; y < water.height(); ++y) {
    const float depth = static_cast<float>(y) / width * kReflectionArea.w / kReflectionArea.h;
    const float ripple = swing(depth * 17) * swing(depth * 4.3F + 0.1F);
    const int shift = nearestInt(ripple * (0.012F + 0.04F * depth) * width);
    const Share share = shareOf((1 - depth) * (0.62F + 0.14F * swing(depth * 29)));
    const auto from =
        upright.row(std::max(0, upright.height() - 1 - floorInt(static_cast<float>(y) * stretch)));
    for (int x = std::max(0, shift); x < water.width() + std::min(0, shift); ++x) {
      water.row(y)[x] = dimmed(from[x - shift], share);
    }
  }
  return water;
}

/// At night: its walls dim towards the roof, and its windows give their own light.
Image lamplitImage(std::string_view name, PixelSize size) {
  const Image unlit = spriteImage(name, size, kBlack);
  Image lit = spriteImage(name, size, kLitGlass);
  for (int y = 0; y < size.height; ++y) {
    const float down = static_cast<float>(y) / static_cast<float>(size.height);
    const Colour light = mix(kLightOnRoofs, kLightOnDoors, down * down);
    const auto walls = unlit.row(y);
    const auto row = lit.row(y);
    for (std::size_t x = 0; x < row.size(); ++x) {
      const auto shadow = [wall = walls[x], both = row[x]](unsigned shift, unsigned share) {
        return (std::min((wall >> shift) & 0xffU, (both >> shift) & 0xffU) * (255 - share) >> 8U)
               << shift;
      };
      row[x] -= row[x] == 0 ? 0 : shadow(16, light.r) | shadow(8, light.g) | shadow(0, light.b);
    }
  }
  return lit;
}

/// How a plot's picture is lit, and whether it is the one in the water.
struct Guise {
  bool lamplit = false;
  bool reflected = false;
};

/// `size` is that of the whole house, upright.
const Picture& housePicture(Art& art, std::string_view name, Guise guise, PixelSize size) {
  const ArtName kept{name, (guise.lamplit ? 1U : 0U) + (guise.reflected ? 2U : 0U)};
  return art.get(kept, size, [&](PixelSize wanted) {
    if (guise.reflected) {
      return rippledImage(housePicture(art, name, {.lamplit = guise.lamplit}, wanted).image());
    }
    return withoutClearTop(guise.lamplit ? lamplitImage(name, wanted)
                                         : spriteImage(name, wanted, kDarkGlass));
  });
}

void drawGuise(const Frontage& front, Guise guise, Colour light) {
  const Rect area = guise.reflected ? kReflectionArea : kHouseArea;
  if (light.a == 0 || !front.pen.shows(area)) {
    return;
  }
  const Rect pixels = front.pen.toPixels(area);
  const PixelSize size = wholeSize(pixels.size());
  Canvas& canvas = front.pen.canvas();
  const Picture& picture = housePicture(canvas.art(), front.picture, guise,
                                        wholeSize(kHouseArea.size() * front.pen.tileSize()));
  Rect whole = rectOf(size).moved(snapped(pixels.corner()));
  const float height = rectOf(picture.size()).h * whole.w / rectOf(picture.size()).w;
  canvas.draw(picture, guise.reflected ? cutTop(whole, height) : cutBottom(whole, height), light);
}

/// As the morning comes, the houses put out their lamps one by one.
float lampsOf(const Frontage& front, const TownLight& light) {
  return clamp01(12 * light.lamps - 11 * scatter(front.index));
}

void drawHouse(const Frontage& front, const TownLight& light, bool reflected) {
  const float awake = front.plot.awake;
  const float lamps = awake * lampsOf(front, light);
  if (lamps < 1) {
    drawGuise(front, {false, reflected}, faded(light.on(awake), reflected ? 1 - lamps : 1));
  }
  drawGuise(front, {true, reflected}, faded(kWhite, lamps));
}

void drawWater(const Pen& pen, const std::vector<Frontage>& row, const TownLight& light) {
  Canvas& canvas = pen.canvas();
  const float top = pen.toPixels(Vec2{0, kWaterLine - 4}).y;
  canvas.gradient({0, top, canvas.bounds().w, std::max(0.0F, canvas.bounds().h - top)},
                  mix(light.sky, light.horizon, 0.3F), mix(light.zenith, kInk, 0.45F));
  for (const Frontage& front : row) {
    drawHouse(front, light, true);
  }
  for (const Frontage& front : row) {
    const int seed = front.index;
    for (int glint = 0; glint < 7; ++glint) {
      const float phase = front.plot.seconds * 0.3F + scatter(seed, glint, 1);
      const Vec2 at{kPlotWidth * (scatter(seed, glint, 2) - 0.5F) + 6 * swing(phase),
                    kWaterLine + 8 + 19 * static_cast<float>(glint) + 14 * scatter(seed, glint, 3)};
      front.pen.line(at, at + Vec2{14 + 22 * scatter(seed, glint, 4), 0}, 1.4F,
                     faded(mix(light.horizon, kLamplight, front.plot.awake),
                           0.24F + 0.14F * swing(phase * 2)));
    }
  }
}

void drawLife(const Frontage& front, const TownLight& light) {
  const TownPlot& plot = front.plot;
  if (front.house == nullptr) {
    return;
  }
  for (const MovingPart& part : front.house->parts) {
    drawMovingPart(front.pen, part, plot.seconds, faded(kPartAsleep, plot.awake < 1 ? 1 : 0));
    drawMovingPart(front.pen, part, plot.seconds, faded(kPartAwake, plot.awake));
  }
  front.pen.glow({0, -14}, 88, faded(kLamplight, 0.3F * plot.awake * lampsOf(front, light)));
}

void drawResident(const Frontage& front, const Town& town) {
  if (front.house == nullptr || front.house->person.empty()) {
    return;
  }
  const TownPlot& plot = front.plot;
  const float cheer =
      town.parade ? clamp01(2 - std::abs(*town.parade - plotMiddle(front.index)) / 130) : 0;
  const float hop = 11 * cheer * plot.awake * std::abs(swing(plot.seconds * 1.2F));
  drawTownsperson(front.pen.at({50, -hop}).enlarged(31), front.house->person,
                  {.secondsAwake = plot.awake * (plot.seconds + 0.3F), .mirrored = true});
}

}  // namespace

void drawWaitingCore(const Pen& street, float x, float seconds) {
  const float phase = seconds + 0.9F * x / kPlotWidth;
  const Vec2 core = kCoreOverDoor + Vec2{x, 3 * swing(phase / 3)};
  street.glow(core, 62, faded(kGold, 0.55F));
  drawCoreShape(street.at(core).enlarged(38), phase);
}

void drawTown(Canvas& canvas, const Town& town, const Framing& framing) {
  const TownLight light = lightAt(town, framing.x);
  const Pen pen = framing.streetPen(canvas);
  const std::vector<Frontage> row = frontagesIn(pen, town);
  drawTownSkyline(canvas, town, framing, light);
  drawBacks(pen, town, mix(mix(light.asleep, light.sky, 0.55F), light.zenith, 0.15F),
            canvas.bounds().h / 640);
  drawWater(pen, row, light);
  // Kind by kind, so that the small pictures share their draw calls.
  for (const Frontage& front : row) {
    drawHouse(front, light, false);
  }
  for (const Frontage& front : row) {
    drawInLight(front.pen, front.plot.bridge ? "town/bridge" : front.folder + "bank", kBankArea,
                light.on(0.25F + 0.6F * town.dawn));
  }
  for (const Frontage& front : row) {
    drawLife(front, light);
    drawResident(front, town);
  }
}

}  // namespace yesterself
