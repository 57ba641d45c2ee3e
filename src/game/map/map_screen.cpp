#include "game/map/map_screen.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "game/archive.hpp"
#include "game/journey.hpp"
#include "game/map/islands.hpp"
#include "game/map/region_dials.hpp"
#include "game/map/site_card.hpp"
#include "game/menus/menu_parts.hpp"
#include "ui/widgets.hpp"
#include "view/backdrop.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

constexpr float kHopSeconds = 0.26F;

class MapScreen : public Screen {
 public:
  MapScreen(Context& context, std::shared_ptr<const Atlas> atlas)
      : context_(context),
        atlas_(std::move(atlas)),
        chosen_(currentSite(*atlas_, context.progress)) {}

  std::string_view name() const override { return "map"; }

  void hidden() override { backdrop_ = {}; }

  void resumed() override {
    if (std::exchange(progressSeen_, context_.progress) != context_.progress) {
      choose(currentSite(*atlas_, context_.progress));
    }
  }

  void update(float seconds) override {
    age_ += context_.settings.reducedMotion ? 0 : seconds;
    hop_ = std::min(1.0F, hop_ + seconds / kHopSeconds);
    playMenuMusic(context_, region().theme);
    if (popOnBack(context_)) {
      return;
    }
    const SiteId before = chosen_;
    followKeys();
    const bool clicked = followMouse();
    if (chosen_ != before) {
      context_.cue(Cue::move);
    }
    if (!region().sites.empty() && (clicked || context_.controls.nav.has(Nav::accept))) {
      const bool open = isOpen(*atlas_, chosen_, context_.progress);
      context_.cue(open ? Cue::confirm : Cue::refuse);
      if (open) {
        enterSite(context_, atlas_, chosen_);
      }
    }
  }

  void draw() override {
    Ui& ui = context_.ui;
    const std::vector<Island> islands = islandsInView();
    backdrop_.draw(ui.canvas, theme(), ui.canvas.bounds(), age_, {age_ * ui.px(10), 0});
    drawRegionDials(context_, *atlas_, chosen_.region);
    if (islands.empty()) {
      drawEmptyCard(context_, region(), cardArea());
      const float side = ui.px(96);
      drawRobotIcon(ui.canvas, SelfId{}, SelfKind::live,
                    rectAround(cardArea().at(0.5F, 0) - Vec2{0, side / 2}, side), age_ + 1);
    } else {
      const Island& chosen = islands[chosen_.site % kIslandsInView];
      ui.canvas.glow(chosen.top, ui.px(130), faded(theme().light, 0.4F));
      drawIslands(ui, theme(), islands, age_);
      drawTraveller(islands[hopFrom_ % kIslandsInView].top, chosen.top);
      drawSiteCard(context_, chosen, lockedText(), cardArea());
    }
    for (const int direction : {-1, 1}) {
      if (pageBeside(direction)) {
        const Rect area = pageArrow(direction);
        drawArrowhead(ui.canvas, area.centre(), vec2(direction, 0), ui.px(20),
                      ui.hovered(area) ? kUiAccent : faded(kUiText, 0.7F));
      }
    }
    const char* prompts = atlas_->size() > 1 ? "map.prompts" : "map.pack_prompts";
    drawFooter(context_, context_.text(islands.empty() ? "map.empty_prompts" : prompts));
  }

 private:
  const Region& region() const { return (*atlas_)[chosen_.region]; }
  const Theme& theme() const { return themeNamed(region().theme); }
  std::size_t firstInView() const { return chosen_.site - chosen_.site % kIslandsInView; }

  Rect cardArea() const {
    const Ui& ui = context_.ui;
    Rect window = ui.canvas.bounds();
    cutBottom(window, footerHeight(ui) + ui.px(14));
    const Rect strip = cutBottom(window, ui.px(90) + ui.em(58));
    return rectAround(strip.centre(), std::min(strip.w - ui.px(48), ui.em(1100)), strip.h);
  }

  /// In which the islands' tops lie.
  Rect chainArea() const {
    const Ui& ui = context_.ui;
    const Rect sky =
        rectBetween({0, ui.px(205)}, {ui.canvas.bounds().w, cardArea().y - ui.px(112)});
    return rectAround(sky.centre(), std::min(sky.w - ui.px(200), ui.px(1300)),
                      std::min(sky.h, ui.px(460)));
  }

  Rect pageArrow(int direction) const {
    const Ui& ui = context_.ui;
    const Rect chain = chainArea();
    const float offset = static_cast<float>(direction) * (chain.w / 2 + ui.px(78));
    return rectAround(chain.centre() + Vec2{offset, ui.px(20)}, ui.px(40), ui.px(120));
  }

  std::vector<Island> islandsInView() {
    const std::vector<Site>& sites = region().sites;
    const std::size_t count = std::min(kIslandsInView, sites.size() - firstInView());
    std::vector<Island> islands;
    for (std::size_t place = 0; place < count; ++place) {
      const SiteId id{chosen_.region, firstInView() + place};
      const Site& site = sites[id.site];
      const bool open = isOpen(*atlas_, id, context_.progress);
      if (open && !goals_.contains(id)) {
        goals_[id] = goalsOf(site);
      }
      const float bob = 3 * std::sin(age_ * 0.9F + static_cast<float>(place) * 2.1F);
      const Vec2 top = islandTop(theme(), place, count, chainArea()) + Vec2{0, context_.ui.px(bob)};
      islands.push_back({&site,
                         id.site,
                         open,
                         bestOf(site, context_.progress),
                         open ? goals_[id] : Goals{},
                         {std::round(top.x), std::round(top.y)}});
    }
    return islands;
  }

  /// The nearest site that is out of view on one side.
  std::optional<SiteId> pageBeside(int direction) const {
    if (direction > 0 && firstInView() + kIslandsInView < region().sites.size()) {
      return SiteId{chosen_.region, firstInView() + kIslandsInView};
    }
    if (direction < 0 && firstInView() > 0) {
      return SiteId{chosen_.region, firstInView() - 1};
    }
    const std::size_t other = chosen_.region + direction;
    if (other >= atlas_->size()) {
      return std::nullopt;
    }
    const std::size_t count = (*atlas_)[other].sites.size();
    return SiteId{other, direction > 0 || count == 0 ? 0 : count - 1};
  }

  void choose(SiteId id) {
    if (id == chosen_) {
      return;
    }
    const bool inView =
        id.region == chosen_.region && id.site / kIslandsInView == chosen_.site / kIslandsInView;
    hopFrom_ = inView ? chosen_.site : id.site;
    hop_ = inView && !context_.settings.reducedMotion ? 0 : 1;
    chosen_ = id;
  }

  /// At its first level that is still to be won.
  void chooseRegion(std::size_t index) {
    if (index < atlas_->size()) {
      const std::vector<Site>& sites = (*atlas_)[index].sites;
      const auto first = std::ranges::find_if(
          sites, [&](const Site& site) { return !bestOf(site, context_.progress); });
      choose({index, first == sites.end() ? 0 : static_cast<std::size_t>(first - sites.begin())});
    }
  }

  void followKeys() {
    const NavSet nav = context_.controls.nav;
    if (nav.has(Nav::left) != nav.has(Nav::right)) {
      const int direction = nav.has(Nav::left) ? -1 : 1;
      const std::size_t site = chosen_.site + direction;
      choose(site < region().sites.size() ? SiteId{chosen_.region, site}
                                          : pageBeside(direction).value_or(chosen_));
    } else if (nav.has(Nav::up) || nav.has(Nav::previous)) {
      chooseRegion(chosen_.region - 1);
    } else if (nav.has(Nav::down) || nav.has(Nav::next)) {
      chooseRegion(chosen_.region + 1);
    }
  }

  /// Returns whether it clicked the chosen level.
  bool followMouse() {
    const Ui& ui = context_.ui;
    if (const auto dial = clickedRegion(ui, *atlas_, chosen_.region)) {
      chooseRegion(*dial);
      return false;
    }
    for (const int direction : {-1, 1}) {
      if (ui.clicked(pageArrow(direction))) {
        choose(pageBeside(direction).value_or(chosen_));
        return false;
      }
    }
    for (const Island& island : islandsInView()) {
      const Rect area = islandArea(ui, island.top);
      if (ui.clicked(area) || (ui.hovered(area) && ui.controls.mouse.moved != Vec2{})) {
        choose({chosen_.region, island.number});
        return ui.clicked(area);
      }
    }
    return ui.clicked(cardArea());
  }

  std::string lockedText() const {
    const int wins = winsToOpen(*atlas_, chosen_.region, context_.progress);
    if (wins == 0) {
      return context_.text("map.locked_level");
    }
    return context_.text(wins == 1 ? "map.locked_world_one" : "map.locked_world",
                         {{"count", wins}, {"world", (*atlas_)[chosen_.region - 1].name}});
  }

  void drawTraveller(Vec2 from, Vec2 to) {
    Ui& ui = context_.ui;
    const float side = ui.px(62);
    const Vec2 middle = alongHop(ui, from, to, hop_) - Vec2{0, side / 2};
    drawRobotIcon(ui.canvas, SelfId{}, SelfKind::live, rectAround(middle, side), age_ + 1);
    drawArrowhead(ui.canvas, middle - Vec2{0, side * 0.8F + ui.px(3 * std::sin(age_ * 5))}, {0, 1},
                  ui.px(16), kUiAccent);
  }

  Context& context_;
  std::shared_ptr<const Atlas> atlas_;
  SiteId chosen_;
  Progress progressSeen_ = context_.progress;
  std::map<SiteId, Goals> goals_;
  Backdrop backdrop_;
  std::size_t hopFrom_ = chosen_.site;
  float hop_ = 1;  ///< How much of the jump to the chosen island is done.
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<const Atlas> atlas) {
  return std::make_unique<MapScreen>(context, std::move(atlas));
}

}  // namespace yesterself
