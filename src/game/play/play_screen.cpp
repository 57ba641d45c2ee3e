#include "game/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "game/play/guidance/notices.hpp"
#include "game/play/status_line.hpp"
#include "view/theme.hpp"

namespace yesterself {

std::unique_ptr<Screen> playScreen(Context& context, PlayRequest request) {
  return std::make_unique<PlayScreen>(context, std::move(request));
}

double musicRate(const PlaySession& session, double gameSpeed) {
  const double rate = session.shuttle().rate();
  const bool hurried = session.homing() || session.encore() ||
                       (session.timeline().world().live().presence == Presence::home && rate > 0);
  return rate == gameSpeed || hurried ? 1 : rate;
}

PlayScreen::PlayScreen(Context& context, PlayRequest request)
    : context_(context),
      request_(std::move(request)),
      session_(request_.level, std::move(request_.tapes), request_.watching),
      view_(context, session_, request_.label, request_.onPause ? WayOut::menu : WayOut::leave) {
  session_.tutor().startFrom(request_.schooling);
  session_.tutor().showAllTools(context_.settings.allTools);
  if (!request_.tour.empty()) {
    session_.giveTour(std::move(request_.tour));
  }
  noticeFinishedLoops();
  if (!request_.file.empty()) {
    watch_.emplace(request_.file);
  }
}

void PlayScreen::update(float seconds) {
  if (auto level = watch_ ? watch_->update(seconds) : std::nullopt) {
    level->rules = request_.level.rules;
    session_.reload(std::move(*level));
  }
  if (pauseIfAsked()) {
    return;
  }
  const Controls& controls = context_.controls;
  if (controls.pressed.has(Action::view) && !session_.desk()) {
    view_.toggleWholeView();
  }

  const Timeline& timeline = session_.timeline();
  const Moment before{timeline.loop(), timeline.tick()};
  const PlaySession::News news = session_.update(controls, view_.pointing(), seconds, gameSpeed());
  view_.update(seconds);
  context_.ui.watched = !idle();
  context_.ui.touchControls = view_.touchControls();
  sound(before);
  for (const Cue cue : news.cues) {
    context_.cue(cue);
  }
  if (noticeFinishedLoops()) {
    offerLoops();
  }
  if (news.won && request_.onWin) {
    request_.onWin(attempt(timeline.tapesSoFar()));
  }
  if (news.encoreEnded && request_.afterWin) {
    request_.afterWin();
  } else if (news.encoreEnded) {
    context_.screens.pop();
  }
}

bool PlayScreen::pauseIfAsked() {
  const Controls& controls = context_.controls;
  // Esc first closes the timeline, or skips the replay that follows a win.
  const bool celebrating = session_.encore() && !session_.encore()->done();
  const bool taken = celebrating || (session_.desk() && controls.nav.has(Nav::back));
  const bool asked = ((controls.pressed.has(Action::pause) || view_.pointing().onMenu) && !taken) ||
                     (controls.struck("F5") && !request_.onPause);
  const bool interrupted = controls.interrupted && !celebrating;
  // An author who turns to a text editor needs to see the level reload, rather than a menu.
  if (request_.onPause && (asked || (interrupted && !watch_))) {
    request_.onPause([this] { session_.restart(); });
    return true;
  }
  if (asked) {
    context_.screens.pop();
  } else if (interrupted) {
    session_.hold();
    session_.resumeWith(controls);
  }
  return asked;
}

void PlayScreen::sound(Moment before) {
  Soundtrack* sound = context_.sound;
  if (sound == nullptr) {
    return;
  }
  const Timeline& timeline = session_.timeline();
  const double rate = session_.shuttle().rate();
  const auto pastSelves = static_cast<int>(timeline.loop());
  const bool sameLoop = timeline.loop() == before.loop;
  sound->choosePiece(themeOf(timeline.level().blueprint()).music);

  if (rate == 0 && sameLoop && timeline.tick() != before.tick) {
    sound->seek(timeline.tick());
  }
  const bool betweenLoops = timeline.tick() == 0_ticks || allHome(timeline.world());
  if (rate == 0 && (betweenLoops || session_.homing())) {
    sound->drift(pastSelves);
  } else {
    sound->follow(timeline.tick(), musicRate(session_, gameSpeed()), pastSelves);
  }

  if (rate > 0 && sameLoop) {
    const auto events = timeline.recentEvents();
    const auto fresh = std::ranges::lower_bound(events, before.tick, {}, &Event::tick);
    const Camera& camera = view_.camera();
    sound->hear({fresh, events.end()}, {camera.toPoint(camera.screen.at(0, 0)).x,
                                        camera.toPoint(camera.screen.at(1, 0)).x, timeline.loop()});
  }
}

void PlayScreen::arrange() { view_.arrange(watch_ ? watch_->errors() : Problems{}); }

std::string PlayScreen::caption() const {
  const std::string caption = captionFor(context_.text, session_);
  const bool broken = watch_ && !watch_->errors().empty();
  return broken ? caption + " · " + context_.text("play.file.heading") : caption;
}

void PlayScreen::resumed() {
  session_.tutor().showAllTools(context_.settings.allTools);
  if (std::string hint = request_.takeHint ? request_.takeHint() : ""; !hint.empty()) {
    session_.tutor().showHint(std::move(hint));
    if (!session_.unwinding()) {
      session_.hold();
    }
  }
  session_.resumeWith(context_.controls);
  // The player has come back from the results, to better the winning loops.
  if (session_.encore() && session_.encore()->done()) {
    session_.openDesk();
  }
}

bool PlayScreen::noticeFinishedLoops() {
  std::span<const Tape> tapes = session_.timeline().tapes();
  tapes = tapes.first(tapes.size() - (tapes.back().warp() ? 0 : 1));
  const bool changed = !std::ranges::equal(tapes, finishedLoops_);
  if (changed) {
    finishedLoops_.assign(tapes.begin(), tapes.end());
  }
  return changed;
}

void PlayScreen::offerLoops() {
  if (request_.onLoops && !session_.encore() && !session_.watching()) {
    request_.onLoops(attempt(session_.timeline().tapes()));
  }
}

Attempt PlayScreen::attempt(std::span<const Tape> tapes) const {
  const Timeline& timeline = session_.timeline();
  return {timeline.level().blueprint(), {tapes.begin(), tapes.end()}, timeline.tick()};
}

}  // namespace yesterself
