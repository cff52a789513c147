#include "formats/read/meanings.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/spelling.hpp"
#include "language/map_legend.hpp"

namespace mapgen {
namespace {

bool answers_to_any(const Tile& tile, const std::set<std::string>& names) {
  const auto is_in = [&](const std::string& name) { return names.contains(name); };
  return is_in(tile.name) || std::ranges::any_of(tile.also, is_in);
}

Tile tile_of_mark(const Mark& mark, Kind kind) {
  if (kind == Kind::none && mark.names.empty() && mark.glyph.empty()) return {};
  Tile tile{std::string(kind_names[static_cast<int>(kind)]), mark.glyph, mark.color, kind};
  if (!mark.names.empty()) tile.name = identifier_of(mark.names.front());
  // Only what is empty may be a blank, which --outside can take away.
  if (tile.glyph.empty()) tile.glyph = !tile.walkable() ? "#" : mark.is_empty ? " " : ".";
  return tile;
}

// The kind, if it agrees, and else the plainest that does.
Kind kind_that(bool blocks, std::optional<Kind> kind) {
  const bool agrees = kind && Tile{.kind = *kind}.walkable() != blocks;
  return agrees ? *kind : blocks ? Kind::wall : Kind::floor;
}

}  // namespace

Meanings::Meanings(const ReadOptions& options, std::vector<Tile>& tiles)
    : options_(options), tiles_(tiles) {
  tiles.clear();
  if (!options.legend) return;
  index_of({});
  for (const MapLegend::Entry& entry : options.legend->entries) {
    const Tile& tile = entry.tile;
    const int index = static_cast<int>(tiles.size()) - 1;
    entries_by_name_[lower_case(tile.name)].push_back(index);
    entries_by_glyph_[tile.glyph].push_back(index);
    for (const Condition& condition : tile.conditions) {
      keys_.insert(condition.key);
      named_.insert(condition.key);
    }
    named_.insert(tile.rule_target);
    tiles.push_back(tile);
  }
  if (const std::optional<Quest>& quest = options.legend->quest) {
    named_.insert(quest->from.names.begin(), quest->from.names.end());
    named_.insert(quest->to.names.begin(), quest->to.names.end());
  }
}

int Meanings::weight(const Tile& tile) const {
  return tile.rule != Rule::none ? 3 : answers_to_any(tile, named_) ? 2 : 1;
}

bool Meanings::is_key(const Tile& tile) const { return answers_to_any(tile, keys_); }

std::optional<int> Meanings::only_one(std::vector<int> entries, const std::string& shared) const {
  const MapLegend& legend = *options_.legend;
  const auto is_included = [&](int entry) { return legend.entries[entry].is_included; };
  if (!std::ranges::all_of(entries, is_included)) std::erase_if(entries, is_included);
  if (entries.empty()) return std::nullopt;
  if (entries.size() == 1) return entries.front();
  throw Error("in " + printable(legend.file) + ", both " +
              in_quotes(legend.entries[entries[0]].tile.name) + " and " +
              in_quotes(legend.entries[entries[1]].tile.name) + " have " + shared);
}

std::optional<int> Meanings::by_name(const std::string& name) const {
  const std::string identifier = identifier_of(name);
  const auto found = entries_by_name_.find(lower_case(identifier));
  if (found == entries_by_name_.end()) return std::nullopt;
  for (const int entry : found->second) {
    if (options_.legend->entries[entry].tile.name == identifier) return entry;
  }
  return only_one(found->second, "the name " + in_quotes(name) + ", but for letter case");
}

std::optional<Meaning> Meanings::match(const Mark& mark) const {
  if (!options_.legend) return std::nullopt;
  const std::vector<MapLegend::Entry>& entries = options_.legend->entries;
  const auto meaning = [](int entry, Decider decider = Decider::legend) {
    return Meaning{static_cast<TileIndex>(entry + 1), decider};
  };
  // An object of the class `door` with the name `red_door` must not lose its lock.
  std::optional<int> best;
  for (const std::string& name : mark.names) {
    const std::optional<int> entry = by_name(name);
    if (entry && (!best || weight(entries[*entry].tile) > weight(entries[*best].tile)))
      best = entry;
  }
  if (!best && mark.number) {
    std::vector<int> found;
    for (int entry = 0; entry < std::ssize(entries); ++entry) {
      if (entries[entry].has_number(*mark.number)) found.push_back(entry);
    }
    best = only_one(found, "the id_1 " + std::to_string(*mark.number));
  }
  const auto found = entries_by_glyph_.find(mark.is_empty ? " " : mark.glyph);
  if (!best && found != entries_by_glyph_.end()) {
    best = only_one(found->second, "the glyph " + in_quotes(found->first));
  }
  if (best) return meaning(*best);
  if (const auto entry = by_name(mark.layer)) return meaning(*entry, Decider::legend_by_layer);
  return std::nullopt;
}

bool Meanings::speaks_of(const Mark& mark) const {
  return mark.is_listed || match(mark) || (mark.kind && !options_.walkable && !options_.legend);
}

std::optional<Meaning> Meanings::of(const Mark& mark) {
  const bool list_blocks = mark.is_listed == options_.walls.has_value();
  if (std::optional<Meaning> meaning = match(mark)) {
    if (!mark.is_listed) return meaning;
    Tile tile = tiles_[meaning->tile];
    meaning->decider = Decider::list;
    if (tile.walkable() != list_blocks) return meaning;
    return Meaning{index_of({tile.name, tile.glyph, tile.color, kind_that(list_blocks, {})}),
                   Decider::list};
  }
  const bool is_space = mark.glyph == " " || (mark.is_empty && !options_.has_list());
  if (options_.legend && is_space && !mark.is_listed) return Meaning{0, Decider::legend};
  if (options_.has_list()) {
    const Kind kind = kind_that(list_blocks, mark.kind);
    const Decider decider = mark.is_listed      ? Decider::list
                            : kind == mark.kind ? Decider::file
                                                : Decider::omission;
    return Meaning{index_of(tile_of_mark(mark, kind)), decider};
  }
  if (options_.legend || !mark.kind) return std::nullopt;
  return Meaning{index_of(tile_of_mark(mark, *mark.kind)),
                 mark.is_assumed ? Decider::omission : Decider::file};
}

TileIndex Meanings::index_of(const Tile& tile) {
  const auto [found, is_new] = added_.try_emplace({tile.name, tile.glyph, tile.kind, tile.color},
                                                  static_cast<TileIndex>(tiles_.size()));
  if (is_new) {
    if (tiles_.size() >= limits::tiles) throw Error("past the limit of 65,535 different tiles");
    tiles_.push_back(tile);
  }
  return found->second;
}

std::string Meanings::unmatched(const Mark& mark, Point cell) const {
  const std::string what = !mark.names.empty() ? "the name " + in_quotes(mark.names.front())
                           : mark.number       ? "the id_1 " + std::to_string(*mark.number)
                                               : "the glyph " + in_quotes(mark.glyph);
  return "no tile of " + printable(options_.legend->file) + " has " + what + ", which is at " +
         point_text(cell) + (mark.layer.empty() ? "" : " in the layer " + in_quotes(mark.layer)) +
         "; add one, or give --walls or --walkable too";
}

void apply_legend(const ReadOptions& options, Map& map) {
  if (!options.legend) return;
  const std::vector<Tile> own = std::move(map.legend);
  Meanings meanings(options, map.legend);
  const std::string list = options.walls.value_or(options.walkable.value_or(""));
  const auto mark_of = [&](const Tile& tile) {
    Mark mark{.glyph = tile.glyph,
              .is_listed = list.find(tile.glyph) != std::string::npos,
              .kind = tile.kind,
              .color = tile.color};
    // These names were given for want of better, so the glyph says more.
    const bool is_default = tile.name == kind_names[static_cast<int>(tile.kind)];
    const bool by_glyph = is_default && meanings.speaks_of({.glyph = tile.glyph});
    if (!tile.name.empty() && !by_glyph) mark.names = {tile.name};
    return mark;
  };
  const auto meaning_of = [&](const Tile& tile) {
    const std::optional<Meaning> meaning = meanings.of(mark_of(tile));
    // A lock that the legend does not know is still a lock.
    const bool is_own = meaning && meaning->tile > options.legend->entries.size();
    if (is_own && tile.walkable() && map.legend[meaning->tile].kind == tile.kind &&
        !tile.name.empty()) {
      map.legend[meaning->tile] = tile;
    }
    return meaning;
  };
  std::vector<std::optional<Meaning>> known(own.size());
  for (std::size_t cell = 0; cell < map.tiles.size(); ++cell) {
    std::optional<Meaning>& meaning = known[map.tiles[cell]];
    if (!meaning) meaning = meaning_of(own[map.tiles[cell]]);
    if (!meaning) {
      const int index = static_cast<int>(cell);
      throw Error(meanings.unmatched(mark_of(own[map.tiles[cell]]),
                                     {index % map.size.width, index / map.size.width}));
    }
    map.tiles[cell] = meaning->tile;
  }
  // What is covered decides nothing, so it need not be in the legend.
  for (TileIndex& tile : map.under) {
    if (!known[tile]) known[tile] = meanings.of(mark_of(own[tile])).value_or(Meaning{});
    tile = known[tile].value_or(Meaning{}).tile;
  }
}

}  // namespace mapgen
