#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/limits.hpp"
#include "formats/read/grids/plain_grids.hpp"
#include "formats/read/json/json_draft.hpp"
#include "formats/read/json/json_stream.hpp"
#include "formats/read/layered/whole_file.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

constexpr int most_tree_values = 1'000'000;
constexpr auto editor_fields =
    std::to_array<std::string_view>({"layers", "tilewidth", "defs", "jsonVersion"});

// Hands one object's fields to a JsonDraft as the parser meets them. Bulky ones go straight in,
// small ones and the items of lists become trees, and unknown ones are passed over.
class MapEvents {
 public:
  explicit MapEvents(Reading& reading)
      : reading_(reading), input_(reading.input), plain_grids_(reading) {}

  bool read(Map& map) {
    if (input_.ahead().front() == '[') {
      depth_ = 1;
      plain_grids_.begin_field("");
    } else {
      // An editor's file shows what it is only by fields that may come last.
      input_.begin_keeping(whole_file_bytes);
    }
    const JsonBytes bytes{&input_, &token_};
    json::sax_parse(bytes, bytes, this, json::input_format_t::json, false);
    std::string text = input_.end_keeping();
    const bool is_tiled = has_seen("layers") && has_seen("tilewidth");
    if (!has_own_grid_ && (is_tiled || (has_seen("defs") && has_seen("jsonVersion")))) {
      if (text.empty()) input_.fail(0, "is past the limit of 64 MiB");
      const WholeFile file{input_.name(), std::move(text)};
      if (!is_tiled) return read_ldtk_file(reading_, file, map);
      read_tiled_file(reading_, file, map);
      return true;
    }
    finish(map);
    return true;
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
    token_.bytes = 0;
    if (depth_ > 1) {
      key_ = std::move(name);
      if (field_ == "legend") draft_.note_legend_key(key_);
      return true;
    }
    field_ = std::move(name);
    const auto grid = std::find(json_grid_names.begin(), json_grid_names.end(), field_);
    grid_ = grid == json_grid_names.end() ? nullptr : &draft_.grids[grid - json_grid_names.begin()];
    const bool is_list = field_ == "legend" || field_ == "structures" || field_ == "routes";
    shape_ = grid_ != nullptr                    ? Shape::grid
             : field_ == "rows"                  ? Shape::rows
             : is_list                           ? Shape::list
             : JsonDraft::is_small_field(field_) ? Shape::small
                                                 : Shape::unknown;
    token_.is_row = shape_ == Shape::rows;
    if (field_ == "legend") expect_own_grid();
    has_things_ = has_things_ || field_ == "things";
    plain_grids_.begin_field('"' + field_ + '"');
    const bool tells_editor = std::ranges::count(editor_fields, field_) > 0;
    if (shape_ == Shape::unknown && (!tells_editor || has_seen(field_))) return true;
    if (has_seen(field_)) input_.fail(input_.line(), '"' + field_ + "\" is given twice");
    seen_.push_back(field_);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& error) {
    input_.fail(input_.line(), bad_json_message(error));
  }

 private:
  enum class Shape : std::uint8_t { unknown, small, rows, grid, list };
  struct Malformed {
    std::string name;
    std::string problem;
    std::int64_t line = 0;
  };

  bool has_seen(std::string_view field) const { return std::ranges::count(seen_, field) > 0; }

  void expect_own_grid() {
    has_own_grid_ = true;
    plain_grids_.give_up();
    input_.stop_keeping();
  }

  // Another generator may have a field of the same name as ours, and another meaning.
  void ignore_malformed_fields(bool is_plain) {
    const bool has_cells = is_plain || draft_.rows.size().height > 0;
    bool lost_structures = false;
    for (const Malformed& field : malformed_) {
      if (draft_.is_ours || !has_cells) input_.fail(field.line, field.problem);
      if (is_plain && '"' + field.name + '"' == plain_grids_.names().front()) continue;
      lost_structures = lost_structures || field.name == "structures";
      if (draft_.could_decide_verdict(field.name, reading_.options)) {
        reading_.doubt(field.line, field.problem + malformed_advice);
      } else {
        reading_.warn(field.line, field.problem + "; that field is ignored");
      }
    }
    // A name that other maps have in their structures would quietly match nothing in this one.
    if (!lost_structures && draft_.map.structures.empty()) return;
    if (std::exchange(reading_.lost_structures, lost_structures) == !lost_structures) {
      reading_.doubt(reading_.first_line,
                     R"(only some of these maps have well-formed "structures")" +
                         std::string(malformed_advice));
    }
  }

  void finish(Map& map) {
    const bool is_plain = !draft_.is_ours && !plain_grids_.names().empty();
    ignore_malformed_fields(is_plain);
    draft_.check_play_fields(reading_);
    if (is_plain) {
      plain_grids_.to_map(draft_.map);
      reading_.at_line(reading_.first_line, [&] { draft_.finish_plain(); });
    } else {
      draft_.finish(reading_);
    }
    map = std::move(draft_.map);
    map.omits_things = draft_.is_ours && !has_things_;
  }

  bool token(json value) {
    token_.bytes = 0;
    return scalar(std::move(value));
  }

  bool scalar(json value) {
    plain_grids_.value(value, depth_ - 1);
    // A grid of booleans has no token to end the count, but has limits of its own.
    if (plain_grids_.is_taking()) token_.bytes = 0;
    if (depth_ == 1 && value.is_null()) return true;
    if (depth_ == 1 && shape_ == Shape::rows && value.is_number_unsigned()) {
      draft_.row_count = value.get<std::uint64_t>();
      return true;
    }
    guarded([&] { begin_value(std::move(value)); });
    guarded([&] { end_tree(); });
    return true;
  }

  bool open(json::value_t type) {
    if (depth_ == limits::nesting) {
      input_.fail(input_.line(), "nested past the limit of 64 levels");
    }
    const bool is_list = type == json::value_t::array;
    if (depth_ == 1 && shape_ == Shape::rows) expect_own_grid();
    // Ours are numbers. Other tools keep whole maps under these names.
    if (depth_ == 1 && (field_ == "level" || field_ == "levels")) shape_ = Shape::unknown;
    if (depth_ > 0) plain_grids_.open(is_list, depth_ - 1);
    if (shape_ == Shape::grid && depth_ == 2 && is_list) {
      begin_grid_row();
    } else if (shape_ == Shape::unknown && depth_ == 2 && is_list) {
      take_plain_numbers(input_, [&](std::uint32_t number) {
        plain_grids_.number(number);
        return true;
      });
    } else if (depth_ > 0) {
      guarded([&] { begin_value(json(type)); });
    }
    ++depth_;
    return true;
  }

  bool close() {
    --depth_;
    if (depth_ > 0) plain_grids_.close(depth_ - 1);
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

  void begin_grid_row() {
    // Before the row, as making room for it could double the memory.
    guarded([&] { check_map_size(grid_->size.width, grid_->size.height + 1); });
    int count = 0;
    take_plain_numbers(input_, [&](std::uint32_t number) {
      grid_->values.push_back(number);
      plain_grids_.number(number);
      return ++count <= limits::map_side;
    });
    guarded([&] { check_map_size(count, 1); });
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
    throw UnexpectedField('"' + field_ + "\" should be a list of " +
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
    } catch (const UnexpectedField& error) {
      const bool decides_verdict = shape_ == Shape::rows || field_ == "width" ||
                                   field_ == "height" || field_ == "moves" || field_ == "wrap";
      if (draft_.is_ours || decides_verdict) input_.fail(input_.line(), error.what());
      malformed_.push_back({field_, error.what(), input_.line()});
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
  PlainGrids plain_grids_;
  bool has_own_grid_ = false;  // "rows" or "legend"
  bool has_things_ = false;    // that list is passed over, since the other fields say it all
  JsonToken token_;
  int depth_ = 0;  // open brackets
  std::vector<std::string> seen_;
  std::vector<Malformed> malformed_;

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

}  // namespace

bool read_json(Reading& reading, Map& map) {
  if (!find_json_map(reading)) return false;
  reading.first_line = reading.input.line();
  return MapEvents(reading).read(map);
}

}  // namespace mapgen
