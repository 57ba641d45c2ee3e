#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

TEST(FuzzSeeds, ScoresPlay) {
  const std::string score = contentsOf(YESTERSELF_SOURCE_DIR "/tests/fuzz/seeds/music/short.score");
  EXPECT_TRUE(fuzzMusic(score));
  EXPECT_FALSE(fuzzMusic("?" + score));
}

TEST(FuzzSeeds, AChangedOggGetsPastItsChecksums) {
  constexpr std::size_t kFirstChecksum = 22;
  std::string ogg = contentsOf(YESTERSELF_SOURCE_DIR "/tests/audio/ogg/mono.ogg");
  ++ogg.at(kFirstChecksum);
  EXPECT_TRUE(fuzzMusic(ogg));
  EXPECT_FALSE(fuzzMusic(ogg.substr(0, ogg.size() / 2)));
}

}  // namespace
}  // namespace yesterself
