#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/solver/ground.hpp"
#include "search/solver/weave.hpp"

namespace yesterself::solving {

/// How much a sight takes in. Coarse ones are few, and a new one is usually progress; fine ones
/// are many, and are for what coarse ones miss.
enum class Grain : std::uint8_t {
  first,   ///< Where any self is, or one thing, or how the switches are.
  single,  ///< Where one self is.
  pair,    ///< Roughly where one self is, with the switches or the loads.
  scene,   ///< The same, with both.
  whole,
};
inline constexpr std::size_t kGrainCount = 5;

enum class Stage : std::uint8_t { seeking, returning, delivered };
inline constexpr std::size_t kStageCount = 3;

/// Something that is true of a weave. The search keeps a weave for each sight that it has seen.
struct Sight {
  std::uint64_t key = 0;
  Grain grain = Grain::single;
  std::uint8_t worth = 1;  ///< As a plot's.
  std::uint8_t self = 0;   ///< Whom it concerns most.
};

/// A weave as the search tells one from another.
class Impression {
 public:
  /// Both must outlive it, and not change.
  Impression(const Ground& ground, const Weave& weave);

  Stage stage() const { return stage_; }
  /// Whether it has done what few wins need: a self has strayed, or has gone home early.
  bool odd() const { return odd_; }
  /// The same for two weaves that have the same sights.
  std::uint64_t digest() const;
  /// Of weaves with the same sight, the one with less is likelier to lead to a win.
  Ticks wear() const;
  /// From 0 to 1: how much is left of the way to the core, or once that is taken, to the pod.
  double wayLeft() const;

  /// The fine grains are added only `atRest`, so that there is not one for every step of a walk.
  void addSights(std::vector<Sight>& sights, bool atRest) const;
  /// The key of the sight of `self` standing in `tile`, with all else as it is.
  std::uint64_t keyOfPlace(std::size_t self, Tile tile, Grain grain) const;

 private:
  void hashThings();
  void addSightsOfSelf(std::vector<Sight>& sights, std::size_t self, bool atRest) const;
  void addSightsOfThings(std::vector<Sight>& sights) const;

  const Ground& ground_;
  const Weave& weave_;
  Stage stage_ = Stage::seeking;
  bool odd_ = false;
  int strays_ = 0;
  // Hashes. Every sight takes in the chapter: what cannot be undone.
  std::uint64_t chapter_ = 0;
  std::uint64_t era_ = 0;  ///< As much of that as holds for any number of selves.
  std::uint64_t switches_ = 0;
  std::uint64_t loads_ = 0;
  std::uint64_t selves_ = 0;
  std::uint64_t stretches_ = 0;
  std::uint64_t traffic_ = 0;
};

}  // namespace yesterself::solving
