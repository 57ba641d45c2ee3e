#include <emscripten/val.h>

#include "platform/system/late_data.hpp"

namespace yesterself {

bool dataIsComing() { return emscripten::val::module_property("page").call<bool>("dataIsComing"); }

bool fetchData(const std::string& path) {
  return emscripten::val::module_property("page").call<bool>("fetchData", path);
}

}  // namespace yesterself
