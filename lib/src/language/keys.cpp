#include "language/keys.hpp"

#include <array>

#include "language/key_conditions.hpp"
#include "map/tile.hpp"

namespace mapgen {
namespace {

using namespace key_conditions;

constexpr KeyContexts anywhere = in_structure | beside_one_of | in_relation;

// The checker takes a word's position for its meaning.
constexpr auto wraps = std::to_array<std::string_view>({"none", "x", "y", "both"});
constexpr auto allowances = std::to_array<std::string_view>(
    {"disconnected", "stuck", "unexplored", "no_quest", "shortcuts"});
constexpr auto symmetries = std::to_array<std::string_view>({"none", "x", "y", "both", "turn"});
constexpr auto counts = std::to_array<std::string_view>({"all"});
constexpr auto side_names = std::to_array<std::string_view>({"top", "right", "bottom", "left"});
constexpr auto culls = std::to_array<std::string_view>({"all", "dead_ends"});
constexpr auto route_styles =
    std::to_array<std::string_view>({"elbow", "shortest", "winding", "tidy", "natural"});
constexpr auto connections = std::to_array<std::string_view>({"regions", "quest"});

constexpr KeyInfo of_relation(std::string_view name, decltype(KeyInfo::why_no_effect) why_no_effect,
                              std::string_view help, KeyForm form = KeyForm::value,
                              std::span<const std::string_view> words = {}) {
  return {name, in_relation, help, form, words, why_no_effect};
}

constexpr auto key_rows = std::to_array<KeyInfo>({
    {.name = "x",
     .standings = anywhere,
     .help = "the box's distance from the left of its frame",
     .why_no_effect = needs_position},
    {.name = "y",
     .standings = anywhere,
     .help = "the box's distance from the top of its frame",
     .why_no_effect = needs_position},
    {.name = "size_x",
     .standings = anywhere,
     .help = "the box's width",
     .why_no_effect = needs_size},
    {.name = "size_y",
     .standings = anywhere,
     .help = "the box's height",
     .why_no_effect = needs_size},
    {"flags", anywhere, "how it is shaped and placed, as in FILL|REPLACE"},

    {"id_1", in_structure, "a number for your game, in each painted cell"},
    {"id_2", in_structure, "a second number for your game"},
    {"glyph", in_structure, "the character that shows this tile"},
    {"color", in_structure, "a colour's name, or \"#rrggbb\""},
    {"kind", in_structure, "whether this tile can be walked on", KeyForm::value,
     std::span(kind_names).subspan(1)},
    {"needs", in_structure,
     "a lock: it is entered only while all of these hold: KEY, KEY N or not KEY"},
    {"takes", in_structure, "a lock: opening it spends one of this key, or N of it"},
    {"worth", in_structure, "how many keys each cell of this one counts as"},
    {"way", in_structure, "a ledge: it is crossed only in this direction", KeyForm::value,
     direction_names},
    {"leads_to", in_structure, "a portal to every other cell that shows this tile"},
    {"down_to", in_structure, "stairs to this tile on the next level"},
    {"up_to", in_structure, "stairs to this tile on the level before"},
    {"physics", in_structure, "what this tile is under gravity, in place of air", KeyForm::value,
     std::span(physics_names).subspan(1)},
    {"grants", in_structure, "a key that gives a jump under gravity: { jump J  leap L }",
     KeyForm::pairs},
    {"data", in_structure, "values that go into the output, for your game", KeyForm::pairs},
    {"relations", in_structure, "what goes inside, in order", KeyForm::relations},
    {"layout", in_structure, "an algorithm that works inside the shape", KeyForm::value_and_pairs},
    {"stamp", in_structure, "rows of characters, each a tile", KeyForm::rows},
    {"legend", in_structure, "what the characters of a stamp, or of rules, stand for",
     KeyForm::legend},
    {"rewrite", in_structure, "rules that change what is painted in the shape", KeyForm::rules},
    {"one", in_rewrite, "changes one match at a time", KeyForm::rules},
    {"all", in_rewrite, "changes all matches that do not overlap at a time", KeyForm::rules},
    {"first", in_rewrite, "gives each turn to the first of its steps that can take it",
     KeyForm::rules},
    {"repeat", in_rewrite, "runs its steps in order, again and again", KeyForm::rules},
    {"rule", in_rewrite, "one of a step's several rules", KeyForm::rules},
    {"times", in_rewrite, "ends a step after this many turns"},
    {"one_of", in_structure | beside_one_of,
     "structures to choose from for each copy, with weights"},
    {"like", in_structure | beside_one_of, "starts from all that another structure has"},
    {"ground", in_structure, "what is laid under this thing where nothing walkable shows"},
    {"symmetry", in_structure, "all that is made inside is mirrored, or turned by half",
     KeyForm::value, symmetries},
    {"ensure", in_structure, "a copy is made again until this holds", KeyForm::check},
    {"attempts", in_structure, "how often a copy may be made again"},

    {"moves", in_root | beside_one_of, "4, or 8 if a walker can step diagonally"},
    {"wrap", in_root | beside_one_of, "the edges that lead round to the opposite one",
     KeyForm::value, wraps},
    {"levels", in_root | beside_one_of, "makes a stack of this many maps from each seed"},
    {"allow", in_root | beside_one_of, "what the audit is not to ask for", KeyForm::value,
     allowances},
    {"quest", in_root | beside_one_of,
     "where the walker begins and what it must reach: { from A  to B }", KeyForm::pairs},
    {"gravity", in_root | beside_one_of, "the map is seen from the side: { jump J  leap L }",
     KeyForm::pairs},
    {"expect", in_root | beside_one_of, "the audit fails a map where this does not hold",
     KeyForm::check},

    of_relation("count", needs_runs, "the number of runs", KeyForm::value, counts),
    of_relation("chance", nullptr, "how likely each run is to happen"),
    of_relation("when", nullptr, "the relation runs only if this holds of the params",
                KeyForm::expression),
    of_relation("gap", needs_siblings, "cells to keep between this box and its siblings"),
    of_relation("sides", needs_outline, "limits BORDER or EXTEND to these sides", KeyForm::value,
                side_names),
    of_relation("in", needs_host, "puts the subject inside a match of this"),
    of_relation("on", nullptr, "the tiles that the subject, or its route, may cover"),
    of_relation("near", needs_subject,
                "tiles that must, or with 'not' must not, be beside the subject"),
    of_relation("farthest", needs_choice, "takes the place with the longest walk from this"),
    of_relation("where", needs_subject, "keeps the places where this cell expression holds",
                KeyForm::expression),
    of_relation("highest", needs_choice, "takes the place where this cell expression is highest",
                KeyForm::expression),
    of_relation("lowest", needs_choice, "takes the place where this cell expression is lowest",
                KeyForm::expression),
    of_relation("guards", needs_cut,
                "takes the fewest cells that cut every way from the quest's start to this"),
    of_relation("before", needs_new_subject,
                "keeps the places that the quest's walker can reach without passing this"),
    of_relation("apart", needs_own_shape, "the least straight distance between its subjects"),
    of_relation("against", needs_own_shape, "the tile that must show all along one side"),
    of_relation("below", needs_own_shape,
                "the subject covers the place of a match on the level above"),
    of_relation("as", needs_subject, "another name for its subjects"),
    of_relation("cull", needs_cull, "covers small regions, all but the largest, or blind alleys",
                KeyForm::value, culls),

    of_relation("from", needs_start, "where a route starts, or what EXTEND grows from"),
    of_relation("to", needs_ends, "draws a route to a match of this"),
    of_relation("from_flags", needs_start_to_choose,
                "UNIQUE: only a start that no route leaves yet"),
    of_relation("to_flags", needs_end_to_choose, "UNIQUE or NEAREST: which end a route takes"),
    of_relation("path", needs_route, "the tile that a route paints"),
    of_relation("door", needs_opening, "the tile that opens a wall"),
    of_relation("route", needs_route, "the style of a route", KeyForm::value, route_styles),
    of_relation("door_width", needs_opening, "how many cells wide a door's opening is"),
    of_relation("downhill", needs_end_to_choose, "the route is a river, and runs down this field"),
    of_relation("over", needs_route,
                "pairs of a tile that a route may cross and the bridge that it paints there",
                KeyForm::word_pairs),
    of_relation("cost", needs_route,
                "the steps that each cell adds to a route, as a cell expression",
                KeyForm::expression),
    of_relation(
        "connect", nullptr,
        "joins all matches or regions by routes, or builds until a quest under gravity is safe",
        KeyForm::value, connections),
    of_relation("loops", needs_connect, "routes beyond those that join everything"),
    of_relation("through", needs_quest_to_connect,
                "keys that the way of 'connect quest' must need"),

    of_relation("relations", needs_subject, "more relations, to run inside each subject",
                KeyForm::relations),

    {"scale", in_field, "cells across the field's largest features"},
    {"octaves", in_field, "layers of ever finer detail"},
    {"island", in_field, "how strongly it sinks towards the map's edges"},
    {"ridges", in_field, "how far its hills are folded into ranges"},
});

constexpr auto flag_rows = std::to_array<FlagInfo>({
    {"CREATE", "makes the subject"},
    {"FIND", "picks a subject that the parent already holds"},
    {"RELATIVE", "the frame is the parent's box"},
    {"WORLD", "the frame is the map"},
    {"FILL", "all of the parent's shape"},
    {"BORDER", "the parent's outline"},
    {"EXTEND", "grows out of a wall"},
    {"CIRCLE", "the ellipse in the box"},
    {"REPLACE", "the cells forget the tile beneath"},
    {"UNIQUE", "no two runs get the same subject or cells"},
    {"OPTIONAL", "a run that finds no place is skipped"},
    {"OVERLAP", "neither avoids its siblings nor is avoided"},
    {"ROTATE", "may be turned"},
    {"MIRROR", "may be flipped"},
    {"NEAREST", "a route takes the closest end"},
    {"THING", "a tile that stands on the ground, and that nothing paints over"},
    {"SWITCH", "a tile that the walker may flip, and that locks see as a key while it is on"},
    {"DEAL", "a one_of's options are dealt like cards: none comes twice until all have come"},
    {"SEALED", "no later route, tunnel or rule opens its outline"},
});

}  // namespace

std::span<const KeyInfo> key_table() { return key_rows; }

const KeyInfo* find_key(std::string_view name, KeyContexts standings) {
  for (const KeyInfo& key : key_rows) {
    if (key.name == name && (key.standings & standings) != 0) return &key;
  }
  return nullptr;
}

std::vector<std::string_view> keys_that_stand(KeyContexts standings) {
  std::vector<std::string_view> names;
  for (const KeyInfo& key : key_rows) {
    if ((key.standings & standings) != 0) names.push_back(key.name);
  }
  return names;
}

std::span<const FlagInfo> flag_table() { return flag_rows; }

}  // namespace mapgen
