#include <array>
#include <string>

#include "cli/commands.hpp"
#include "files/level/level_schema.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

struct StoredSchema {
  std::string_view kind;
  std::string_view text;
};

/// They are built in, since a headless build has no data folder.
constexpr std::array kStoredSchemas{
#include "cli/stored_schemas.inc"
};

}  // namespace

ExitStatus schemaCommand(std::string_view kind, const Console& console) {
  const std::string word = fixedWord(kind);
  if (word == "level") {
    console.out << levelSchema();
    return ExitStatus::success;
  }
  std::vector<std::string_view> kinds{"level"};
  for (const StoredSchema& schema : kStoredSchemas) {
    if (schema.kind == word) {
      console.out << schema.text;
      return ExitStatus::success;
    }
    kinds.push_back(schema.kind);
  }
  console.err << "there is no schema of " << inQuotes(kind) << "; " << suggestionFor(kind, kinds)
              << '\n';
  return ExitStatus::badInput;
}

}  // namespace yesterself
