#pragma once

namespace yesterself::solving {

/// How often the solver does one thing and not another, in percent. None is critical, and none is
/// 0 or 100, so that nothing is ruled out. `solver_bench` shows what a change does.
struct Odds {
  // Where an outing starts, if not in its own archive.
  int buildOnFewerLoops = 6;
  int tryAPremise = 5;
  int tryAnExactPremise = 30;
  // With a premise, how the elders begin.
  int ignoreScripts = 25;
  int delayScripts = 50;
  int cutScripts = 50;
  int waitOutScripts = 25;

  // What an outing does.
  int dropErrand = 30;  ///< Of one that was under way in the moment.
  int makeForHome = 30;
  int changeSelf = 50;
  int lookForAChance = 50;
  int askEachSelf = 70;
  int followUpAChance = 50;
  int pileUp = 4;
  int pileUpUnderALip = 20;
  int heave = 20;
  int sendTwo = 20;

  // Which loop a self steers by: its own, or the last.
  int ownLoop = 60;
  int ownLoopOnceStrayed = 35;
  int ownLoopWhenRidden = 15;

  // What a self thinks of first.
  int takeCover = 60;
  int fetchCore = 60;
  int carryCoreHome = 60;
  int followCoreHome = 80;
  int explore = 60;
  int fetchLoad = 25;
  int deliverLoad = 50;
  int treadLightly = 15;
  int lightFuse = 70;

  // Whether a self that has gone home warps.
  int warpWithCoreHome = 60;
  int warpToBequeath = 50;
  int warpEarly = 5;
  int warpToRepeat = 80;

  // Under the rules of time.
  int lingerBeforeTurningBack = 50;  ///< So that its reverse waits there too.
  int endALapEarly = 20;
  int strideWhenSustained = 80;
  int turnTheHourglass = 60;
};

inline constexpr Odds kOdds;

}  // namespace yesterself::solving
