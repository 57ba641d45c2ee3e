#include <emscripten/val.h>

#include "platform/system/file_exchange.hpp"

namespace yesterself {

using emscripten::val;

bool exchangesFiles() { return true; }

bool offerDownload(const std::string& name, std::string_view bytes) {
  const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
  val::module_property("page").call<void>("download", name,
                                          emscripten::typed_memory_view(bytes.size(), first));
  return true;
}

bool chooseFile() {
  val::module_property("page").call<void>("chooseFiles");
  return true;
}

bool chooseFolder() {
  val::module_property("page").call<void>("chooseFolder");
  return true;
}

}  // namespace yesterself
