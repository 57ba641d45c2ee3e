#include <fmt/format.h>
#include <gtest/gtest.h>

#include "files/level/field_description.hpp"
#include "files/level/level_schema.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

std::string referenceTable(const FieldDescriptions& fields) {
  std::string table = "| Field | Takes | Default | Meaning |\n|---|---|---|---|\n";
  for (const FieldDescription& field : fields) {
    const std::string fallback = field.defaultJson.empty() ? "none" : '`' + field.defaultJson + '`';
    table += fmt::format("| `{}` | {} | {} | {} |\n", field.name, field.shape.words,
                         field.need == Need::required ? "required" : fallback, field.help);
  }
  // The empty line shows that the page has no further row.
  return table + '\n';
}

void expectInReference(const std::string& text) {
  const std::string page = contentsOf(YESTERSELF_SOURCE_DIR "/docs/level-reference.md");
  EXPECT_NE(page.find(text), std::string::npos) << "Put this in docs/level-reference.md:\n" << text;
}

TEST(Reference, TheSchemaIsCurrent) {
  // Tiled's extension has its own, so that its folder can be copied anywhere.
  for (const std::string file : {"assets/level.schema.json", "assets/tiled/level.schema.json"}) {
    EXPECT_TRUE(contentsOf(YESTERSELF_SOURCE_DIR "/" + file) == levelSchema())
        << "Run: build/yesterself schema > " << file;
  }
}

TEST(Reference, ThePageHasEveryFieldAsItIs) {
  expectInReference(referenceTable(levelFieldDescriptions()));
  expectInReference(referenceTable(commonFieldDescriptions()));
  for (const Kind& kind : allKinds()) {
    expectInReference(fmt::format("### {}\n\n{}\n\n{}", infoOf(kind).type, infoOf(kind).help,
                                  referenceTable(fieldDescriptionsOf(kind))));
  }
}

}  // namespace
}  // namespace yesterself
