#include "language/keys.hpp"

#include <array>

#include "base/text.hpp"
#include "language/key_conditions.hpp"
#include "map/tile.hpp"

namespace mapgen {
namespace {

using namespace key_conditions;

constexpr KeyContexts anywhere = in_structure | beside_one_of | in_relation;
constexpr KeyContexts among_steps = in_rewrite | in_step_group;
constexpr KeyContexts beside_rows = in_step | in_rule;
constexpr KeyContexts of_edges = in_graph | in_link;

// The checker takes a word's position for its meaning.
constexpr auto wraps = std::to_array<std::string_view>({"none", "x", "y", "both"});
constexpr auto allowances = std::to_array<std::string_view>(
    {"disconnected", "stuck", "unexplored", "no_quest", "shortcuts"});
constexpr auto symmetries = std::to_array<std::string_view>({"none", "x", "y", "both", "turn"});
constexpr auto counts = std::to_array<std::string_view>({"all"});
constexpr auto side_names = std::to_array<std::string_view>({"top", "right", "bottom", "left"});
constexpr auto culls = std::to_array<std::string_view>({"all", "dead_ends"});
constexpr auto route_styles =
    std::to_array<std::string_view>({"elbow", "shortest", "winding", "tidy", "natural", "direct"});
constexpr auto connections = std::to_array<std::string_view>({"regions", "quest"});

constexpr auto link_words = std::to_array<std::string_view>({"any"});

constexpr std::array placing_flags = {
    Flag::create, Flag::find,   Flag::relative, Flag::world,  Flag::fill,     Flag::border,
    Flag::extend, Flag::circle, Flag::replace,  Flag::unique, Flag::optional, Flag::overlap,
    Flag::rotate, Flag::mirror, Flag::thing,    Flag::toggle, Flag::deal,     Flag::sealed};
constexpr std::array node_flags = {Flag::create, Flag::circle, Flag::replace, Flag::rotate,
                                   Flag::mirror, Flag::deal,   Flag::sealed};
constexpr std::array turning_flags = {Flag::rotate, Flag::mirror};
constexpr std::array start_flags = {Flag::unique};
constexpr std::array end_flags = {Flag::unique, Flag::nearest};

constexpr KeyInfo taking(ValueKind kind, KeyInfo key) {
  key.takes = kind;
  return key;
}

constexpr KeyInfo taking(std::span<const Flag> flags, KeyInfo key) {
  key.flags = flags;
  return taking(ValueKind::flag, key);
}

constexpr KeyInfo holding(KeyContexts keys, KeyInfo key) {
  key.holds = keys;
  return key;
}

constexpr KeyInfo of_relation(std::string_view name, decltype(KeyInfo::why_no_effect) why_no_effect,
                              std::string_view help, KeyForm form = KeyForm::value,
                              std::span<const std::string_view> words = {}) {
  return {name, in_relation, help, form, words, why_no_effect};
}

constexpr auto key_rows = std::to_array<KeyInfo>({
    {.name = "x",
     .contexts = anywhere,
     .help = "its left column, counted from that of the structure round it",
     .why_no_effect = needs_position},
    {.name = "y",
     .contexts = anywhere,
     .help = "its top row, counted from that of the structure round it",
     .why_no_effect = needs_position},
    {.name = "size_x",
     .contexts = anywhere,
     .help = "its width, in cells",
     .why_no_effect = needs_size},
    {.name = "size_y",
     .contexts = anywhere,
     .help = "its height, in cells",
     .why_no_effect = needs_size},
    taking(placing_flags, {"flags", anywhere, "how it is shaped and placed, as in FILL|REPLACE"}),

    {"id_1", in_structure, "a number for your game, in each painted cell"},
    {"id_2", in_structure, "a second number for your game"},
    taking(ValueKind::text, {"glyph", in_structure, "the character that shows this tile"}),
    taking(ValueKind::color, {"color", in_structure, "a colour's name, or \"#rrggbb\""}),
    {"kind", in_structure, "whether this tile can be walked on", KeyForm::value,
     std::span(kind_names).subspan(1)},
    taking(ValueKind::tile,
           {"needs", in_structure,
            "a lock: it is entered only while all of these hold: KEY, KEY N or not KEY"}),
    taking(ValueKind::tile,
           {"takes", in_structure, "a lock: opening it spends one of this key, or N of it"}),
    {"worth", in_structure, "how many keys each cell of this one counts as"},
    {"way", in_structure, "a ledge: it is crossed only in this direction", KeyForm::value,
     direction_names},
    taking(ValueKind::tile,
           {"leads_to", in_structure, "a portal to every other cell that shows this tile"}),
    taking(ValueKind::tile, {"down_to", in_structure, "stairs to this tile on the next level"}),
    taking(ValueKind::tile, {"up_to", in_structure, "stairs to this tile on the level before"}),
    {"physics", in_structure, "what this tile is under gravity, in place of air", KeyForm::value,
     std::span(physics_names).subspan(1)},
    holding(in_grants,
            {"grants", in_structure, "a key that gives a jump under gravity: { jump J  leap L }",
             KeyForm::pairs}),
    {"data", in_structure, "values that go into the output, for your game", KeyForm::pairs},
    holding(in_relation,
            {"relations", in_structure, "what goes inside, in order", KeyForm::relations}),
    taking(ValueKind::layout, {"layout", in_structure, "an algorithm that works inside the shape",
                               KeyForm::value_and_pairs}),
    {"stamp", in_structure, "rows of characters, each a tile", KeyForm::rows},
    {"legend", in_structure | in_rewrite, "what the characters of a stamp, or of rules, stand for",
     KeyForm::legend},
    holding(in_rewrite, {"rewrite", in_structure, "rules that change what is painted in the shape",
                         KeyForm::rules}),
    taking(ValueKind::structure, {"one_of", in_structure | beside_one_of,
                                  "structures to choose from for each copy, with weights"}),
    taking(ValueKind::structure,
           {"like", in_structure | beside_one_of, "starts from all that another structure has"}),
    taking(ValueKind::tile,
           {"ground", in_structure, "what is laid under this thing where nothing walkable shows"}),
    {"symmetry", in_structure, "all that is made inside is mirrored, or turned by half",
     KeyForm::value, symmetries},
    taking(ValueKind::map_expression,
           {"ensure", in_structure, "a copy is made again until this holds", KeyForm::check}),
    {"attempts", in_structure, "how often a copy may be made again"},

    {"moves", in_root | beside_one_of, "4, or 8 if a walker can step diagonally"},
    {"wrap", in_root | beside_one_of, "the edges that lead round to the opposite one",
     KeyForm::value, wraps},
    {"levels", in_root | beside_one_of, "makes a stack of this many maps from each seed"},
    {"allow", in_root | beside_one_of, "what the audit is not to ask for", KeyForm::value,
     allowances},
    holding(in_quest,
            {"quest", in_root | beside_one_of,
             "where the walker begins and what it must reach: { from A  to B }", KeyForm::pairs}),
    holding(in_gravity, {"gravity", in_root | beside_one_of,
                         "the map is seen from the side: { jump J  leap L }", KeyForm::pairs}),
    taking(ValueKind::map_expression,
           {"expect", in_root | beside_one_of, "the audit fails a map where this does not hold",
            KeyForm::check}),

    taking(ValueKind::number,
           of_relation("count", needs_runs, "how many to make", KeyForm::value, counts)),
    of_relation("chance", nullptr, "how likely each one is to be made"),
    of_relation("when", nullptr, "the relation runs only if this holds of the params",
                KeyForm::expression),
    of_relation("gap", needs_siblings,
                "cells to keep between it and the others in the same structure"),
    of_relation("sides", needs_outline, "limits BORDER or EXTEND to these sides", KeyForm::value,
                side_names),
    taking(ValueKind::reference,
           of_relation("in", needs_host, "puts it inside a structure of this name")),
    taking(ValueKind::tile, of_relation("on", nullptr, "the tiles that it may cover")),
    taking(ValueKind::tile, of_relation("near", needs_subject,
                                        "tiles that must, or with 'not' must not, be beside it")),
    taking(ValueKind::reference, of_relation("farthest", needs_choice,
                                             "takes the place with the longest walk from this")),
    taking(ValueKind::cell_expression,
           of_relation("where", needs_subject,
                       "only places where this holds, as in away(start) > 9", KeyForm::expression)),
    taking(ValueKind::cell_expression,
           of_relation("highest", needs_choice,
                       "takes the place where a value is highest, as in steps(start)",
                       KeyForm::expression)),
    taking(ValueKind::cell_expression,
           of_relation("lowest", needs_choice,
                       "takes the place where a value is lowest, as in away(wall)",
                       KeyForm::expression)),
    taking(ValueKind::reference, of_relation("guards", needs_cut,
                                             "puts this behind a lock, on the fewest cells that "
                                             "cut every way from the quest's start")),
    taking(ValueKind::reference,
           of_relation(
               "before", needs_new_subject,
               "only places that can be reached from the quest's start without passing this lock")),
    of_relation("apart", needs_own_shape, "the least straight distance between any two of them"),
    taking(ValueKind::tile,
           of_relation("against", needs_own_shape, "the tile that must show all along one side")),
    taking(ValueKind::reference,
           of_relation("below", needs_own_shape,
                       "puts it right beneath this, which is on the level above")),
    taking(ValueKind::new_name,
           of_relation("as", needs_subject, "another name for what this line makes")),
    taking(ValueKind::number,
           of_relation("cull", needs_cull,
                       "covers small regions, all but the largest, or blind alleys", KeyForm::value,
                       culls)),

    taking(ValueKind::reference,
           of_relation("from", needs_start, "where a route starts, or what EXTEND grows from")),
    taking(ValueKind::reference,
           of_relation("to", needs_ends, "draws a route to a structure of this name")),
    taking(start_flags, of_relation("from_flags", needs_start_to_choose,
                                    "UNIQUE: only a start that no route leaves yet")),
    taking(end_flags, of_relation("to_flags", needs_end_to_choose,
                                  "UNIQUE or NEAREST: which end a route takes")),
    taking(ValueKind::tile, of_relation("path", needs_route, "the tile that a route paints")),
    taking(ValueKind::tile, of_relation("door", needs_opening, "the tile that opens a wall")),
    of_relation("route", needs_route, "the style of a route", KeyForm::value, route_styles),
    of_relation("door_width", needs_opening, "how many cells wide a door's opening is"),
    taking(ValueKind::field, of_relation("downhill", needs_end_to_choose,
                                         "the route is a river, and runs down this field")),
    taking(ValueKind::tile,
           of_relation("over", needs_route,
                       "pairs of a tile that a route may cross and the bridge that it paints there",
                       KeyForm::word_pairs)),
    taking(ValueKind::cell_expression,
           of_relation("cost", needs_route,
                       "the steps that each cell adds to a route, as in height / 10",
                       KeyForm::expression)),
    taking(
        ValueKind::reference,
        of_relation(
            "connect",
            nullptr,
            "joins all matches or regions by routes, or builds until a quest under gravity is safe",
            KeyForm::value, connections)),
    of_relation("loops", needs_connect, "routes beyond those that join everything"),
    taking(ValueKind::reference, of_relation("through", needs_quest_to_connect,
                                             "keys that the way of 'connect quest' must need")),

    holding(in_relation, of_relation("relations", needs_subject,
                                     "more relations, to run inside each one", KeyForm::relations)),

    {"scale", in_field, "cells across the field's largest features"},
    {"octaves", in_field, "layers of ever finer detail"},
    {"island", in_field, "how strongly it sinks towards the map's edges"},
    {"ridges", in_field, "how far its hills are folded into ranges"},

    taking(ValueKind::reference, {"from", in_quest, "where the walker begins"}),
    taking(ValueKind::reference, {"to", in_quest, "what the walker must reach to win"}),

    {"jump", in_gravity | in_grants, "the highest wall that the walker climbs"},
    {"leap", in_gravity | in_grants, "the widest gap that the walker surely clears on the level"},
    {"body", in_gravity, "the walker's height"},
    {"fall", in_gravity, "the deepest safe landing, from the top of the flight"},
    {"spare", in_gravity, "how much further the bold walker leaps"},

    holding(in_step, {"one", among_steps, "changes one match at a time", KeyForm::rules}),
    holding(in_step, {"all", among_steps, "changes all matches that do not overlap at a time",
                      KeyForm::rules}),
    holding(in_step_group,
            {"first", among_steps, "gives each turn to the first of its steps that can take it",
             KeyForm::rules}),
    holding(in_step_group,
            {"repeat", among_steps, "runs its steps in order, again and again", KeyForm::rules}),
    holding(in_rule, {"rule", in_step, "one of a step's several rules", KeyForm::rules}),
    taking(turning_flags,
           {"flags", among_steps | beside_rows, "adds the turned forms of the rules inside"}),
    {"chance", beside_rows, "the share of places where the rule can match"},
    taking(ValueKind::cell_expression,
           {"where", beside_rows, "this must hold in each cell that the rule paints",
            KeyForm::expression}),
    taking(ValueKind::cell_expression,
           {"highest", beside_rows, "the matches where this is highest go first",
            KeyForm::expression}),
    taking(
        ValueKind::cell_expression,
        {"lowest", beside_rows, "the matches where this is lowest go first", KeyForm::expression}),
    {"times", in_step_group | in_step, "ends a step after this many turns"},

    holding(in_node,
            {"nodes", in_graph, "a graph's rooms, listed as relations are", KeyForm::relations}),
    holding(in_link,
            taking(ValueKind::node, {"link", in_graph, "joins each of these nodes to the next",
                                     KeyForm::stops, link_words})),
    taking(ValueKind::node,
           {"ends", in_graph, "the nodes at which a sub-graph is entered and left"}),
    taking(ValueKind::tile,
           {"gate", in_link, "replaces the door by which a link's first edge leaves"}),
    {"length", of_edges, "cells of straight corridor; 0 is one door in a shared wall"},
    {"detour", of_edges, "how long a corridor that closes a cycle may be"},
    taking(ValueKind::tile, {"door", of_edges, "the tile that opens a room's wall"}),
    taking(ValueKind::tile, {"path", of_edges, "the tile of a corridor"}),
    {"door_width", of_edges, "how many cells wide doors and corridors are"},
    {"sides", of_edges, "the sides by which an edge may leave its first room", KeyForm::value,
     side_names},
    taking(ValueKind::tile,
           {"seal", in_graph, "the tile that covers unused doors and open outlines"}),

    taking(ValueKind::new_name, {"as", in_node, "the node's name, for links and references"}),
    {"count", in_node, "makes a chain of this many rooms"},
    {"chance", in_node, "how likely the node is to be there"},
    {"when", in_node, "the node is there only if this holds of the params", KeyForm::expression},
    {"size_x", in_node, "the room's width"},
    {"size_y", in_node, "the room's height"},
    taking(node_flags, {"flags", in_node, "how the room is shaped and turned"}),
    holding(in_relation, {"relations", in_node, "more relations, to run inside each of its rooms",
                          KeyForm::relations}),
    taking(ValueKind::reference,
           {"below", in_node, "the room covers the place of a match on the level above"}),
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

const KeyInfo* find_key(std::string_view name, KeyContexts contexts) {
  for (const KeyInfo& key : key_rows) {
    if (key.name == name && (key.contexts & contexts) != 0) return &key;
  }
  return nullptr;
}

std::vector<std::string_view> keys_that_stand(KeyContexts contexts) {
  std::vector<std::string_view> names;
  for (const KeyInfo& key : key_rows) {
    if ((key.contexts & contexts) != 0) names.push_back(key.name);
  }
  return names;
}

std::string plain_key(std::string_view written) {
  std::string word = lower_case(written);
  if (word == "flag" || word == "from_flag" || word == "to_flag") word += 's';
  return word;
}

std::span<const FlagInfo> flag_table() { return flag_rows; }

}  // namespace mapgen
