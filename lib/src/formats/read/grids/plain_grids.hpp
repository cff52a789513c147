#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "formats/read/grids/value_grid.hpp"
#include "formats/read/readers.hpp"

namespace mapgen {

// Looks among the fields of a JSON object for lists of lists of plain values, as the parser passes
// them. What is wrong with one is only noted, since "rows" may yet come and make it no map at all.
//
// `depth` counts the brackets that are open around an event, within the field.
class PlainGrids {
 public:
  explicit PlainGrids(Reading& reading) : reading_(reading) {}

  // A bare grid is a field without a name, and is refused as soon as it goes wrong.
  void begin_field(const std::string& name);
  void open(bool is_list, int depth);
  void close(int depth);
  void value(const nlohmann::json& value, int depth);
  void number(std::uint32_t number) {
    if (is_taking()) note_problem([&] { grid_.add_number(number); });
  }
  bool is_taking() const { return may_be_grid_ && names_.empty() && problem_.empty(); }
  // The object has turned out to hold its map in another way.
  void give_up();

  const std::vector<std::string>& names() const { return names_; }
  // Needs one of names(). Refuses several.
  void to_map(Map& map);

 private:
  void rule_out();

  template <typename Step>
  void note_problem(Step step) {
    try {
      step();
    } catch (const Error& error) {
      problem_ = reading_.input.located(reading_.input.line(), error.what());
      if (field_.empty()) throw Error(problem_);
      grid_ = {};
    }
  }

  Reading& reading_;
  bool has_given_up_ = false;
  std::string field_;
  bool may_be_grid_ = false;
  bool has_row_ = false;
  std::vector<std::string> names_;
  // These two are of the first grid.
  ValueGrid grid_;
  std::string problem_;
};

}  // namespace mapgen
