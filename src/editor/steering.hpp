#pragma once

#include <string_view>

#include "input/controls.hpp"
#include "sim/geometry.hpp"

namespace yesterself {

/// The step that the arrows, the stick or the d-pad took in this frame.
inline Tile steeringOf(const Controls& controls) {
  const auto along = [&](Nav negative, Nav positive) {
    return static_cast<int>(controls.nav.has(positive)) -
           static_cast<int>(controls.nav.has(negative));
  };
  return {along(Nav::left, Nav::right), along(Nav::up, Nav::down)};
}

/// Whether the pad's button with this name of SDL's went down. The editor's are not rebound.
inline bool padPressed(const Controls& controls, std::string_view button) {
  return controls.anyPress && controls.anyPress->device == Device::pad &&
         controls.anyPress->name == button;
}

}  // namespace yesterself
