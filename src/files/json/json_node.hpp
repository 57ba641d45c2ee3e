#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/problem.hpp"

// Checked reading of JSON. Every value knows its place, so whatever is asked of it either comes
// back or becomes a problem there, and reading goes on to find the rest.

namespace yesterself {

/// Past this many, a file's errors are no longer listed, and likewise its warnings.
inline constexpr std::size_t kMaxProblems = 200;

std::string memberPlace(std::string_view parent, std::string_view name);
std::string itemPlace(std::string_view parent, std::size_t index);

class JsonNode;

/// One parsed file, and what has been found wrong with it.
class JsonDocument {
 public:
  JsonDocument(std::string_view text, std::string_view file);
  /// Of a file, or of a share code in its place.
  explicit JsonDocument(const std::filesystem::path& path);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  /// None if the file could not be parsed.
  std::optional<JsonNode> root();
  bool hadComments() const { return hadComments_; }

  /// Fills in this file's name if the problem names none.
  void report(Problem problem);
  /// Reports an `amount`, such as `300 rows`, that is past a limit.
  void reportExcess(const std::string& place, std::string_view amount, std::size_t most);
  const Problems& problems() const { return problems_; }
  /// Whether there are so many errors that reading may as well stop.
  bool full() const { return errorCount_ > kMaxProblems; }

  /// Notes a place whose value could not be read, so that it is not blamed twice.
  void spoil(std::string place);
  /// Whether the place, or one that holds it, is spoilt.
  bool spoilt(std::string_view place) const;

  /// `value`, unless there was an error.
  template <class Value>
  Loaded<Value> finish(Value value) const {
    return {hasErrors(problems_) ? std::nullopt : std::optional{std::move(value)}, problems_};
  }

 private:
  void parse(std::string_view text);

  std::string file_;
  std::unique_ptr<nlohmann::json> root_;
  bool hadComments_ = false;
  /// The file is too large, and `root_` is only its start. That is read to name the limit that was
  /// passed first, such as the map's; nothing else about it is reported.
  bool cutShort_ = false;
  Problems problems_;
  std::size_t errorCount_ = 0;
  std::size_t warningCount_ = 0;
  std::vector<std::string> spoilt_;
};

class JsonNode {
 public:
  JsonNode(JsonDocument& document, const nlohmann::json& value, std::string place)
      : document_(&document), value_(&value), place_(std::move(place)) {}

  JsonDocument& document() const { return *document_; }
  const nlohmann::json& value() const { return *value_; }
  const std::string& place() const { return place_; }

  void complain(std::string message) const;
  void warn(std::string message) const;
  /// `expected WHAT, not` what it is.
  void complainOfType(std::string_view what, std::string_view mend = "") const;

  bool isText() const;
  bool isList() const;
  bool isObject() const;
  bool has(std::string_view name) const;
  /// Its items or members; 1 for anything else but null.
  std::size_t size() const;

  std::optional<bool> flag() const;
  std::optional<std::string> text() const;
  std::optional<double> number(double least, double most) const;
  /// `3.0` will do for `3`. `what` stands in messages for a range that would tell a person nothing.
  std::optional<std::int64_t> wideWhole(std::int64_t least, std::int64_t most,
                                        std::string_view what = "") const;
  std::optional<int> whole(int least, int most, std::string_view what = "") const;
  /// The index of the name that it is. `noun` says what the names are of.
  std::optional<std::size_t> choice(std::span<const std::string_view> names,
                                    std::string_view noun) const;

  /// Whether it is a list of just `count` items. `shape` shows one, such as `[x, y]`.
  bool isTuple(std::size_t count, std::string_view shape) const;
  JsonNode item(std::size_t index) const;
  /// Visits nothing unless it is a list of at most `most`, each a `noun`.
  void forEachItem(std::size_t most, std::string_view noun,
                   const std::function<void(const JsonNode&)>& visit) const;
  void forEachMember(const std::function<void(const std::string&, const JsonNode&)>& visit) const;
  /// A list of at most `most` texts.
  std::vector<std::string> texts(std::size_t most, std::string_view noun) const;

 private:
  /// `what` is a number or a switch, which may have been put in quotes.
  void complainOfScalar(std::string_view what) const;

  JsonDocument* document_;
  const nlohmann::json* value_;
  std::string place_;
};

}  // namespace yesterself
