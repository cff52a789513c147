// Any bytes as a file of maps: a message, or else maps that can be measured and written.
// The first byte chooses the reader and its options.

#include <sstream>

#include "base/error.hpp"
#include "formats/read/reader.hpp"
#include "formats/write/writer.hpp"
#include "language/load.hpp"
#include "map/read_view.hpp"
#include "measures/measures.hpp"
#include "require.hpp"
#include "walk/walk_ends.hpp"

namespace mapgen::test {
namespace {

// Larger maps run the same code, only for longer.
constexpr std::int64_t largest_area = 2048;

std::shared_ptr<const MapLegend> legend_with_quest() {
  static const Loaded loaded = load({"legend", R"(include "tiles"
      key { glyph "k"  kind floor  id_1 3 }
      lock { glyph "L"  kind door  takes key  id_1 4-9 }
      map { quest { from start  to stairs } })"},
                                    {.root_optional = true, .is_legend = true});
  require(loaded.legend != nullptr, "the legend loads");
  return loaded.legend;
}

// The low three bits choose the reader, and the next two what says what blocks.
ReadOptions options_of(unsigned choice) {
  const std::vector<std::string_view> readers = reader_names();
  ReadOptions options{std::string(readers[choice % readers.size()])};
  const unsigned blocking = choice >> 3 & 3;
  if (blocking % 2 == 1) options.walls = "#,1,wall,solid,|-";
  if (blocking == 2) options.walkable = ".,0,+,floor";
  if (blocking == 3) options.legend = legend_with_quest();
  if ((choice & 32) != 0) {
    options.wrap = "both";
    options.moves = 8;
    options.outside = true;
    if (options.format == "hex") options.hex_width = 7;
  }
  // An input must not depend on the files that happen to be around.
  options.opening = [](const std::string& /*name*/) { throw Error("no other file is read"); };
  return options;
}

void measure(const Map& map) {
  static const Expression every_measure = compile_query(
      "regions + dead_ends + loops + diagonal_gaps + dead_doors + count(room:door) + cells(floor)"
      " + distance(room, \".\") + reachable(start, room:wall)",
      "fuzz", nullptr);
  ReadView view;
  view.reset(map);
  Measures measures;
  measures.reset(view);
  every_measure.evaluate(measures);
  find_walk_ends(map, std::nullopt, std::nullopt);
}

void write_json_and_read_again(const Map& map) {
  Output output;
  find_format("json")->write(map, {}, output);
  std::istringstream stream{std::string(output.held())};
  Map again;
  require(open_maps(stream, "again.json", {})->next(again), "our JSON holds a map");
  require(again.size == map.size, "JSON keeps the size");
  for (std::size_t cell = 0; cell < map.tiles.size(); ++cell) {
    Tile tile = map.legend[map.tiles[cell]];
    tile.zero_is_id = again.legend[again.tiles[cell]].zero_is_id;  // which only CSV asks about
    require(again.legend[again.tiles[cell]] == tile, "JSON keeps the tiles");
  }
}

// Gives false if `work` refuses its input, as it may.
template <typename Work>
bool is_accepted(Work work) {
  try {
    return work();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.find('\x1b') == std::string::npos, "a printable message");
    return false;
  }
}

void try_maps(unsigned choice, const std::string& text) {
  std::istringstream stream(text);
  std::unique_ptr<MapReader> reader;
  Map map;
  const auto read_next = [&] {
    if (!reader) reader = open_maps(stream, "fuzz", options_of(choice));
    return reader->next(map);
  };
  while (is_accepted(read_next) && map.size.area() <= largest_area) {
    require(std::ssize(map.tiles) == map.size.area(), "a tile for each cell");
    measure(map);
    write_json_and_read_again(map);
    const Format& format = format_table()[text.size() % format_table().size()];
    is_accepted([&] {
      Output output;
      format.write(map, {.color = choice >= 128, .rounded = choice >= 128, .scale = 2}, output);
      return true;
    });
  }
}

}  // namespace
}  // namespace mapgen::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size > 0) mapgen::test::try_maps(bytes[0], {bytes + 1, bytes + size});
  return 0;
}
