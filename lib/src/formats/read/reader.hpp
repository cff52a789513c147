// Reading other tools' maps. open_maps() picks a reader from one table, by --input or the file's
// extension, and each reader gives a Map. Formats of characters share rows.hpp, grids of values
// value_grid.hpp, and editors' levels layered_map.hpp; meanings.hpp decides what a cell is.
//
// A map that is misread could pass an audit, so no reader guesses: it refuses, and says what to
// add.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "map/map.hpp"

namespace mapgen {

class ReadRun;
struct MapLegend;

// Indexed by wrap_x + 2 * wrap_y.
constexpr std::array<std::string_view, 4> wrap_names = {"none", "x", "y", "both"};
// False if `name` is none of them.
bool set_wrap(Topology& topology, std::string_view name);

struct ReadOptions {
  std::string format;  // empty: by the name's extension, else text
  // What blocks, or what does not: characters, or where cells are values or have names, a list of
  // those with commas between. Either overrules a legend.
  std::optional<std::string> walls;
  std::optional<std::string> walkable;
  // These overrule the input's own.
  std::optional<int> moves;
  std::string wrap;
  std::optional<int> hex_width;
  // Callbacks for warnings and notes, which begin with the file's name. Either may be unset.
  std::function<void(const std::string&)> warn;
  std::function<void(const std::string&)> note;
  std::shared_ptr<const MapLegend> legend;
  bool outside = false;  // the blanks that reach the edge are void
  // An editor's level gives Map::under for every thing, and not only for one that covers a rule.
  bool keeps_ground = false;
  // Gets the name of each further file that a map names, before it is read. May be empty.
  std::function<void(const std::string&)> opening;
  // If true, doubtful input that could change a verdict is an error; if false, a warning.
  bool gives_verdict = true;
  // Names of objects that may be left out, with commas between, or "*".
  std::optional<std::string> ignore;
  // The expressions and names that will be asked of the maps. An object that one names must not be
  // left out.
  std::vector<std::string> questions;
  // Shared by the files of one command, which then concludes it. Without it, each file has its own.
  std::shared_ptr<ReadRun> run;

  bool has_walls_or_walkable() const { return walls || walkable; }
};

// Reads maps one at a time, in memory that does not grow with their number.
//
// Without a legend in the input, each character that the map holds is a tile, named "wall" or
// "floor" after its kind. So several tiles can share a name, and maps can differ in their legends.
class MapReader {
 public:
  virtual ~MapReader() = default;

  // False at the end. Throws an Error that names the file and line if a map is malformed, or if
  // the input holds none.
  virtual bool next(Map& map) = 0;
  // Where the latest map begins, from 1.
  virtual std::int64_t line() const = 0;
  // What the file calls the latest map, if anything.
  virtual const std::string& title() const = 0;
};

// `stream` must outlive the reader. `name` is for messages, and "-" means standard input.
std::unique_ptr<MapReader> open_maps(std::istream& stream, const std::string& name,
                                     ReadOptions options);
std::vector<std::string_view> reader_names();

}  // namespace mapgen
