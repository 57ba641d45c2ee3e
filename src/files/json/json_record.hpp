#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/json/json_node.hpp"

namespace yesterself {

/// An object with known fields. It learns their names as they are asked for, which is how
/// `finish` tells a slip from a field. The names must outlive it.
class JsonRecord {
 public:
  /// None, with a complaint, if the node is no object.
  static std::optional<JsonRecord> of(const JsonNode& node);
  /// The same for what a file holds, which may also have `$schema` and `format`. A newer format
  /// gives none, since its fields would mean nothing here.
  static std::optional<JsonRecord> ofFile(const std::optional<JsonNode>& node);

  const JsonNode& node() const { return node_; }
  const std::string& schema() const { return schema_; }

  /// The version that a field names, which is 1 if it is left out. None if it is too new to read.
  std::optional<int> version(std::string_view name, int newest);

  std::optional<JsonNode> find(std::string_view name);
  /// `finish` reports it if it is missing, with the words for what it `takes`.
  std::optional<JsonNode> require(std::string_view name, std::string_view takes);

  /// Each of these leaves `into` alone if the field is missing or wrong.
  void read(std::string_view name, bool& into);
  void read(std::string_view name, std::string& into);
  void read(std::string_view name, int& into, int least, int most);

  /// Reports the fields that nobody asked for, and the missing ones that those were not slips for.
  void finish();

 private:
  struct Missing {
    std::string_view name;
    std::string takes;
  };

  explicit JsonRecord(JsonNode node) : node_(std::move(node)) {}

  JsonNode node_;
  std::string schema_;
  std::vector<std::string_view> known_;
  std::vector<Missing> missing_;
};

}  // namespace yesterself
