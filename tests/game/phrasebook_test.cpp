#include "game/phrasebook.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "files/disk/disk.hpp"
#include "input/action.hpp"
#include "platform/system/paths.hpp"

namespace yesterself {
namespace {

using ::testing::IsEmpty;

TextTable englishTable() {
  return loadTextTable(dataFolder() / "assets" / "text" / "en.json").value.value();
}

/// Every string literal of the screens' sources that looks like `group.key`, or begins one.
std::set<std::string> keysInSources() {
  std::set<std::string> keys;
  for (const char* folder : {"app", "editor", "game"}) {
    const auto root = std::filesystem::path(YESTERSELF_SOURCE_DIR) / "src" / folder;
    for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
      const std::string source = readFile(file).value.value_or("");
      for (auto open = source.find('"'); open != std::string::npos;
           open = source.find('"', open + 1)) {
        const auto end =
            source.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.", open + 1);
        const std::string word = source.substr(open + 1, end - open - 1);
        if (source[end] == '"' && word.find('.') != std::string::npos && !word.ends_with(".json")) {
          keys.insert(word);
        }
      }
    }
  }
  return keys;
}

bool namesKey(const std::string& literal, const std::string& key) {
  return literal.ends_with('.') || literal.ends_with('_')
             ? key.starts_with(literal)
             : key == literal || key.starts_with(literal + '.');
}

TEST(InterfaceText, EveryKeyThatIsUsedExists) {
  const TextTable table = englishTable();
  std::set<std::string> missing = keysInSources();
  ASSERT_TRUE(missing.contains("title.play"));
  std::erase_if(missing, [&](const std::string& literal) {
    return literal.starts_with('.') || std::ranges::any_of(table, [&](const auto& entry) {
             return namesKey(literal, entry.first);
           });
  });
  EXPECT_THAT(missing, IsEmpty());
}

TEST(InterfaceText, EveryActionHasANameAndItsHelp) {
  const TextTable table = englishTable();
  for (const std::string_view action : kActionNames) {
    const std::string name(action);
    EXPECT_TRUE(table.contains("action." + name) && table.contains("controls.help." + name))
        << name;
  }
}

TEST(InterfaceText, BlanksAreFilledOnceAndOtherBracesAreKept) {
  const Phrasebook text(TextTable{{"line", "{name} took {count}: press {jump} {"}});
  EXPECT_EQ(text("line", {{"name", "{count} %s"}, {"count", 3}}),
            "{count} %s took 3: press {jump} {");
}

}  // namespace
}  // namespace yesterself
