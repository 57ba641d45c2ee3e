#include "editor/model/properties.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include "editor/model/flaw_wording.hpp"
#include "editor/model/thing_edits.hpp"
#include "files/level/field_text.hpp"
#include "files/level/level_problems.hpp"

namespace yesterself {
namespace {

using Refusal = std::optional<std::string>;

constexpr Ticks kTimeStep{kTicksPerSecond / 4};
constexpr Speed kSpeedStep = kTilePerSecond / 2;

std::function<std::string(int)> cycling(std::vector<std::string> choices, const std::string& now) {
  const auto count = std::ssize(choices);
  const auto at = std::ranges::find(choices, now) - choices.begin();
  return [=, choices = std::move(choices)](int way) { return choices[(at + way + count) % count]; };
}

/// The text of a number one step away, if the field is a number.
std::function<std::string(int)> counting(const Field& field) {
  const auto by = [field]<class T>(T now, T step) -> std::function<std::string(int)> {
    return [=](int direction) {
      T next = std::clamp(now + step * direction, T{field.range.least}, T{field.range.most});
      return fieldText({field.name, &next, field.need, field.help, field.range});
    };
  };
  if (const auto* number = std::get_if<int*>(&field.value)) {
    return by(**number, 1);
  }
  if (const auto* tiles = std::get_if<Tiles*>(&field.value)) {
    return by(**tiles, Tiles{1});
  }
  if (const auto* time = std::get_if<Ticks*>(&field.value)) {
    return by(**time, kTimeStep);
  }
  if (const auto* speed = std::get_if<Speed*>(&field.value)) {
    return by(**speed, kSpeedStep);
  }
  return {};
}

Property propertyOf(const Field& field, Property::Setter set) {
  Property property{std::string(field.name), std::string(field.help), fieldText(field),
                    Property::Style::text,   std::move(set),          counting(field)};
  if (std::vector<std::string> choices = fieldChoices(field); !choices.empty()) {
    const bool toggle = fieldIs<bool>(field);
    property.style = toggle ? Property::Style::toggle : Property::Style::choice;
    property.stepped = cycling(std::move(choices), property.value);
  } else if (property.stepped) {
    property.style = Property::Style::number;
  }
  return property;
}

/// The kind's fields, then those that every thing has.
Fields allFieldsOf(Thing& thing) {
  Fields fields = fieldsOf(thing.kind);
  fields.push_back({"at", &thing.at, Need::required});
  fields.push_back({"id", &thing.id, Need::optional, {}, {0, kMaxNameLength}});
  return fields;
}

/// A value of the level that is not a thing's: `store` puts it back.
template <class T, class Store>
Property levelProperty(const Phrasebook& text, std::string_view name, T now, Range range,
                       const Store& store) {
  const auto fieldOf = [=](T& value) { return Field{name, &value, Need::optional, {}, range}; };
  return propertyOf(fieldOf(now), [=, wanted = wantedText(text, fieldOf(now))](
                                      LevelDraft& draft, std::string_view typed) {
    T value{};
    return setFieldText(fieldOf(value), typed) ? store(draft, std::move(value)) : wanted;
  });
}

template <class T>
Property memberProperty(const Phrasebook& text, std::string_view name, const Blueprint& level,
                        T Blueprint::* member, Range range = {}) {
  return levelProperty(text, name, level.*member, range, [member](LevelDraft& edited, T value) {
    edited.level.*member = std::move(value);
    return Refusal{};
  });
}

Property sideProperty(const Phrasebook& text, std::string_view name, int length, Direction side) {
  return levelProperty(
      text, name, length, {kSmallestMapSide, kMaxMapSide},
      [=, blocked = text("editor.news.in_the_way")](LevelDraft& draft, int wanted) {
        const Tiles change{wanted - length};
        return moveSide(draft, side, change) == change ? Refusal{} : blocked;
      });
}

Property themeProperty(const Phrasebook& text, const Blueprint& level) {
  Property theme = memberProperty(text, "theme", level, &Blueprint::theme, {0, kMaxNameLength});
  std::vector<std::string> names(kLevelThemes.begin(), kLevelThemes.end());
  for (const auto& [name, key] : level.home.themeKeys) {
    names.push_back(name);
  }
  const std::string& chosen = level.theme.empty() ? level.home.theme : level.theme;
  theme.value = chosen.empty() ? names.front() : chosen;
  theme.choice = text.term("editor.theme", theme.value);
  theme.style = Property::Style::choice;
  theme.stepped = cycling(names, theme.value);
  return theme;
}

Property hintProperty(const Phrasebook& text, const Blueprint& level, std::size_t index) {
  const std::string now = index < level.hints.size() ? level.hints[index] : "";
  return levelProperty(text, "hint", now, {0, kMaxHintLength},
                       [=](LevelDraft& draft, std::string hint) {
                         Blueprint& edited = draft.level;
                         edited.hints.resize(std::max(edited.hints.size(), index + 1));
                         edited.hints[index] = std::move(hint);
                         std::erase(edited.hints, "");
                         return Refusal{};
                       });
}

}  // namespace

std::vector<Property> thingProperties(const Blueprint& level, ThingId id, const Phrasebook& text) {
  Thing thing = level.things[indexOf(id)];
  const Fields fields = allFieldsOf(thing);
  std::vector<Property> properties;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const auto set = [id, index, offMap = text("editor.off_map"),
                      wanted = wantedText(text, fields[index])](LevelDraft& edited,
                                                                std::string_view typed) {
      Thing& own = edited.level.things[indexOf(id)];
      const bool fitted = fitsOn(edited.level.map, own);
      if (!setFieldText(allFieldsOf(own)[index], typed)) {
        return Refusal{wanted};
      }
      return !fitted || fitsOn(edited.level.map, own) ? Refusal{} : offMap;
    };
    properties.push_back(propertyOf(fields[index], set));
    properties.back().label = text.term("editor.field", fields[index].name);
    properties.back().choice = text.term("editor.choice", properties.back().value);
    properties.back().help = text.authored(fields[index].help);
    if (fieldIs<Condition>(fields[index])) {
      properties.back().help += " " + text("editor.when.help");
      properties.back().placeholder = text("editor.when.always");
    }
  }
  properties.rbegin()[1].help = text("editor.at.help");
  properties.back().help = text("editor.id.help");
  return properties;
}

std::vector<Property> levelProperties(const Blueprint& level, const Phrasebook& text) {
  std::vector<Property> properties{
      memberProperty(text, "name", level, &Blueprint::name, {0, kMaxNameLength}),
      memberProperty(text, "author", level, &Blueprint::author, {0, kMaxNameLength}),
      themeProperty(text, level),
      sideProperty(text, "width", level.map.width(), Direction::right),
      sideProperty(text, "height", level.map.height(), Direction::up),
      levelProperty(text, "par", level.par.value_or(0), {0, kMaxLoops},
                    [](LevelDraft& edited, int par) {
                      edited.level.par = par == 0 ? std::nullopt : std::optional(par);
                      return Refusal{};
                    }),
      memberProperty(text, "max_loops", level, &Blueprint::maxLoops, {1, kMaxLoops}),
      memberProperty(text, "keepsakes", level, &Blueprint::keepsakes),
      levelProperty(text, "seed", static_cast<int>(level.seed % std::numeric_limits<int>::max()),
                    {0, std::numeric_limits<int>::max() - 1},
                    [](LevelDraft& edited, int seed) {
                      edited.level.seed = static_cast<Seed>(seed);
                      return Refusal{};
                    }),
  };
  for (Property& property : properties) {
    property.help = text("editor.level." + property.label + ".help");
    property.label = text("editor.level." + property.label);
  }
  for (std::size_t index = 0; index < std::min(level.hints.size() + 1, kMaxHints); ++index) {
    Property& hint = properties.emplace_back(hintProperty(text, level, index));
    hint.label = text("editor.level.hint", {{"number", static_cast<int>(index) + 1}});
    hint.help = text("editor.level.hint.help");
    hint.placeholder = text("editor.level.hint.add");
  }
  return properties;
}

}  // namespace yesterself
