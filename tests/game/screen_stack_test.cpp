#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "game/screen.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;

class WitnessScreen : public Screen {
 public:
  WitnessScreen(std::string label, std::vector<std::string>& log, bool objects = false)
      : label_(std::move(label)), log_(log), objects_(objects) {}

  std::string_view name() const override { return label_; }
  void update(float /*seconds*/) override {}
  void draw() const override {}
  void resumed() override { log_.push_back(label_ + " resumed"); }
  void closing() override { log_.push_back(label_ + " closed"); }
  bool mayQuit() override { return !std::exchange(objects_, false); }
  bool overlay() const override { return label_ == "pause"; }

 private:
  std::string label_;
  std::vector<std::string>& log_;
  bool objects_;
};

class StackOfScreens : public ::testing::Test {
 protected:
  void SetUp() override {
    screens.push(std::make_unique<WitnessScreen>("title", log));
    screens.push(std::make_unique<WitnessScreen>("editor", log, true));
    screens.push(std::make_unique<WitnessScreen>("play", log));
    screens.settle();
  }

  std::vector<std::string> log;
  ScreenStack screens;
};

TEST_F(StackOfScreens, ChangesWaitUntilTheyAreSettled) {
  screens.pop(2);
  EXPECT_EQ(screens.open().size(), 3U);
  EXPECT_TRUE(screens.settle());
  EXPECT_THAT(log, ElementsAre("play closed", "editor closed", "title resumed"));
  EXPECT_FALSE(screens.settle());
}

TEST_F(StackOfScreens, ReplacingDoesNotWakeTheScreenBelow) {
  screens.replace(std::make_unique<WitnessScreen>("story", log));
  screens.settle();
  EXPECT_THAT(log, ElementsAre("play closed"));
  EXPECT_EQ(screens.open().back()->name(), "story");
}

TEST_F(StackOfScreens, QuittingStopsAtAScreenThatObjects) {
  screens.quit();
  screens.settle();
  EXPECT_THAT(log, ElementsAre("play closed", "editor resumed"));
  screens.quit();
  screens.settle();
  EXPECT_TRUE(screens.open().empty());
}

}  // namespace
}  // namespace yesterself
