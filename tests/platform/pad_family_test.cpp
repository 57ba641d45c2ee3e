#include "platform/devices/pad_family.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace yesterself {
namespace {

TEST(PadFamilies, AreKnownByTypeByVendorOrByABrowsersName) {
  constexpr int kUnknown = SDL_CONTROLLER_TYPE_UNKNOWN;
  EXPECT_EQ(padFamilyOf(SDL_CONTROLLER_TYPE_PS5, 0x0f0d, ""), PadFamily::playStation);
  EXPECT_EQ(padFamilyOf(kUnknown, 0x057e, "Joy-Con (L/R)"), PadFamily::nintendo);
  EXPECT_EQ(padFamilyOf(kUnknown, 0, "Pad (STANDARD GAMEPAD Vendor: 054c Product: 09cc)"),
            PadFamily::playStation);
  EXPECT_EQ(padFamilyOf(kUnknown, 0, "057e-2009-Pro Controller"), PadFamily::nintendo);
  EXPECT_EQ(padFamilyOf(kUnknown, 0x046d, "Pad (Vendor: 046d Product: 054c)"), PadFamily::xbox);
}

}  // namespace
}  // namespace yesterself
