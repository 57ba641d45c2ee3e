#pragma once

#include "input/controls.hpp"
#include "timeline/recorder.hpp"

namespace yesterself {

/// Passes on a frame's moves, jumps and uses, in order. A warp is the session's to decide.
void feedKeys(RealKeyboard& keys, const Controls& controls);

/// Takes up what is held now, as after a warp, a rewind or a menu.
void carryKeysOver(RealKeyboard& keys, const Controls& controls);

/// Whether the player means the live self to act: a fresh press, or a direction still held.
bool wantsToAct(const RealKeyboard& keys);

}  // namespace yesterself
