#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/json_draft.hpp"
#include "formats/read/readers.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

// No string of ours is longer than a definition.
constexpr std::int64_t longest_token = limits::definition_bytes;
constexpr int most_tree_values = 1'000'000;

// Feeds the parser, which keeps every byte since its last string or number.
struct Bytes {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input = nullptr;
  std::int64_t* token_bytes = nullptr;

  char operator*() const { return input->ahead().front(); }
  Bytes& operator++() {
    if (++*token_bytes > longest_token) {
      input->fail(input->line(), "this value is past the limit of 16 MiB");
    }
    input->skip_byte();
    return *this;
  }
  // Only ever compared with the end.
  bool operator==(const Bytes& /*end*/) const { return input->ahead().empty(); }
};

// Takes "12,0,7," from a row of a grid, many times faster than the parser would, and leaves it the
// rest. The JSON stays as valid or invalid as it was.
void take_plain_numbers(Input& input, std::vector<std::uint32_t>& values) {
  const std::string_view text = input.ahead();
  const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
  std::size_t taken = 0;
  std::uint64_t value = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (is_digit(text[at]) && (at == taken || value > 0) && value <= 0xffffffff) {
      value = value * 10 + (text[at] - '0');
    } else if (text[at] == ',' && at > taken && is_digit(text[at + 1]) && value <= 0xffffffff) {
      values.push_back(static_cast<std::uint32_t>(std::exchange(value, 0)));
      taken = at + 1;
    } else {
      break;
    }
  }
  input.skip(taken);
}

// Hands one object's fields to a JsonDraft as the parser meets them. Bulky ones go straight in,
// small ones and the items of lists become trees, and unknown ones are passed over.
class MapEvents {
 public:
  explicit MapEvents(Reading& reading) : reading_(reading), input_(reading.input) {}

  void read(Map& map) {
    const Bytes bytes{&input_, &token_bytes_};
    json::sax_parse(bytes, bytes, this, json::input_format_t::json, false);
    const bool fatal = draft_.is_ours || draft_.rows.size().height == 0;
    if (!problem_.empty() && fatal) input_.fail(problem_line_, problem_);
    // Another generator may have a field of the same name and another meaning.
    if (!problem_.empty()) reading_.warn(problem_line_, problem_ + "; that field is ignored");
    const std::string warning =
        reading_.at_line(reading_.first_line, [&] { return draft_.finish(reading_.options); });
    if (!warning.empty()) reading_.warn(reading_.first_line, warning);
    map = std::move(draft_.map);
  }

  bool null() { return scalar(nullptr); }
  bool boolean(bool value) { return scalar(value); }
  bool number_integer(std::int64_t value) { return token(value); }
  bool number_unsigned(std::uint64_t value) { return token(value); }
  bool number_float(double value, const std::string& text) {
    // A seed too long for 64 bits must keep its digits.
    if (field_ == "seed") return token(text);
    // Some languages write 3 as 3.0. In params and data, the two stay apart.
    const bool whole = value >= 0 && value <= 0xffffffff && value == std::floor(value);
    const bool is_datum = field_ == "params" || (field_ == "structures" && depth_ > 3);
    return whole && !is_datum ? token(static_cast<std::uint64_t>(value)) : token(value);
  }
  bool string(std::string& value) { return token(std::move(value)); }
  bool binary(json::binary_t& /*value*/) { return scalar(nullptr); }
  bool start_object(std::size_t /*size*/) { return open(json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(json::value_t::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    token_bytes_ = 0;
    if (depth_ > 1) {
      key_ = std::move(name);
      return true;
    }
    field_ = std::move(name);
    const auto* grid = std::find(json_grid_names.begin(), json_grid_names.end(), field_);
    grid_ = grid == json_grid_names.end() ? nullptr : &draft_.grids[grid - json_grid_names.begin()];
    const bool is_list = field_ == "legend" || field_ == "structures" || field_ == "routes";
    shape_ = grid_ != nullptr                    ? Shape::grid
             : field_ == "rows"                  ? Shape::rows
             : is_list                           ? Shape::list
             : JsonDraft::is_small_field(field_) ? Shape::small
                                                 : Shape::unknown;
    if (shape_ == Shape::unknown) return true;
    if (std::find(seen_.begin(), seen_.end(), field_) != seen_.end()) {
      input_.fail(input_.line(), '"' + field_ + "\" is given twice");
    }
    seen_.push_back(field_);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& error) {
    // Its own position counts from the map's start, and its last token can be huge.
    std::string_view reason = error.what();
    reason = reason.substr(0, reason.find("; last read"));
    const std::size_t dash = reason.find(" - ");
    reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
    input_.fail(input_.line(), "bad JSON: " + printable(reason.substr(0, 120)));
  }

 private:
  enum class Shape : std::uint8_t { unknown, small, rows, grid, list };

  bool token(json value) {
    token_bytes_ = 0;
    return scalar(std::move(value));
  }

  bool scalar(json value) {
    if (depth_ == 1 && value.is_null()) return true;
    guarded([&] { begin_value(std::move(value)); });
    guarded([&] { end_tree(); });
    return true;
  }

  bool open(json::value_t type) {
    if (depth_ == limits::nesting) {
      input_.fail(input_.line(), "nested past the limit of 64 levels");
    }
    const bool grid_row = shape_ == Shape::grid && depth_ == 2 && type == json::value_t::array;
    if (grid_row) {
      take_plain_numbers(input_, grid_->values);
    } else if (depth_ > 0) {
      guarded([&] { begin_value(json(type)); });
    }
    ++depth_;
    return true;
  }

  bool close() {
    --depth_;
    guarded([&] {
      if (shape_ == Shape::grid && depth_ == 2) end_grid_row();
      if (in_cells_) return end_in_cells();
      if (branches_.empty()) return;
      branches_.pop_back();
      end_tree();
    });
    return true;
  }

  // A scalar, or an empty array or object that is about to be filled.
  void begin_value(json value) {
    if (shape_ == Shape::unknown) return;
    if (shape_ != Shape::small && depth_ == 1) {
      if (!value.is_array()) refuse_shape();
    } else if (shape_ == Shape::rows) {
      if (!value.is_string()) refuse_shape();
      draft_.rows.add(value.get_ref<const std::string&>());
    } else if (shape_ == Shape::grid) {
      if (depth_ != 3) refuse_shape();
      grid_->values.push_back(bounded(value, 0xffffffff));
      check_map_size(std::ssize(grid_->values) - grid_->size.area(), 1);
    } else if (in_cells_ || (field_ == "routes" && depth_ == 3 && key_ == "cells")) {
      begin_in_cells(value);
    } else {
      grow_tree(std::move(value));
    }
  }

  void end_grid_row() {
    const std::int64_t width = std::ssize(grid_->values) - grid_->size.area();
    if (grid_->size.height > 0 && width != grid_->size.width) refuse_shape();
    check_map_size(width, grid_->size.height + 1);
    grid_->size = {static_cast<int>(width), grid_->size.height + 1};
  }

  void begin_in_cells(const json& value) {
    if (depth_ < 5 ? !value.is_array() : coordinates_.size() == 2) refuse_shape();
    if (depth_ == 5) coordinates_.push_back(static_cast<int>(bounded(value, limits::map_side)));
    in_cells_ = true;
  }

  void end_in_cells() {
    in_cells_ = depth_ == 4;
    if (!in_cells_) return;
    if (coordinates_.size() != 2) refuse_shape();
    if (++route_cells_ > limits::map_cells) throw Error("routes are past the limit of 2^28 cells");
    draft_.route_cells.push_back({coordinates_[0], coordinates_[1]});
    coordinates_.clear();
  }

  void grow_tree(json value) {
    if (++tree_values_ > most_tree_values) {
      throw Error('"' + field_ + "\" is past the limit of a million values in one item");
    }
    json* parent = branches_.empty() ? nullptr : branches_.back();
    json& slot = parent == nullptr    ? tree_
                 : parent->is_array() ? parent->emplace_back()
                                      : (*parent)[key_];
    slot = std::move(value);
    if (slot.is_structured()) branches_.push_back(&slot);
  }

  // Hands the tree over, if there is one and it is complete.
  void end_tree() {
    if (!branches_.empty() || std::exchange(tree_values_, 0) == 0) return;
    if (shape_ == Shape::small) draft_.take_field(field_, tree_);
    if (shape_ == Shape::list) draft_.take_item(field_, tree_);
  }

  std::uint32_t bounded(const json& value, std::uint32_t most) const {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > most) refuse_shape();
    return value.get<std::uint32_t>();
  }

  [[noreturn]] void refuse_shape() const {
    throw OtherShape('"' + field_ + "\" should be a list of " +
                     (shape_ == Shape::rows   ? "strings"
                      : shape_ == Shape::grid ? "equally long lists of unsigned 32-bit numbers"
                      : field_ == "routes"    ? "objects whose \"cells\" are pairs [x, y]"
                                              : "objects"));
  }

  // Whether a malformed field is fatal is known only once "format" has been seen.
  template <typename Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const OtherShape& error) {
      const bool decides_verdict = shape_ == Shape::rows || field_ == "width" ||
                                   field_ == "height" || field_ == "moves" || field_ == "wrap";
      if (draft_.is_ours || decides_verdict) input_.fail(input_.line(), error.what());
      if (problem_.empty()) {
        problem_ = error.what();
        problem_line_ = input_.line();
      }
      draft_.drop(field_);
      shape_ = Shape::unknown;
      branches_.clear();
      tree_values_ = 0;
      in_cells_ = false;
    } catch (const Error& error) {
      input_.fail(input_.line(), error.what());
    }
  }

  Reading& reading_;
  Input& input_;
  JsonDraft draft_;
  std::int64_t token_bytes_ = 0;
  int depth_ = 0;  // open brackets
  std::vector<std::string> seen_;
  std::string problem_;
  std::int64_t problem_line_ = 0;

  std::string field_;
  Shape shape_ = Shape::unknown;
  JsonDraft::Grid* grid_ = nullptr;

  json tree_;
  std::vector<json*> branches_;  // its open arrays and objects
  std::string key_;
  int tree_values_ = 0;

  bool in_cells_ = false;
  std::vector<int> coordinates_;
  std::int64_t route_cells_ = 0;
};

// The next byte that is not white space, as a string; empty at the end.
std::string_view next_mark(Input& input) {
  while (!input.ahead().empty() &&
         std::string_view(" \t\r\n").find(input.ahead().front()) != std::string_view::npos) {
    input.skip_byte();
  }
  return input.ahead().substr(0, 1);
}

// Moves to the next map's brace, through the brackets and commas of a list of maps.
bool find_map(Reading& reading) {
  Input& input = reading.input;
  const auto pass = [&](std::string_view mark) {
    const bool found = next_mark(input) == mark;
    if (found) input.skip_byte();
    return found;
  };
  const auto refuse = [&](const std::string& wanted) {
    const std::string_view rest = input.ahead();
    input.fail(input.line(), "bad JSON: expected " + wanted + ", not " +
                                 (rest.empty() ? "the end of the input"
                                               : in_quotes(rest.substr(0, rest.find('\n')))));
  };
  if (reading.in_array && pass("]")) {
    reading.in_array = false;
  } else if (reading.in_array && !pass(",")) {
    refuse("',' or ']' after a map");
  }
  while (!reading.in_array && pass("[")) reading.in_array = !pass("]");
  if (next_mark(input).empty() && !reading.in_array) return false;
  if (next_mark(input) != "{") refuse("a map, such as {\"rows\":[\"#.#\"]}");
  return true;
}

}  // namespace

bool read_json(Reading& reading, Map& map) {
  if (!find_map(reading)) return false;
  reading.first_line = reading.input.line();
  MapEvents(reading).read(map);
  return true;
}

}  // namespace mapgen
