#include "game/screen.hpp"

#include <algorithm>
#include <utility>

namespace yesterself {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
  changes_.push_back({Change::Verb::push, std::move(screen)});
}

void ScreenStack::pop(int count) {
  for (int popped = 0; popped < count; ++popped) {
    changes_.push_back({Change::Verb::pop});
  }
}

void ScreenStack::replace(std::unique_ptr<Screen> screen) {
  pop();
  push(std::move(screen));
}

void ScreenStack::quit() { changes_.push_back({Change::Verb::quit}); }

void ScreenStack::rescue() {
  for (const auto& screen : open_) {
    screen->rescue();
  }
}

bool ScreenStack::settle() {
  const bool changed = !changes_.empty();
  // Any of the calls to a screen may ask for further changes.
  while (!changes_.empty()) {
    std::vector<Change> batch = std::exchange(changes_, {});
    const bool uncovers = batch.back().verb != Change::Verb::push;
    for (Change& change : batch) {
      apply(std::move(change));
    }
    if (uncovers && !open_.empty()) {
      open_.back()->resumed();
    }
  }
  return changed;
}

Screen* ScreenStack::background() const {
  const auto found = std::find_if(open_.rbegin(), open_.rend(),
                                  [](const auto& screen) { return !screen->overlay(); });
  return found == open_.rend() ? nullptr : found->get();
}

void ScreenStack::apply(Change change) {
  if (change.verb == Change::Verb::push) {
    open_.push_back(std::move(change.screen));
    open_.back()->opened();
  } else if (change.verb == Change::Verb::quit) {
    closeAll();
  } else if (!open_.empty()) {
    closeTop();
  }
}

void ScreenStack::closeAll() {
  while (!open_.empty() && open_.back()->mayQuit()) {
    closeTop();
  }
}

void ScreenStack::closeTop() {
  open_.back()->closing();
  open_.pop_back();
}

}  // namespace yesterself
