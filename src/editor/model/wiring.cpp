#include "editor/model/wiring.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "editor/model/thing_edits.hpp"

namespace yesterself {
namespace {

using NameSet = std::set<std::string>;

struct SignalNames {
  NameSet driven;
  NameSet used;
};

SignalNames signalNamesIn(std::span<const Thing> things) {
  SignalNames names;
  for (const Thing& thing : things) {
    if (const Signal* signal = signalOf(thing.kind)) {
      names.driven.insert(signal->name);
    }
    if (const Condition* when = conditionOf(thing.kind)) {
      for (const Term& term : *when) {
        names.used.insert(term.signal.name);
      }
    }
  }
  return names;
}

/// The first of a to z, a2 to z2 and so on that is free.
std::string freshName(const SignalNames& taken) {
  constexpr int kLetters = 26;
  for (int count = 0;; ++count) {
    std::string name(1, static_cast<char>('a' + count % kLetters));
    name += count < kLetters ? "" : std::to_string(count / kLetters + 1);
    if (!taken.driven.contains(name) && !taken.used.contains(name)) {
      return name;
    }
  }
}

std::optional<std::string> lastMissing(const NameSet& names, const NameSet& from) {
  const auto found = std::find_if(names.rbegin(), names.rend(),
                                  [&](const std::string& name) { return !from.contains(name); });
  return found == names.rend() ? std::nullopt : std::optional(*found);
}

void renameSignal(std::span<Thing> things, const std::string& old, const std::string& name) {
  for (Thing& thing : things) {
    if (auto* signal = memberOf<Signal>(thing.kind); signal != nullptr && signal->name == old) {
      signal->name = name;
    }
    if (auto* when = memberOf<Condition>(thing.kind)) {
      for (Term& term : *when) {
        term.signal.name = term.signal.name == old ? name : term.signal.name;
      }
    }
  }
}

bool needsCondition(Kind& kind) {
  return std::ranges::any_of(fieldsOf(kind), [](const Field& field) {
    return fieldIs<Condition>(field) && field.need == Need::required;
  });
}

}  // namespace

bool takesWire(const Kind& kind) {
  return signalOf(kind) != nullptr || conditionOf(kind) != nullptr;
}

Wiring wireThings(Blueprint& level, ThingId from, ThingId to) {
  Kind* source = &level.things[indexOf(from)].kind;
  Kind* target = &level.things[indexOf(to)].kind;
  if (signalOf(*source) == nullptr) {
    std::swap(source, target);
  }
  if (from == to || signalOf(*source) == nullptr || !takesWire(*target)) {
    return Wiring::impossible;
  }
  const Signal signal = *signalOf(*source);
  const SignalNames names = signalNamesIn(level.things);
  if (const Signal* other = signalOf(*target)) {
    if (*other == signal) {
      return Wiring::already;
    }
    renameSignal(level.things, std::string(other->name), signal.name);
    return Wiring::joined;
  }
  Condition& when = *memberOf<Condition>(*target);
  if (std::ranges::find(when, signal, &Term::signal) != when.end()) {
    return Wiring::already;
  }
  std::erase_if(when, [&](const Term& term) { return !names.driven.contains(term.signal.name); });
  when.push_back({signal});
  return Wiring::made;
}

void unwireThing(Blueprint& level, ThingId id) {
  Kind& kind = level.things[indexOf(id)].kind;
  const SignalNames names = signalNamesIn(level.things);
  if (auto* signal = memberOf<Signal>(kind)) {
    signal->name = names.used.contains(signal->name) ? freshName(names) : signal->name;
  } else if (auto* when = memberOf<Condition>(kind)) {
    // A door cannot do without a `when`, so it waits for a signal that nothing drives.
    *when = needsCondition(kind) ? Condition{{{freshName(names)}}} : Condition{};
  }
}

void wireNewcomer(const Blueprint& level, Kind& kind) {
  const SignalNames names = signalNamesIn(level.things);
  if (auto* signal = memberOf<Signal>(kind)) {
    signal->name = lastMissing(names.used, names.driven).value_or(freshName(names));
  } else if (needsCondition(kind)) {
    *memberOf<Condition>(kind) = {
        {{lastMissing(names.driven, names.used).value_or(freshName(names))}}};
  }
}

void renameInnerSignals(const Blueprint& level, std::span<Thing> copies) {
  const SignalNames inner = signalNamesIn(copies);
  const SignalNames outer = signalNamesIn(level.things);
  SignalNames taken = outer;
  taken.driven.insert(inner.driven.begin(), inner.driven.end());
  taken.used.insert(inner.used.begin(), inner.used.end());
  for (const std::string& name : inner.driven) {
    if (inner.used.contains(name) && outer.driven.contains(name)) {
      const std::string fresh = freshName(taken);
      taken.driven.insert(fresh);
      renameSignal(copies, name, fresh);
    }
  }
}

}  // namespace yesterself
