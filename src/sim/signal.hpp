#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "sim/limits.hpp"
#include "sim/tuning.hpp"

namespace yesterself {

/// A signal as a thing names it.
struct Signal {
  std::string name;
  SignalId id{};  ///< Filled in by `Level`.
  bool operator==(const Signal& other) const { return name == other.name; }
};

/// `"a"` or `"!a"`.
struct Term {
  Signal signal;
  bool wanted = true;
  bool operator==(const Term&) const = default;
};

/// A `when`: every term must hold, so an empty one always does.
using Condition = std::vector<Term>;

/// Each thing drives at most one signal. The extra one stands for every name that nothing drives.
using SignalSet = std::bitset<kMaxThings + 1>;
inline constexpr SignalId kUndrivenSignal{kMaxThings};

inline bool holds(const Condition& condition, const SignalSet& signals) {
  for (const Term& term : condition) {
    if (signals[indexOf(term.signal.id)] != term.wanted) {
      return false;
    }
  }
  return true;
}

}  // namespace yesterself
