#include "game/story/scene_screen.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "game/menus/menu_parts.hpp"
#include "game/standing.hpp"
#include "game/story/caption.hpp"
#include "game/story/sights.hpp"
#include "text/utf8.hpp"

namespace yesterself {
namespace {

/// Long enough for a slow reader.
float secondsToShow(const StoryShot& shot) {
  return std::max(secondsOf(shot.sight), 2 + static_cast<float>(characterCount(shot.text)) / 14);
}

class SceneScreen : public Screen {
 public:
  SceneScreen(Context& context, const WorldMap& worldMap, MapPlace place, StoryScene scene,
              std::function<void()> then)
      : context_(context),
        town_(worldMap, context.saves.progress()),
        place_(place),
        scene_(std::move(scene)),
        then_(std::move(then)) {
    const MapPack& pack = worldMap[place.pack];
    const MapLevel& entry = pack.levels[place.level];
    heading_ = headingOf(context.text, entry);
    for (StoryShot& shot : scene_) {
      shot.text = context.text.authored(shot.text);
    }
    const bool morning = std::ranges::count(scene_, StorySight::morning, &StoryShot::sight) > 0;
    theme_ = morning ? std::string(kWakingMusic) : pack.theme;
    company_ = bestOf(entry, context.saves.progress()).value_or(Score{1}).loops - 1;
    // The town must not show what the scene has yet to.
    if (std::ranges::count(scene_, StorySight::mending, &StoryShot::sight) > 0) {
      town_.pieceOf(place.pack).placed = 0;
    }
    if (lastWorld(worldMap) == place.pack && place.level + 1 == pack.levels.size()) {
      town_.stopClock();
    }
  }

  std::string_view name() const override { return "story"; }

  void update(float seconds) override {
    age_ += seconds;
    context_.ui.watched = !atLast();
    playMenuMusic(context_, theme_);
    if (popOnBack(context_)) {
      return;
    }
    const NavSet nav = context_.controls.nav;
    const bool onwards =
        nav.has(Nav::accept) || nav.has(Nav::right) || context_.controls.mouse.left.pressed;
    if (atLast() ? onwards : nav.has(Nav::down)) {
      context_.cue(Cue::confirm);
      context_.screens.pop();
      then_();
    } else if (!atLast() && (onwards || age_ > secondsToShow(scene_[shot_]))) {
      cutTo(shot_ + 1);
    } else if (nav.has(Nav::left) && shot_ > 0) {
      cutTo(shot_ - 1);
    }
  }

  void draw() const override {
    const StoryShot& shot = scene_[shot_];
    // With reduced motion, a shot is a still of how it ends.
    const float age = context_.settings.reducedMotion ? secondsOf(shot.sight) + 1 : age_;
    drawSight(context_.ui, {shot, town_, place_, company_, age}, stageAboveCaption(context_.ui));
    if (!writesItsText(shot.sight)) {
      const bool ofLevel = shot.sight == StorySight::arriving || shot.sight == StorySight::waking;
      drawCaption(context_, ofLevel ? heading_ : "", shot.text, age_);
    }
    if (shot_ > 0 && scene_[shot_ - 1].sight != shot.sight) {
      fadeFromDark(context_, age_);
    }
    drawFooter(context_, context_.text(atLast() ? "story.prompts" : "story.skip_prompts"));
  }

 private:
  bool atLast() const { return shot_ + 1 == scene_.size(); }

  void cutTo(std::size_t shot) {
    if (scene_[shot_].sight == StorySight::mending) {
      town_.pieceOf(place_.pack).placed = 1;
    }
    shot_ = shot;
    age_ = 0;
  }

  Context& context_;
  Town town_;
  MapPlace place_;
  StoryScene scene_;
  std::function<void()> then_;
  std::string heading_;
  std::string theme_;
  int company_ = 0;
  std::size_t shot_ = 0;
  float age_ = 0;  ///< Of the shot.
};

}  // namespace

void showScene(Context& context, const WorldMap& worldMap, MapPlace place, StoryScene scene,
               const std::function<void()>& then) {
  if (scene.empty()) {
    then();
  } else {
    context.screens.push(
        std::make_unique<SceneScreen>(context, worldMap, place, std::move(scene), then));
  }
}

}  // namespace yesterself
