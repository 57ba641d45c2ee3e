#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>
#include <utility>

namespace yesterself {

/// A queue from one thread to one other, which never locks or allocates.
template <class Letter, std::size_t Capacity>
class Mailbox {
 public:
  /// Returns whether there was room.
  bool post(const Letter& letter) {
    const std::size_t posted = posted_.load(std::memory_order_relaxed);
    if (posted - taken_.load(std::memory_order_acquire) == Capacity) {
      return false;
    }
    letters_[posted % Capacity] = letter;
    posted_.store(posted + 1, std::memory_order_release);
    return true;
  }

  std::optional<Letter> take() {
    const std::size_t taken = taken_.load(std::memory_order_relaxed);
    if (taken == posted_.load(std::memory_order_acquire)) {
      return std::nullopt;
    }
    std::optional<Letter> letter = std::move(letters_[taken % Capacity]);
    taken_.store(taken + 1, std::memory_order_release);
    return letter;
  }

 private:
  std::array<Letter, Capacity> letters_{};
  std::atomic<std::size_t> posted_ = 0;
  std::atomic<std::size_t> taken_ = 0;
};

}  // namespace yesterself
