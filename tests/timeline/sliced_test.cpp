#include "timeline/sliced.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

namespace yesterself {
namespace {

Sliced<int> countUp(int by, int& counter) {
  if (by < 0) {
    throw std::invalid_argument("downwards");
  }
  for (int step = 0; step < by; ++step) {
    ++counter;
    co_await kSliceEnd;
  }
  co_return by;
}

Sliced<int> countUpTwice(int by, int& counter, std::shared_ptr<int> extra) {
  const int first = co_await countUp(by, counter);
  const int second = co_await countUp(by, counter);
  co_return first + second + *extra;
}

TEST(Sliced, NestedWorkGoesOneSliceAtATime) {
  int counter = 0;
  Sliced<int> work = countUpTwice(5, counter, std::make_shared<int>(1));
  for (int before = 0; work.work(); before = counter) {
    EXPECT_LE(counter, before + 1);
  }
  EXPECT_EQ(work.result(), 11);
  EXPECT_FALSE(work.work());
}

TEST(Sliced, WorkGivenUpLetsGoOfWhatItHeld) {
  int counter = 0;
  const auto held = std::make_shared<int>();
  {
    Sliced<int> work = countUpTwice(5, counter, held);
    work.work();
    work.work();
    EXPECT_EQ(held.use_count(), 2);
  }
  EXPECT_EQ(held.use_count(), 1);
  EXPECT_EQ(counter, 1);
}

TEST(Sliced, AnExceptionReachesWhoeverAskedForTheSlice) {
  int counter = 0;
  EXPECT_THROW(countUpTwice(-1, counter, nullptr).finish(), std::invalid_argument);
}

}  // namespace
}  // namespace yesterself
