#include "language/check/relations/route.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

void read_downhill(RoutePlan& route, const Properties& properties, Checker& checker) {
  const std::optional<Atom> name = checker.values.word(properties["downhill"]);
  if (!name) return;
  std::vector<std::string_view> names;
  for (const FieldPlan& field : checker.plan.fields) {
    if (field.name == name->text) route.downhill = static_cast<int>(names.size());
    names.push_back(field.name);
  }
  if (route.downhill < 0) {
    const std::string hint = suggestion(name->text, names);
    checker.reporter.error(name->location, "there is no field " + in_quotes(name->text),
                           hint.empty() ? "define one: field " + name->text + " { }" : hint);
  }
  if (const Node* door = properties["door"]) {
    checker.reporter.error(door->key.location, "'door' has no effect here",
                           "a route with 'downhill' ends beside its end, and opens no wall");
  }
}

void add_tiles_of(const Subject& subject, const Plan& plan, TileSet& tiles) {
  subject.for_each_choice([&](const Subject& choice) {
    const int tile = plan.catalog.types[choice.type].tile;
    if (tile > 0) tiles[tile] = 1;
  });
}

std::optional<Subject> read_bridge(const Atom& written, const StatementSite& site,
                                   Checker& checker) {
  const Node node{.key = written, .items = {Item{written.location, false, written}}};
  const std::optional<Atom> name = checker.values.word(&node);
  std::optional<Subject> bridge = name ? checker.used_subject(*name, site) : std::nullopt;
  if (bridge && bridge->any_choice([&](const Subject& choice) {
        const Blueprint& blueprint = checker.plan.blueprints[choice.type];
        return !blueprint.is_tile || blueprint.has_contents || blueprint.is_thing;
      })) {
    checker.reporter.error(name->location, in_quotes(name->text) + " cannot be a bridge",
                           "a bridge is painted with a tile that is no thing and holds nothing");
    return std::nullopt;
  }
  return bridge;
}

// Gives all the tiles that may be crossed.
TileSet read_over(RoutePlan& route, const Node* over, const StatementSite& site, Checker& checker) {
  const Plan& plan = checker.plan;
  TileSet all(plan.catalog.tiles.size());
  if (over == nullptr) return all;
  for (const Item& item : checker.values.expanded(over->items)) {
    if (!item.atom.is_word() || item.is_negated || item.weight == nullptr) {
      checker.reporter.error(item.location, "'over' takes pairs of tiles",
                             "name what is crossed and what is painted there: over water bridge");
      continue;
    }
    TileSet crossed(all.size());
    Reference mentioned{.text = item.atom.text};
    mentioned.types = find_tile_types(item.atom, plan, checker.reporter);
    for (const TypeId type : mentioned.types) {
      const int tile = plan.catalog.types[type].tile;
      if (all[tile] != 0 || plan.catalog.tiles[tile].is_thing) {
        checker.reporter.error(
            item.location, checker.name_of(type) + " cannot be crossed here",
            all[tile] != 0 ? "an earlier pair names it" : "nothing paints over a thing");
      }
      crossed[tile] = all[tile] = 1;
    }
    std::optional<Subject> bridge = read_bridge(*item.weight, site, checker);
    if (!bridge || mentioned.types.empty()) continue;
    checker.mentions.push_back({std::move(mentioned), item.atom.location, site, true});
    route.bridge_plans.push_back({checker.tile_set(crossed, item.location), std::move(*bridge)});
  }
  return all;
}

TileSet either(TileSet tiles, const TileSet& more) {
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) tiles[tile] |= more[tile];
  return tiles;
}

TileSet without(TileSet tiles, const TileSet& fewer) {
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) tiles[tile] &= ~fewer[tile];
  return tiles;
}

}  // namespace

void read_route_keys(RoutePlan& route, TileSet on, const Relation& relation,
                     const Properties& properties, const StatementSite& site, Location location,
                     Checker& checker) {
  const Catalog& catalog = checker.plan.catalog;
  if (const auto style = checker.values.fixed_word(properties["route"])) {
    route.style = RouteStyle(*style);
  }
  read_downhill(route, properties, checker);
  if (route.style == RouteStyle::direct && route.downhill >= 0) {
    checker.reporter.error(properties["route"]->key.location,
                           "a direct route cannot follow the land 'downhill'",
                           "write 'route tidy' or 'route natural'");
  }
  if (const Node* cost = properties["cost"]) {
    route.cost = checker.cell_expression(cost->formula.get(), site);
  }
  const TileSet crossed = read_over(route, properties["over"], site, checker);

  if (on.empty()) {
    // `connect regions` may dig through walls by default, since those are what part regions.
    on = catalog.tile_sets[wall_set];
    if (!relation.is<ConnectRegionsPlan>()) on.assign(on.size(), 0);
    on.front() = 1;
  }
  for (std::size_t tile = 0; tile < on.size(); ++tile) {
    if (catalog.tiles[tile].is_thing) on[tile] = 0;
  }
  TileSet own(on.size());
  add_tiles_of(route.path, checker.plan, own);
  TileSet bridges(on.size());
  for (const BridgePlan& pair : route.bridge_plans) {
    add_tiles_of(pair.bridge, checker.plan, bridges);
  }
  on = without(on, crossed);
  if (!route.bridge_plans.empty()) on = without(on, without(bridges, own));
  // A river recognises earlier rivers by their tile, so it must not treat that tile as free ground.
  if (route.downhill >= 0) on = without(on, own);
  const TileSet ground = either(on, without(own, crossed));
  const TileSet passable =
      route.downhill >= 0
          ? ground
          : without(either(either(ground, bridges), catalog.tile_sets[walkable_set]), crossed);

  route.paintable = checker.tile_set(on, location);
  route.ground = checker.tile_set(ground, location);
  route.passable = checker.tile_set(passable, location);
  route.diggable = checker.tile_set(either(on, crossed), location);
  route.crossable = checker.tile_set(either(passable, crossed), location);
  if (!route.bridge_plans.empty())
    route.bridge_tiles = checker.tile_set(without(bridges, own), location);
}

void read_door_width(Relation& relation, const Properties& properties, Checker& checker) {
  const Node* width = properties["door_width"];
  relation.door_width =
      checker.values.numbers(width, {NumberRule::Form::plain, 1, limits::door_width});
  if (width == nullptr) return;
  if (properties["door"] == nullptr) {
    checker.reporter.error(width->key.location, "'door_width' has no effect here",
                           "it goes with 'door'");
  } else if (relation.is<ConnectRegionsPlan>()) {
    checker.reporter.error(width->key.location, "'door_width' cannot go with 'connect regions'",
                           "a tunnel's mouth is one cell; connect the rooms by name");
  }
}

}  // namespace mapgen
