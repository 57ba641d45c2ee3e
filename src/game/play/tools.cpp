#include "game/play/tools.hpp"

#include <algorithm>
#include <array>

#include "sim/things/gate.hpp"

namespace yesterself {

Tools Tools::all() {
  Tools tools;
  tools.shown_.set();
  return tools;
}

void Tools::add(std::initializer_list<Tool> tools) {
  for (const Tool tool : tools) {
    shown_.set(indexOf(tool));
  }
}

void Syllabus::meet(const Blueprint& level, bool won) {
  constexpr std::array kOneALevel{Tool::lanes, Tool::timeline, Tool::retake};
  Tools& tools = schooling_.tools;
  if (level.par > 1) {
    tools.add({kOneALevel[std::min<std::size_t>(withCompany_++, kOneALevel.size() - 1)]});
    schooling_.hasWarped = schooling_.hasWarped || won;
  }
  if (level.par > 2) {
    tools.add({Tool::slowMotion, Tool::deleteLoop, Tool::plots});
  }
  const auto isGate = [](const Thing& thing) { return std::holds_alternative<Gate>(thing.kind); };
  if (std::ranges::any_of(level.things, isGate)) {
    tools.add({Tool::rehearse});
  }
}

}  // namespace yesterself
