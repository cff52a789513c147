#include "formats/read/layered/compositor.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace mapgen {

Compositor::Compositor(const LayeredMap& level, const ReadOptions& options, Map& map)
    : options_(options),
      map_(map),
      is_own_(level.covered.has_value()),
      meanings_(options, map.legend, level.own),
      priorities_(map.size.area()) {
  map.tiles.resize(map.size.area());
}

Paint Compositor::paint_of(Meaning meaning, bool layer_is_listed, bool is_object) const {
  const Tile& tile = map_.legend[meaning.tile];
  if (!tile.walkable())
    return {meaning.tile, layer_is_listed && options_.walls ? always_blocking : blocking};
  const bool is_known = meaning.decided_by != DecidedBy::omission;
  const bool is_ground =
      !is_object && !tile.is_thing && meaning.decided_by != DecidedBy::legend_by_layer;
  const bool opens =
      meaning.decided_by == DecidedBy::list || (is_known && (is_ground || tile.kind == Kind::door));
  const int priority = is_known || tile.name != "floor" ? meanings_.priority(tile) : 0;
  return {.tile = meaning.tile,
          .priority = static_cast<std::uint8_t>(1 + priority),
          .opens = opens,
          .is_tracked = priority > 1 || tile.is_thing};
}

Paint Compositor::paint_of_shapes(CellTraits traits, bool is_listed, bool layer_is_listed) {
  traits.is_listed = is_listed;
  const std::optional<Meaning> listed = is_listed ? meanings_.of(traits) : std::nullopt;
  return paint_of(listed ? *listed : meanings_.by_kind(traits, Kind::wall), layer_is_listed, false);
}

bool Compositor::only_blocks(const std::string& layer, bool is_hidden, bool is_listed) const {
  return is_hidden && !(is_listed && options_.walkable) && !meanings_.legend_names(layer);
}

bool Compositor::has_bare_cells() const { return std::ranges::count(priorities_, 0) > 0; }

void Compositor::fill_bare_cells(TileIndex tile) {
  const std::uint8_t priority = map_.legend[tile].walkable() ? 1 : blocking;
  for (std::size_t cell = 0; cell < priorities_.size(); ++cell) {
    if (priorities_[cell] > 0) continue;
    map_.tiles[cell] = tile;
    priorities_[cell] = priority;
  }
}

void Compositor::track(int cell, TileIndex tile) {
  rules_.resize(priorities_.size(), no_tile);
  items_.resize(priorities_.size(), no_tile);
  TileIndex& rule = rules_[cell];
  TileIndex& item = items_[cell];
  if (tile == rule || tile == item) return;
  const Tile& added = map_.legend[tile];
  if (added.physics != Physics::none) {
    physics_.resize(priorities_.size(), no_tile);
    const TileIndex earlier = std::exchange(physics_[cell], tile);
    if (earlier != no_tile && map_.legend[earlier].physics != added.physics)
      note_conflict(cell, earlier, tile);
    if (added.rule == Rule::none) return;
  }
  const bool stands_on_top = is_own_ && added.is_thing;
  if (stands_on_top && priorities_[cell] > 0 && !map_.legend[map_.tiles[cell]].is_thing) {
    map_.under[cell] = map_.tiles[cell];
  }
  if (added.rule != Rule::none && !(stands_on_top && rule != no_tile)) {
    if (rule != no_tile) note_conflict(cell, rule, tile);
    rule = tile;
  } else if (item == no_tile || (stands_on_top && !map_.legend[item].is_thing)) {
    item = tile;
  } else if (meanings_.priority(added) < meanings_.priority(map_.legend[item])) {
    note_conflict(cell, tile, item);
  } else {
    note_conflict(cell, item, tile);
    item = tile;
  }
}

// The tile is about to be painted on the cell.
void Compositor::keep_ground(int cell, TileIndex tile) {
  const TileIndex shown = map_.tiles[cell];
  if (!map_.legend[tile].is_thing || priorities_[cell] == 0 || map_.legend[shown].is_thing) return;
  if (map_.under.empty()) map_.under.resize(map_.tiles.size(), meanings_.index_of({}));
  map_.under[cell] = shown;
}

void Compositor::finish() {
  for (int cell = 0; cell < std::ssize(rules_); ++cell) {
    if (priorities_[cell] >= blocking) continue;
    if (!physics_.empty() && physics_[cell] != no_tile) {
      finish_cell_with_physics(cell);
    } else {
      finish_cell(cell);
    }
  }
}

void Compositor::finish_cell(int cell) {
  const TileIndex rule = rules_[cell];
  const TileIndex item = items_[cell];
  TileIndex& shown = map_.tiles[cell];
  if (rule != no_tile) shown = rule;
  if (item == no_tile || item == shown) return;
  // A monster must not hide the stairs that are the goal.
  const bool may_cover = is_own_ || (rule != no_tile && !meanings_.is_named(map_.legend[rule]));
  if (!map_.legend[item].is_thing || !may_cover) return note_conflict(cell, item, shown);
  if (map_.under.empty()) map_.under.resize(map_.tiles.size(), meanings_.index_of({}));
  map_.under[cell] = shown;
  shown = item;
}

// Whatever else counts in the cell stands on the ladder or in the water, as a thing does.
void Compositor::finish_cell_with_physics(int cell) {
  const TileIndex physics = physics_[cell];
  const TileIndex rule = rules_[cell] == physics ? no_tile : rules_[cell];
  const TileIndex item = items_[cell];
  map_.tiles[cell] = physics;
  if (rule == no_tile && item == no_tile) return;
  if (rule != no_tile && item != no_tile) note_conflict(cell, item, rule);
  Tile thing = map_.legend[rule != no_tile ? rule : item];
  const bool was_thing = std::exchange(thing.is_thing, true);
  if (map_.under.empty()) map_.under.resize(map_.tiles.size(), meanings_.index_of({}));
  map_.under[cell] = physics;
  map_.tiles[cell] = !was_thing ? meanings_.index_of(thing) : rule != no_tile ? rule : item;
}

void Compositor::note_conflict(int cell, TileIndex lost, TileIndex kept) {
  const Tile& loser = map_.legend[lost];
  if (!conflict_.empty() || meanings_.priority(loser) == 1) return;
  conflict_ = "the cell " + point_text({cell % map_.size.width, cell / map_.size.width}) +
              " has both " + in_quotes(loser.name) + " and " + in_quotes(map_.legend[kept].name) +
              (loser.rule != Rule::none ? ", and a cell can have only one rule"
                                        : ", and only one of them could count") +
              "; move one to a cell of its own";
}

}  // namespace mapgen
