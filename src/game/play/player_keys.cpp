#include "game/play/player_keys.hpp"

#include <array>
#include <utility>

namespace yesterself {
namespace {

constexpr std::array<std::pair<Action, Key>, 6> kSelfKeys{{{Action::left, Key::left},
                                                           {Action::right, Key::right},
                                                           {Action::up, Key::up},
                                                           {Action::down, Key::down},
                                                           {Action::jump, Key::jump},
                                                           {Action::use, Key::use}}};

}  // namespace

void feedKeys(RealKeyboard& keys, const Controls& controls) {
  for (const ActionChange& change : controls.changes) {
    for (const auto& [action, key] : kSelfKeys) {
      if (action == change.action && change.down) {
        keys.keyDown(key);
      } else if (action == change.action) {
        keys.keyUp(key);
      }
    }
  }
}

void carryKeysOver(RealKeyboard& keys, const Controls& controls) {
  keys.releaseAll();
  for (const auto& [action, key] : kSelfKeys) {
    if (controls.held.has(action)) {
      keys.keyDown(key);
    }
  }
  keys.carryOver();
}

bool wantsToAct(const RealKeyboard& keys) {
  return keys.hasFreshPress() || !keys.down().without({Key::jump, Key::use}).empty();
}

}  // namespace yesterself
