#pragma once

#include <string_view>

#include "game/context.hpp"
#include "view/backdrop.hpp"

namespace yesterself {

/// The picture behind the story and the credits: the robot on a cliff beside its pod, under a
/// world's sky.
class Vignette {
 public:
  /// `company` past selves stand with it.
  explicit Vignette(std::string_view theme, int company = 0)
      : theme_(themeNamed(theme)), company_(company) {}

  /// Lets its music play, too.
  void advance(const Context& context, float seconds);
  float age() const { return age_; }
  /// Returns the free sky, for text.
  Rect draw(Context& context);

 private:
  const Theme& theme_;
  int company_;
  Backdrop backdrop_;
  float age_ = 0;
};

}  // namespace yesterself
