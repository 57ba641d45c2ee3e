#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "audio/performance.hpp"
#include "audio/sound_library.hpp"
#include "signals.hpp"

namespace yesterself {
namespace {

using Mistakes = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kTwoBars =
    "tempo 60\nmetre 2/4\nchord C C3 E4\nchord G G2 D4  # the dominant\nbars C G\n";

MusicScore scoreOfText(const std::string& text) {
  return parseScore(splitSource(text, "a.score"), {{"harp", Patch(1)}});
}

std::string withHarp(const std::string& bars) {
  return kTwoBars + ("part harp gain 1 pan 0\n" + bars);
}

auto failsWith(const std::string& message) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(message));
}

TEST(ScoreSource, ReadsNotesRestsAndLengths) {
  EXPECT_THAT(scoreOfText(withHarp("F#4 - Bb4+C5:2 | -:3.5 A4:0.5")).parts.at(0).notes,
              testing::ElementsAre(ScoreNote{66, 0, 1}, ScoreNote{70, 2, 2}, ScoreNote{72, 2, 2},
                                   ScoreNote{69, 7.5F, 0.5F}));
}

TEST(ScoreSource, ReadsTheSameWhenSavedOnWindows) {
  EXPECT_EQ(scoreOfText("\xEF\xBB\xBFtempo 60\r\nmetre 2/4\r\nchord C C3\r\nbars C C\r\n"
                        "part harp gain 1 pan 0\r\nF#4:4\r\n")
                .parts.at(0)
                .notes,
            scoreOfText(withHarp("F#4:4")).parts.at(0).notes);
}

TEST(ScoreSource, AShortPartRepeatsAndFollowsTheChords) {
  const MusicScore score = scoreOfText(withHarp("1:2 2':2"));
  EXPECT_EQ(score.seconds(), 4);
  EXPECT_THAT(score.parts.at(0).notes,
              testing::ElementsAre(ScoreNote{48, 0, 2}, ScoreNote{76, 2, 2}, ScoreNote{43, 4, 2},
                                   ScoreNote{74, 6, 2}));
}

TEST(ScoreSource, SectionsPlayPhrasesHigherOrSofterUnderAPartThatRunsThrough) {
  const MusicScore score = scoreOfText(
      "tempo 60\nmetre 2/4\nchord C C3\nchord G G2\n"
      "phrase long\n -:2 C4+E4:2 | _:3 -\nself harp\n 1:2 1:2\n"
      "section a\n bars C,G\nsection b gain 0.5 up 2\n bars C C\npart harp up 12\n play long");
  EXPECT_THAT(score.parts.at(0).notes,
              testing::ElementsAre(ScoreNote{48, 0, 2}, ScoreNote{43, 2, 2},
                                   ScoreNote{50, 4, 2, 0.5F}, ScoreNote{50, 6, 2, 0.5F},
                                   ScoreNote{50, 8, 2, 0.5F}, ScoreNote{50, 10, 2, 0.5F}));
  EXPECT_THAT(score.parts.at(1).notes,
              testing::ElementsAre(ScoreNote{74, 6, 5, 0.5F}, ScoreNote{78, 6, 5, 0.5F}));
}

TEST(ScoreSource, OneThatWouldCostTooMuchIsRefusedBeforeAnyToneIsMade) {
  std::string doubling = kTwoBars + std::string("phrase 0\n1:4\n");
  for (int step = 1; step < 40; ++step) {
    const std::string last = std::to_string(step - 1);
    doubling.append("phrase ").append(std::to_string(step));
    doubling.append("\nplay ").append(last).append(" ").append(last).append("\n");
  }
  std::string crowd = "C4";
  std::string everyPitch = "tempo 30\nmetre 12/4\nchord C C2\nbars C\n";
  for (int note = 0; note < 96; ++note) {
    crowd += "+C4";
    everyPitch +=
        "part harp up " + std::to_string(note % 48 - 24) + (note < 48 ? "\nC3:24\n" : "\nC7:24\n");
  }
  const Patches instruments{{"harp", {{.decay = 60}}}};
  for (const auto& mistake :
       Mistakes{{doubling, "at most 40000 notes"},
                {withHarp(crowd + ":4"), "a.score: more than 64 notes sound at once"},
                {everyPitch, "come to 1152 seconds, and the limit is 900"},
                {std::string(70000, ' '), "a.score: a score has at most 64 KiB"}}) {
    const auto begin = [&] {
      Sliced<Piece> work = pieceFrom(mistake.first, "a.score", instruments);
      for (int slice = 0; slice < 3; ++slice) {
        work.work();
      }
    };
    EXPECT_THAT(begin, failsWith(mistake.second));
  }
}

TEST(ScoreSource, SaysWhatIsWrongAndWhere) {
  for (const auto& mistake : Mistakes{
           {"# nothing", "a.score: the file is empty"},
           {"tempo", "a.score:1: expected more after 'tempo'"},
           {"tempo nan", "a.score:1: expected a number from 30 to 240, not 'nan'"},
           {"metre 3/5", "a.score:1: expected a metre such as 3/4"},
           {"\nbars C", "a.score:2: there is no chord 'C'"},
           {kTwoBars, "a score needs a tempo, a metre and bars, and then a part"},
           {kTwoBars + std::string("part kazoo gain 1 pan 0"), "6: there is no instrument 'kazoo'"},
           {withHarp("C4:4 | C4:3"), "a.score:7: bar 2 has 3 eighths, not 4"},
           {withHarp("H4:4"), "a.score:7: expected a note from C1 to B7, such as F#4, not 'H4'"},
           {withHarp("C4+:4"), "a.score:7: expected a note"},
           {withHarp("3:4"), "a.score:7: expected a number from 1 to 2, not '3'"},
           {withHarp("1:4 | 1:4 | 1:4"), "a.score:6: the part has 3 bars"},
           {withHarp("play tune"), "a.score:7: there is no phrase 'tune'"},
           {withHarp("-:2 _:2"), "a.score:7: '_' holds on to the note before it"},
           {withHarp("1'''''''':4"), "is below C0 or above C9"},
           {withHarp("1:4\nsection a"), "a.score:8: a section needs 'bars' next"},
           {withHarp("1:4\nsection a\nbars C\nself harp"), "10: a piece has at most 8 self parts"},
           {withHarp("1:4\npart harp loud 1"), "a.score:8: expected gain, pan or up, not 'loud'"},
       }) {
    EXPECT_THAT([&] { scoreOfText(mistake.first); }, failsWith(mistake.second));
  }
}

TEST(PatchSource, SeveralPitchesFollowOneAnother) {
  const Patch patch =
      parsePatches(splitSource("sound a\n sine pitch A4,A5 every 0.25 at 1", "a.sounds")).at("a");
  ASSERT_EQ(patch.size(), 2U);
  EXPECT_EQ(patch[1].pitch, 880);
  EXPECT_EQ(patch[1].at, 1.25F);
}

TEST(PatchSource, SaysWhatIsWrongAndWhere) {
  for (const auto& mistake : Mistakes{
           {"sine", "a.sounds:1: expected 'sound' and a name"},
           {"sound a", "a.sounds:1: the sound 'a' has no waves"},
           {"sound a\nsine\nsound a", "a.sounds:3: there is already a sound 'a'"},
           {"sound a\nhum", "a.sounds:2: expected 'sound' or a wave, not 'hum'"},
           {"sound a\nsine loud 1", "a.sounds:2: there is no setting 'loud'"},
           {"sound a\nsine gain 9", "a.sounds:2: expected a number from 0 to 4, not '9'"},
       }) {
    EXPECT_THAT([&] { parsePatches(splitSource(mistake.first, "a.sounds")); },
                failsWith(mistake.second));
  }
}

TEST(SoundLibrary, NamesAFileThatIsMissing) {
  EXPECT_THAT(loadSoundLibrary("nowhere").warnings,
              testing::Contains(testing::HasSubstr("events.sounds: cannot read")));
  EXPECT_THAT(loadSoundLibrary(soundAssets()).warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace yesterself
