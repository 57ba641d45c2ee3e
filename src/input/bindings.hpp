#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "input/binding.hpp"

namespace yesterself {

/// The names of one device's bindings, by the name of their action.
using BindingNames = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Something in the settings that could not be followed as it was written.
struct BindingFault {
  enum class Kind : std::uint8_t {
    unknownAction,
    unknownName,  ///< `name` is nothing that can be bound.
    takenTwice,   ///< `action` listed `name`, but another action listed it too and has it.
    leftUnbound,  ///< The game cannot be played without `action`, so it was given `name`.
  };

  Kind kind{};
  Device device{};
  std::string action;
  std::string name;
  bool operator==(const BindingFault&) const = default;
};

/// What each key and each button of a pad does. Pause and warp always have one of each.
class Bindings {
 public:
  /// The defaults, but for the actions listed.
  explicit Bindings(const BindingNames& keys = {}, const BindingNames& pad = {});
  const std::vector<BindingFault>& faults() const { return faults_; }

  std::span<const std::string> of(Action action, Device device) const;
  std::optional<Action> actionOf(const Binding& binding) const;
  /// Makes `binding` the action's first. An action that thereby loses its only binding gets the
  /// one that was replaced, so that none is left out of reach; if there is none to give, this
  /// changes nothing and returns false.
  bool rebind(Action action, const Binding& binding);
  /// Those that differ from the defaults.
  BindingNames changed(Device device) const;

 private:
  using Table = std::array<std::vector<std::string>, kActionNames.size()>;
  static const Table& defaults(Device device);

  std::vector<std::string>& namesOf(Action action, Device device);
  void follow(Device device, const BindingNames& listed);
  void keepInReach(Action action, Device device, const char* spare);

  Table keys_;
  Table pad_;
  std::vector<BindingFault> faults_;
};

}  // namespace yesterself
