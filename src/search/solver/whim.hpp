#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "search/solver/archive.hpp"
#include "search/solver/dice.hpp"
#include "search/solver/scout.hpp"

namespace yesterself::solving {

/// Thinks of an errand for one self: by chance, but drawn to the core, to where it has never been,
/// and to what it has seldom tried.
class Whim {
 public:
  /// What it works with. `aims` gets the keys of what it sets out to do, for the archive to count.
  struct Means {
    const Ground& ground;
    const Archive& archive;
    Scout& scout;
    Dice& dice;
    std::vector<std::uint64_t>& aims;
  };

  Whim(const Means& means, const Weave& weave, std::size_t self);

  Errand errand();
  /// Out of a blast, to the core, or somewhere new. It is done already if there is none of those.
  Errand discovery();
  /// On to an elder's head. It is done already if none is in reach.
  Errand climbingOn();
  /// To the pod. It is done already if the self is there in every loop, or sees no way.
  Errand homecoming();
  /// To the pod, and the warp that makes its keys repeat.
  Errand endOfLap();

 private:
  using Legs = std::vector<Leg>;
  using Idea = Legs (Whim::*)();
  /// A place of the scout's, and a way to face there.
  struct Target {
    std::size_t place = 0;
    int way = 0;
    std::uint64_t key = 0;
  };

  Legs choose();
  Legs firstOf(std::initializer_list<std::pair<Idea, int>> ideas);
  Legs anything();
  bool mustEndLap() const;
  void look();
  void offer(Raffle<Target>& raffle, Target target, double worth) const;
  Legs goTo(const Raffle<Target>& raffle, KeySet deed = {});
  Legs within(Point centre, bool beside, KeySet deed);

  // Each is empty if it cannot be done.
  Legs fetchCore();
  Legs explore();
  Legs goToPod();
  Legs goHome();
  Legs turnBack();
  Legs takeCover();
  Legs takeAStand();
  Legs mount();
  Legs useASwitch();
  Legs pickUp();
  Legs putDown();
  Legs toss();
  Legs click();
  Legs hop();
  Legs lunge();
  Legs push();
  Legs wait();
  Legs steer();

  const Level& level_;
  const Ground& ground_;
  const Archive& archive_;
  Scout& scout_;
  Dice& dice_;
  std::vector<std::uint64_t>& aims_;
  const Weave& weave_;
  Impression impression_;
  std::size_t index_;
  SelfId id_;
  std::size_t guide_;
  const World& world_;
  const Self& self_;
  bool looked_ = false;
  bool untriedOnly_ = false;  ///< It passes over all but what is plainly meant, and new.
};

}  // namespace yesterself::solving
