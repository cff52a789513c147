#pragma once

#include <array>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/read/text/rows.hpp"

// Errors here name no file or line: the reader adds those.
namespace mapgen {

constexpr std::array<std::string_view, 4> json_grid_names = {"tiles", "under", "id_1", "id_2"};

// A field is not as we write it, which in another generator's map need be no fault.
class OtherShape : public Error {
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
  std::array<Grid, json_grid_names.size()> grids;
  std::vector<Point> route_cells;  // of the route being read

  std::string play_problem;  // the first fault in the fields of play

  // Whether take_field() wants it.
  static bool is_small_field(std::string_view name);
  void take_field(const std::string& name, const nlohmann::json& value);
  // One item of "legend", "structures" or "routes".
  void take_item(const std::string& list, const nlohmann::json& item);
  // Forgets what has been read of a field that turned out to be malformed.
  void drop(const std::string& name);

  // The quest, the level and the tiles' rules are read only from our own maps, which is known only
  // at the end. This checks them, or else drops them.
  void settle_play_fields();
  // Checks the fields against each other, and completes `map`. Returns a warning, or "".
  std::string finish(const ReadOptions& options);
  // The same, once a plain grid has given `map` its cells.
  std::string finish_plain();
};

}  // namespace mapgen
