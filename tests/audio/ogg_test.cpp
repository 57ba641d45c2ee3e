#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "audio/ogg.hpp"
#include "audio/signals.hpp"
#include "audio/source_line.hpp"
#include "audio/turntable.hpp"

namespace yesterself {
namespace {

/// The last tenth of a second of so many, in stereo.
std::vector<float> oggHeard(const std::string& name, double rate, double seconds) {
  Turntable turntable;
  turntable.put(
      std::make_shared<const Piece>(decodedOgg(readBytes(oggSample(name)), name).finish()));
  turntable.setRate(rate);
  std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * Speaker::kSampleRate));
  turntable.mixInto(stereo);
  return {stereo.end() - Speaker::kSampleRate / 5, stereo.end()};
}

auto isRefusedWith(const std::string& message) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(message));
}

TEST(Ogg, KeepsItsPitchAndItsSidesAndLoops) {
  const auto stereo = oggHeard("rising", 1, 5.5);
  EXPECT_NEAR(strengthAt(sideOf(stereo, 0), 523), 0.35, 0.03);
  EXPECT_NEAR(strengthAt(sideOf(stereo, 1), 220), 0.35, 0.03);
  EXPECT_LT(strengthAt(sideOf(stereo, 0), 220), 0.02);
  EXPECT_NEAR(strengthAt(sideOf(oggHeard("mono", 1, 1), 1), 440), 0.35, 0.03);
}

TEST(Ogg, RunsBackwardsInARewind) {
  EXPECT_GT(strengthAt(sideOf(oggHeard("rising", -1, 1.5), 0), 659), 0.3);
}

TEST(Ogg, IsDecodedInSmallSlices) {
  Sliced<Piece> work = decodedOgg(readBytes(oggSample("rising")), "a.ogg");
  int slices = 0;
  while (work.work()) {
    ++slices;
  }
  EXPECT_LT(work.result().length / slices, 4096);
}

TEST(Ogg, OnePastALimitIsRefusedBeforeAnyIsDecoded) {
  for (const auto& refusal : {std::pair("too-long", "a.ogg: it must last from 1 to 300 seconds"),
                              std::pair("too-fine", "its rate is 96000 Hz"),
                              std::pair("too-wide", "must be mono or stereo")}) {
    EXPECT_THAT([&] { decodedOgg(readBytes(oggSample(refusal.first)), "a.ogg").work(); },
                isRefusedWith(refusal.second));
  }
}

TEST(Ogg, ADamagedOneSaysSo) {
  const std::string whole = readBytes(oggSample("rising"));
  std::string flipped = whole;
  flipped[whole.size() * 3 / 4] ^= 1;
  const auto decoding = [](const std::string& bytes) {
    return [bytes] { decodedOgg(bytes, "a.ogg").finish(); };
  };
  EXPECT_THAT(decoding(""), isRefusedWith("a.ogg: this is not Ogg Vorbis"));
  EXPECT_THAT(decoding(whole.substr(0, 200)), isRefusedWith("its start is damaged"));
  EXPECT_THAT(decoding(flipped), isRefusedWith("a.ogg: it is damaged"));
}

}  // namespace
}  // namespace yesterself
