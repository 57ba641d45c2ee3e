#include "game/map/map_screen.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/disk/file_watch.hpp"
#include "files/saves/save_paths.hpp"
#include "game/installing.hpp"
#include "game/journey.hpp"
#include "game/map/doorsteps.hpp"
#include "game/map/level_card.hpp"
#include "game/map/pack_dials.hpp"
#include "game/menus/menu_parts.hpp"
#include "game/saves/inheritance.hpp"
#include "game/standing.hpp"
#include "game/town/street.hpp"
#include "game/town/stroller.hpp"
#include "ui/widgets.hpp"

namespace yesterself {
namespace {

constexpr float kWakingSeconds = 1.2F;
constexpr float kGlideRate = 9;  // The share of its way that the view makes in a second.

class MapScreen : public Screen {
 public:
  MapScreen(Context& context, std::shared_ptr<WorldMap> worldMap)
      : context_(context),
        worldMap_(std::move(worldMap)),
        chosen_(currentLevel(*worldMap_, context.saves.progress())),
        town_(*worldMap_, context.saves.progress()),
        loopsLeft_(loopsLeftOn(*worldMap_, context.saves)),
        robot_(chosenX()),
        viewX_(pageMiddle()) {
    if (const auto packs = context.saves.path(kPacksFolder)) {
      packsWatch_ = FileWatch({*packs});
    }
  }

  std::string_view name() const override { return "map"; }

  void resumed() override {
    context_.saves.refresh();
    loopsLeft_ = loopsLeftOn(*worldMap_, context_.saves);
    if (std::exchange(progressSeen_, context_.saves.progress()) != context_.saves.progress()) {
      chosen_ = currentLevel(*worldMap_, context_.saves.progress());
    }
  }

  void update(float seconds) override {
    if (packsWatch_.update(seconds) && !followInstalledPacks()) {
      context_.screens.pop();
      return;
    }
    playMenuMusic(context_, kTownMusic);
    context_.meetPack(pack().folder);
    warnOfStrays();
    workOnGoals();
    animate(seconds);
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
        enterChosen();
      }
    }
  }

  void draw() const override {
    Ui& ui = context_.ui;
    const Framing view = framing();
    const Pen street = view.streetPen(ui.canvas);
    const std::vector<Doorstep> doors = doorsInView();
    drawTown(ui.canvas, town_, view);
    for (const Doorstep& door : doors) {
      drawDoorstep(street, door, door.place == chosen_, town_.seconds);
    }
    street.glow(robot_.feet() - Vec2{0, 22}, 60, faded(kLiveShell, 0.25F));
    robot_.draw(street, robot_.pose());
    drawPackDials(context_, *worldMap_, chosen_.pack, loopsLeft_);
    if (isInstalled(context_, pack())) {
      drawButton(ui, removeButton(), removeArea());
    }
    if (doors.empty()) {
      drawEmptyCard(context_, pack(), cardArea());
    } else {
      drawLevelCard(context_, doorstepOf(chosen_), lockedText(), cardArea());
    }
    for (const int direction : {-1, 1}) {
      if (pageBeside(direction)) {
        const Rect area = pageArrow(direction);
        ui.canvas.disc(area.centre(), area.w * 0.36F, faded(kUiNight, 0.7F));
        drawArrowhead(ui.canvas, area.centre(), vec2(direction, 0), area.w * 0.3F,
                      ui.hovered(area) ? kUiAccent : kUiText);
      }
    }
    const char* prompts = worldMap_->size() > 1 ? "map.prompts" : "map.pack_prompts";
    drawFooter(context_, context_.text(doors.empty() ? "map.empty_prompts" : prompts));
  }

 private:
  const MapPack& pack() const { return (*worldMap_)[chosen_.pack]; }
  std::size_t pageLength() const { return housesInView(stage()); }
  std::size_t firstInView() const { return chosen_.level - chosen_.level % pageLength(); }
  std::size_t endOfView() const {
    return std::min(firstInView() + pageLength(), pack().levels.size());
  }
  Framing framing() const { return wideFraming(town_, stage(), viewX_); }

  /// Nobody misses the opening of a later act by coming to it from the map.
  void enterChosen() {
    if (beginsAct(*worldMap_, chosen_.pack) && isUnvisited(pack(), context_.saves.progress())) {
      approachLevel(context_, worldMap_, chosen_);
    } else {
      enterLevel(context_, worldMap_, chosen_);
    }
  }

  float chosenX() const {
    return pack().levels.empty() ? town_.middleOf(chosen_.pack) : town_.xOf(chosen_);
  }

  float pageMiddle() const {
    return pack().levels.empty() ? chosenX()
                                 : (town_.xOf({chosen_.pack, firstInView()}) +
                                    town_.xOf({chosen_.pack, endOfView() - 1})) /
                                       2;
  }

  /// A house that was won lights up, and the robot and the view go to the chosen one.
  void animate(float seconds) {
    const bool calm = context_.settings.reducedMotion;
    town_.approach(Town(*worldMap_, context_.saves.progress()), seconds / kWakingSeconds);
    town_.advance(calm ? 0 : seconds);
    // A long way is cut short, since every house that is passed has to be painted.
    const float reach = calm ? 0 : kPlotWidth * (kPlotsInDistrict + 1);
    const float left =
        std::clamp(viewX_ - pageMiddle(), -reach, reach) * std::exp(-kGlideRate * seconds);
    viewX_ = pageMiddle() + (std::abs(left) < 1 ? 0 : left);
    robot_.keepWithin(chosenX() - reach, chosenX() + reach);
    robot_.walkTo(chosenX(), calm ? 0 : seconds);
  }

  PushButton removeButton() const {
    return {.label = context_.text("packs.remove_button"), .cap = context_.ui.prompt("remove")};
  }

  Rect removeArea() const {
    const Ui& ui = context_.ui;
    const float width = buttonWidth(ui, removeButton());
    const Vec2 corner = cornerUnderTotals(ui, *worldMap_);
    return {corner.x - width, corner.y, width, ui.em(34)};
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
    *worldMap_ = std::move(fresh);
    town_ = Town(*worldMap_, context_.saves.progress());
    loopsLeft_ = loopsLeftOn(*worldMap_, context_.saves);
    return true;
  }

  Rect cardArea() const {
    const Ui& ui = context_.ui;
    Rect window = ui.canvas.bounds();
    cutBottom(window, footerHeight(ui) + ui.px(10));
    const Rect strip = cutBottom(window, ui.px(28) + ui.em(90));
    return rectAround(strip.centre(), std::min(strip.w - ui.px(48), ui.em(940)), strip.h);
  }

  /// Above the card.
  Rect stage() const {
    return rectBetween(
        {}, {context_.canvas.bounds().w, std::max(1.0F, cardArea().y - context_.ui.px(14))});
  }

  Rect pageArrow(int direction) const {
    const Ui& ui = context_.ui;
    const Framing view = framing();
    const float width = std::max(ui.px(52), ui.byTouch() ? ui.pt(44) : 0);
    return rectAround(
        {direction < 0 ? width / 2 : stage().w - width / 2, view.street - 70 * view.scale}, width,
        3 * width);
  }

  Doorstep doorstepOf(MapPlace place) const {
    const MapLevel& entry = (*worldMap_)[place.pack].levels[place.level];
    const bool open = isOpen(*worldMap_, place, context_.saves.progress());
    const auto left = loopsLeft_.find(place);
    return {&entry,
            place,
            town_.xOf(place),
            open,
            bestOf(entry, context_.saves.progress()),
            open ? goalsOf(entry) : Goals{},
            left == loopsLeft_.end() ? 0 : left->second};
  }

  std::vector<Doorstep> doorsInView() const {
    std::vector<Doorstep> doors;
    for (std::size_t level = firstInView(); level < endOfView(); ++level) {
      doors.push_back(doorstepOf({chosen_.pack, level}));
    }
    return doors;
  }

  void warnOfStrays() {
    if (packsSeen_.insert(chosen_.pack).second && !pack().strays.empty()) {
      Problem first = pack().strays.front();
      first.file = pathText(pathFromText(first.file).filename());
      context_.toasts.show(describe(first), Tone::warning);
    }
  }

  /// Of the open levels in view, the chosen one first; and then of all that count for medals.
  void workOnGoals() {
    std::vector<Doorstep> doors = doorsInView();
    std::ranges::stable_partition(doors,
                                  [this](const Doorstep& door) { return door.place == chosen_; });
    const auto works = [](const Doorstep& door) {
      return door.open && door.entry->goals && door.entry->goals->work();
    };
    sliceFor(context_.workShare, [&] {
      return std::ranges::any_of(doors, works) ||
             workOnMedals(*worldMap_, context_.saves.progress());
    });
  }

  /// The nearest level that is out of view on one side.
  std::optional<MapPlace> pageBeside(int direction) const {
    if (direction > 0 && endOfView() < pack().levels.size()) {
      return MapPlace{chosen_.pack, endOfView()};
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

  /// At its first level that is still to be won.
  void choosePack(std::size_t index) {
    if (index < worldMap_->size()) {
      const std::vector<MapLevel>& levels = (*worldMap_)[index].levels;
      const auto first = std::ranges::find_if(
          levels, [&](const MapLevel& entry) { return !bestOf(entry, context_.saves.progress()); });
      chosen_ = {index,
                 first == levels.end() ? 0 : static_cast<std::size_t>(first - levels.begin())};
    }
  }

  void followKeys() {
    const NavSet nav = context_.controls.nav;
    if (nav.has(Nav::left) != nav.has(Nav::right)) {
      const int direction = nav.has(Nav::left) ? -1 : 1;
      const std::size_t level = chosen_.level + direction;
      chosen_ = level < pack().levels.size() ? MapPlace{chosen_.pack, level}
                                             : pageBeside(direction).value_or(chosen_);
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
        chosen_ = pageBeside(direction).value_or(chosen_);
        return false;
      }
    }
    const Pen street = framing().streetPen(ui.canvas);
    for (const Doorstep& door : doorsInView()) {
      const Rect area = street.toPixels(doorstepArea(door));
      if (ui.clicked(area) || (ui.hovered(area) && ui.controls.mouse.moved != Vec2{})) {
        chosen_ = door.place;
        return ui.clicked(area);
      }
    }
    // A wide window shows houses of other districts too.
    if (ui.clicked(street.toPixels(Rect{0, kHouseArea.y, town_.width(), kHouseArea.h}))) {
      const float x = street.view().x + ui.controls.mouse.left.pressedAt.x / street.tileSize();
      if (const TownPlot& plot = town_.plotAt(x); plot.level) {
        chosen_ = {plot.district, *plot.level};
      }
    }
    return ui.clicked(cardArea());
  }

  std::string worldBefore() const {
    return context_.text.authored((*worldMap_)[chosen_.pack - 1].name);
  }

  std::string lockedText() const {
    if (pack().bonus()) {
      return context_.text("map.locked_bonus",
                           {{"count", pack().levels[chosen_.level].medalsToOpen},
                            {"medals", campaignMedals(*worldMap_, context_.saves.progress())}});
    }
    if (awaitsTurn(*worldMap_, chosen_.pack, context_.saves.progress())) {
      return context_.text("map.locked_act", {{"world", worldBefore()}});
    }
    const int wins = winsToOpen(*worldMap_, chosen_.pack, context_.saves.progress());
    if (wins == 0) {
      return context_.text("map.locked_level");
    }
    return context_.text("map.locked_world", {{"count", wins}, {"world", worldBefore()}});
  }

  Context& context_;
  std::shared_ptr<WorldMap> worldMap_;
  MapPlace chosen_;
  Town town_;
  LoopsLeft loopsLeft_;
  Stroller robot_;
  float viewX_;  ///< In the town.
  Progress progressSeen_ = context_.saves.progress();
  FileWatch packsWatch_;
  std::set<std::size_t> packsSeen_;
};

}  // namespace

std::unique_ptr<Screen> mapScreen(Context& context, std::shared_ptr<WorldMap> worldMap) {
  for (const MapPack& pack : *worldMap) {
    inheritScores(context.saves, pack);
    context.meetPack(pack.folder);
  }
  context.saves.refresh();
  return std::make_unique<MapScreen>(context, std::move(worldMap));
}

}  // namespace yesterself
