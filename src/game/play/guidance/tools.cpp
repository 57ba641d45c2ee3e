#include "game/play/guidance/tools.hpp"

#include <algorithm>
#include <array>

#include "sim/things/gate.hpp"

namespace yesterself {

PlayTools PlayTools::all() {
  PlayTools tools;
  tools.shown_.set();
  return tools;
}

void PlayTools::add(std::initializer_list<PlayTool> tools) {
  for (const PlayTool tool : tools) {
    shown_.set(indexOf(tool));
  }
}

void Syllabus::meet(const Blueprint& level, bool won) {
  constexpr std::array kOneALevel{PlayTool::lanes, PlayTool::timeline, PlayTool::retake};
  PlayTools& tools = schooling_.tools;
  if (level.par > 1) {
    tools.add({kOneALevel[std::min<std::size_t>(withCompany_++, kOneALevel.size() - 1)]});
    schooling_.hasWarped = schooling_.hasWarped || won;
  }
  if (level.par > 2) {
    tools.add({PlayTool::slowMotion, PlayTool::deleteLoop, PlayTool::plots});
  }
  const auto isGate = [](const Thing& thing) { return std::holds_alternative<Gate>(thing.kind); };
  if (std::ranges::any_of(level.things, isGate)) {
    tools.add({PlayTool::rehearse});
  }
}

}  // namespace yesterself
