#include "base/text.hpp"
#include "formats/read/meanings.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/text/rows.hpp"

// The maps of Nathan Sturtevant's pathfinding benchmarks: movingai.com/benchmarks/formats.html.
namespace mapgen {
namespace {

// Reads up to the line "map". Nothing if the input has only blank lines.
std::optional<Size> read_header(Reading& reading) {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool begun = false;
  Input::Line line;
  while (reading.input.read_line(line)) {
    const std::string lowered = lower_case(line.text);
    std::string_view rest = lowered;
    const std::string_view key = take_word(rest);
    const std::string_view value = take_word(rest);
    if (key.empty()) continue;
    if (!begun) reading.first_line = line.number;
    begun = true;
    const bool ended = take_word(rest).empty();
    if (key == "map" && value.empty() && width > 0 && height > 0) {
      return Size{static_cast<int>(width), static_cast<int>(height)};
    }
    if (key == "type" && value == "octile" && ended) continue;
    std::int64_t& side = key == "width" ? width : height;
    if ((key != "width" && key != "height") || !ended || side > 0) {
      reading.input.fail(
          line.number,
          "a MovingAI map begins with the lines 'type octile', 'height H', 'width W' "
          "and 'map', not " +
              in_quotes(line.text) + "; for a plain map, say --input text");
    }
    side = parse_integer(value).value_or(0);
    if (side < 1) {
      reading.input.fail(line.number, "the " + std::string(key) + " is " + in_quotes(value) +
                                          ", not a whole number from 1 to the limit of 32,768");
    }
    reading.at_line(line.number, [&] {
      check_map_size(std::max<std::int64_t>(width, 1), std::max<std::int64_t>(height, 1));
    });
  }
  if (begun) reading.input.fail(reading.input.line(), "the header ends before its line 'map'");
  return std::nullopt;
}

Tile terrain_tile(const std::string& glyph, bool has_legend) {
  if (glyph == "." || glyph == "G") return {"floor", glyph, 0x6b6558, Kind::floor};
  if (glyph == "S") return {"swamp", glyph, 0x5c6b3c, Kind::floor};
  if (glyph == "@" || glyph == "O") return {"wall", glyph, 0xb8b2a2, Kind::wall};
  if (glyph == "T") return {"tree", glyph, 0x3d8a45, Kind::wall};
  if (glyph == "W") return {"water", glyph, 0x3f7fe0, Kind::obstacle};
  return {has_legend ? "" : "wall", glyph, std::nullopt, Kind::wall};
}

}  // namespace

bool read_movingai(Reading& reading, Map& map) {
  const std::optional<Size> size = read_header(reading);
  if (!size) return false;
  // The header is not trusted with memory: rows are kept only as they come.
  Rows rows;
  const std::string promised = ", but the header says ";
  for (Input::Line line; reading.input.read_line(line);) {
    line.text.erase(line.text.find_last_not_of(" \t") + 1);
    if (line.text.empty()) continue;
    reading.at_line(line.number, [&] {
      if (rows.size().height == size->height) {
        throw Error("here is another row" + promised + "height " + std::to_string(size->height));
      }
      const int width = rows.add(line.text);
      if (width == size->width) return;
      throw Error("this row has " + std::to_string(width) + " cells" + promised + "width " +
                  std::to_string(size->width));
    });
    if (line.text.find_first_not_of(".GS@OTW") != std::string::npos &&
        !reading.options.has_walls_or_walkable() && !reading.options.legend) {
      reading.doubt(line.number,
                    "cannot tell whether characters other than MovingAI's .GS@OTW block the way; "
                    "say so with --walls CHARS or --walkable CHARS");
    }
  }
  if (rows.size().height < size->height) {
    reading.input.fail(reading.input.line(),
                       "the map ends after " + std::to_string(rows.size().height) + " rows" +
                           promised + "height " + std::to_string(size->height));
  }
  reading.at_line(reading.first_line, [&] { rows.to_map(map); });
  for (Tile& tile : map.legend) tile = terrain_tile(tile.glyph, reading.options.legend != nullptr);
  apply_blocking(reading.options, map.legend);
  reading.at_line(reading.first_line, [&] { apply_legend(reading.options, map); });
  return true;
}

}  // namespace mapgen
