#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/context.hpp"
#include "game/medals.hpp"
#include "ui/menu.hpp"

namespace yesterself {

struct Results {
  std::string heading;
  Score score;
  std::optional<Score> formerBest;
  Goals goals;
  std::vector<MenuRow> choices;  ///< `back` takes the last.
};

std::unique_ptr<Screen> resultsScreen(Context& context, Results results);

}  // namespace yesterself
