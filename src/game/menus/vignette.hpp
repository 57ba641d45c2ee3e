#pragma once

#include <algorithm>
#include <string_view>

#include "game/context.hpp"
#include "view/backdrop.hpp"

namespace yesterself {

/// The picture behind the story and the credits: the robot on a cliff beside its pod, under a
/// world's sky.
class Vignette {
 public:
  /// `company` past selves stand with it, or as many as there is room for. At `dawn` the sun rises.
  Vignette(std::string_view theme, int company, bool dawn)
      : theme_(themeNamed(theme)), company_(std::min(company, kMostCompany)), dawn_(dawn) {}

  static constexpr int kMostCompany = 7;

  /// Lets its music play, too.
  void advance(const Context& context, float seconds);
  float age() const { return age_; }
  /// Returns the free sky, for text.
  Rect draw(Context& context) const;

 private:
  const Theme& theme_;
  int company_;
  bool dawn_;
  float age_ = 0;
};

}  // namespace yesterself
