#include "analysis/fixed_words.hpp"

#include <array>

namespace mapgen::analysis {
namespace {

struct FixedWordHelp {
  std::string_view key;  // "*" for any that has no row of its own
  std::string_view word;
  std::string_view help;
};

// The tables of keys and layouts say which words there are. A test finds any that is missing here.
constexpr auto fixed_word_rows = std::to_array<FixedWordHelp>({
    {"", "and", "holds if both sides do"},
    {"", "or", "holds if either side does"},
    {"", "not", "the opposite: holds, or fits, only where what follows does not"},
    {"", "rule", "after 'not': leaves out the tiles that have a rule of play"},
    {"", "without", "the walker may not enter a match of this"},
    {"", "width", "the walker is this many cells wide"},
    {"kind", "void", "an unpainted cell"},
    {"kind", "floor", "can be walked on"},
    {"kind", "door", "can be walked on, and counts as an opening in a wall"},
    {"kind", "wall", "cannot be walked on; routes open it with a door"},
    {"kind", "obstacle", "cannot be walked on, and is no wall"},
    {"legend", "kind", "any tile of the kinds that follow"},
    {"way", "north", "it is crossed only upwards"},
    {"way", "east", "it is crossed only to the right"},
    {"way", "south", "it is crossed only downwards"},
    {"way", "west", "it is crossed only to the left"},
    {"physics", "ladder", "is climbed, and its top is a floor"},
    {"physics", "platform", "is a floor, and is jumped through from below"},
    {"physics", "soft_platform", "a platform that one can also drop through"},
    {"physics", "water", "is swum in, and breaks any fall"},
    {"physics", "deadly", "kills on touch"},
    {"symmetry", "none", "nothing is mirrored"},
    {"symmetry", "x", "mirrored left to right"},
    {"symmetry", "y", "mirrored top to bottom"},
    {"symmetry", "both", "mirrored both ways, so that there are four parts"},
    {"symmetry", "turn", "a half turn about the middle"},
    {"wrap", "none", "no edge leads round"},
    {"wrap", "x", "the left and right edges meet"},
    {"wrap", "y", "the top and bottom edges meet"},
    {"wrap", "both", "both pairs of edges meet"},
    {"allow", "disconnected", "the walkable cells may be several regions"},
    {"allow", "stuck", "some way of playing may make a win impossible"},
    {"allow", "unexplored", "some places may be shut for good"},
    {"allow", "no_quest", "locks and ledges are taken as open, with no quest to prove"},
    {"allow", "shortcuts", "a graph's rooms may be entered by other ways than its links"},
    {"count", "all", "one run for each match of 'from', 'in' or FIND"},
    {"sides", "top", "the top side"},
    {"sides", "right", "the right side"},
    {"sides", "bottom", "the bottom side"},
    {"sides", "left", "the left side"},
    {"cull", "all", "every region but the largest"},
    {"cull", "dead_ends", "each blind alley, back to where it branches off"},
    {"route", "elbow", "the default, and the quickest: one of a few Z shapes, or else a short way"},
    {"route", "shortest", "the fewest steps"},
    {"route", "winding", "a wandering way"},
    {"route", "tidy", "few turns, and clear of the walls that it does not enter"},
    {"route", "natural", "bends with the land, with no long straight runs"},
    {"route", "direct", "as tidy, but quicker: a straight line, an L or a Z where one fits"},
    {"connect", "regions", "digs tunnels until the walkable cells are one region"},
    {"connect", "quest", "builds until the quest is safe under gravity"},
    {"link", "any", "one of the rooms of the node that follows, drawn"},
    {"algorithm", "backtracker", "long winding passages and few dead ends"},
    {"algorithm", "prim", "short spurs that spread from one point"},
    {"algorithm", "kruskal", "an even texture, with many short dead ends"},
    {"algorithm", "wilson", "every possible maze is equally likely"},
    {"algorithm", "eller", "made row by row, with a long passage along the bottom"},
    {"heading", "any", "the ends may lie anywhere"},
    {"heading", "east", "the first end lies at the left, and the second at the right"},
    {"heading", "south", "the first end lies at the top, and the second at the bottom"},
    {"*", "none", "the cells of this role stay as they were"},
});

}  // namespace

std::string_view help_for_fixed_word(std::string_view key, std::string_view word) {
  for (const FixedWordHelp& row : fixed_word_rows) {
    if (row.word == word && (row.key == key || row.key == "*")) return row.help;
  }
  return "";
}

}  // namespace mapgen::analysis
