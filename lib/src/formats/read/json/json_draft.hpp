#pragma once

#include <array>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/text/rows.hpp"

// Errors here name no file or line, unless the function is given the Reading.
namespace mapgen {

constexpr std::array<std::string_view, 4> json_grid_names = {"tiles", "under", "id_1", "id_2"};

constexpr const char* malformed_advice = "; correct it, or rename it if it means something else";

// Thrown for a field that is not in mapgen's form. In another tool's map, that may be harmless.
class UnexpectedField : public Error {
 public:
  using Error::Error;
};

// A JSON map's fields, which may come in any order, until the last is there.
struct JsonDraft {
  struct Grid {
    std::vector<std::uint32_t> values;
    Size size;
  };

  Map map;
  bool is_ours = false;
  std::optional<int> width;
  std::optional<int> height;
  Rows rows;
  std::optional<std::uint64_t> row_count;  // if "rows" is a number
  std::array<Grid, json_grid_names.size()> grids;
  std::vector<Point> route_cells;  // of the route being read

  // The first fault in "quest" or a rule; in "level" or "levels"; and in a field that only
  // our own format must have in our form, such as "gravity" or a door's "joins".
  std::string play_problem;
  std::string level_problem;
  std::string own_problem;
  // Whether "legend" has keys for rules, and for kinds, even if it turns out to be malformed.
  bool legend_has_rules = false;
  bool legend_has_kinds = false;

  // Whether take_field() wants it.
  static bool is_small_field(std::string_view name);
  void take_field(const std::string& name, const nlohmann::json& value);
  // One item of "legend", "structures" or "routes".
  void take_item(const std::string& list, const nlohmann::json& item);
  // Forgets what has been read of a field that turned out to be malformed.
  void drop(const std::string& name);

  void note_legend_key(std::string_view key);
  // Whether a verdict could depend on what drop() forgot.
  bool could_decide_verdict(const std::string& name, const ReadOptions& options) const;

  // Deals with the faults noted above. How strictly depends on "format", which may come last.
  void check_play_fields(Reading& reading);
  // Checks the fields against each other, and completes `map`.
  void finish(Reading& reading);
  // The same, once a plain grid has given `map` its cells.
  void finish_plain();
};

}  // namespace mapgen
