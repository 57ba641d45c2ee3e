#include <gmock/gmock.h>

#include "timeline/stories.hpp"

namespace yesterself {
namespace {

using testing::ElementsAre;

TEST(Tape, OrdersPressesAndEndsAtItsFirstWarp) {
  const Tape tape{{press(Key::warp, 50), press(Key::jump, 60), press(Key::left, 20, 5),
                   press(Key::warp, 40), press(Key::right, 0, 10)},
                  {{45_ticks, {}}}};
  EXPECT_THAT(tape.presses(),
              ElementsAre(press(Key::right, 0, 10), press(Key::left, 20, 5), press(Key::warp, 40)));
  EXPECT_TRUE(tape.clicks().empty());
  EXPECT_EQ(tape.length(), 41_ticks);
}

TEST(Tape, OverlappingPressesOfAKeyHoldItThroughout) {
  const Tape tape{{press(Key::jump, 0, 30), press(Key::jump, 10, 5), press(Key::jump, 0, 3)}};
  EXPECT_THAT(tape.presses(), ElementsAre(press(Key::jump, 0, 10), press(Key::jump, 10, 20)));
}

TEST(Tape, GrowsWithPressesNotWithTime) {
  Tape tape;
  tape.append(0_ticks, std::vector<Input>(5000, Input{{Key::right}}));
  EXPECT_THAT(tape.presses(), ElementsAre(press(Key::right, 0, 5000)));
}

TEST(Tape, PlaysBackWhatWasWrittenInAnyOrder) {
  Dice dice{1};
  const std::vector<Input> inputs = randomInputs(dice, plateAndDoor(), 2000_ticks);
  Tape tape;
  tape.append(0_ticks, inputs);
  EmulatedKeyboard keyboard{tape};
  int clock = 0;
  for (int reading = 0; reading < 20000; ++reading) {
    ASSERT_EQ(keyboard.read(Ticks{clock}), inputs[clock]) << clock;
    ASSERT_EQ(tape.inputAt(Ticks{clock}), inputs[clock]) << clock;
    clock = dice.oneIn(30) ? dice.between(0, 1999) : (clock + dice.between(0, 2)) % 2000;
  }
  EXPECT_EQ(keyboard.read(2000_ticks), Input{});
}

TEST(Tape, CuttingEqualsNeverHavingWritten) {
  Dice dice{2};
  const std::vector<Input> inputs = randomInputs(dice, plateAndDoor(), 300_ticks);
  Tape whole;
  whole.append(0_ticks, inputs);
  for (int clock = 300; clock >= 0; --clock) {
    Tape part;
    part.append(0_ticks, std::span{inputs}.first(clock));
    whole.cut(Ticks{clock});
    ASSERT_EQ(whole, part) << clock;
  }
}

TEST(Tape, StretchingMovesWhatFollowsAndLengthensWhatIsHeld) {
  Tape tape{{press(Key::left, 0, 10), press(Key::right, 15, 20), press(Key::warp, 50)},
            {{40_ticks, {}}}};
  EXPECT_TRUE(tape.idleAt(10_ticks));
  EXPECT_FALSE(tape.idleAt(20_ticks));
  EXPECT_EQ(tape.slackAt(10_ticks), 5_ticks);
  EXPECT_EQ(tape.slackAt(20_ticks), 15_ticks);
  EXPECT_EQ(tape.slackAt(36_ticks), 4_ticks);
  tape.stretch(20_ticks, 7_ticks);
  EXPECT_THAT(tape.presses(), ElementsAre(press(Key::left, 0, 10), press(Key::right, 15, 27),
                                          press(Key::warp, 57)));
  EXPECT_EQ(tape.clicks().front().tick, 47_ticks);
}

}  // namespace
}  // namespace yesterself
