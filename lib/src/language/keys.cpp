#include "language/keys.hpp"

#include <array>

#include "language/key_conditions.hpp"
#include "map/tile.hpp"

namespace mapgen {
namespace {

using namespace key_conditions;

constexpr Standings anywhere = in_structure | beside_one_of | in_relation;

// The checker takes a word's position for its meaning.
constexpr auto wraps = std::to_array<std::string_view>({"none", "x", "y", "both"});
constexpr auto allowances = std::to_array<std::string_view>({"disconnected"});
constexpr auto counts = std::to_array<std::string_view>({"all"});
constexpr auto side_names = std::to_array<std::string_view>({"top", "right", "bottom", "left"});
constexpr auto culls = std::to_array<std::string_view>({"all", "dead_ends"});
constexpr auto route_styles = std::to_array<std::string_view>({"elbow", "shortest", "winding"});
constexpr auto connections = std::to_array<std::string_view>({"regions"});

constexpr auto key_rows = std::to_array<KeyInfo>({
    {.name = "x",
     .standings = anywhere,
     .help = "the box's distance from the left of its frame",
     .why_no_effect = needs_position,
     .shortcuts = stop_when_full | remember_misfits},
    {.name = "y",
     .standings = anywhere,
     .help = "the box's distance from the top of its frame",
     .why_no_effect = needs_position,
     .shortcuts = stop_when_full | remember_misfits},
    {.name = "size_x",
     .standings = anywhere,
     .help = "the box's width",
     .why_no_effect = needs_size,
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "size_y",
     .standings = anywhere,
     .help = "the box's height",
     .why_no_effect = needs_size,
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "flags",
     .standings = anywhere,
     .help = "how it is shaped and placed, as in FILL|REPLACE",
     .shortcuts = any_shortcut},

    {.name = "id_1",
     .standings = in_structure,
     .help = "a number for your game, in each painted cell"},
    {.name = "id_2", .standings = in_structure, .help = "a second number for your game"},
    {.name = "glyph", .standings = in_structure, .help = "the character that shows this tile"},
    {.name = "color", .standings = in_structure, .help = "a colour's name, or \"#rrggbb\""},
    {.name = "kind",
     .standings = in_structure,
     .help = "whether this tile can be walked on",
     .words = std::span(kind_names).subspan(1)},
    {.name = "data",
     .standings = in_structure,
     .help = "values that go into the output, for your game",
     .form = KeyForm::pairs},
    {.name = "relations",
     .standings = in_structure,
     .help = "what goes inside, in order",
     .form = KeyForm::relations},
    {.name = "layout",
     .standings = in_structure,
     .help = "an algorithm that works inside the shape",
     .form = KeyForm::value_and_pairs},
    {.name = "stamp",
     .standings = in_structure,
     .help = "rows of characters, each a tile",
     .form = KeyForm::rows},
    {.name = "legend",
     .standings = in_structure,
     .help = "what the characters of a stamp stand for",
     .form = KeyForm::pairs},
    {.name = "one_of",
     .standings = in_structure | beside_one_of,
     .help = "structures to choose from for each copy, with weights"},
    {.name = "ensure",
     .standings = in_structure,
     .help = "a copy is made again until this holds",
     .form = KeyForm::check},
    {.name = "attempts", .standings = in_structure, .help = "how often a copy may be made again"},

    {.name = "moves",
     .standings = in_root | beside_one_of,
     .help = "4, or 8 if a walker can step diagonally"},
    {.name = "wrap",
     .standings = in_root | beside_one_of,
     .help = "the edges that lead round to the opposite one",
     .words = wraps},
    {.name = "allow",
     .standings = in_root | beside_one_of,
     .help = "what the audit is not to ask for",
     .words = allowances},
    {.name = "expect",
     .standings = in_root | beside_one_of,
     .help = "the audit fails a map where this does not hold",
     .form = KeyForm::check},

    {.name = "count",
     .standings = in_relation,
     .help = "the number of runs",
     .words = counts,
     .why_no_effect = needs_runs,
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "chance",
     .standings = in_relation,
     .help = "how likely each run is to happen",
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "when",
     .standings = in_relation,
     .help = "the relation runs only if this holds of the params",
     .form = KeyForm::expression,
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "gap",
     .standings = in_relation,
     .help = "cells to keep between this box and its siblings",
     .why_no_effect = needs_siblings,
     .shortcuts = stop_when_full | remember_misfits},
    {.name = "sides",
     .standings = in_relation,
     .help = "limits BORDER or EXTEND to these sides",
     .words = side_names,
     .why_no_effect = needs_outline,
     .shortcuts = any_shortcut},
    {.name = "in",
     .standings = in_relation,
     .help = "puts the subject inside a match of this",
     .why_no_effect = needs_host,
     .shortcuts = stop_when_full},
    {.name = "on",
     .standings = in_relation,
     .help = "the tiles that the subject, or its route, may cover",
     .shortcuts = scatter_cells | stop_when_full | remember_misfits},
    {.name = "near",
     .standings = in_relation,
     .help = "tiles that must, or with 'not' must not, be beside the subject",
     .why_no_effect = needs_subject,
     .shortcuts = scatter_cells | stop_when_full},
    {.name = "farthest",
     .standings = in_relation,
     .help = "takes the place with the longest walk from this",
     .why_no_effect = needs_choice,
     .shortcuts = stop_when_full},
    {.name = "cull",
     .standings = in_relation,
     .help = "covers small regions, all but the largest, or blind alleys",
     .words = culls,
     .why_no_effect = needs_cull},

    {.name = "from",
     .standings = in_relation,
     .help = "where a route starts, or what EXTEND grows from",
     .why_no_effect = needs_start,
     .shortcuts = remember_misfits},
    {.name = "to",
     .standings = in_relation,
     .help = "draws a route to a match of this",
     .why_no_effect = needs_ends,
     .shortcuts = remember_misfits},
    {.name = "from_flags",
     .standings = in_relation,
     .help = "UNIQUE: only a start that no route leaves yet",
     .why_no_effect = needs_start_to_choose,
     .shortcuts = remember_misfits},
    {.name = "to_flags",
     .standings = in_relation,
     .help = "UNIQUE or NEAREST: which end a route takes",
     .why_no_effect = needs_end_to_choose,
     .shortcuts = remember_misfits},
    {.name = "path",
     .standings = in_relation,
     .help = "the tile that a route paints",
     .why_no_effect = needs_route,
     .shortcuts = remember_misfits},
    {.name = "door",
     .standings = in_relation,
     .help = "the tile that opens a wall",
     .why_no_effect = needs_opening,
     .shortcuts = remember_misfits},
    {.name = "route",
     .standings = in_relation,
     .help = "the style of a route",
     .words = route_styles,
     .why_no_effect = needs_route,
     .shortcuts = remember_misfits},
    {.name = "connect",
     .standings = in_relation,
     .help = "joins all matches, or all regions, by routes",
     .words = connections},
    {.name = "loops",
     .standings = in_relation,
     .help = "routes beyond those that join everything",
     .why_no_effect = needs_connect},

    {.name = "relations",
     .standings = in_relation,
     .help = "more relations, to run inside each subject",
     .form = KeyForm::relations,
     .why_no_effect = needs_subject,
     .shortcuts = stop_when_full | remember_misfits},
});

constexpr auto flag_rows = std::to_array<FlagInfo>({
    {"CREATE", "makes the subject", any_shortcut},
    {"FIND", "picks a subject that the parent already holds"},
    {"RELATIVE", "the frame is the parent's box", any_shortcut},
    {"WORLD", "the frame is the map", stop_when_full | remember_misfits},
    {"FILL", "all of the parent's shape", paint_whole | stop_when_full | remember_misfits},
    {"BORDER", "the parent's outline", paint_whole | stop_when_full | remember_misfits},
    {"EXTEND", "grows out of a wall", remember_misfits},
    {"CIRCLE", "the ellipse in the box", stop_when_full | remember_misfits},
    {"REPLACE", "the cells forget the tile beneath", any_shortcut},
    {"UNIQUE", "no two runs get the same subject or cells", stop_when_full | remember_misfits},
    {"OPTIONAL", "a run that finds no place is skipped", any_shortcut},
    {"OVERLAP", "neither avoids its siblings nor is avoided", any_shortcut},
    {"ROTATE", "may be turned", any_shortcut},
    {"MIRROR", "may be flipped", any_shortcut},
    {"NEAREST", "a route takes the closest end"},
});

}  // namespace

std::span<const KeyInfo> key_table() { return key_rows; }

const KeyInfo* find_key(std::string_view name, Standings standings) {
  for (const KeyInfo& key : key_rows) {
    if (key.name == name && (key.standings & standings) != 0) return &key;
  }
  return nullptr;
}

std::vector<std::string_view> keys_that_stand(Standings standings) {
  std::vector<std::string_view> names;
  for (const KeyInfo& key : key_rows) {
    if ((key.standings & standings) != 0) names.push_back(key.name);
  }
  return names;
}

std::span<const FlagInfo> flag_table() { return flag_rows; }

}  // namespace mapgen
