#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/geometry.hpp"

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

// What a walkable tile does to the walker in a quest. A tile has at most one rule.
enum class Rule : std::uint8_t {
  none,
  needs,     // it is entered only while holding a key
  takes,     // entering spends a key, and it stays open
  way,       // a ledge: entered and left only by a step in one direction
  leads_to,  // the walker may go straight to any other cell that shows a tile
  down_to,   // likewise, to a tile on the next level
  up_to,     // or on the one before
};
// Each rule's key in a definition, and its field in JSON.
constexpr std::array<std::string_view, 7> rule_names = {"",         "needs",   "takes", "way",
                                                        "leads_to", "down_to", "up_to"};
constexpr std::array<std::string_view, 4> direction_names = {"north", "east", "south", "west"};

struct Tile {
  std::string name = "void";
  std::string glyph = " ";  // one single-column character, in UTF-8
  std::optional<Color> color;
  Kind kind = Kind::none;
  bool is_thing = false;  // it stands on the ground, as a monster or a key does

  Rule rule = Rule::none;
  Direction way = north;          // of a ledge
  std::string rule_tile;          // the name of a lock's key, or of the tile that it leads to
  std::vector<std::string> also;  // the tiles that it is `like`
  bool zero_is_id = false;        // its id_1 can be 0, which otherwise means that it has none

  bool is_lock() const { return rule == Rule::needs || rule == Rule::takes; }
  // Whether a rule that names that tile means this one.
  bool answers_to(std::string_view wanted) const {
    return name == wanted || std::ranges::find(also, wanted) != also.end();
  }
  // What follows the rule's key in a definition.
  std::string_view rule_value() const {
    return rule == Rule::way ? direction_names[way] : std::string_view(rule_tile);
  }
  bool walkable() const { return kind == Kind::floor || kind == Kind::door; }
  friend bool operator==(const Tile&, const Tile&) = default;
};

// Indexes a list of tiles. In a generated map, the first is void.
using TileIndex = std::uint16_t;

}  // namespace mapgen
