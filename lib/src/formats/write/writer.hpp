#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/write/output.hpp"
#include "map/map.hpp"

// The table of output formats. A format is a row in writer.cpp and a function that streams a Map to
// an Output. The row also says which parts of the Map it needs, so that no other is worked out, and
// how several maps share a file.
//
// The core library holds this folder, so nothing in it may use a package; png_file.cpp is the one
// exception, and is built there without libpng.
namespace mapgen {

class Art;

// JSON's bulky fields.
enum class Field : std::uint8_t { rows, tiles, under, id_1, id_2, structures, routes, things };
constexpr std::array<std::string_view, 8> field_names = {"rows", "tiles",      "under",  "id_1",
                                                         "id_2", "structures", "routes", "things"};
using Fields = std::bitset<field_names.size()>;
// From "rows,structures". Throws an Error.
Fields parse_fields(std::string_view list);

struct WriteOptions {
  static constexpr int largest_scale = 256;

  bool color = false;              // text for people: with ANSI colours
  bool wide = false;               // rounded: two columns for each cell
  bool rounded = false;            // png: the rounded look
  std::optional<int> scale;        // png, tiled, tmx, godot: pixels for each cell, from 1
  Fields fields = Fields().set();  // json
  bool glyphs = false;             // png: characters on things and doors, and a legend
  const Art* art = nullptr;        // png, tiled, tmx, godot: the user's tileset

  bool keeps(Field field) const { return fields[static_cast<std::size_t>(field)]; }
};

// How several maps share a file.
enum class MultiMapStyle : std::uint8_t { lines, blank_line_between, contact_sheet, never };

// A file that a map refers to, and that belongs in the same folder.
struct Companion {
  std::string name;
  std::string bytes;
};

struct Format {
  std::string_view name;
  std::array<std::string_view, 3> extensions;
  MultiMapStyle several;
  // What `write` needs of a generated map.
  MapParts (*parts)(const WriteOptions& options);
  // Throws an Error, before it writes anything, for a map that the format cannot hold.
  void (*write)(const Map& map, const WriteOptions& options, Output& output);
  // Not needed with Art.
  Companion (*companion)(const Map& map, const WriteOptions& options) = nullptr;
};

// The first is the default.
std::span<const Format> format_table();
std::vector<std::string_view> format_names();
// These give null if there is none.
const Format* find_format(std::string_view name);
const Format* format_for_file(std::string_view file_name);

}  // namespace mapgen
