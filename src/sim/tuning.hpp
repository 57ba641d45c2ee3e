#pragma once

#include "sim/units.hpp"

namespace yesterself {

/// The numbers that every version of the rules shares. Speeds and accelerations are per tick.
/// Every recorded replay depends on them: one that is to change moves to sim/rules.hpp.
struct Tuning {
  // Running and jumping. A full jump is 2.36 tiles high and 34 ticks long.
  Subpixels runSpeed{448};
  Subpixels acceleration{96};
  Subpixels braking{160};
  Subpixels gravity{68};
  Subpixels jumpSpeed{1180};
  Subpixels releasedJumpSpeed{400};  ///< The rise is cut to this when `jump` is let go.
  Subpixels topFallSpeed{1280};
  Subpixels climbSpeed{320};

  // Forgiveness.
  Ticks coyoteTime{5};                ///< A jump still works this long after leaving an edge.
  Ticks jumpBuffer{6};                ///< A jump pressed this long before landing still happens.
  Subpixels cornerCorrection = 4_px;  ///< A head that clips a corner by this much slides past.
  Subpixels ladderExit = 6_px;        ///< A climber this near to a one-tile gap can step into it.
  Subpixels loadSnap = 4_px;          ///< A load landing this near a tile's middle settles there.
  Subpixels stompDepth = 4_px;        ///< Feet this far into a crawler's back still land on it.
  Subpixels clickMargin = 4_px;       ///< A click this far outside a beacon's tile still hits.

  // Sizes.
  Subpixels selfHalfWidth = 6_px;
  Subpixels selfHeight = 16_px;
  Subpixels crawlerHalfWidth = 6_px;
  Subpixels crawlerHeight = 10_px;
  Subpixels coreRadius = 6_px;
  Subpixels shotRadius = 3_px;
  Subpixels beamRadius = 1_px;
  Subpixels padInset = 2_px;  ///< Plates, springs and spikes stop this short of a tile's ends.

  // Reach, centre to centre. Sideways, it is a tile from the self's own edge.
  Subpixels reachSideways = 22_px;
  Subpixels reachUpright = 16_px;
  Subpixels podReachSideways = kTile;
  Subpixels podReachAbove = kTile * 3;
  Subpixels signReach = kTile * 3;
  Subpixels blastReach = 36_px;  ///< Two tiles each way, and a margin for bombs off the grid.

  // Things.
  Subpixels throwRise{1350};  ///< With `throwSpeed`: 3 tiles high and 6 far.
  Subpixels throwSpeed{630};
  Subpixels launchMargin = 6_px;  ///< A spring clears its height by this much.
  Tiles bounceHeight{4};
  Speed scaleSpeed = kTilePerSecond * 3;
  Speed crawlerSpeed = kTilePerSecond * 2;
  Ticks wanderSpell{40};  ///< A wandering crawler chooses anew this often,
  int wanderOdds = 3;     ///< and rests one spell in this many.
  Ticks crumbleDelay{30};
  Ticks shotLifetime = 10_seconds;

  // Rules of time.
  Subpixels summoningReach = kTile * 3 / 2;  ///< How far off a load may lie, and still fly back.
  Ticks pedalPatience = 10_seconds;  ///< How long a pedal may stay down with the live self gone.
  Ticks sightLeeway{30};             ///< How much sooner or later a self may see a thing again.
};

inline constexpr Tuning kTuning;

}  // namespace yesterself
