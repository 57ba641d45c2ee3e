#include "search/solver/archive.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace yesterself::solving {
namespace {

std::size_t shelfOf(const Sighting& sighting) {
  return (indexOf(sighting.stage) * 2 + static_cast<std::size_t>(sighting.odd)) * kGrainCount +
         indexOf(sighting.sight.grain);
}

/// A shelf's share of the search.
double shareOf(std::size_t shelf) {
  constexpr std::array<double, kGrainCount> kByGrain{8, 5, 4, 2, 1};
  constexpr std::array<double, kStageCount> kByStage{1, 1, 0.6};
  constexpr double kOdd = 0.4;
  return kByGrain[shelf % kGrainCount] * kByStage[shelf / kGrainCount / 2] *
         (shelf / kGrainCount % 2 == 0 ? 1 : kOdd);
}

}  // namespace

std::size_t Moment::bytes() const {
  std::size_t total = weave.bytes();
  for (const Errand& errand : errands) {
    total += errand.bytes();
  }
  return total;
}

Archive::Archive() : slots_(1024) {}

std::size_t Archive::slotOf(std::uint64_t key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = static_cast<std::size_t>(key >> 32U) & mask;
  while (slots_[slot].seen != 0 && slots_[slot].key != key) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

Archive::Slot& Archive::claim(std::uint64_t key) {
  if (slotsUsed_ * 2 > slots_.size()) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
      if (slot.seen != 0) {
        slots_[slotOf(slot.key)] = slot;
      }
    }
  }
  Slot& slot = slots_[slotOf(key)];
  slotsUsed_ += static_cast<std::size_t>(slot.seen == 0);
  slot.key = key;
  ++slot.seen;
  return slot;
}

bool Archive::wants(std::uint64_t key, Ticks wear) const {
  constexpr Ticks kWorthACopy{20};
  const Slot& slot = slots_[slotOf(key)];
  return slot.entry == 0 || wear + kWorthACopy < entries_[slot.entry - 1].wear;
}

void Archive::count(std::uint64_t key) { claim(key); }

bool Archive::add(Sighting sighting) {
  const bool wanted = sighting.moment && wants(sighting.sight.key, sighting.wear);
  Slot& slot = claim(sighting.sight.key);
  if (!wanted) {
    return false;
  }
  const bool isNew = slot.entry == 0;
  if (isNew) {
    Shelf& shelf = shelves_[shelfOf(sighting)];
    shelf.emplace_back(0, static_cast<std::uint32_t>(entries_.size()));
    std::ranges::push_heap(shelf, std::greater{});
    entries_.push_back({.key = sighting.sight.key});
    slot.entry = static_cast<std::uint32_t>(entries_.size());
  }
  Entry& entry = entries_[slot.entry - 1];
  momentBytes_ -= entry.bytes;
  entry.bytes = static_cast<std::uint32_t>(sighting.bytes);
  momentBytes_ += entry.bytes;
  entry.lead = {std::move(sighting.moment), sighting.sight.self};
  entry.wear = sighting.wear;
  entry.promise = std::sqrt(sighting.sight.worth) / (1 + 3 * sighting.wayLeft);
  return isNew;
}

double Archive::stalenessOf(const Entry& entry) const {
  return (entry.tries + 1.0) * std::sqrt(timesSeen(entry.key)) / entry.promise;
}

Archive::Lead Archive::draw(Dice& dice) {
  // A shelf loses its share as even the freshest thing on it grows stale.
  constexpr double kStillFresh = 20;
  Raffle<std::size_t> raffle{dice};
  for (std::size_t index = 0; index < shelves_.size(); ++index) {
    if (const Shelf& shelf = shelves_[index]; !shelf.empty()) {
      raffle.offer(index, shareOf(index) / std::sqrt(kStillFresh + shelf.front().first));
    }
  }
  return drawFrom(shelves_[*raffle.winner()]);
}

Archive::Lead Archive::drawFrom(Shelf& shelf) {
  // A moment that leads nowhere may be a dead end, so in time it gives way to a worse one.
  constexpr Ticks kWearOfATry{20};
  for (;;) {
    std::ranges::pop_heap(shelf, std::greater{});
    auto& [staleness, index] = shelf.back();
    Entry& entry = entries_[index];
    const bool upToDate = stalenessOf(entry) <= staleness * 1.1;
    if (upToDate) {
      ++entry.tries;
      entry.wear += kWearOfATry;
    }
    staleness = stalenessOf(entry);
    std::ranges::push_heap(shelf, std::greater{});
    if (upToDate) {
      return entry.lead;
    }
  }
}

std::size_t Archive::bytes() const {
  return momentBytes_ + slots_.size() * sizeof(Slot) + entries_.size() * sizeof(Entry) * 2;
}

}  // namespace yesterself::solving
