#include "search/solver/expedition.hpp"

#include <algorithm>
#include <utility>

#include "search/solver/odds.hpp"

namespace yesterself::solving {
namespace {

constexpr std::size_t kMostPremises = 96;

}  // namespace

Archive::Lead startOf(std::shared_ptr<const Premise> premise, std::vector<Strand> strands,
                      bool scripted) {
  const std::size_t loops = premise->starts.size();
  Moment moment{{std::move(premise), std::move(strands)}, std::vector<Errand>(loops)};
  return {std::make_shared<const Moment>(std::move(moment)), loops - 1, scripted};
}

bool Expedition::lacks(const Premise& premise) const {
  // There is no end to exact ones, so they come and go, and only one of a sort is kept.
  const auto same = [&](const Opening& opening) {
    return premise.exact ? opening.premise->gist == premise.gist
                         : opening.premise->id == premise.id;
  };
  const auto spent = [](const Opening& opening) {
    return opening.premise->exact && opening.tries > 1;
  };
  return std::ranges::none_of(openings_, same) &&
         (openings_.size() < kMostPremises || std::ranges::any_of(openings_, spent));
}

void Expedition::welcome(std::shared_ptr<const Premise> premise, std::vector<Strand> strands,
                         Dice& dice) {
  if (lacks(*premise)) {
    if (openings_.size() == kMostPremises) {
      const auto wear = [](const Opening& one) { return one.premise->exact ? one.tries : 0; };
      openings_.erase(std::ranges::max_element(openings_, {}, wear));
    }
    openings_.push_back({std::move(premise), std::move(strands)});
    timesRunDry_ = 0;
    return;
  }
  const auto same = [&](const Opening& opening) { return opening.premise->id == premise->id; };
  const auto known = std::ranges::find_if(openings_, same);
  if (known == openings_.end() || premise->exact) {
    return;
  }
  // Keys that have been seen to the end are surer than those that have only begun.
  const auto gain = std::ranges::count_if(strands, &Strand::endsInWarp) -
                    std::ranges::count_if(known->strands, &Strand::endsInWarp);
  if (gain > 0 || dice.below(gain == 0 ? 5 : 50) == 0) {
    known->strands = std::move(strands);
  }
}

Archive::Lead Expedition::draw(Dice& dice) {
  const int odds = openings_.back().premise->exact ? kOdds.tryAnExactPremise : kOdds.tryAPremise;
  const bool opens = archive_.size() == 0 || dice.percent(openings_.size() > 1 ? odds : 0);
  return opens ? open(dice) : archive_.draw(dice);
}

/// The start of a premise, with the elders set to do some or all of what once led to it.
Archive::Lead Expedition::open(Dice& dice) {
  Opening& opening = *std::ranges::min_element(openings_, {}, &Opening::tries);
  // Premises that differ only in where a load lies share their turns.
  opening.tries += static_cast<int>(std::ranges::count_if(openings_, [&](const Opening& other) {
    return other.premise->gist == opening.premise->gist;
  }));
  if (opening.premise->exact) {
    return startOf(opening.premise, opening.strands, false);
  }
  std::vector<Strand> strands =
      dice.percent(kOdds.ignoreScripts) ? std::vector<Strand>{} : opening.strands;
  const Ticks delay =
      dice.percent(kOdds.delayScripts) ? dice.between(1_ticks, 30_seconds) : 0_ticks;
  const bool cut = dice.percent(kOdds.cutScripts);
  for (Strand& strand : strands) {
    if (cut) {
      // Just short of its warp, or anywhere.
      strand.cut(dice.below(2) == 0 ? strand.length() - 1_ticks
                                    : dice.between(0_ticks, strand.length()));
    }
    if (delay > 0_ticks) {
      strand.delay(delay);
    }
  }
  return startOf(opening.premise, std::move(strands), dice.percent(kOdds.waitOutScripts));
}

int Expedition::learn(Findings& findings, const Expedition* fewer) {
  effort_ += findings.effort;
  for (const std::uint64_t aim : findings.aims) {
    archive_.count(aim);
  }
  int fresh = 0;
  for (Sighting& sighting : findings.sightings) {
    const bool news = sighting.moment && sighting.sight.grain == Grain::first &&
                      (fewer == nullptr || fewer->archive_.timesSeen(sighting.sight.key) == 0);
    if (archive_.add(std::move(sighting))) {
      ++fresh;
      effortAtLastSight_ = effort_;
      effortAtNews_ = news ? effort_ : effortAtNews_;
    }
  }
  return fresh;
}

bool Expedition::hasRunDry() const {
  constexpr std::int64_t kEffortPerSight = 2000;
  return effort_ - effortAtLastSight_ >
         kEffortPerSight * static_cast<std::int64_t>(archive_.size());
}

bool Expedition::isSpent() const {
  const std::int64_t age = effort_ - effortAtStart_;
  return hasRunDry() || (age > lifetime_ && effortSinceNews() * 8 > age);
}

bool Expedition::exhausted() const { return timesRunDry_ >= 3; }

void Expedition::startAfresh() {
  if (hasRunDry()) {
    ++timesRunDry_;
  } else {
    lifetime_ += lifetime_ / 2;
  }
  archive_ = {};
  effortAtStart_ = effortAtLastSight_ = effort_;
}

}  // namespace yesterself::solving
