#include "cli/thread_crew.hpp"

#include <gmock/gmock.h>

#include <stdexcept>
#include <vector>

namespace yesterself {
namespace {

TEST(ThreadCrew, DoesEachJobOnceInEveryRun) {
  ThreadCrew crew{3};
  std::vector<int> done(20);
  for (int run = 0; run < 10; ++run) {
    crew.run(done.size(), [&](std::size_t job) { ++done[job]; });
  }
  EXPECT_THAT(done, testing::Each(10));
}

TEST(ThreadCrew, HandsWhatAJobThrowsToItsCaller) {
  ThreadCrew crew{2};
  EXPECT_THROW(crew.run(4, [](std::size_t) { throw std::length_error{"full"}; }),
               std::length_error);
}

}  // namespace
}  // namespace yesterself
