#include "audio/score.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <iterator>
#include "audio/notation.hpp"

namespace yesterself {
namespace {

constexpr int kLongestPieceSeconds = 600;
constexpr std::size_t kMostBars = 1000;
constexpr std::size_t kMostWords = 40000;
constexpr int kMostSelfParts = 8;

using Block = std::span<const SourceLine>;

bool startsBlock(const SourceLine& line) {
  const std::string& word = line.word(0);
  return word == "part" || word == "self" || word == "phrase" || word == "section";
}

int eighthsInMetre(const SourceLine& line) {
  const std::vector<std::string> halves = splitWord(line.word(1), '/');
  if (halves.size() != 2 || (halves[1] != "4" && halves[1] != "8")) {
    line.fail(fmt::format("expected a metre such as 3/4 or 6/8, not '{}'", line.word(1)));
  }
  return line.wholeNumber(halves[0], 1, 12) * (halves[1] == "4" ? 2 : 1);
}

/// What may follow the name in a heading.
struct HeadingSettings {
  float gain = 1;
  float pan = 0;
  int up = 0;
};

HeadingSettings settingsOf(const SourceLine& heading) {
  HeadingSettings settings;
  const bool pans = heading.word(0) != "section";
  for (std::size_t at = 2; at < heading.words.size(); at += 2) {
    const std::string& name = heading.word(at);
    if (name == "gain") {
      settings.gain = heading.number(heading.word(at + 1), 0, 2);
    } else if (name == "pan" && pans) {
      settings.pan = heading.number(heading.word(at + 1), -1, 1);
    } else if (name == "up") {
      settings.up = heading.wholeNumber(heading.word(at + 1), -24, 24);
    } else {
      heading.fail(fmt::format("expected gain{} or up, not '{}'", pans ? ", pan" : "", name));
    }
  }
  return settings;
}

class ScoreReader {
 public:
  explicit ScoreReader(const Patches& instruments) : instruments_(instruments) {}

  MusicScore read(const SourceLines& lines) {
    auto heading = std::ranges::find_if(lines, startsBlock);
    sections_.emplace_back();  // A score may have its bars at the top, and no sections.
    for (const SourceLine& line : Block(lines.begin(), heading)) {
      readTopLine(line);
    }
    while (heading != lines.end()) {
      const auto next = std::find_if(heading + 1, lines.end(), startsBlock);
      readBlock({heading, next});
      heading = next;
    }
    if (score_.tempo == 0 || score_.eighthsPerBar == 0 || score_.bars == 0 || parts_.empty()) {
      lines.front().fail("a score needs a tempo, a metre and bars, and then a part");
    }
    if (score_.seconds() > kLongestPieceSeconds) {
      lines.front().fail(fmt::format("a piece lasts at most {} seconds", kLongestPieceSeconds));
    }
    for (const WrittenPart& part : parts_) {
      addPart(part);
    }
    score_.name = lines.front().place.substr(0, lines.front().place.rfind(':'));
    return std::move(score_);
  }

 private:
  struct WrittenPart {
    Block lines;
    std::size_t section = 0;  ///< 0 for one that plays in all of them.
  };

  void readTopLine(const SourceLine& line) {
    if (line.word(0) == "tempo") {
      score_.tempo = line.number(line.word(1), 30, 240);
    } else if (line.word(0) == "metre") {
      score_.eighthsPerBar = eighthsInMetre(line);
    } else if (line.word(0) == "chord") {
      Voicing& voicing = chords_[line.word(1)] = {line.note(line.word(2))};
      for (const std::string& word : std::span(line.words).subspan(3)) {
        voicing.push_back(line.note(word));
      }
    } else if (line.word(0) == "bars") {
      addBars(line, {});
    } else {
      line.fail(fmt::format("expected tempo, metre, chord, bars or part, not '{}'", line.word(0)));
    }
  }

  void readBlock(Block block) {
    const SourceLine& heading = block.front();
    if (heading.word(0) == "section") {
      sections_.emplace_back();
      for (const SourceLine& line : block.subspan(1)) {
        addBars(line, settingsOf(heading));
      }
      if (sections_.back().empty()) {
        heading.fail("a section needs 'bars' next");
      }
    } else if (heading.word(0) == "phrase") {
      if (!phrases_.emplace(heading.word(1), writtenBars(block)).second) {
        heading.fail(fmt::format("there is already a phrase '{}'", heading.word(1)));
      }
    } else if (heading.word(0) == "self" && (sections_.size() > 1 || ++selves_ > kMostSelfParts)) {
      heading.fail(fmt::format("a piece has at most {} self parts, before its first section",
                               kMostSelfParts));
    } else {
      parts_.push_back({block, sections_.size() - 1});
    }
  }

  void addBars(const SourceLine& line, const HeadingSettings& section) {
    if (line.word(0) != "bars") {
      line.fail(fmt::format("expected bars or part, not '{}'", line.word(0)));
    }
    const auto chord = [&](const std::string& name) {
      if (!chords_.contains(name)) {
        line.fail(fmt::format("there is no chord '{}'", name));
      }
      return &chords_[name];
    };
    for (const std::string& word : std::span(line.words).subspan(1)) {
      const std::size_t comma = word.find(',');
      const Voicing* first = chord(word.substr(0, comma));
      sections_.back().push_back(
          {.number = score_.bars++,
           .firstHalf = first,
           .secondHalf = comma == std::string::npos ? first : chord(word.substr(comma + 1)),
           .semitonesUp = section.up,
           .loudness = section.gain});
    }
    requireFewBars(line, static_cast<std::size_t>(score_.bars));
  }

  static void requireFewBars(const SourceLine& line, std::size_t bars) {
    if (bars > kMostBars) {
      line.fail(fmt::format("a piece has at most {} bars", kMostBars));
    }
  }

  /// Each bar is counted where it is copied or played, so that repeats cannot run away.
  void spend(const WrittenBar& bar) {
    words_ += 1 + bar.words.size();
    for (const std::string& word : bar.words) {
      words_ += static_cast<std::size_t>(std::ranges::count(word, '+'));
    }
    if (words_ > kMostWords) {
      bar.line->fail(fmt::format("a piece has at most {} notes, rests and bar lines", kMostWords));
    }
  }

  std::vector<WrittenBar> writtenBars(Block block) {
    std::vector<WrittenBar> bars;
    for (const SourceLine& line : block.subspan(1)) {
      if (line.word(0) != "play") {
        std::ranges::move(barsOn(line), std::back_inserter(bars));
        continue;
      }
      for (const std::string& name : std::span(line.words).subspan(1)) {
        if (!phrases_.contains(name)) {
          line.fail(fmt::format("there is no phrase '{}'", name));
        }
        for (const WrittenBar& bar : phrases_[name]) {
          spend(bars.emplace_back(bar));
        }
      }
    }
    return bars;
  }

  void addPart(const WrittenPart& written) {
    const SourceLine& heading = written.lines.front();
    const auto instrument = instruments_.find(heading.word(1));
    if (instrument == instruments_.end()) {
      heading.fail(fmt::format("there is no instrument '{}'", heading.word(1)));
    }
    score_.instruments.insert(*instrument);
    const HeadingSettings settings = settingsOf(heading);
    ScorePart& part = score_.parts.emplace_back(
        ScorePart{instrument->first, settings.gain, settings.pan, heading.word(0) == "self", {}});
    const std::vector<WrittenBar> bars = writtenBars(written.lines);
    const std::span all(sections_);
    for (const auto& section : written.section == 0 ? all : all.subspan(written.section, 1)) {
      if (bars.empty() || section.size() % bars.size() != 0) {
        heading.fail(fmt::format("the part has {} bars, which do not go evenly into {}",
                                 bars.size(), section.size()));
      }
      for (std::size_t index = 0; index < section.size(); ++index) {
        BarSetting setting = section[index];
        setting.eighths = score_.eighthsPerBar;
        setting.semitonesUp += settings.up;
        spend(bars[index % bars.size()]);
        addBarNotes(bars[index % bars.size()], setting, part.notes);
      }
    }
  }

  const Patches& instruments_;
  MusicScore score_;
  std::map<std::string, Voicing> chords_;
  std::map<std::string, std::vector<WrittenBar>> phrases_;
  std::vector<std::vector<BarSetting>> sections_;
  std::vector<WrittenPart> parts_;
  int selves_ = 0;
  std::size_t words_ = 0;
};

}  // namespace

MusicScore parseScore(const SourceLines& lines, const Patches& instruments) {
  return ScoreReader(instruments).read(lines);
}

}  // namespace yesterself
