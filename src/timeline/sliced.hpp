#pragma once

#include <chrono>
#include <coroutine>
#include <optional>
#include <utility>

// Long work written as an ordinary function, which a frame can put down and take up again.
// `co_await kSliceEnd` marks where it may be put down, and `co_await` on other such work gives
// that work's result. Whatever it takes by reference must outlive it.

namespace yesterself {

inline constexpr std::suspend_always kSliceEnd;

/// Calls `slice` at least once, and until it returns false or the time is up. Returns its answer.
template <class Slice>
bool sliceFor(std::chrono::milliseconds budget, Slice&& slice) {
  const auto deadline = std::chrono::steady_clock::now() + budget;
  while (slice()) {
    if (std::chrono::steady_clock::now() >= deadline) {
      return true;
    }
  }
  return false;
}

/// One function that is under way, and the one that it waits for.
struct SlicedCall {
  std::coroutine_handle<> handle;
  SlicedCall* inner = nullptr;

  /// Returns whether there is more to do.
  bool resume() {
    if (inner != nullptr && inner->resume()) {
      return true;
    }
    inner = nullptr;
    handle.resume();
    return !handle.done();
  }
};

/// The result of work that has none.
struct Done {};

/// Nothing is done until it is asked for, and destroying it gives the work up.
template <class Value>
class [[nodiscard]] Sliced {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the language chooses these names.
  struct promise_type : SlicedCall {
    std::optional<Value> value;

    Sliced get_return_object() {
      handle = std::coroutine_handle<promise_type>::from_promise(*this);
      return Sliced(this);
    }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_value(Value result) { value.emplace(std::move(result)); }
    void unhandled_exception() { throw; }
  };

  bool await_ready() const { return done(); }
  template <class Outer>
  void await_suspend(std::coroutine_handle<Outer> outer) {
    outer.promise().inner = call_;
  }
  Value await_resume() { return std::move(result()); }
  // NOLINTEND(readability-identifier-naming)

  Sliced(Sliced&& other) noexcept : call_(std::exchange(other.call_, nullptr)) {}
  Sliced& operator=(Sliced&& other) noexcept {
    std::swap(call_, other.call_);
    return *this;
  }
  ~Sliced() {
    if (call_ != nullptr) {
      call_->handle.destroy();
    }
  }

  bool done() const { return call_->handle.done(); }
  /// Does one slice: about a tick, or a move of a search. Returns whether there is more.
  bool work() { return !done() && call_->resume(); }
  bool workFor(std::chrono::milliseconds budget) {
    return sliceFor(budget, [this] { return work(); });
  }
  /// Once it is done.
  Value& result() const { return *call_->value; }

  /// Does all of it now.
  Value finish() && {
    while (work()) {
    }
    return std::move(result());
  }

 private:
  explicit Sliced(promise_type* call) : call_(call) {}

  promise_type* call_;
};

}  // namespace yesterself
