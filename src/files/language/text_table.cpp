#include "files/language/text_table.hpp"

#include "files/json/json_node.hpp"

namespace yesterself {

Loaded<TextTable> loadTextTable(const std::filesystem::path& path) {
  JsonDocument document(path);
  TextTable table;
  if (const auto root = document.root()) {
    root->forEachMember([&](const std::string& key, const JsonNode& text) {
      table.emplace(key, text.text().value_or(""));
    });
  }
  return document.finish(std::move(table));
}

}  // namespace yesterself
