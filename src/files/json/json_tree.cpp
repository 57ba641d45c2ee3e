#include "files/json/json_tree.hpp"

#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "files/json/json_node.hpp"

namespace yesterself {
namespace {

/// Follows the parser through the text, knowing the place that it is at.
class TreeBuilder final : public nlohmann::json::json_sax_t {
  using Json = nlohmann::json;
  using Wanted = ParserStop::Wanted;

 public:
  TreeBuilder(Json& root, Problems& duplicates) : root_(root), duplicates_(duplicates) {}

  const std::optional<ParserStop>& stop() const { return stop_; }

  bool null() override { return add(nullptr); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(number_integer_t number) override { return add(number); }
  bool number_unsigned(number_unsigned_t number) override { return add(number); }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return add(number);
  }
  bool string(string_t& text) override { return add(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return add(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return add(Json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    const auto [member, fresh] = open_.back().value->get_ref<Json::object_t&>().try_emplace(name);
    open_.back().member = &*member;
    wanted_ = Wanted::colon;
    if (!fresh && duplicates_.size() <= kMaxProblems) {
      duplicates_.push_back({.place = place(), .message = "given twice; keep one of them"});
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    stop_ = {position - 1, wanted_, inObject(),
             dynamic_cast<const Json::out_of_range*>(&error) != nullptr};
    return false;
  }

 private:
  struct Container {
    Json* value = nullptr;
    Json::object_t::value_type* member = nullptr;  ///< Of an object, the one being read.
  };

  Json& nextSlot() {
    if (open_.empty()) {
      return root_;
    }
    const Container& inner = open_.back();
    return inner.member != nullptr ? inner.member->second : inner.value->emplace_back();
  }
  bool add(Json value) {
    Json& slot = nextSlot();
    slot = std::move(value);
    if (slot.is_structured()) {
      open_.push_back({&slot});
      wanted_ = inObject() ? Wanted::name : Wanted::value;
      return true;
    }
    return endValue();
  }
  bool close() {
    open_.pop_back();
    return endValue();
  }

  bool endValue() {
    wanted_ = open_.empty() ? Wanted::nothing : Wanted::more;
    return true;
  }

  bool inObject() const { return !open_.empty() && open_.back().value->is_object(); }
  std::string place() const {
    std::string text;
    for (const auto& [value, member] : open_) {
      text =
          member != nullptr ? memberPlace(text, member->first) : itemPlace(text, value->size() - 1);
    }
    return text;
  }

  Json& root_;
  Problems& duplicates_;
  std::vector<Container> open_;
  Wanted wanted_ = Wanted::value;
  std::optional<ParserStop> stop_;
};

}  // namespace

std::optional<ParserStop> parseJsonTree(std::string_view text, nlohmann::json& root,
                                        Problems& duplicates) {
  TreeBuilder builder(root, duplicates);
  nlohmann::json::sax_parse(text, &builder);
  return builder.stop();
}

bool isJson(std::string_view text) { return nlohmann::json::accept(text); }

}  // namespace yesterself
