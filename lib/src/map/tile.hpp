#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mapgen {

// `none` is the kind of an unpainted cell, which users know as "void".
enum class Kind : std::uint8_t { none, floor, door, wall, obstacle };
constexpr std::array<std::string_view, 5> kind_names = {"void", "floor", "door", "wall",
                                                        "obstacle"};

// 0xrrggbb.
using Color = std::uint32_t;
// A colour's name or "#rrggbb", in any letter case.
std::optional<Color> parse_color(std::string_view text);
std::string color_text(Color color);
// The names that parse_color() knows, for a message.
std::string color_names();

struct Tile {
  std::string name = "void";
  std::string glyph = " ";  // one single-column character, in UTF-8
  std::optional<Color> color;
  Kind kind = Kind::none;
  bool is_thing = false;  // it stands on the ground, as a monster or a key does

  bool walkable() const { return kind == Kind::floor || kind == Kind::door; }
  friend bool operator==(const Tile&, const Tile&) = default;
};

// Indexes a list of tiles. In a generated map, the first is void.
using TileIndex = std::uint16_t;

}  // namespace mapgen
