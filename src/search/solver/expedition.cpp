#include "search/solver/expedition.hpp"

#include <algorithm>
#include <utility>

namespace yesterself::solving {
namespace {

constexpr std::size_t kMostPremises = 96;

}  // namespace

Expedition::Expedition() : lifetime_(10'000'000) {}

bool Expedition::lacks(const Premise& premise) const {
  const auto same = [&](const Opening& opening) { return opening.premise->id == premise.id; };
  return openings_.size() < kMostPremises && std::ranges::none_of(openings_, same);
}

void Expedition::welcome(std::shared_ptr<const Premise> premise, std::vector<Strand> strands,
                         Dice& dice) {
  if (lacks(*premise)) {
    openings_.push_back({std::move(premise), std::move(strands)});
    timesRunDry_ = 0;
    return;
  }
  for (Opening& opening : openings_) {
    if (opening.premise->id == premise->id && !strands.empty() && dice.percent(20)) {
      opening.strands = strands;
    }
  }
}

Archive::Lead Expedition::draw(Dice& dice) {
  const bool opens = archive_.size() == 0 || dice.percent(openings_.size() > 1 ? 5 : 0);
  return opens ? open(dice) : archive_.draw(dice);
}

/// The start of a premise, with the elders set to do some or all of what once led to it.
Archive::Lead Expedition::open(Dice& dice) {
  Opening& opening = *std::ranges::min_element(openings_, {}, &Opening::tries);
  ++opening.tries;
  std::vector<Strand> strands = dice.percent(25) ? std::vector<Strand>{} : opening.strands;
  const Ticks delay = dice.percent(50) ? 0_ticks : dice.between(1_ticks, 30_seconds);
  const bool whole = dice.percent(50);
  for (Strand& strand : strands) {
    if (!whole) {
      strand.cut(dice.percent(50) ? strand.length() - 1_ticks
                                  : dice.between(0_ticks, strand.length()));
    }
    if (delay > 0_ticks) {
      strand.delay(delay);
    }
  }
  const std::size_t loops = opening.premise->starts.size();
  Moment moment{{opening.premise, std::move(strands)}, std::vector<Errand>(loops)};
  return {std::make_shared<const Moment>(std::move(moment)), loops - 1};
}

int Expedition::learn(Findings& findings) {
  effort_ += findings.effort;
  for (const std::uint64_t aim : findings.aims) {
    archive_.count(aim);
  }
  int fresh = 0;
  for (Sighting& sighting : findings.sightings) {
    const bool coarse = sighting.sight.grain == Grain::single;
    if (archive_.add(std::move(sighting))) {
      ++fresh;
      effortAtLastSight_ = effort_;
      effortAtNews_ = coarse ? effort_ : effortAtNews_;
    }
  }
  return fresh;
}

bool Expedition::hasRunDry() const {
  constexpr std::int64_t kEffortPerSight = 2000;
  return effort_ - effortAtLastSight_ >
         kEffortPerSight * static_cast<std::int64_t>(archive_.size());
}

bool Expedition::isSpent() const { return hasRunDry() || effort_ - effortAtStart_ > lifetime_; }

bool Expedition::exhausted() const { return timesRunDry_ >= 3; }

void Expedition::startAfresh() {
  if (hasRunDry()) {
    ++timesRunDry_;
  } else {
    lifetime_ = lifetime_ * 150 / 100;
  }
  archive_ = {};
  effortAtStart_ = effortAtLastSight_ = effort_;
  ++freshStarts_;
}

}  // namespace yesterself::solving
