#include "game/play/guidance/notices.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "files/sentences.hpp"
#include "game/play/guidance/hint_marks.hpp"
#include "game/play/wording.hpp"
#include "view/camera.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr std::size_t kMostErrorsShown = 5;
constexpr Ticks kSignLingers = 3_seconds;
constexpr float kLateSignReach = 5;  // In tiles.

std::string adviceText(const Phrasebook& text, const Level& level, const Advice& advice) {
  return text("play.advice.why",
              {{"self", numberOf(advice.holder)}, {"plate", thingText(text, level, advice.plate)}});
}

Notice failureNotice(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  const Failure& failure = *timeline.world().failure;
  const bool dead = failure.kind == FailureKind::dead;
  Notice notice{.heading = text(dead ? "play.dead" : "play.paradox"),
                .body = explanationText(text, timeline.level(), *timeline.explanation()),
                .colour = dead ? kDeadly : kParadoxGlow,
                .near = timeline.world().self(failure.self).body.feet};
  if (session.advice()) {
    notice.body += " " + adviceText(text, timeline.level(), *session.advice());
  }
  if (!session.desk() && !session.watching()) {
    const char* plain =
        timeline.explanation()->ownFault ? "play.keys.failed_earlier" : "play.keys.failed";
    notice.keys = text(session.advice() ? "play.keys.failed_advised" : plain,
                       {{"loop", numberOf(failure.self)}});
  }
  return notice;
}

Notice doomNotice(const Phrasebook& text, const Timeline& timeline, const Failure& doom) {
  if (doom.cause == FailureCause::lapTooLong) {
    const Ticks longest = timeline.level().get<Metronome>(*doom.thing).longestLap;
    return {text("play.doom.late_heading"),
            text("play.doom.late", {{"time", secondsText(text, longest)}}),
            text("play.keys.doom_late"), kParadoxGlow};
  }
  // In the order of `FailureKind`.
  constexpr std::array kPhrases{"play.doom.died", "play.doom.stranded", "play.doom.empty_handed"};
  return {text("play.doom.heading"),
          text(kPhrases[indexOf(doom.kind)], {{"time", clockText(doom.tick)}}),
          text(timeline.rehearsing() ? "play.keys.doom_rehearsed" : "play.keys.doom"),
          kParadoxGlow};
}

/// A thing of even size has no middle tile, so a mark beside its middle means the middle.
Point ringCentre(const Level& level, Tile mark) {
  const Box tile = boxAround(centreOf(mark), kTile / 2);
  for (const ThingId id : level.ids()) {
    const Point middle = centreOf(level.area(id));
    if (covers(level.area(id), centreOf(mark)) && covers(grown(tile, 1_sub), middle)) {
      return middle;
    }
  }
  return centreOf(mark);
}

Notice hintNotice(const Timeline& timeline, std::string_view hint) {
  MarkedHint marked = readHintMarks(hint);
  Notice notice{.body = std::move(marked.words), .colour = kUiGood};
  for (const Tile tile : marked.tiles) {
    if (timeline.level().map().contains(tile)) {
      notice.marked.push_back(ringCentre(timeline.level(), tile));
      notice.near = notice.marked.front();
    }
  }
  return notice;
}

std::optional<Notice> tourNotice(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  const std::size_t loop = indexOf(timeline.loop());
  if (loop >= session.tour().size() || over(timeline.world())) {
    return std::nullopt;
  }
  const bool starting = session.waiting() && timeline.tick() == 0_ticks;
  return Notice{text("play.tour.heading",
                     {{"loop", numberOf(timeline.loop())}, {"count", std::ssize(session.tour())}}),
                roleText(text, timeline.level(), session.tour()[loop]),
                starting ? text("play.keys.tour") : "", kTimeGlow};
}

/// The one that the live self is at, or else has just passed: a runner has no time to read it.
std::optional<ThingId> signToShow(const Timeline& timeline) {
  const Level& level = timeline.level();
  if (const auto sign = signInView(level, timeline.world()); sign || level.all<Sign>().empty()) {
    return sign;
  }
  const Ticks now = timeline.tick();
  const std::vector<Lane> lanes = timeline.lanes(std::max(now - kSignLingers, 0_ticks), now);
  const std::vector<TrailPoint>& way = lanes[indexOf(timeline.loop())].plot;
  World earlier = timeline.world();
  for (auto point = way.rbegin(); point != way.rend(); ++point) {
    earlier.self(timeline.loop()).body.feet = point->feet;
    const auto sign = signInView(level, earlier);
    if (sign && point->tick <= now && point->tick >= now - kSignLingers) {
      return sign;
    }
  }
  return std::nullopt;
}

std::optional<Notice> signNotice(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  const Level& level = timeline.level();
  const auto isLate = [&](ThingId id) { return level.get<Sign>(id).afterFailure; };
  std::optional<ThingId> sign = signToShow(timeline);
  // A late sign comes up where the player has seen nothing before, so it calls from further off.
  for (const ThingId id : level.all<Sign>()) {
    const Vec2 away = inTiles(centreOf(level.area(id)) - centreOf(timeline.world().live().body));
    if (!sign && isLate(id) && lengthOf(away) < kLateSignReach) {
      sign = id;
    }
  }
  if (!sign || (isLate(*sign) && !session.tutor().struggling())) {
    return std::nullopt;
  }
  return Notice{.body = text.authored(level.get<Sign>(*sign).text),
                .colour = isLate(*sign) ? kUiAccent : kUiLine,
                .near = centreOf(level.area(*sign)),
                .pointed = true};
}

}  // namespace

std::optional<Notice> noticeFor(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  const Level& level = timeline.level();
  const std::string& hint = session.tutor().hint();
  const bool failed = timeline.phase() == LoopPhase::failed;
  // One that was just asked for goes before a failure; one that lingers does not.
  if (!hint.empty() && !session.encore() && (!failed || session.waiting())) {
    return hintNotice(timeline, text.authored(hint));
  }
  if (failed && timeline.explanation() != nullptr) {
    return failureNotice(text, session);
  }
  if (session.desk() || session.encore() || session.unwinding() || session.shuttle().rewinding()) {
    return std::nullopt;
  }
  if (session.watching()) {
    return tourNotice(text, session);
  }
  if (session.remark() && session.remark()->doom) {
    return doomNotice(text, timeline, *session.remark()->doom);
  }
  if (timeline.phase() == LoopPhase::outOfLoops) {
    return Notice{text("play.out_of_loops"),
                  text("play.out_of_loops_why", {{"most", level.blueprint().maxLoops}}),
                  text("play.keys.out_of_loops"), kUiWarning};
  }
  if (const auto& advice = session.advice()) {
    return Notice{.body = adviceText(text, level, *advice),
                  .keys = text("play.keys.advice"),
                  .colour = kUiAccent,
                  .near = centreOf(level.area(advice->door))};
  }
  return timeline.phase() == LoopPhase::playing ? signNotice(text, session) : std::nullopt;
}

Notice noticeOfErrors(const Phrasebook& text, const Problems& errors) {
  const std::size_t shown = std::min(errors.size(), kMostErrorsShown);
  std::string body = describe(std::span{errors}.first(shown));
  body.pop_back();
  const auto more = static_cast<int>(errors.size() - shown);
  return {text("play.file.heading"), body,
          text(more > 0 ? "play.file.more" : "play.file.last_good", {{"count", more}}), kUiWarning};
}

}  // namespace yesterself
