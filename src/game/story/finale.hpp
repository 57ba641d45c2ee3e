#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/town/stroller.hpp"
#include "game/town/town.hpp"

namespace yesterself {

/// The ending as it is played: the robot sets the last core, and walks home through every world
/// while its past selves take their leave. It draws nothing.
class Finale {
 public:
  enum class Act : std::uint8_t { carrying, striking, walking, home };

  /// One for each world, which stays behind there.
  struct Companion {
    Stroller body;
    std::size_t world = 0;
    std::optional<float> leaving;  ///< For how many seconds.
  };

  struct Wish {
    float way = 0;  ///< From -1 to 1.
    bool jump = false;
    bool set = false;
  };

  static constexpr float kStrikesAt = 2.6F;  ///< Seconds into `striking`.
  static constexpr float kGoodbyeSeconds = 1.9F;

  /// The map must have a world.
  Finale(const WorldMap& worldMap, const Progress& progress);

  void advance(const Wish& wish, float seconds);

  Act act() const { return act_; }
  float actAge() const { return actAge_; }
  const Town& town() const { return town_; }
  const Stroller& robot() const { return robot_; }
  const std::vector<Companion>& companions() const { return companions_; }
  /// The last to have left, if any has.
  const Companion* lastToLeave() const;
  float socket() const { return socket_; }
  bool atSocket() const;
  /// Where the robot has to go, in the town.
  float goal() const;

 private:
  void step(const Wish& wish, float seconds);
  void begin(Act act);
  void strike(float seconds);
  void walkHome(float seconds);
  void leadCompanions(float seconds);

  Town town_;
  float socket_;
  Stroller robot_;
  std::vector<Companion> companions_;  ///< The first to leave comes last in the line.
  Act act_ = Act::carrying;
  float actAge_ = 0;
};

}  // namespace yesterself
