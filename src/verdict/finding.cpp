#include "verdict/finding.hpp"

#include <array>

namespace yesterself {
namespace {

enum class Fails : std::uint8_t { always, ifStrict, never };

struct FindingInfo {
  std::string_view name;
  Fails when;
};

/// In the order of `Finding::Kind`.
constexpr auto kFindings = std::to_array<FindingInfo>({
    {"solution_fails", Fails::always},
    {"shortcut_wins", Fails::always},
    {"test_fails", Fails::always},
    {"no_solution", Fails::always},
    {"no_slack", Fails::always},
    {"idle_thing", Fails::always},
    {"out_of_time", Fails::always},
    {"orphan", Fails::ifStrict},
    {"par_too_high", Fails::ifStrict},
    {"stale_plan", Fails::ifStrict},
    {"aims_into_wall", Fails::ifStrict},
    {"empty_step", Fails::ifStrict},
    {"retimed_shortcut_wins", Fails::ifStrict},
    {"keys_lack_slack", Fails::ifStrict},
    {"search_cut_short", Fails::never},
});
static_assert(kFindings.size() == indexOf(Finding::Kind::searchCutShort) + 1);

}  // namespace

std::string_view nameOf(Finding::Kind kind) { return kFindings[indexOf(kind)].name; }

bool fails(Finding::Kind kind, bool strict) {
  const Fails when = kFindings[indexOf(kind)].when;
  return when == Fails::always || (strict && when == Fails::ifStrict);
}

}  // namespace yesterself
