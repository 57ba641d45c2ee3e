#include "sim/thing.hpp"

#include <array>
#include <utility>

namespace yesterself {

bool operator==(const Thing& a, const Thing& b) {
  return a.kind == b.kind && a.at == b.at && a.id == b.id;
}

std::span<const Kind> allKinds() {
  static const auto kinds = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{Kind{std::in_place_index<Index>}...};
  }(std::make_index_sequence<kKindCount>{});
  return kinds;
}

std::optional<Kind> kindNamed(std::string_view type) {
  for (const Kind& kind : allKinds()) {
    if (infoOf(kind).type == type) {
      return kind;
    }
  }
  return std::nullopt;
}

const KindInfo& infoOf(const Kind& kind) {
  return std::visit([]<class K>(const K&) -> const KindInfo& { return K::kInfo; }, kind);
}

Fields fieldsOf(Kind& kind) {
  return std::visit([](auto& one) { return one.fields(); }, kind);
}

TileSize sizeOf(const Kind& kind) {
  return std::visit(
      [](const auto& one) {
        if constexpr (requires { one.size; }) {
          return one.size;
        } else if constexpr (requires { one.width; }) {
          return TileSize{one.width, Tiles{1}};
        } else {
          return TileSize{};
        }
      },
      kind);
}

Box boxOf(const Thing& thing) { return boxOf(thing.at, sizeOf(thing.kind)); }

const Signal* signalOf(const Kind& kind) {
  return std::visit(
      []<class K>(const K& one) -> const Signal* {
        if constexpr (Source<K>) {
          return &one.signal;
        } else {
          return nullptr;
        }
      },
      kind);
}

const Condition* conditionOf(const Kind& kind) {
  return std::visit(
      []<class K>(const K& one) -> const Condition* {
        if constexpr (Powered<K>) {
          return &one.when;
        } else {
          return nullptr;
        }
      },
      kind);
}

}  // namespace yesterself
