#include "game/map/map_screen.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "files/disk.hpp"
#include "files/file_watch.hpp"
#include "files/save_paths.hpp"
#include "game/installing.hpp"
#include "game/journey.hpp"
#include "game/map/islands.hpp"
#include "game/map/level_card.hpp"
#include "game/map/pack_dials.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/saves/inheritance.hpp"
#include "ui/widgets.hpp"
#include "view/backdrop.hpp"
#include "view/icons.hpp"

namespace yesterself {
namespace {

constexpr float kHopSeconds = 0.26F;

class MapScreen : public Screen {
 public:
  MapScreen(Context& context, std::shared_ptr<WorldMap> worldMap)
      : context_(context),
        worldMap_(std::move(worldMap)),
        chosen_(currentLevel(*worldMap_, context.saves.progress())) {
    if (const auto packs = context.saves.path(kPacksFolder)) {
      packsWatch_ = FileWatch({*packs});
    }
  }

  std::string_view name() const override { return "map"; }

  void resumed() override {
    context_.saves.refresh();
    if (std::exchange(progressSeen_, context_.saves.progress()) != context_.saves.progress()) {
      choose(currentLevel(*worldMap_, context_.saves.progress()));
    }
  }

  void update(float seconds) override {
    age_ += context_.settings.reducedMotion ? 0 : seconds;
    hop_ = std::min(1.0F, hop_ + seconds / kHopSeconds);
    if (packsWatch_.update(seconds) && !followInstalledPacks()) {
      context_.screens.pop();
      return;
    }
    playMenuMusic(context_, pack().theme);
    warnOfStrays();
    workOnGoals();
    if (popOnBack(context_)) {
      return;
    }
    if (isInstalled(context_, pack()) &&
        (context_.controls.nav.has(Nav::remove) || context_.ui.clicked(removeArea()))) {
      askToRemove(context_, pack());
      return;
    }
    const MapPlace before = chosen_;
    followKeys();
    const bool clicked = followMouse();
    if (chosen_ != before) {
      context_.cue(Cue::move);
    }
    if (!pack().levels.empty() && (clicked || context_.controls.nav.has(Nav::accept))) {
      const bool open = isOpen(*worldMap_, chosen_, context_.saves.progress());
      context_.cue(open ? Cue::confirm : Cue::refuse);
      if (open) {
        enterLevel(context_, worldMap_, chosen_);
      }
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const std::vector<Island> islands = islandsInView();
    drawBackdrop(ui.canvas, theme(), {ui.canvas.bounds(), age_, {age_ * ui.px(10), 0}});
    drawPackDials(context_, *worldMap_, chosen_.pack);
    if (isInstalled(context_, pack())) {
      drawButton(ui, removeButton(), removeArea());
    }
    if (islands.empty()) {
      drawEmptyCard(context_, pack(), cardArea());
      const float side = ui.px(96);
      drawRobotIcon(ui.canvas, SelfId{}, SelfKind::live,
                    rectAround(cardArea().at(0.5F, 0) - Vec2{0, side / 2}, side), age_ + 1);
    } else {
      const Island& chosen = islands[chosen_.level % kIslandsInView];
      ui.canvas.glow(chosen.top, ui.px(130), faded(theme().light, 0.4F));
      drawIslands(ui, theme(), islands, age_);
      drawTraveller(islands[hopFrom_ % kIslandsInView].top, chosen.top);
      drawLevelCard(context_, chosen, lockedText(), cardArea());
    }
    for (const int direction : {-1, 1}) {
      if (pageBeside(direction)) {
        const Rect area = pageArrow(direction);
        drawArrowhead(ui.canvas, area.centre(), vec2(direction, 0), ui.px(20),
                      ui.hovered(area) ? kUiAccent : faded(kUiText, 0.7F));
      }
    }
    const char* prompts = worldMap_->size() > 1 ? "map.prompts" : "map.pack_prompts";
    drawFooter(context_, context_.text(islands.empty() ? "map.empty_prompts" : prompts));
  }

 private:
  const MapPack& pack() const { return (*worldMap_)[chosen_.pack]; }
  const Theme& theme() const { return themeNamed(pack().theme); }
  std::size_t firstInView() const { return chosen_.level - chosen_.level % kIslandsInView; }

  PushButton removeButton() const {
    return {.label = context_.text("packs.remove_button"), .cap = context_.ui.prompt("remove")};
  }

  Rect removeArea() const {
    const Ui& ui = context_.ui;
    const float width = buttonWidth(ui, removeButton());
    return {ui.canvas.bounds().w - ui.px(36) - width, ui.px(worldMap_->size() > 1 ? 96 : 32), width,
            ui.em(34)};
  }

  /// Returns whether there is still something to show.
  bool followInstalledPacks() {
    WorldMap fresh = withInstalledPacksAfresh(context_, *worldMap_);
    if (fresh.empty()) {
      return false;
    }
    const auto same = std::ranges::find(fresh, pack().folder, &MapPack::folder);
    const auto index =
        static_cast<std::size_t>(same - fresh.begin() - (same == fresh.end() ? 1 : 0));
    const bool there = same != fresh.end() && chosen_.level < same->levels.size();
    chosen_ = {index, there ? chosen_.level : 0};
    hopFrom_ = chosen_.level;
    *worldMap_ = std::move(fresh);
    return true;
  }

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

  std::vector<Island> islandsInView() const {
    const std::vector<MapLevel>& levels = pack().levels;
    const std::size_t count = std::min(kIslandsInView, levels.size() - firstInView());
    std::vector<Island> islands;
    for (std::size_t place = 0; place < count; ++place) {
      const MapPlace id{chosen_.pack, firstInView() + place};
      const MapLevel& entry = levels[id.level];
      const bool open = isOpen(*worldMap_, id, context_.saves.progress());
      const float bob = 3 * std::sin(age_ * 0.9F + static_cast<float>(place) * 2.1F);
      const Vec2 top = islandTop(theme(), place, count, chainArea()) + Vec2{0, context_.ui.px(bob)};
      islands.push_back({&entry,
                         id.level,
                         open,
                         bestOf(entry, context_.saves.progress()),
                         open ? goalsOf(entry) : Goals{},
                         {std::round(top.x), std::round(top.y)}});
    }
    return islands;
  }

  void warnOfStrays() {
    if (packsSeen_.insert(chosen_.pack).second && !pack().strays.empty()) {
      Problem first = pack().strays.front();
      first.file = pathText(pathFromText(first.file).filename());
      context_.toasts.show(describe(first), Tone::warning);
    }
  }

  /// Of the open levels in view, the chosen one first.
  void workOnGoals() {
    std::vector<Island> islands = islandsInView();
    std::ranges::stable_partition(
        islands, [this](const Island& island) { return island.number == chosen_.level; });
    sliceFor(context_.workShare, [&] {
      return std::ranges::any_of(islands, [](const Island& island) {
        return island.open && island.entry->goals && island.entry->goals->work();
      });
    });
  }

  /// The nearest level that is out of view on one side.
  std::optional<MapPlace> pageBeside(int direction) const {
    if (direction > 0 && firstInView() + kIslandsInView < pack().levels.size()) {
      return MapPlace{chosen_.pack, firstInView() + kIslandsInView};
    }
    if (direction < 0 && firstInView() > 0) {
      return MapPlace{chosen_.pack, firstInView() - 1};
    }
    const std::size_t other = chosen_.pack + direction;
    if (other >= worldMap_->size()) {
      return std::nullopt;
    }
    const std::size_t count = (*worldMap_)[other].levels.size();
    return MapPlace{other, direction > 0 || count == 0 ? 0 : count - 1};
  }

  void choose(MapPlace id) {
    if (id == chosen_) {
      return;
    }
    const bool inView =
        id.pack == chosen_.pack && id.level / kIslandsInView == chosen_.level / kIslandsInView;
    hopFrom_ = inView ? chosen_.level : id.level;
    hop_ = inView && !context_.settings.reducedMotion ? 0 : 1;
    chosen_ = id;
  }

  /// At its first level that is still to be won.
  void choosePack(std::size_t index) {
    if (index < worldMap_->size()) {
      const std::vector<MapLevel>& levels = (*worldMap_)[index].levels;
      const auto first = std::ranges::find_if(
          levels, [&](const MapLevel& entry) { return !bestOf(entry, context_.saves.progress()); });
      choose({index, first == levels.end() ? 0 : static_cast<std::size_t>(first - levels.begin())});
    }
  }

  void followKeys() {
    const NavSet nav = context_.controls.nav;
    if (nav.has(Nav::left) != nav.has(Nav::right)) {
      const int direction = nav.has(Nav::left) ? -1 : 1;
      const std::size_t level = chosen_.level + direction;
      choose(level < pack().levels.size() ? MapPlace{chosen_.pack, level}
                                          : pageBeside(direction).value_or(chosen_));
    } else if (nav.has(Nav::up) || nav.has(Nav::previous)) {
      choosePack(chosen_.pack - 1);
    } else if (nav.has(Nav::down) || nav.has(Nav::next)) {
      choosePack(chosen_.pack + 1);
    }
  }

  /// Returns whether it clicked the chosen level.
  bool followMouse() {
    const Ui& ui = context_.ui;
    if (const auto dial = clickedPack(ui, *worldMap_, chosen_.pack)) {
      choosePack(*dial);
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
        choose({chosen_.pack, island.number});
        return ui.clicked(area);
      }
    }
    return ui.clicked(cardArea());
  }

  std::string lockedText() const {
    const int wins = winsToOpen(*worldMap_, chosen_.pack, context_.saves.progress());
    if (wins == 0) {
      return context_.text("map.locked_level");
    }
    return context_.text(wins == 1 ? "map.locked_world_one" : "map.locked_world",
                         {{"count", wins}, {"world", (*worldMap_)[chosen_.pack - 1].name}});
  }

  void drawTraveller(Vec2 from, Vec2 to) const {
    Ui& ui = context_.ui;
    const float side = ui.px(62);
    const Vec2 middle = alongHop(ui, from, to, hop_) - Vec2{0, side / 2};
    drawRobotIcon(ui.canvas, SelfId{}, SelfKind::live, rectAround(middle, side), age_ + 1);
    drawArrowhead(ui.canvas, middle - Vec2{0, side * 0.8F + ui.px(3 * std::sin(age_ * 5))}, {0, 1},
                  ui.px(16), kUiAccent);
  }

  Context& context_;
  std::shared_ptr<WorldMap> worldMap_;
  MapPlace chosen_;
  Progress progressSeen_ = context_.saves.progress();
  FileWatch packsWatch_;
  std::set<std::size_t> packsSeen_;
  std::size_t hopFrom_ = chosen_.level;
  float hop_ = 1;  ///< How much of the jump to the chosen island is done.
  float age_ = 0;
};

}  // namespace

std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<WorldMap> worldMap) {
  for (const MapPack& pack : *worldMap) {
    inheritScores(context.saves, pack);
  }
  context.saves.refresh();
  return std::make_unique<MapScreen>(context, std::move(worldMap));
}

}  // namespace yesterself
