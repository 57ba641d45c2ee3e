#include "files/level/field_description.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "files/level/field_json.hpp"
#include "files/level/level_problems.hpp"
#include "files/wording.hpp"

namespace yesterself {
namespace {

std::pair<std::string, std::string> typeKeyword(std::string_view type) {
  return {"type", jsonString(type)};
}

template <class Number>
FieldShape boundedShape(std::string_view noun, std::string_view type, Number least, Number most) {
  return {fmt::format("{} from {} to {}", noun, least, most),
          {typeKeyword(type),
           {"minimum", fmt::format("{}", least)},
           {"maximum", fmt::format("{}", most)}}};
}

FieldShape wholeShape(std::int64_t least, std::int64_t most) {
  return boundedShape("a whole number", "integer", least, most);
}

FieldShape numberShape(std::string_view noun, WrittenRange range) {
  return boundedShape(noun, "number", range.least, range.most);
}

FieldShape flagShape() { return {"true or false", {typeKeyword("boolean")}}; }

FieldShape textShape(Range length) {
  FieldShape shape{fmt::format("text of up to {} characters", length.most),
                   {typeKeyword("string")}};
  if (length.least > 0) {
    shape.schema.emplace_back("minLength", std::to_string(length.least));
  }
  shape.schema.emplace_back("maxLength", std::to_string(length.most));
  return shape;
}

FieldShape patternShape(std::string words, std::string_view pattern) {
  return {std::move(words), {typeKeyword("string"), {"pattern", jsonString(pattern)}}};
}

FieldShape listShape(std::string words, const FieldShape& item, Range length) {
  return {std::move(words),
          {typeKeyword("array"),
           {"items", inlineObject(item.schema)},
           {"minItems", std::to_string(length.least)},
           {"maxItems", std::to_string(length.most)}}};
}

FieldShape pairShape(std::string_view written, const FieldShape& half) {
  return listShape(fmt::format("{}, each {}", written, half.words), half, {2, 2});
}

FieldShape tileShape() {
  return listShape("a tile, [x, y]", wholeShape(0, kMaxMapSide - 1), {2, 2});
}

FieldShape choiceShape(const JsonItems& values) {
  return {eitherOf(values), {{"enum", inlineList(values)}}};
}

JsonItems quotedNames(std::span<const std::string_view> names) {
  JsonItems values(names.size());
  std::ranges::transform(names, values.begin(), jsonString);
  return values;
}

std::string signalPattern(std::string_view prefix) {
  return fmt::format(R"(^{}[^!][\s\S]{{0,{}}}$)", prefix, kMaxNameLength - 1);
}

// Each of these describes one type of field, named by its unused pointer.

FieldShape shapeOf(const Field& /*field*/, bool* /*type*/) { return flagShape(); }
FieldShape shapeOf(const Field& /*field*/, Tile* /*type*/) { return tileShape(); }
FieldShape shapeOf(const Field& /*field*/, Pace* /*type*/) { return choiceShape({"0", "0.5"}); }
FieldShape shapeOf(const Field& field, std::string* /*type*/) { return textShape(field.range); }

FieldShape shapeOf(const Field& field, std::variant<int*, Tiles*> /*type*/) {
  return wholeShape(field.range.least, field.range.most);
}

FieldShape shapeOf(const Field& field, std::variant<Ticks*, std::optional<Ticks>*> /*type*/) {
  return numberShape("seconds", secondsRange(field.range));
}

FieldShape shapeOf(const Field& field, Speed* /*type*/) {
  return numberShape("a number", speedRange(field.range));
}

FieldShape shapeOf(const Field& field, Velocity* /*type*/) {
  return pairShape("[x, y]", numberShape("a number", speedRange(field.range)));
}

FieldShape shapeOf(const Field& field, TileSize* /*type*/) {
  return pairShape("[width, height]", wholeShape(field.range.least, field.range.most));
}

FieldShape shapeOf(const Field& field, std::vector<Tile>* /*type*/) {
  return listShape(fmt::format("a list of {} to {} tiles", field.range.least, field.range.most),
                   tileShape(), field.range);
}

FieldShape shapeOf(const Field& /*field*/, Signal* /*type*/) {
  return patternShape("a signal's name", signalPattern(""));
}

FieldShape shapeOf(const Field& field, Condition* /*type*/) {
  const FieldShape term = patternShape("", signalPattern("!?"));
  const FieldShape terms =
      listShape("", term, {field.need == Need::required ? 1 : 0, kMaxConditionTerms});
  return {R"("a", "!a", or a list of these that must all hold)",
          {{"anyOf", blockList({inlineObject(term.schema), inlineObject(terms.schema)})}}};
}

template <NamedEnum Enum>
FieldShape shapeOf(const Field& /*field*/, Enum* /*type*/) {
  return choiceShape(quotedNames(EnumNames<Enum>::kNames));
}

FieldShape themeShape() {
  JsonItems themes = quotedNames(kLevelThemes);
  JsonItems words = themes;
  words.emplace_back(R"(a pack's own "themes/NAME")");
  themes.push_back(jsonString(""));
  const FieldShape own = patternShape("", "^themes/[a-z0-9_-]+$");
  return {
      eitherOf(words),
      {{"anyOf", blockList({inlineObject(choiceShape(themes).schema), inlineObject(own.schema)})}}};
}

FieldShape propsShape() {
  const JsonMembers fields{{"prop", inlineObject(textShape({0, kMaxNameLength}).schema)},
                           {"at", inlineObject(tileShape().schema)},
                           {"mirrored", inlineObject(flagShape().schema)}};
  const FieldShape prop{"",
                        {typeKeyword("object"),
                         {"required", inlineList({jsonString("prop")})},
                         {"properties", inlineObject(fields)},
                         {"additionalProperties", jsonFlag(false)}}};
  return listShape(fmt::format("a list of up to {} props", kMaxLevelProps), prop,
                   {0, kMaxLevelProps});
}

}  // namespace

FieldShape shapeOfField(const Field& field) {
  return std::visit([&](auto* type) { return shapeOf(field, type); }, field.value);
}

FieldDescriptions levelFieldDescriptions() {
  using enum Need;
  const Blueprint fresh;
  const FieldShape name = textShape({0, kMaxNameLength});
  const FieldShape loops = wholeShape(1, kMaxLoops);
  const FieldShape row = patternShape("", fmt::format("^[.#=H^%PC ]{{1,{}}}$", kMaxMapSide));
  return {
      {"$schema",
       optional,
       "Where a text editor finds the schema. The game only keeps it.",
       {"text", {typeKeyword("string")}}},
      {"format", optional, "The version of the file format.",
       choiceShape({std::to_string(kFileFormat)}), std::to_string(kFileFormat)},
      {"name", optional, "What the game calls the level.", name},
      {"author", optional, "Who made it.", name},
      {"theme", optional, "Its look and music. Left out, it has its pack's.", themeShape()},
      {"par", optional, "The fewest loops known to win it. At most max_loops.", loops},
      {"max_loops", optional, "The most loops that a player may use.", loops,
       std::to_string(fresh.maxLoops)},
      {"keepsakes", optional,
       "Whether the next self starts with a copy of the crate or bomb that a self warps with.",
       flagShape(), jsonFlag(fresh.keepsakes)},
      {"seed", optional, "Decides every chance, such as when a crawler pauses.",
       wholeShape(0, std::numeric_limits<Seed>::max()), std::to_string(fresh.seed)},
      {"hints", optional,
       "Shown one at a time when asked for, gentlest first. {at:X,Y} in one points at that tile.",
       listShape(fmt::format("a list of up to {} texts", kMaxHints), textShape({0, kMaxHintLength}),
                 {0, kMaxHints})},
      {"map", required,
       "Rows of one width, from the top: # wall, . empty, = ledge, H ladder, ^ spikes, % cracked "
       "wall, and one each of P, the pod, and C, the core.",
       listShape(fmt::format("a list of up to {0} rows of up to {0} tiles", kMaxMapSide), row,
                 {1, kMaxMapSide})},
      {"things", optional, "Everything that is not a tile.",
       listShape(fmt::format("a list of up to {} things", kMaxThings),
                 {"", {{"$ref", jsonString("#/definitions/thing")}}}, {0, kMaxThings})},
      {"props", optional, "Scenery, which changes nothing in play.", propsShape()},
  };
}

FieldDescriptions commonFieldDescriptions() {
  return {{"at", Need::required,
           "Its tile, from [0, 0] at the top left. For a larger thing, its top left tile.",
           tileShape()},
          {"id", Need::optional, "A name for plans and tests, which no other thing has.",
           textShape({0, kMaxNameLength})}};
}

FieldDescriptions fieldDescriptionsOf(const Kind& kind) {
  Kind fresh = allKinds()[kind.index()];
  FieldDescriptions descriptions;
  for (const Field& field : fieldsOf(fresh)) {
    descriptions.push_back({field.name, field.need, field.help, shapeOfField(field),
                            field.need == Need::optional ? fieldJson(field) : ""});
  }
  return descriptions;
}

}  // namespace yesterself
