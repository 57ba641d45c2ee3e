#include "sim/unaided.hpp"

#include <algorithm>
#include <vector>

#include "sim/motion.hpp"

namespace yesterself {
namespace {

bool isRestless(const Step& step, ThingId id) {
  return step.level.visit(id, [&]<class K>(const K& thing) {
    if constexpr (Restless<K>) {
      return thing.restless(step.level, step.world, id);
    } else {
      return false;
    }
  });
}

bool namesAny(const Condition& when, const SignalSet& signals) {
  return std::ranges::any_of(when,
                             [&](const Term& term) { return signals[indexOf(term.signal.id)]; });
}

/// The signals of the sources that pass a test.
SignalSet signalsOf(const Level& level, auto test) {
  SignalSet signals;
  for (const ThingId id : level.ids()) {
    if (const Signal* signal = signalOf(level.thing(id).kind); signal != nullptr && test(id)) {
      signals[indexOf(signal->id)] = true;
    }
  }
  return signals;
}

bool anyBody(const World& world, auto loadTest, auto crawlerTest) {
  return std::ranges::any_of(world.loads,
                             [&](const Load& load) {
                               return load.place == Load::Place::loose && loadTest(load);
                             }) ||
         std::ranges::any_of(world.crawlers, [&](const CrawlerState& crawler) {
           return !crawler.defeated && crawlerTest(crawler.body);
         });
}

bool anyBodyIsAwake(const World& world) {
  const auto free = [](const Body& body) { return body.pace != Pace::frozen; };
  return anyBody(
      world, [&](const Load& load) { return free(load.body) && (!load.asleep || load.lit); }, free);
}

/// Whether a body is on its way somewhere, or within reach of a thing that may disturb it.
bool anyBodyMayMove(Step& step, const SignalSet& fickle) {
  std::vector<ThingId> stirring;
  for (const ThingId id : step.level.ids()) {
    const Condition* when = conditionOf(step.level.thing(id).kind);
    const bool switching =
        when != nullptr && (step.world.thing(id).since == step.tick || namesAny(*when, fickle));
    if (step.level.formOf(id) != Form::fitting && (switching || isRestless(step, id))) {
      stirring.push_back(id);
    }
  }
  const auto disturbed = [&](const Body& body) {
    return std::ranges::any_of(stirring, [&](ThingId id) {
      return (body.pace != Pace::frozen || step.level.formOf(id) == Form::zone) &&
             overlap(grown(boxOf(body), 1_sub), step.level.reach(id));
    });
  };
  step.platforms.rebuild(step.world);
  step.loads.rebuild(step.world);
  const auto underWay = [&](const Load& load) {
    Body body = load.body;
    return load.lit || body.velocity != Point{} || body.moved != Point{} ||
           !Motion{step, body, Motion::Of::load}.footingNow();
  };
  return anyBody(
      step.world,
      [&](const Load& load) {
        return (load.body.pace != Pace::frozen && underWay(load)) || disturbed(load.body);
      },
      [&](const Body& crawler) { return crawler.pace != Pace::frozen || disturbed(crawler); });
}

}  // namespace

bool mayChangeUnaided(Step& step, const Condition& when) {
  const Level& level = step.level;
  const SignalSet fickle = signalsOf(level, [&](ThingId id) { return isRestless(step, id); });
  const SignalSet weighed =
      signalsOf(level, [&](ThingId id) { return level.formOf(id) == Form::pad; });
  return namesAny(when, fickle) ||
         (namesAny(when, weighed) && (sleepIsUnseen(level.rules()) ? anyBodyMayMove(step, fickle)
                                                                   : anyBodyIsAwake(step.world)));
}

}  // namespace yesterself
