#pragma once

#include "sim/kind.hpp"

namespace yesterself {

struct Sign {
  static constexpr KindInfo kInfo{.type = "sign",
                                  .help = "Shows its text when the live self is near."};

  std::string text;
  bool afterFailure = false;

  Fields fields() {
    return {{"text",
             &text,
             Need::required,
             "What it says. {jump} and the like become the bound key or button.",
             {1, 240}},
            {"after_failure", &afterFailure, Need::optional,
             "It appears only once a try has failed, or has gone on for long."}};
  }
  bool operator==(const Sign&) const = default;
};

/// The sign that the live self is near enough to read.
std::optional<ThingId> signInView(const Level& level, const World& world);

}  // namespace yesterself
