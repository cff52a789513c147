#include "formats/read/grids/plain_grids.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace mapgen {

void PlainGrids::begin_field(const std::string& name) {
  field_ = name;
  may_be_grid_ = !has_given_up_;
  has_row_ = false;
}

void PlainGrids::give_up() {
  has_given_up_ = true;
  may_be_grid_ = false;
  names_.clear();
}

void PlainGrids::rule_out() {
  if (!may_be_grid_) return;
  if (field_.empty()) {
    reading_.input.fail(reading_.input.line(),
                        "a grid should be a list of lists of numbers, strings or booleans");
  }
  may_be_grid_ = false;
  if (!names_.empty() || !has_row_) return;
  grid_ = {};
  problem_.clear();
}

void PlainGrids::open(bool is_list, int depth) {
  if (!is_list || depth > 1) rule_out();
  if (depth != 1 || !may_be_grid_) return;
  has_row_ = true;
  if (is_taking()) note_problem([&] { grid_.begin_row(); });
}

void PlainGrids::close(int depth) {
  if (depth == 1 && is_taking()) note_problem([&] { grid_.end_row(); });
  if (depth > 0 || !may_be_grid_) return;
  constexpr std::size_t most_named = 4;
  if (has_row_ && names_.size() < most_named) names_.push_back(field_);
  may_be_grid_ = false;
}

void PlainGrids::value(const nlohmann::json& value, int depth) {
  if (depth != 2) rule_out();
  if (!is_taking()) return;
  note_problem([&] {
    if (value.is_string()) return grid_.add(value.get_ref<const std::string&>());
    if (value.is_boolean()) return grid_.add(value.get<bool>() ? "true" : "false");
    grid_.add(value.is_null() ? "" : value.dump());
  });
}

void PlainGrids::to_map(Map& map) {
  if (names_.size() > 1) {
    reading_.input.fail(reading_.first_line, "both " + printable(names_[0]) + " and " +
                                                 printable(names_[1]) +
                                                 " are grids; keep only the map, as with jq .NAME");
  }
  if (!problem_.empty()) throw Error(problem_);
  grid_.to_map(reading_, map);
}

}  // namespace mapgen
