#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include "game/context.hpp"
#include "timeline/sliced.hpp"

// For work that the player has asked for, and cannot go on without.

namespace yesterself {

/// Calls `slice` until it returns false, and then `then`. If that takes more than a moment, it goes
/// on in later frames under a card, on which the player can give it up.
void workThen(Context& context, std::function<bool()> slice, std::function<void()> then);

/// Calls `then` once all of the game's data is here, with the same card if it is not yet.
void whenDataIsHere(Context& context, std::function<void()> then);

/// `then` is given the result.
template <class Value, class Then>
void whenDone(Context& context, Sliced<Value> work, Then then) {
  const auto shared = std::make_shared<Sliced<Value>>(std::move(work));
  workThen(
      context, [shared] { return shared->work(); },
      [shared, then = std::move(then)] { then(shared->result()); });
}

}  // namespace yesterself
