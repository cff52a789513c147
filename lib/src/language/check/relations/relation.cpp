#include "base/limits.hpp"
#include "language/check/checker.hpp"
#include "language/check/levels.hpp"
#include "language/check/names.hpp"
#include "language/check/relations/key_effects.hpp"
#include "language/check/relations/route.hpp"

namespace mapgen {
namespace {

constexpr NumberRule count_rule{NumberRule::Form::plain, 0, limits::structures};
constexpr NumberRule distance_rule{NumberRule::Form::plain, 0, limits::map_side};
constexpr NumberRule share_rule{NumberRule::Form::percent, 0, 100};

// The tiles that a list names, and those that it names with `not`. Each is empty if there are none.
struct TileLists {
  TileSet wanted;
  TileSet refused;
  std::vector<TileIndex> named;  // the wanted ones that go by their own names

  // The wanted ones, or all if only `not` was written, without the refused.
  TileSet members() const {
    TileSet tiles = wanted;
    if (!refused.empty()) tiles.resize(refused.size(), 1);
    for (std::size_t tile = 0; tile < refused.size(); ++tile) {
      if (refused[tile] != 0) tiles[tile] = 0;
    }
    return tiles;
  }
};

class RelationChecker {
 public:
  RelationChecker(const Node& node, const StatementSite& site, Checker& checker)
      : node_(node),
        site_(site),
        checker_(checker),
        plan_(checker.plan),
        properties_(node, in_relation, checker.reporter, [&](const Node& unknown) {
          return hint_for_misplaced(unknown, true, checker.plan);
        }) {}

  Relation check() {
    const int errors_before = checker_.reporter.error_count();
    const std::optional<TypeId> type = find_own_type();
    const Placement overrides = checker_.placement(properties_);
    relation_.number = plan_.relation_count++;
    relation_.origin = checker_.origin(node_.key.location);
    relation_.subject = checker_.subject(type.value_or(void_type), overrides, node_.key.location);
    is_named_ = type.has_value();
    relation_.action = choose_action();
    relation_.counts_share = checker_.values.is_percentage(properties_["count"]);
    if (checker_.reporter.error_count() == errors_before) {
      check_keys_have_effect(relation_, properties_, node_.key.location, checker_);
    }
    read_amounts();
    read_place_references();
    std::visit([&](auto& action) { read_action(action); }, relation_.action);
    read_filter_and_route(overrides);
    read_cell_keys();
    read_given_name();
    check_door_sizes();
    if (relation_.is<CreatePlan, ExtendPlan, ConnectQuestPlan, CullPlan, GuardPlan>()) {
      const TypeId holder = relation_.place.in ? relation_.place.in->types.back() : site_.parent;
      checker_.note_use(relation_.subject.type, holder, site_, node_.key.location);
    }
    if (const Node* block = properties_["relations"]) {
      const StatementSite inside{site_.owner, relation_.subject.type, site_.levels + 1};
      relation_.relations = check_relations(std::array{block}, inside, checker_);
    }
    relation_.shortcuts = choose_shortcuts(relation_, properties_, plan_);
    return std::move(relation_);
  }

 private:
  std::optional<TypeId> find_type_of_param() {
    const std::vector<Item> items =
        checker_.values.expanded(std::array{Item{node_.key.location, false, node_.key}});
    if (items.empty()) return std::nullopt;
    const Item& item = items.front();
    if (items.size() == 1 && item.atom.is_word() &&
        item.location.length == item.atom.location.length) {
      return find_type(item.atom.text, item.location, plan_, checker_.reporter);
    }
    checker_.reporter.error(node_.key.location,
                            "param " + in_quotes(node_.key.text) + " is not one structure's name");
    return std::nullopt;
  }

  std::optional<TypeId> find_own_type() {
    if (node_.key.kind == Token::Kind::param) return find_type_of_param();
    const std::string& name = node_.key.text;
    const auto singular = plan_.type_named.find(std::string_view(name).substr(0, name.size() - 1));
    if (!plan_.type_named.contains(name) && name.ends_with('s') &&
        singular != plan_.type_named.end()) {
      checker_.reporter.warning(node_.key.location,
                                in_quotes(name) + " is taken to mean " + in_quotes(singular->first),
                                "leave out the 's'");
      return singular->second;
    }
    return find_type(name, node_.key.location, plan_, checker_.reporter);
  }

  // Whether a key's value is this one word.
  bool says(std::string_view key, std::string_view word) {
    if (properties_[key] == nullptr) return false;
    const std::vector<Item> items = checker_.values.expanded(properties_[key]->items);
    return items.size() == 1 && items.front().atom.is_word() && !items.front().is_negated &&
           items.front().weight == nullptr && items.front().high == nullptr &&
           lower_case(items.front().atom.text) == word;
  }

  bool names_structure(std::string_view key) {
    return plan_.type_named.contains(
        checker_.values.expanded(properties_[key]->items).front().atom.text);
  }

  ActionPlan choose_action() {
    const auto has = [&](std::string_view key) { return properties_[key] != nullptr; };
    const auto extends = [](const Subject& choice) {
      return choice.placement.flags.has(Flag::extend);
    };
    if (says("connect", "regions")) return ConnectRegionsPlan{};
    // A user's own structure of that name wins.
    if (says("connect", "quest") && !names_structure("connect")) return ConnectQuestPlan{};
    if (has("connect")) return ConnectPlan{};
    if (has("cull")) return CullPlan{};
    if (relation_.has(Flag::find)) return FindPlan{};
    if (relation_.subject.any_choice(extends)) return ExtendPlan{};
    if (has("from") && has("to")) return RouteBetweenPlan{};
    if (has("guards") && !has("to")) return GuardPlan{};
    return CreatePlan{};
  }

  void read_amounts() {
    Values& values = checker_.values;
    relation_.counts_all = says("count", "all");
    if (!relation_.counts_all) {
      relation_.count =
          values.numbers(properties_["count"], relation_.counts_share ? share_rule : count_rule);
    } else if (!relation_.is<FindPlan>() && properties_["from"] == nullptr &&
               properties_["in"] == nullptr) {
      checker_.reporter.error(properties_["count"]->value_location(),
                              "there is nothing to count here",
                              "'count all' runs once for each match of 'from', 'in' or FIND");
    }
    relation_.chance = values.numbers(properties_["chance"], share_rule);
    if (const Node* when = properties_["when"]) {
      if (std::optional<Expression> condition = values.condition(*when->formula)) {
        relation_.when = std::make_unique<Expression>(std::move(*condition));
      }
    }
    if (properties_["sides"] != nullptr) relation_.place.sides = 0;
    for (const Item& item : values.words(properties_["sides"])) {
      relation_.place.sides |= 1 << values.choice(item.atom, find_key("sides")->words).value_or(0);
    }
  }

  std::unique_ptr<Reference> read_reference(std::string_view key) {
    const std::optional<Atom> name = checker_.values.word(properties_[key]);
    std::optional<Reference> reference;
    if (name) reference = checker_.reference(*name, site_);
    return reference ? std::make_unique<Reference>(std::move(*reference)) : nullptr;
  }

  void read_place_references() {
    relation_.place.in = read_reference("in");
    relation_.place.below = check_below(properties_["below"], site_, checker_);
    relation_.place.farthest = read_reference("farthest");
    relation_.place.before = read_reference("before");
  }

  void read_action(CreatePlan& create) {
    create.gap = checker_.values.numbers(properties_["gap"], distance_rule);
  }
  void read_action(ExtendPlan& extend) {
    read_action(static_cast<CreatePlan&>(extend));
    extend.from = read_end("from");
  }
  void read_action(RouteBetweenPlan& route) { route.from = read_end("from"); }
  void read_action(GuardPlan& guard) { guard.guarded = read_reference("guards"); }
  void read_action(ConnectRegionsPlan& connect) {
    connect.loops = checker_.values.numbers(properties_["loops"], count_rule);
  }
  void read_action(ConnectPlan& connect) {
    connect.loops = checker_.values.numbers(properties_["loops"], count_rule);
    for (const Item& item : checker_.values.words(properties_["connect"])) {
      if (auto member = checker_.reference(item.atom, site_))
        door_owners_.push_back(connect.members.emplace_back(std::move(*member)).types.back());
    }
  }
  void read_action(ConnectQuestPlan& connect) {
    for (const Item& item : checker_.values.words(properties_["through"])) {
      if (auto key = checker_.reference(item.atom, site_))
        connect.through.push_back(std::move(*key));
    }
  }
  void read_action(FindPlan& find) {
    if (!is_named_) return;
    const std::string& own = plan_.catalog.types[relation_.subject.type].name;
    const Atom path{.location = node_.key.location,
                    .text = relation_.place.in ? relation_.place.in->text + ':' + own : own};
    if (auto reference = checker_.reference(path, site_))
      find.candidates = std::make_unique<Reference>(std::move(*reference));
  }
  void read_action(CullPlan& cull) {
    if (says("cull", "all")) cull.kind = CullPlan::Kind::all_but_largest;
    if (says("cull", "dead_ends")) cull.kind = CullPlan::Kind::dead_ends;
    if (cull.kind != CullPlan::Kind::small_regions) return;
    const Node& node = *properties_["cull"];
    if (const Item& first = node.items.front(); first.atom.is_word()) {
      checker_.values.choice(first.atom,
                             std::to_array<std::string_view>({"a number", "all", "dead_ends"}));
      if (node.items.size() == 1 && first.weight == nullptr) return;
    }
    cull.smaller_than =
        checker_.values.numbers(&node, {NumberRule::Form::plain, 0, limits::map_cells + 1});
  }

  std::unique_ptr<Reference> read_end(std::string_view key) {
    std::unique_ptr<Reference> end = read_reference(key);
    if (end) door_owners_.push_back(end->types.back());
    return end;
  }

  TileLists read_tiles(std::string_view key) {
    TileLists lists;
    Reference wanted;
    for (const Item& item : checker_.values.words(properties_[key], true)) {
      TileSet& set = item.is_negated ? lists.refused : lists.wanted;
      set.resize(plan_.catalog.tiles.size());
      for (const TypeId type : find_tile_types(item.atom, plan_, checker_.reporter)) {
        set[plan_.catalog.types[type].tile] = 1;
        if (item.is_negated) continue;
        wanted.types.push_back(type);
        if (plan_.catalog.types[type].name == item.atom.text)
          lists.named.push_back(TileIndex(plan_.catalog.types[type].tile));
      }
    }
    if (!wanted.types.empty()) {
      const Location location = properties_[key]->value_location();
      wanted.text = checker_.reporter.text(location);
      checker_.mentions.push_back({std::move(wanted), location, site_, true});
    }
    return lists;
  }

  int add_set(const TileSet& tiles) {
    return tiles.empty() ? -1 : checker_.tile_set(tiles, node_.key.location);
  }

  void read_filter_and_route(const Placement& overrides) {
    const TileLists near = read_tiles("near");
    relation_.place.filter.near = add_set(near.wanted);
    relation_.place.filter.not_near = add_set(near.refused);
    TileLists on_lists = read_tiles("on");
    TileSet on = on_lists.members();
    relation_.place.named_on = std::move(on_lists.named);
    if (relation_.is<ConnectQuestPlan>()) {
      if (properties_["on"] == nullptr) {
        checker_.reporter.error(node_.key.location, "'connect quest' needs 'on'",
                                "list the tiles that it may build over, as in 'on floor, wall'");
      }
      relation_.place.filter.on = add_set(on);
    } else if (properties_["to"] != nullptr || properties_["connect"] != nullptr) {
      read_route(std::move(on), overrides);
    } else {
      relation_.place.filter.on = add_set(on);
    }
    read_door();
    read_door_width(relation_, properties_, checker_);
  }

  void read_cell_keys() {
    const auto read = [&](std::string_view key) {
      return checker_.cell_expression(
          properties_[key] == nullptr ? nullptr : properties_[key]->formula.get(), site_);
    };
    relation_.place.where = read("where");
    relation_.place.highest = read("highest");
    if (std::unique_ptr<Expression> lowest = read("lowest")) {
      lowest->instructions.push_back({Operation::negate});
      relation_.place.highest = std::move(lowest);
    }
    relation_.place.apart = checker_.values.numbers(properties_["apart"], distance_rule);
    relation_.place.filter.against = add_set(read_tiles("against").members());
  }

  void read_given_name() {
    const std::optional<Atom> name = checker_.values.word(properties_["as"]);
    const auto type = name ? plan_.type_named.find(name->text) : plan_.type_named.end();
    if (type == plan_.type_named.end()) return;
    relation_.given_name = type->second;
    plan_.containment.add_name(relation_.subject.type, type->second);
  }

  void check_door_sizes() {
    const auto refuse = [&](const Subject& choice, Location location) {
      if (choice.placement.size_x->is(1) && choice.placement.size_y->is(1)) return;
      checker_.dropped.push_back(
          {site_.owner, location,
           "the size of " + checker_.name_of(choice.type) + " has no effect here",
           "a door is one cell: leave its size out, or give it to the relations that need it; for "
           "a wider opening, write 'door_width N'"});
    };
    if (relation_.door) {
      relation_.door->for_each_choice([&](const Subject& door) {
        const auto is_door = [&](const Subject& path) { return path.type == door.type; };
        // The size of the route's own tile is that of its brush.
        if (plan_.blueprints[door.type].is_tile &&
            !(relation_.route && relation_.route->path.any_choice(is_door)))
          refuse(door, properties_["door"]->value_location());
      });
    }
    if (!relation_.creates() || properties_["size_x"] != nullptr ||
        properties_["size_y"] != nullptr)
      return;
    relation_.subject.for_each_choice([&](const Subject& choice) {
      if (plan_.blueprints[choice.type].kind == Kind::door &&
          choice.placement.flags.has(Flag::border))
        refuse(choice, node_.key.location);
    });
  }

  // Reports a subject that cannot be painted cell by cell.
  void require_tile(const Subject& subject, Location location, const std::string& hint) {
    subject.for_each_choice([&](const Subject& choice) {
      const Blueprint& blueprint = plan_.blueprints[choice.type];
      if (blueprint.is_tile && !blueprint.has_contents) return;
      checker_.reporter.error(
          location,
          checker_.name_of(choice.type) +
              (blueprint.is_tile ? " is a tile with contents of its own" : " is not a tile"),
          hint);
    });
  }

  void read_route(TileSet tiles, const Placement& overrides) {
    auto route = std::make_unique<RoutePlan>();
    route->to = read_end("to");
    if (const std::optional<Atom> path = checker_.values.word(properties_["path"])) {
      route->path = checker_.used_subject(*path, site_).value_or(Subject{});
      require_tile(route->path, path->location, "a route is painted with a tile");
    } else if (is_named_ && properties_["path"] == nullptr) {
      route->path = checker_.subject(relation_.subject.type, overrides, node_.key.location);
      checker_.note_use(route->path.type, site_.parent, site_, node_.key.location);
      require_tile(route->path, node_.key.location,
                   "say what the route is painted with: path NAME");
    }
    route->from_flags = checker_.flags(properties_["from_flags"], find_key("from_flags")->flags);
    route->to_flags = checker_.flags(properties_["to_flags"], find_key("to_flags")->flags);

    if (route->path.any_choice(
            [&](const Subject& choice) { return plan_.blueprints[choice.type].is_thing; })) {
      checker_.reporter.error(node_.key.location, "a route cannot be painted with a thing",
                              "say what it is painted with: path NAME");
    }
    read_route_keys(*route, std::move(tiles), relation_, properties_, site_, node_.key.location,
                    checker_);
    // A thing needs a floor, which the void that a route paints by default is not.
    const bool needs_floor =
        plan_.blueprints[relation_.subject.type].is_thing && properties_["on"] == nullptr;
    if (relation_.creates() && !needs_floor) relation_.place.filter.on = route->ground;
    relation_.route = std::move(route);
  }

  void read_door() {
    const std::optional<Atom> name = checker_.values.word(properties_["door"]);
    std::optional<Subject> door;
    if (name) door = checker_.used_subject(*name, site_);
    if (!door) return;
    require_tile(*door, name->location, "a door is one cell");
    for (const TypeId owner : door_owners_) plan_.containment.add(owner, door->type);
    if (relation_.creates() || relation_.is<FindPlan>())
      plan_.containment.add(relation_.subject.type, door->type);
    relation_.door = std::make_unique<Subject>(std::move(*door));
  }

  const Node& node_;
  const StatementSite& site_;
  Checker& checker_;
  Plan& plan_;
  Properties properties_;
  Relation relation_;
  bool is_named_ = false;            // its structure exists
  std::vector<TypeId> door_owners_;  // the ends that `door` may open, and so come to hold one
};

}  // namespace

std::vector<Relation> check_relations(std::span<const Node* const> blocks,
                                      const StatementSite& site, Checker& checker) {
  std::vector<Relation> relations;
  std::map<int, int> earlier_of_type;
  for (const Node* block : blocks) {
    for (const Node& node : block->children) {
      Relation& relation = relations.emplace_back(RelationChecker(node, site, checker).check());
      const std::string& name = checker.plan.catalog.types[relation.subject.type].name;
      relation.label = derive(fnv1a(name), earlier_of_type[relation.subject.type]++);
    }
  }
  return relations;
}

}  // namespace mapgen
