#include "editor/panels/panel_focus.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "editor/panels/tooltip.hpp"
#include "editor/steering.hpp"
#include "platform/canvas.hpp"
#include "sim/units.hpp"

namespace yesterself {
namespace {

std::vector<const Hotspot*> workingIn(Zone zone, const Hotspots& hotspots) {
  std::vector<const Hotspot*> working;
  for (const Hotspot& hotspot : hotspots) {
    if (hotspot.zone == zone && (hotspot.activate || hotspot.adjust)) {
      working.push_back(&hotspot);
    }
  }
  return working;
}

/// How far the zone's contents reach below it.
float overflowOf(Zone zone, const EditorLayout& layout, const Hotspots& hotspots) {
  float overflow = 0;
  for (const Hotspot& hotspot : hotspots) {
    if (hotspot.zone == zone) {
      overflow = std::max(overflow, hotspot.area.bottom() - layout.of(zone).bottom());
    }
  }
  return overflow;
}

}  // namespace

void PanelFocus::update(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots) {
  const Controls& controls = ui.controls;
  const int way =
      static_cast<int>(controls.nav.has(Nav::next) || controls.struck("Tab")) -
      static_cast<int>(controls.nav.has(Nav::previous) || controls.struck("Tab", kShift));
  if (way != 0) {
    do {
      zone_ = static_cast<Zone>((static_cast<int>(zone_) + way + kZoneCount) % kZoneCount);
    } while (zone_ != Zone::map && focused(hotspots) == nullptr);
    ui.feedback(Feedback::move);
  }
  if (focused(hotspots) == nullptr || controls.mouse.left.pressed) {
    zone_ = Zone::map;
  }
  if (zone_ == Zone::map) {
    followMouse(ui, layout, hotspots);
  } else {
    followKeys(ui, hotspots);
  }
  scroll(ui, layout, hotspots);
}

void PanelFocus::draw(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots,
                      bool responsive) const {
  const Mouse& mouse = ui.controls.mouse;
  const Hotspot* focus = focused(hotspots);
  const Hotspot* lit = !responsive            ? nullptr
                       : ui.controls.pointing ? under(mouse.at, layout, hotspots)
                                              : focus;
  for (const Hotspot& hotspot : hotspots) {
    const ClipScope clip(ui.canvas, layout.of(hotspot.zone));
    if (const Rect area = placed(hotspot); ui.canvas.shows(area)) {
      hotspot.draw(area, &hotspot == lit);
      if (&hotspot == focus) {
        ui.canvas.outline(area, ui.px(8), ui.px(2.5F), kUiText);
      }
    }
  }
  for (const Zone zone : {Zone::inspector, Zone::problems}) {
    if (const float overflow = overflowOf(zone, layout, hotspots); overflow > 0) {
      const Rect& area = layout.of(zone);
      const float share = area.h / (area.h + overflow);
      ui.canvas.roundRect({area.right() - ui.px(6), area.y + scroll_[indexOf(zone)] * share,
                           ui.px(4), area.h * share},
                          ui.px(2), kUiFaint);
    }
  }
  if (lit != nullptr && !lit->help.empty() && !mouse.left.held) {
    drawTooltip(ui, *lit, placed(*lit), layout);
  }
}

Rect PanelFocus::placed(const Hotspot& hotspot) const {
  return hotspot.area.moved({0, -scroll_[indexOf(hotspot.zone)]});
}

const Hotspot* PanelFocus::focused(const Hotspots& hotspots) const {
  const std::vector<const Hotspot*> working = workingIn(zone_, hotspots);
  return working.empty() ? nullptr : working[std::min(focus_[indexOf(zone_)], working.size() - 1)];
}

const Hotspot* PanelFocus::under(Vec2 pixel, const EditorLayout& layout,
                                 const Hotspots& hotspots) const {
  const auto found = std::ranges::find_if(hotspots, [&](const Hotspot& hotspot) {
    return layout.of(hotspot.zone).contains(pixel) && placed(hotspot).contains(pixel);
  });
  return found == hotspots.end() ? nullptr : &*found;
}

void PanelFocus::followMouse(Ui& ui, const EditorLayout& layout, const Hotspots& hotspots) {
  const MouseButton& button = ui.controls.mouse.left;
  const Hotspot* hit = button.pressed ? under(button.pressedAt, layout, hotspots) : nullptr;
  if (hit == nullptr) {
    return;
  }
  for (const int direction : {-1, 1}) {
    if (hit->adjust && arrowOf(placed(*hit), direction).contains(button.pressedAt)) {
      hit->adjust(direction);
      return;
    }
  }
  if (hit->activate) {
    ui.feedback(Feedback::move);
    hit->activate();
  }
}

void PanelFocus::followKeys(Ui& ui, const Hotspots& hotspots) {
  const Hotspot& hotspot = *focused(hotspots);
  const Tile way = ui.controls.modifiers.ctrl ? Tile{} : steeringOf(ui.controls);
  if (ui.controls.nav.has(Nav::back)) {
    zone_ = Zone::map;
    ui.feedback(Feedback::back);
  } else if (ui.controls.nav.has(Nav::accept) && hotspot.activate) {
    zone_ = hotspot.returnsToMap ? Zone::map : zone_;
    ui.feedback(Feedback::confirm);
    hotspot.activate();
  } else if (way.x != 0 && hotspot.adjust) {
    hotspot.adjust(way.x);
  } else if (way != Tile{}) {
    step(vec2(way.x, way.y), hotspots);
    ui.feedback(Feedback::move);
  }
}

void PanelFocus::step(Vec2 way, const Hotspots& hotspots) {
  const Vec2 from = focused(hotspots)->area.centre();
  const std::vector<const Hotspot*> working = workingIn(zone_, hotspots);
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < working.size(); ++index) {
    const Vec2 offset = working[index]->area.centre() - from;
    const float ahead = dot(offset, way);
    const float aside = std::abs(dot(offset, {way.y, way.x}));
    // Sideways keeps to its row; up and down takes the next row, however far aside that begins.
    const float cost = way.x != 0 ? ahead + 100 * aside : 100 * ahead + aside;
    if (ahead > 1 && cost < least) {
      least = cost;
      focus_[indexOf(zone_)] = index;
    }
  }
}

void PanelFocus::scroll(const Ui& ui, const EditorLayout& layout, const Hotspots& hotspots) {
  for (const Zone zone : {Zone::inspector, Zone::problems}) {
    const Rect& area = layout.of(zone);
    float& offset = scroll_[indexOf(zone)];
    if (area.contains(ui.controls.mouse.at)) {
      offset -= ui.controls.mouse.wheel * ui.px(48);
    }
    if (zone == zone_ && !ui.controls.pointing) {
      const Rect& row = focused(hotspots)->area;
      offset = std::min(std::max(offset, row.bottom() - area.bottom()), row.y - area.y);
    }
    offset = std::clamp(offset, 0.0F, overflowOf(zone, layout, hotspots));
  }
}

}  // namespace yesterself
