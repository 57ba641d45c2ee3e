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
  single,  ///< Where one self or one thing is, or how the switches are.
  pair,    ///< One of those, with the switches.
  scene,   ///< Where one self is, with the switches and all the loads.
  whole,
};
inline constexpr std::size_t kGrainCount = 4;

enum class Stage : std::uint8_t { seeking, returning, delivered };
inline constexpr std::size_t kStageCount = 3;

/// Something that is true of a weave. The search keeps a weave for each sight that it has seen.
struct Sight {
  std::uint64_t key = 0;
  Grain grain = Grain::single;
  std::uint8_t self = 0;  ///< Whom it concerns most.
};

/// A weave as the search tells one from another.
class Impression {
 public:
  /// `weave` must outlive it, and not change.
  Impression(const Ground& ground, const Weave& weave);

  Stage stage() const { return stage_; }
  /// Whether it has done what few wins need: a self has strayed, or has gone home early.
  bool odd() const { return odd_; }
  /// The same for two weaves that have the same sights.
  std::uint64_t digest() const;
  /// Of weaves with the same sight, the one with less is likelier to lead to a win.
  Ticks wear() const;

  /// The fine grains are added only `atRest`, so that there is not one for every step of a walk.
  void addSights(std::vector<Sight>& sights, bool atRest) const;
  /// The key of the sight of `self` standing in `tile`, with all else as it is.
  std::uint64_t keyOfPlace(std::size_t self, Tile tile, Grain grain) const;

 private:
  std::uint64_t whereIs(const World& world, std::size_t self) const;
  void addSightsOfThings(std::vector<Sight>& sights) const;

  const Weave& weave_;
  Stage stage_ = Stage::seeking;
  bool odd_ = false;
  int strays_ = 0;
  // Hashes. Every sight takes in the chapter: what cannot be undone.
  std::uint64_t chapter_ = 0;
  std::uint64_t switches_ = 0;
  std::uint64_t loads_ = 0;
  std::uint64_t selves_ = 0;
  std::uint64_t traffic_ = 0;
};

}  // namespace yesterself::solving
