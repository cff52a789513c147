// A Tile is what one cell can show: its look, whether it can be walked on, and its rule of play.
//
// Rules name other tiles by name and not by index, so that a map keeps them in its own files and
// is proved the same without its definition.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/geometry.hpp"
#include "map/gravity.hpp"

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
// The names that parse_color() knows.
std::vector<std::string_view> color_names();

// What a walkable tile does to the walker in a quest. A tile has at most one rule.
enum class Rule : std::uint8_t {
  none,
  needs,     // it is entered only while all of its conditions hold
  takes,     // entering spends keys, and it stays open
  way,       // a ledge: entered and left only by a step in one direction
  leads_to,  // the walker may go straight to any other cell that shows a tile
  down_to,   // likewise, to a tile on the next level
  up_to,     // or on the one before
  toggles,   // a switch: the walker may flip it, and while it is on it counts as a key held
};
// Each rule's field in JSON and, but for the flag SWITCH, its key in a definition.
constexpr std::array<std::string_view, 8> rule_names = {"",         "needs",   "takes", "way",
                                                        "leads_to", "down_to", "up_to", "switch"};
constexpr std::array<std::string_view, 4> direction_names = {"north", "east", "south", "west"};

// One thing that a lock asks of the walker: `shard 3`, or `not boss`.
struct Condition {
  std::string key;          // the name of a tile
  int count = 1;            // at least so many are held, or are spent
  bool is_negated = false;  // none is held

  friend bool operator==(const Condition&, const Condition&) = default;
};

struct Tile {
  std::string name = "void";
  std::string glyph = " ";  // one single-column character, in UTF-8
  std::optional<Color> color;
  Kind kind = Kind::none;
  bool is_thing = false;  // it stands on the ground, as a monster or a key does

  Rule rule = Rule::none;
  Direction way = north;              // of a ledge
  std::string rule_target;            // the tile that it leads to, or the name of a switch's state
  std::vector<Condition> conditions;  // of a lock; one that takes has exactly one
  int worth = 1;                      // what each of its cells counts as, if it is a key
  std::vector<std::string> also;      // the tiles that it is `like`
  bool zero_is_id = false;            // its id_1 can be 0, which otherwise means that it has none

  // In a side view.
  Physics physics = Physics::none;
  std::optional<JumpPower> grants;  // it is a key, and gives whoever holds it this jump

  // Whether it still acts on the walker when a thing stands on it.
  bool holds_under_things() const { return rule != Rule::none || physics != Physics::none; }
  bool is_lock() const { return rule == Rule::needs || rule == Rule::takes; }
  // Whether a rule that names that tile means this one.
  bool answers_to(std::string_view wanted) const {
    return name == wanted || std::ranges::find(also, wanted) != also.end();
  }
  // Whether it is a lock that just asks for one of one key.
  bool is_simple_lock() const {
    return conditions.size() == 1 && conditions[0].count == 1 && !conditions[0].is_negated;
  }
  // Whether it is a lock, and one of its conditions means that tile.
  bool asks_about(const Tile& key) const {
    return std::ranges::any_of(conditions,
                               [&](const Condition& one) { return key.answers_to(one.key); });
  }
  // What follows the rule's key in a definition, such as "north" or "shard 3, not boss".
  std::string rule_value() const;
  bool walkable() const { return kind == Kind::floor || kind == Kind::door; }
  friend bool operator==(const Tile&, const Tile&) = default;
};

// Indexes a list of tiles. In a generated map, the first is void.
using TileIndex = std::uint16_t;

}  // namespace mapgen
