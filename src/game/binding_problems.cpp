#include "game/binding_problems.hpp"

#include <fmt/format.h>

#include <string>

#include "files/json/json_node.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

std::string messageOfFault(const BindingFault& fault) {
  switch (fault.kind) {
    case BindingFault::Kind::unknownAction:
      return "unknown action; " + suggestionFor(fault.action, kActionNames);
    case BindingFault::Kind::unknownName:
      return fmt::format("{} is no {} that can be bound", inQuotes(fault.name),
                         fault.device == Device::pad ? "button" : "key");
    case BindingFault::Kind::takenTwice:
      return fmt::format("{} is listed for another action too, which has it", inQuotes(fault.name));
    case BindingFault::Kind::leftUnbound:
      return fmt::format("another action took its binding, so it is on {}", inQuotes(fault.name));
  }
  return {};
}

}  // namespace

Problems bindingProblems(const Bindings& bindings) {
  Problems problems;
  for (const BindingFault& fault : bindings.faults()) {
    problems.push_back(
        {.file = "settings.json",
         .place = memberPlace(fault.device == Device::pad ? "buttons" : "keys", fault.action),
         .message = messageOfFault(fault),
         .severity = Severity::warning});
  }
  return problems;
}

}  // namespace yesterself
