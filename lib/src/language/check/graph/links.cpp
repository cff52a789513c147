// The block of a `layout graph`: its links, its ends, and the keys that say how edges are laid.
#include <algorithm>
#include <map>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/graph/graph.hpp"
#include "layouts/graph/room_graph.hpp"

namespace mapgen {
namespace {

bool is_keyed(const Node& entry, std::string_view key) {
  return entry.key.is_word() && lower_case(entry.key.text) == key;
}

class GraphChecker {
 public:
  GraphChecker(TypeId type, Checker& checker)
      : type_(type),
        checker_(checker),
        plan_(checker.plan),
        block_(*checker.declarations[type].properties["layout"]),
        graph_(*plan_.blueprints[type].graph) {}

  void check() {
    const int errors_before = checker_.reporter.error_count();
    const Node* nodes = sort_entries();
    keys_ = Properties(plain_, in_graph, checker_.reporter);
    if (nodes != nullptr) check_nodes(*nodes, type_, graph_, checker_);
    // With no nodes, every name in a link would be reported as unknown too.
    if (graph_.facts.empty()) return;
    for (const NodeFacts& facts : graph_.facts) {
      node_named_.try_emplace(facts.name, static_cast<int>(node_named_.size()));
    }
    if (node_named_.size() != graph_.facts.size()) return;

    graph_.seal = read_tile(keys_["seal"], "seal", "wall", false);
    graph_.chains = read_style({}, graph_.origin);
    const auto floor = plan_.type_named.find("floor");
    const bool has_floor = floor != plan_.type_named.end() &&
                           plan_.blueprints[floor->second].is_plain_tile &&
                           plan_.blueprints[floor->second].kind == Kind::floor;
    graph_.threshold = has_floor ? read_tile(nullptr, "floor", "floor", true) : graph_.chains.path;
    for (const Node* link : links_) read_link(*link);
    read_ends();
    if (checker_.reporter.error_count() > errors_before) return;
    note_rooms_hold_tiles();
    check_graph_shape(graph_, checker_);
  }

 private:
  // Sets `nodes` and `link` apart, which do not take plain values. Gives the first.
  const Node* sort_entries() {
    const Node* nodes = nullptr;
    bool is_broken = false;
    for (const Node& entry : block_.children) {
      if (is_keyed(entry, "link")) {
        if (!entry.is_broken) links_.push_back(&entry);
      } else if (is_keyed(entry, "gate")) {
        checker_.reporter.error(entry.key.location, "'gate' stands in a link's block",
                                "write link a, b { gate NAME }");
      } else if (!is_keyed(entry, "nodes")) {
        plain_.children.push_back(entry);
      } else if (entry.is_broken) {
        is_broken = true;
      } else if (std::exchange(nodes, &entry) != nullptr) {
        checker_.reporter.error(entry.key.location, "'nodes' is given twice");
      }
    }
    if (nodes != nullptr && nodes->items.empty() && !nodes->children.empty()) return nodes;
    if (!is_broken) {
      checker_.reporter.error(nodes != nullptr ? nodes->key.location : block_.value_location(),
                              "a graph needs nodes",
                              "write nodes { room { as entry }  room { as lair } }");
    }
    return nullptr;
  }

  // The tile that a key names, or else the one named `standard`.
  Subject read_tile(const Node* given, const std::string& key, const std::string& standard,
                    bool is_walkable) {
    std::optional<Atom> name = checker_.values.word(given);
    if (given == nullptr && plan_.type_named.contains(standard)) {
      name = Atom{.location = block_.value_location(), .text = standard};
    } else if (given == nullptr && !std::exchange(lacks_tile_, true)) {
      checker_.reporter.error(
          block_.value_location(), "this graph has no tile for " + in_quotes(key),
          "include \"tiles\", or name one with " + in_quotes(key + " NAME") + " in the layout");
    }
    const std::optional<Subject> tile =
        name ? checker_.used_subject(*name, {type_, type_}) : std::nullopt;
    if (!name || !tile) return {};
    if (tile->any_choice([&](const Subject& choice) {
          const Blueprint& blueprint = plan_.blueprints[choice.type];
          return !blueprint.is_tile || blueprint.has_contents ||
                 is_walkable_tile(choice, plan_) != is_walkable ||
                 (blueprint.is_thing && key != "gate" && key != "door");
        })) {
      checker_.reporter.error(name->location,
                              in_quotes(name->text) + " cannot be a graph's " + in_quotes(key),
                              std::string("that is a tile which holds nothing, and ") +
                                  (is_walkable ? "can" : "cannot") + " be walked on");
    }
    return *tile;
  }

  EdgeStyle read_style(const Properties& own, OriginId origin) {
    const bool is_graph_default = origin == graph_.origin;
    const Properties& keys = is_graph_default ? keys_ : own;
    EdgeStyle style = is_graph_default ? EdgeStyle{.length = {{{{0}, {4}}}}} : graph_.chains;
    style.origin = origin;
    const auto read_number = [&](std::string_view key, int least, int most, Value& value) {
      if (keys[key] == nullptr) return;
      value = checker_.values.numbers(keys[key], {NumberRule::Form::plain, least, most});
    };
    read_number("length", 0, RoomEdge::longest_length, style.length);
    read_number("detour", 0, limits::graph_detour, style.detour);
    read_number("door_width", 1, limits::door_width, style.door_width);
    if (keys["sides"] != nullptr) style.sides = 0;
    for (const Item& item : checker_.values.words(keys["sides"])) {
      style.sides |= 1 << checker_.values.choice(item.atom, find_key("sides")->words).value_or(0);
    }
    if (is_graph_default || keys["door"] != nullptr) {
      style.door = read_tile(keys["door"], "door", "door", true);
    }
    const Node* path = keys["path"] != nullptr ? keys["path"] : keys_["path"];
    const bool has_corridors = !style.length.is(0) || !(style.detour.empty() || style.detour.is(0));
    style.path = has_corridors ? read_tile(path, "path", "passage", true) : style.door;
    if (keys["gate"] != nullptr) style.gate = read_tile(keys["gate"], "gate", "", true);
    return style;
  }

  std::optional<int> find_node(const Atom& name) {
    const auto node = node_named_.find(name.text);
    if (name.is_word() && node != node_named_.end()) return node->second;
    const std::string guess = suggest_key(name.text, node_named_);
    checker_.reporter.error(
        name.location, "this graph has no node " + in_quotes(checker_.reporter.text(name.location)),
        guess.empty() ? "a node's name is its 'as', or else its structure's" : guess);
    return std::nullopt;
  }

  void read_link(const Node& written) {
    GraphLink& link = graph_.links.emplace_back();
    const std::vector<Item> items = checker_.values.expanded(written.items);
    for (const Item& item : items) {
      const bool is_any = item.weight != nullptr && lower_case(item.atom.text) == "any";
      if (item.is_negated || item.high != nullptr || (item.weight != nullptr && !is_any)) {
        checker_.reporter.error(item.location, "expected a node's name, or 'any' and a name");
      } else if (const std::optional<int> node = find_node(is_any ? *item.weight : item.atom)) {
        link.stops.push_back({*node, is_any});
      }
    }
    if (items.size() < 2) {
      checker_.reporter.error(written.value_location(), "a link joins two nodes or more",
                              "write link a, b, with a comma between them");
    }
    link.style = read_style(Properties(written, in_link, checker_.reporter),
                            checker_.origin(written.key.location));
  }

  void read_ends() {
    const Node* ends = keys_["ends"];
    if (ends == nullptr) return;
    const std::vector<Item> names = checker_.values.words(ends);
    if (names.size() != 2) {
      checker_.reporter.error(ends->value_location(), "'ends' names two nodes",
                              "the sub-graph is entered at the first, and left at the second; "
                              "they may be the same");
      return;
    }
    graph_.ends = {find_node(names[0].atom).value_or(0), find_node(names[1].atom).value_or(0)};
    for (int end = 0; end < 2; ++end) {
      if (!can_be_absent(graph_.nodes[(*graph_.ends)[end]])) continue;
      checker_.reporter.error(names[end].location, "an end of a sub-graph cannot be absent",
                              "put its 'chance' or 'when' on the node that uses the sub-graph");
    }
  }

  // So that a reference such as `lair:door` can match. A ledge is left out: it is laid after its
  // room is turned, and would be taken for one that turns with it.
  void note_rooms_hold_tiles() {
    const auto note = [&](const Relation& node, const EdgeStyle& style) {
      plan_.containment.add(node.subject.type, style.door.type);
      const bool is_ledge = style.gate && style.gate->any_choice([&](const Subject& choice) {
        return checker_.declarations[choice.type].properties["way"] != nullptr;
      });
      if (style.gate && !is_ledge) plan_.containment.add(node.subject.type, style.gate->type);
    };
    for (const Relation& node : graph_.nodes) note(node, graph_.chains);
    for (const GraphLink& link : graph_.links) {
      for (const GraphLink::Stop stop : link.stops) note(graph_.nodes[stop.node], link.style);
    }
  }

  TypeId type_;
  Checker& checker_;
  Plan& plan_;
  const Node& block_;
  GraphPlan& graph_;
  Node plain_;  // holds the entries that take a plain value
  Properties keys_;
  std::vector<const Node*> links_;
  std::map<std::string, int, std::less<>> node_named_;
  bool lacks_tile_ = false;
};

}  // namespace

void declare_graph(TypeId type, Checker& checker) {
  const Node& block = *checker.declarations[type].properties["layout"];
  auto graph = std::make_shared<GraphPlan>();
  graph->origin = checker.origin(block.key.location);
  if (std::ranges::any_of(block.children,
                          [](const Node& entry) { return is_keyed(entry, "ends"); })) {
    graph->ends.emplace();
  }
  checker.plan.blueprints[type].graph = std::move(graph);
}

void check_graph(TypeId type, Checker& checker) { GraphChecker(type, checker).check(); }

}  // namespace mapgen
