// Rewrite rules as the matcher wants them: every turned form written out, over classes of tiles.
//
// Tiles that no rule of a block can tell apart are one class. There are at most 64, so what a cell
// of a rule accepts is one word, and testing a cell is a shift. Class 0 is outside the shape, and
// nothing accepts it; nor does a cell that a rule paints accept a thing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"
#include "map/pattern.hpp"
#include "map/tile.hpp"

namespace mapgen {

using ClassSet = Word;
constexpr bool has_class(ClassSet classes, int number) { return ((classes >> number) & 1) != 0; }

// What one character of a rule stands for.
struct RuleSymbol {
  std::vector<TileIndex> matches;  // sorted
  // One of these; or if there are none, a copy of one that it matches.
  std::vector<TileIndex> paints;
};

// A rule as it is written. A blank matches anything, and changes nothing.
struct DrawnRule {
  Pattern before;
  Pattern after;
  Orientations orientations;
};

// A rule in one orientation. Cells count from its top left.
struct RuleForm {
  struct Test {
    Point cell;
    ClassSet accepted = 0;
    bool matters = true;    // to what the rule does; if not, it need only be in the shape
    bool is_named = false;  // on the right of the arrow
  };
  struct Paint {
    Point cell;
    int symbol = 0;
    int tile = -1;               // if it is always the same
    ClassSet copied = 0;         // if it copies: what it can copy,
    std::vector<Point> sources;  // and from where, nearest first
  };

  int rule = 0;
  std::vector<Test> tests;  // of every cell; those likeliest to fail come first
  std::vector<Paint> paints;
  Point middle;                  // of the cells that it paints
  bool always_changes = false;   // wherever the tests pass
  bool has_fixed_tiles = false;  // no paint copies or chooses
};

class RuleClasses {
 public:
  static constexpr int most = 63;

  RuleClasses() = default;
  RuleClasses(std::span<const RuleSymbol> symbols, std::span<const DrawnRule> rules,
              std::span<const Tile> tiles);

  // The rest needs this to be at most `most`.
  int count() const { return count_; }
  std::uint8_t of(TileIndex tile) const { return static_cast<std::uint8_t>(classes_[tile]); }
  bool is_thing(int number) const { return has_class(things_, number); }

  // None if it could never change anything.
  std::vector<RuleForm> forms_of(const DrawnRule& rule, std::span<const RuleSymbol> symbols) const;

 private:
  ClassSet of_all(std::span<const TileIndex> tiles) const;
  bool add_paint(const DrawnRule& rule, Point cell, std::span<const RuleSymbol> symbols,
                 RuleForm& form) const;

  std::vector<int> classes_;  // for each tile
  int count_ = 0;
  ClassSet things_ = 0;
};

}  // namespace mapgen
