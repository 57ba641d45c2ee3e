#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "sim/hasher.hpp"
#include "sim/units.hpp"

namespace yesterself {

/// How something changed over a self's own ticks. Pages are never rewritten and copies share them,
/// so a world that holds one is still cheap to copy. `Note` has `==` and `hashInto(Hasher&)`.
template <class Note>
class Journal {
 public:
  /// The note that holds from `clock` until the next page.
  struct Page {
    Ticks clock;
    Note note;
    std::shared_ptr<Page> earlier;
    const Page* shortcut = nullptr;  ///< Further back, so that any page is a few hops away.
    std::int32_t number = 0;
    std::uint64_t digest = 0;  ///< Of this page and all before it.

    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    ~Page() {
      // One by one, as a long journal would overflow the stack.
      while (earlier.use_count() == 1) {
        earlier = std::move(earlier->earlier);
      }
    }
  };

  /// `clock` must not go back. A note that says nothing new takes no room.
  void write(Ticks clock, const Note& note) {
    if (last_ && last_->note == note) {
      return;
    }
    auto page = std::make_shared<Page>();
    page->clock = clock;
    page->note = note;
    Hasher hasher;
    note.hashInto(hasher.add(digest(), clock));
    page->digest = hasher.value();
    page->shortcut = page.get();
    if (last_) {
      const Page* hop = last_->shortcut;
      const bool evenHops = last_->number - hop->number == hop->number - hop->shortcut->number;
      page->shortcut = evenHops ? hop->shortcut : last_.get();
      page->number = last_->number + 1;
    }
    page->earlier = std::move(last_);
    last_ = std::move(page);
  }

  /// The page that holds at `clock`, or null if that is before the first.
  const Page* pageAt(Ticks clock) const {
    const Page* page = last_.get();
    while (page != nullptr && page->clock > clock) {
      page =
          page->number > 0 && page->shortcut->clock > clock ? page->shortcut : page->earlier.get();
    }
    return page;
  }

  Note at(Ticks clock, const Note& beforeAny = {}) const {
    const Page* page = pageAt(clock);
    return page == nullptr ? beforeAny : page->note;
  }

  std::uint64_t digest() const { return last_ ? last_->digest : 0; }
  bool operator==(const Journal& other) const { return digest() == other.digest(); }

 private:
  std::shared_ptr<Page> last_;
};

}  // namespace yesterself
