#pragma once

#include "files/problem.hpp"
#include "input/bindings.hpp"

namespace yesterself {

/// The faults of the bindings, as warnings about the settings file.
Problems bindingProblems(const Bindings& bindings);

}  // namespace yesterself
