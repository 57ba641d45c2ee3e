#include <emscripten/val.h>

#include "platform/system/input_method.hpp"

namespace yesterself {

void placeInputMethod(const std::optional<Rect>& field, float density) {
  const emscripten::val page = emscripten::val::module_property("page");
  if (field) {
    page.call<void>("typeAt", field->x / density, field->y / density, field->h / density);
  } else {
    page.call<void>("stopTyping");
  }
}

}  // namespace yesterself
