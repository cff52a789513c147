#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/write/tiled/level.hpp"

// A terrain set, as in Tiled or Godot: tiles whose sides and corners are labelled with colours.
//
// A WangSet answers "which tiles show these colours?", and knows nothing of maps. What can be
// learnt from its tiles alone is worked out once, at load: which colours meet, and which of two
// lies on the other. A tileset says neither, and autotiling needs both.
namespace mapgen {

// From 1. An unlabelled place is 0, and is usually see-through.
using WangColorIndex = std::uint8_t;
// Clockwise from the top side, so that the sides are even and the corners odd.
using WangId = std::array<WangColorIndex, 8>;
// The neighbour that lies beyond each of those places.
constexpr std::array<Point, 8> wang_steps = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// Tiles that fit one place, to be drawn by weight.
class TileChoice {
 public:
  struct Option {
    Gid gid = 0;
    double weight = 1;
  };

  TileChoice() = default;
  explicit TileChoice(const std::vector<Option>& options);

  bool empty() const { return gids_.empty(); }
  const std::vector<Gid>& gids() const { return gids_; }
  Gid draw(std::uint64_t stream) const;

 private:
  std::vector<Gid> gids_;
  std::vector<std::uint64_t> running_weights_;
};

struct WangColor {
  std::string name;
  double probability = 1;
  std::vector<std::string> joins;              // other tiles of a map that it runs into, lower case
  std::vector<TileChoice::Option> lone_tiles;  // of its class, and in no set

  // The rest is filled in by WangSet::analyze_colors().
  std::bitset<256> meets;    // the colours that share a tile with it
  int blob_shapes = 0;       // how many of a blob's shapes it has; the more, the higher it lies
  WangColorIndex group = 0;  // the first of the colours that meet, directly or through others
};

// What the tileset's `transformations` allow.
struct AllowedFlips {
  bool across = false;
  bool down = false;
  bool turns = false;
  bool only_if_needed = false;
};

class WangSet {
 public:
  enum class Type : std::uint8_t { corner, edge, mixed };
  struct Member {
    int number = 0;
    WangId id{};
  };
  struct Match {
    TileChoice tiles;
    bool is_exact = true;
  };

  std::string name;
  Type type = Type::mixed;
  std::vector<WangColor> colors{1};  // the first stands for no colour
  std::vector<Member> members;       // as they were added, without flips

  // `of_class` is the colour that the tile's class names, if any.
  void add_tile(TileChoice::Option tile, WangId id, WangColorIndex of_class, AllowedFlips flips);
  // Call it after the last tile.
  void analyze_colors();

  bool uses(int place) const {
    return type == Type::mixed || (place % 2 == 1) == (type == Type::corner);
  }
  // The colour that a tile's class names, in any letter case; or 0.
  WangColorIndex color_named(const std::string& tile_class) const;
  WangId all(WangColorIndex color) const;
  // The tiles in which that colour is the topmost, and so is the colour of their cell.
  std::vector<Gid> tiles_of(WangColorIndex color) const;
  // The tiles with those colours, or else the nearest. `own` is the colour of the cell that they
  // are for, or 0 in a corner set. It is needed as a lone cell shows it on no side.
  Match find(const WangId& wanted, WangColorIndex own) const;

 private:
  struct Variant {
    TileChoice::Option tile;
    WangColorIndex of_class = 0;
  };

  TileChoice choice_of(std::vector<Variant> variants, WangColorIndex own) const;
  void find_groups();

  std::map<WangId, std::vector<Variant>> variants_;
  bool flips_only_if_needed_ = false;
};

}  // namespace mapgen
