#include "editor/model/flaw_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/model/brush.hpp"
#include "files/level/field_json.hpp"
#include "files/level/level_problems.hpp"

namespace yesterself {
namespace {

struct Wanted {
  std::string_view form;
  WrittenRange range;
};

Wanted wantedBy(const Field& field) {
  const WrittenRange count{static_cast<double>(field.range.least),
                           static_cast<double>(field.range.most)};
  if (fieldIs<Ticks, std::optional<Ticks>>(field)) {
    return {"number", secondsRange(field.range)};
  }
  if (fieldIs<Speed, Velocity>(field)) {
    return {fieldIs<Speed>(field) ? "number" : "two_numbers", speedRange(field.range)};
  }
  if (fieldIs<Tile, TileSize>(field)) {
    return {"two_whole_numbers", fieldIs<Tile>(field) ? WrittenRange{0, kMaxMapSide - 1} : count};
  }
  if (fieldIs<Signal, Condition>(field)) {
    return {fieldIs<Signal>(field) ? "signal" : "signals", {1, kMaxNameLength}};
  }
  if (fieldIs<std::string>(field)) {
    return {"text", count};
  }
  return {fieldIs<std::vector<Tile>>(field) ? "path" : "whole_number", count};
}

std::string badFieldText(const Phrasebook& text, Kind kind, const std::string& name) {
  const Fields fields = fieldsOf(kind);
  return wantedText(text, *std::ranges::find(fields, name, &Field::name));
}

}  // namespace

std::string wantedText(const Phrasebook& text, const Field& field) {
  const Wanted wanted = wantedBy(field);
  return text(
      fmt::format("editor.wanted.{}", wanted.form),
      {{"least", fmt::to_string(wanted.range.least)}, {"most", fmt::to_string(wanted.range.most)}});
}

std::string flawText(const Phrasebook& text, const Blueprint& level, const Problem& problem) {
  const Flaw& flaw = problem.flaw;
  const Kind* kind = problem.thing ? &level.things[indexOf(*problem.thing)].kind : nullptr;
  const bool ofField = kind != nullptr && flaw.kind == Flaw::Kind::badField;
  std::string sentence = text(fmt::format("editor.flaw.{}", kFlawNames[indexOf(flaw.kind)]),
                              {{"word", ofField ? text.term("editor.field", flaw.word) : flaw.word},
                               {"wanted", ofField ? badFieldText(text, *kind, flaw.word) : ""},
                               {"file", problem.file},
                               {"limit", flaw.limit}});
  if (kind == nullptr) {
    return sentence;
  }
  return text("editor.flaw_of_thing", {{"name", nameOf(*kind, text)}, {"flaw", sentence}});
}

}  // namespace yesterself
