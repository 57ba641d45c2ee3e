#include "game/menus/hint_slots.hpp"

#include <gmock/gmock.h>

#include <array>

namespace yesterself {
namespace {

auto slotOf(std::size_t hint, float height) {
  return ::testing::FieldsAre(hint, ::testing::Field(&Rect::h, height));
}

TEST(HintSlots, ALongHintTakesItsNeighboursRoom) {
  using ::testing::ElementsAre;
  constexpr Rect kArea{0, 0, 400, 320};
  constexpr std::array<float, 5> kNeeds{40, 40, 40, 250, 900};
  EXPECT_THAT(hintSlots(kNeeds, 0, kArea, 10),
              ElementsAre(slotOf(0, 100), slotOf(1, 100), slotOf(2, 100)));
  EXPECT_THAT(hintSlots(kNeeds, 3, kArea, 10), ElementsAre(slotOf(2, 50), slotOf(3, 260)));
  EXPECT_THAT(hintSlots(kNeeds, 4, kArea, 10), ElementsAre(slotOf(4, 320)));
}

}  // namespace
}  // namespace yesterself
