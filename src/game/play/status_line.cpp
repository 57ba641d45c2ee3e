#include "game/play/status_line.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "files/sentences.hpp"
#include "game/play/wording.hpp"
#include "view/camera.hpp"
#include "view/palette.hpp"

namespace yesterself {
namespace {

constexpr Ticks kIdleBeforeHint = 2_seconds;
constexpr Ticks kIdleAfterHint = 8_seconds;

/// In the order of `Remark::Kind`.
constexpr auto kRemarkPhrases = std::to_array<std::string_view>({
    "play.remark.act_first",
    "play.remark.no_way_home",
    "play.remark.no_beacon",
    "play.remark.restarted",
    "play.remark.undone",
    "play.remark.redone",
    "play.remark.nothing_to_undo",
    "play.remark.nothing_to_redo",
    "play.remark.lengthened",
    "play.remark.nobody_idle",
    "play.remark.no_slack",
    "play.remark.deleted",
    "play.remark.unreachable",
    "play.remark.reloaded",
    "play.remark.moving",
    "play.doom.heading",
});
static_assert(kRemarkPhrases.size() == indexOf(Remark::Kind::doomedWarp) + 1);

/// In the order of `DeskButton`.
constexpr std::array<std::string_view, kDeskButtons.size()> kButtonTips{
    "play.tip.retake",   "play.tip.shorter", "play.tip.longer", "play.tip.delete",
    "play.tip.rehearse", "play.tip.undo",    "play.tip.redo",   "play.tip.close"};

StatusLine remarkLine(const Phrasebook& text, const Remark& remark) {
  std::string_view phrase = kRemarkPhrases[indexOf(remark.kind)];
  if (remark.kind == Remark::Kind::stretched && remark.amount <= 0_ticks) {
    phrase = remark.amount < 0_ticks ? "play.remark.shortened" : "play.remark.as_it_was";
  }
  return {text(phrase, {{"time", secondsText(text, abs(remark.amount))}}), kUiAccent};
}

StatusLine waitingLine(const Phrasebook& text, const Timeline& timeline) {
  const int loop = numberOf(timeline.loop());
  if (timeline.phase() != LoopPhase::playing) {
    return {text("play.status.home"), kUiText};
  }
  if (timeline.retaking()) {
    return {text("play.status.retake", {{"loop", loop}}), kTimeGlow};
  }
  if (timeline.hasOldFuture()) {
    return {text("play.status.rewound"), kUiText};
  }
  if (timeline.tick() > 0_ticks) {
    return {text("play.status.held"), kUiText};
  }
  return {text(loop == 1 ? "play.status.first_loop" : "play.status.new_loop", {{"loop", loop}}),
          kUiText};
}

StatusLine runningLine(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  if (const auto barrier = timeline.rehearsing()) {
    return {
        text("play.status.rehearsing", {{"thing", thingText(text, timeline.level(), *barrier)}}),
        kUiAccent};
  }
  const Ticks idle = timeline.world().live().clock - timeline.tapesSoFar().back().length();
  const bool dawdling = idle > kIdleBeforeHint && idle < kIdleAfterHint;
  return {dawdling && session.shuttle().rate() <= 1 ? text("play.status.idle") : "", kUiMuted};
}

StatusLine watchingLine(const Phrasebook& text, const PlaySession& session) {
  if (session.timeline().phase() == LoopPhase::won) {
    return {text("play.status.watched"), kTimeGlow};
  }
  if (!session.tour().empty() && session.timeline().tick() == 0_ticks) {
    return {};
  }
  if (!session.tour().empty() && !session.waiting() && isLull(session.timeline())) {
    return {text("play.status.lull"), kUiMuted};
  }
  return {text(session.waiting() ? "play.status.watch_paused" : "play.status.watching"), kUiText};
}

StatusLine encoreLine(const Phrasebook& text, const Encore& encore, LoopId loop) {
  const char* const again = loop == LoopId{} ? "play.status.encore_alone" : "play.status.encore";
  return {encore.done() ? "" : text(encore.replaying() ? again : "play.status.won"), kTimeGlow};
}

/// The paradox to come, as long as it is not simply the live self's own fate.
std::optional<StatusLine> warningLine(const Phrasebook& text, const Timeline& timeline) {
  const auto ahead = timeline.paradoxAhead();
  if (!ahead || ahead->self == timeline.loop() || timeline.phase() != LoopPhase::playing) {
    return std::nullopt;
  }
  // In the order of `FailureKind`.
  constexpr std::array kPhrases{"play.ahead.died", "play.ahead.stranded", "play.ahead.empty_handed",
                                "play.ahead.noticed"};
  std::string_view phrase = kPhrases[indexOf(ahead->kind)];
  if (ahead->cause == FailureCause::barred || ahead->cause == FailureCause::nothingToTake) {
    phrase =
        ahead->cause == FailureCause::barred ? "play.ahead.barred" : "play.ahead.nothing_to_take";
  }
  return StatusLine{
      text(phrase, {{"self", numberOf(ahead->self)}, {"time", clockText(ahead->tick)}}),
      kParadoxGlow};
}

}  // namespace

std::string captionFor(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  std::string_view state = session.watching() ? "play.caption.watching" : "play.caption.playing";
  if (session.desk()) {
    state = "play.caption.timeline";
  } else if (session.encore() || timeline.phase() == LoopPhase::won) {
    state = "play.caption.won";
  } else if (timeline.phase() == LoopPhase::failed) {
    state = timeline.world().failure->kind == FailureKind::dead ? "play.dead" : "play.paradox";
  } else if (timeline.phase() == LoopPhase::outOfLoops) {
    state = "play.out_of_loops";
  } else if (session.waiting()) {
    state = "play.caption.waiting";
  }
  const std::string name = text.authored(timeline.level().blueprint().name);
  return text("play.caption.whole", {{"name", name.empty() ? text("play.caption.untitled") : name},
                                     {"loop", numberOf(timeline.loop())},
                                     {"seconds", timeline.tick() / 1_seconds},
                                     {"state", text(state)}});
}

StatusLine statusFor(const Phrasebook& text, const PlaySession& session) {
  const Timeline& timeline = session.timeline();
  const auto warning = warningLine(text, timeline);
  if (session.desk()) {
    return warning.value_or(StatusLine{});
  }
  if (session.unwinding()) {
    return {text("play.status.unwinding"), kTimeGlow};
  }
  // While a card says what to do, this line gives no advice of its own.
  const std::optional<Remark>& remark = session.remark();
  if (remark && remark->doom) {
    return {};
  }
  if (remark && remark->kind == Remark::Kind::noWayHome && session.advice()) {
    return {text("play.remark.shut_in"), kUiAccent};
  }
  if (remark) {
    return remarkLine(text, *remark);
  }
  if (const Encore* encore = session.encore()) {
    return encoreLine(text, *encore, timeline.loop());
  }
  if (session.homing()) {
    return {text(session.homing()->searching() ? "play.status.seeking_home" : "play.status.homing"),
            kTimeGlow};
  }
  if (timeline.phase() == LoopPhase::rerunning) {
    return {text("play.status.rerunning"), kUiMuted};
  }
  if (session.watching()) {
    return watchingLine(text, session);
  }
  if (session.shuttle().rewinding()) {
    const bool border = timeline.tick() == 0_ticks && timeline.loop() != LoopId{};
    return {border ? text("play.status.loop_start") : "", kTimeGlow};
  }
  if (session.advice()) {
    return warning.value_or(StatusLine{});
  }
  if (warning) {
    // What lies ahead is then only what was rewound, and the player needs to hear how to go on.
    const bool rewound = session.waiting() && timeline.hasOldFuture();
    return rewound ? StatusLine{text("play.status.rewound_paradox"), kParadoxGlow} : *warning;
  }
  if (over(timeline.world())) {
    return {};
  }
  if (session.waiting() && session.tutor().justMetPastSelf() && timeline.loop() != LoopId{}) {
    return {text("play.status.past_self"), kTimeGlow};
  }
  if (session.waiting()) {
    return waitingLine(text, timeline);
  }
  return runningLine(text, session);
}

StatusLine deskTipFor(const Phrasebook& text, const PlaySession& session, Device device) {
  const Desk& desk = *session.desk();
  const Timeline& timeline = session.timeline();
  if (const std::optional<LoopId> broken = desk.brokenLoop()) {
    return {text("play.tip.broke", {{"loop", numberOf(*broken)}}), kParadoxGlow};
  }
  if (session.remark()) {
    return remarkLine(text, *session.remark());
  }
  if (desk.explained() == DeskButton::rehearse && timeline.rehearsing()) {
    return {text("play.tip.rehearsing",
                 {{"thing", thingText(text, timeline.level(), *timeline.rehearsing())}}),
            kUiAccent};
  }
  if (desk.explained()) {
    return {text(kButtonTips[indexOf(*desk.explained())], {{"loop", numberOf(desk.chosenLoop())}}),
            kUiText};
  }
  if (const auto& advice = desk.advice()) {
    return {text("play.tip.advice", {{"self", numberOf(advice->holder)},
                                     {"plate", thingText(text, timeline.level(), advice->plate)}}),
            kUiAccent};
  }
  return {text(device == Device::pad ? "play.tip.pad" : "play.tip.keyboard"), kUiMuted};
}

}  // namespace yesterself
