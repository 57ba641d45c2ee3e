#include "files/disk/zip.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "files/disk/disk.hpp"
#include "files/pack/pack.hpp"
#include "files/replay/replay_file.hpp"
#include "support/scratch_folder.hpp"

namespace yesterself {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kZippedLevel = R"({"map": ["P..C"]})";

// Offsets into an entry of a zip's list.
constexpr std::size_t kFlagsOffset = 8;
constexpr std::size_t kMethodOffset = 10;
constexpr std::size_t kSizeOffset = 24;
constexpr std::size_t kModeOffset = 40;

/// With these bytes written over each entry of its list.
std::string withListed(std::string zip, std::size_t offset, const std::string& bytes) {
  for (auto at = zip.find("PK\1\2"); at != std::string::npos; at = zip.find("PK\1\2", at + 1)) {
    zip.replace(at + offset, bytes.size(), bytes);
  }
  return zip;
}

std::string refusalOfZip(const std::string& bytes) {
  const Loaded<ZipArchive> zip = ZipArchive::open(bytes, "a.zip");
  EXPECT_FALSE(zip.value);
  return describe(zip.problems);
}

std::vector<std::string> namesInZip(const ZipFiles& files) {
  const ZipArchive zip = ZipArchive::open(zipBytes(files), "a.zip").value.value();
  std::vector<std::string> names;
  for (const auto& [name, entry] : zip.entries()) {
    names.push_back(name);
  }
  return names;
}

TEST(Zips, GiveBackWhatWentIn) {
  const ZipFiles files{{"дом.json", "{}"}, {"empty", ""}, {"a/b", std::string(100'000, '\0')}};
  const ZipArchive zip = ZipArchive::open(zipBytes(files), "a.zip").value.value();
  for (const auto& [name, bytes] : files) {
    EXPECT_EQ(zip.read(name).value, bytes) << name;
  }
  EXPECT_THAT(describe(zip.read("b").problems), HasSubstr("a.zip/b: cannot read"));
}

TEST(Zips, AreTakenAsFileManagersMakeThem) {
  EXPECT_THAT(namesInZip({{"Trials/", ""},
                          {"Trials/a.json", ""},
                          {"Trials/.DS_Store", ""},
                          {"__MACOSX/Trials/._a.json", ""},
                          {"Trials\\tests\\b.json", ""}}),
              ElementsAre("a.json", "tests/b.json"));
  EXPECT_THAT(namesInZip({{"./ab.json", ""}, {"./a/c.json", ""}}),
              ElementsAre("a/c.json", "ab.json"));
}

TEST(Zips, ThatLeadOutOfThemselvesAreRefused) {
  for (const char* name : {"../a.json", "a/../../b", "/a.json", "C:\\a.json", "..\\a.json"}) {
    EXPECT_THAT(refusalOfZip(zipBytes({{name, ""}})), HasSubstr("leads out of the zip")) << name;
  }
  const std::string plain = zipBytes({{"a.json", "b.json"}});
  EXPECT_THAT(refusalOfZip(withListed(plain, kModeOffset, "\xff\xa1")), HasSubstr("is a link"));
}

TEST(Zips, ThatCannotBeReadSayWhy) {
  const std::string plain = zipBytes({{"a.json", kZippedLevel}});
  EXPECT_THAT(refusalOfZip(withListed(plain, kFlagsOffset, "\1")), HasSubstr("password"));
  EXPECT_THAT(refusalOfZip(withListed(plain, kMethodOffset, "\x0e")), HasSubstr("Deflate"));
  EXPECT_THAT(refusalOfZip(zipBytes({{"a", ""}, {"./a", ""}})), HasSubstr("two files named"));
  // The last of a zip is a summary, much of which can be done without.
  constexpr std::size_t kSummaryBytes = 22;
  for (std::size_t size = 0; size + kSummaryBytes < plain.size(); ++size) {
    EXPECT_THAT(refusalOfZip(plain.substr(0, size)), HasSubstr("damaged")) << size;
  }
  std::string changed = plain;
  changed[40] ^= 1;
  EXPECT_THAT(describe(ZipArchive::open(changed, "a.zip").value->read("a.json").problems),
              HasSubstr("damaged"));
}

TEST(Zips, PastALimitAreRefusedByTheirListAlone) {
  const std::string three = zipBytes({{"a", "a"}, {"b", "b"}, {"c", "c"}});
  EXPECT_THAT(refusalOfZip(withListed(three, kSizeOffset + 3, "\2")),
              HasSubstr("\"a\" unpacks to more than the limit of 32 MiB"));
  EXPECT_THAT(refusalOfZip(withListed(three, kSizeOffset + 2, "\x80\1")),
              HasSubstr("a.zip: unpacks to more than the limit of 64 MiB"));
  EXPECT_THAT(refusalOfZip(zipBytes({{std::string(256, 'a'), ""}})), HasSubstr("longer than"));
  ZipFiles many;
  while (many.size() <= kMaxZipEntries) {
    many[std::to_string(many.size())];
  }
  EXPECT_THAT(refusalOfZip(zipBytes(many)), HasSubstr("holds 4001 files"));
}

TEST(Zips, ThatUnderstateASizeGiveNothing) {
  const std::string zip = withListed(zipBytes({{"a", std::string(200, 'a')}}), kSizeOffset, "\1");
  EXPECT_FALSE(ZipArchive::open(zip, "a.zip").value->read("a").value);
}

TEST(Zips, ReadAsFolders) {
  const ScratchFolder folder;
  const auto zip = folder.write(
      "Trials.ZIP", zipBytes({{"a.json", kZippedLevel}, {"b.zip", ""}, {"tests/c.json", "c"}}));
  EXPECT_EQ(filesBelow(zip).value,
            (std::vector{zip / "a.json", zip / "b.zip", zip / "tests/c.json"}));
  EXPECT_EQ(filesBelow(folder.path()).value, std::vector{zip});
  EXPECT_EQ(readFile(zip / "tests/../tests/c.json").value, "c");
  EXPECT_TRUE(isFolder(zip) && isFolder(zip / "tests") && isFile(zip / "a.json"));
  EXPECT_FALSE(isFolder(zip / "test") || isFile(zip / "tests") || isFolder(zip / "b.zip"));
  EXPECT_EQ(loadPack(zip).value.value().name, "Trials");
  EXPECT_THAT(describe(writeFile(zip / "a.json", "").value()), HasSubstr("unpack it first"));
}

TEST(Zips, HoldNoReplayWhoseLevelIsOutside) {
  const ScratchFolder folder;
  const auto outside = folder.write("outside.json", kZippedLevel);
  const auto replayOf = [](const std::string& level) {
    return R"({"loops": [{"keys": []}], "level": ")" + level + "\"}";
  };
  const auto zip =
      folder.write("a.zip", zipBytes({{"a.json", kZippedLevel},
                                      {"t/in.test.json", replayOf("../a.json")},
                                      {"up.test.json", replayOf("../outside.json")},
                                      {"far.test.json", replayOf(pathText(outside))}}));
  EXPECT_TRUE(loadReplay(zip / "t/in.test.json").value);
  for (const char* name : {"up.test.json", "far.test.json"}) {
    EXPECT_THAT(describe(loadReplay(zip / name).problems), HasSubstr("is outside the pack"));
  }
}

}  // namespace
}  // namespace yesterself
