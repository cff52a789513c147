#include "formats/read/meanings.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/read_run.hpp"
#include "formats/read/spelling.hpp"
#include "language/map_legend.hpp"

namespace mapgen {
namespace {

bool answers_to_any(const Tile& tile, const std::set<std::string>& names) {
  const auto is_in = [&](const std::string& name) { return names.contains(name); };
  return is_in(tile.name) || std::ranges::any_of(tile.also, is_in);
}

Tile tile_with_traits(const CellTraits& traits, Kind kind) {
  if (kind == Kind::none && traits.names.empty() && traits.glyph.empty()) return {};
  Tile tile{std::string(kind_names[static_cast<int>(kind)]), traits.glyph, traits.color, kind};
  if (!traits.names.empty()) tile.name = identifier_of(traits.names.front());
  // --outside makes void of blanks, so only an empty cell gets a blank as its glyph.
  if (tile.glyph.empty()) tile.glyph = !tile.walkable() ? "#" : traits.is_empty ? " " : ".";
  return tile;
}

// Keeps the file's kind if it blocks just when `blocks` is set. Otherwise gives wall or floor.
Kind kind_that(bool blocks, std::optional<Kind> kind) {
  const bool agrees = kind && Tile{.kind = *kind}.walkable() != blocks;
  return agrees ? *kind : blocks ? Kind::wall : Kind::floor;
}

// The included `water` blocks and `grass` does not, so under gravity the player would walk on the
// water and fall through the grass.
void refuse_if_seen_from_above(const MapLegend::Entry& entry, const MapLegend& legend) {
  const Tile& tile = entry.tile;
  const bool is_water = tile.name == "water" && tile.kind == Kind::obstacle;
  const bool is_grass = tile.name == "grass" && tile.walkable() && tile.physics == Physics::none;
  if (!legend.gravity || !entry.is_included || entry.is_made || !(is_water || is_grass)) return;
  throw Error(
      "the included " + in_quotes(tile.name) + " is seen from above; say in " +
      printable(legend.file) + " what it is under gravity, as in " +
      (is_water ? "water { glyph \"~\"  physics water }" : "grass { glyph \",\"  kind wall }"));
}

}  // namespace

Meanings::Meanings(const ReadOptions& options, std::vector<Tile>& tiles, const Map* own)
    : options_(options), tiles_(tiles) {
  tiles.clear();
  if (options.legend) {
    index_of({});
    for (const MapLegend::Entry& entry : options.legend->entries) {
      const int index = static_cast<int>(legend_.legend.size());
      entries_by_name_[lower_case(entry.tile.name)].push_back(index);
      entries_by_glyph_[entry.tile.glyph].push_back(index);
      legend_.legend.push_back(entry.tile);
      tiles.push_back(entry.tile);
    }
    legend_.quest = options.legend->quest;
    note_names(legend_);
  }
  if (own == nullptr) return;
  note_names(*own);
  for (const Tile& tile : own->legend) {
    own_by_name_.emplace(lower_case(identifier_of(tile.name)), &tile);
    if (!options.legend) index_of(tile);
  }
}

void Meanings::note_names(const Map& map) {
  for (const Tile& tile : map.legend) {
    for (const Condition& condition : tile.conditions) {
      keys_.insert(condition.key);
      named_.insert(condition.key);
    }
    named_.insert(tile.rule_target);
  }
  if (const std::optional<Quest>& quest = map.quest) {
    for (const Reference* end : {&quest->from, &quest->to}) {
      named_.insert(end->names.begin(), end->names.end());
      if (end->names.empty()) named_glyphs_.insert(end->glyph);
    }
  }
}

int Meanings::priority(const Tile& tile) const {
  return tile.holds_under_things() ? 3 : is_named(tile) || tile.grants ? 2 : 1;
}

bool Meanings::is_key(const Tile& tile) const { return tile.grants || answers_to_any(tile, keys_); }

bool Meanings::is_named(const Tile& tile) const {
  return answers_to_any(tile, named_) || named_glyphs_.contains(tile.glyph);
}

// A map that the legend's root made shows both tiles as one, and nothing tells which a cell was.
void Meanings::check_made_alike(const std::vector<int>& entries, const std::string& shared) const {
  const Tile* first = nullptr;
  for (const int entry : entries) {
    if (!options_.legend->entries[entry].is_made) continue;
    const Tile& tile = legend_.legend[entry];
    if (first == nullptr) first = &tile;
    const std::string difference = options_.run->difference(*first, tile, legend_);
    if (difference.empty()) continue;
    options_.run->doubt("the root of " + printable(options_.legend->file) + " makes both " +
                        in_quotes(first->name) + " and " + in_quotes(tile.name) + ", which have " +
                        shared + " but " + difference + "; change one, or read the map's JSON");
  }
}

std::optional<int> Meanings::only_one(std::vector<int> entries, const std::string& shared) const {
  check_made_alike(entries, shared);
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

std::optional<Meaning> Meanings::match(const CellTraits& traits) const {
  if (!options_.legend) return std::nullopt;
  const std::vector<MapLegend::Entry>& entries = options_.legend->entries;
  const auto meaning = [](int entry, DecidedBy decided_by = DecidedBy::legend) {
    return Meaning{static_cast<TileIndex>(entry + 1), decided_by};
  };
  // An object of the class `door` with the name `red_door` must not lose its lock.
  std::optional<int> best;
  const std::vector<std::string> names =
      traits.own != nullptr ? traits_of(*traits.own).names : traits.names;
  for (const std::string& name : names) {
    const std::optional<int> entry = by_name(name);
    if (entry && (!best || priority(entries[*entry].tile) > priority(entries[*best].tile)))
      best = entry;
  }
  if (!best && traits.number) {
    std::vector<int> found;
    for (int entry = 0; entry < std::ssize(entries); ++entry) {
      if (entries[entry].has_number(*traits.number)) found.push_back(entry);
    }
    best = only_one(found, "the id_1 " + std::to_string(*traits.number));
  }
  const auto found = entries_by_glyph_.find(traits.is_empty ? " " : traits.glyph);
  if (!best && found != entries_by_glyph_.end()) {
    best = only_one(found->second, "the glyph " + in_quotes(found->first));
  }
  if (best) return meaning(*best);
  if (own_tile(traits) != nullptr) return std::nullopt;
  if (const auto entry = by_name(traits.layer)) return meaning(*entry, DecidedBy::legend_by_layer);
  return std::nullopt;
}

const Tile* Meanings::own_tile(const CellTraits& traits) const {
  const Tile* best = traits.own;
  if (best != nullptr) return best;
  for (const std::string& name : traits.names) {
    const auto found = own_by_name_.find(lower_case(name));
    if (found == own_by_name_.end()) continue;
    if (best == nullptr || priority(*found->second) > priority(*best)) best = found->second;
  }
  return best;
}

CellTraits Meanings::traits_of(const Tile& tile) const {
  CellTraits traits{.glyph = tile.glyph, .kind = tile.kind, .color = tile.color};
  // Readers call nameless tiles "wall" and "floor", so for those the glyph is the better match.
  const bool is_default = tile.name == kind_names[static_cast<int>(tile.kind)];
  const auto found = entries_by_glyph_.find(tile.glyph);
  const auto has_name = [&](int entry) { return legend_.legend[entry].name == tile.name; };
  const bool goes_by_glyph = is_default && found != entries_by_glyph_.end() &&
                             std::ranges::none_of(found->second, has_name);
  if (!tile.name.empty() && !goes_by_glyph) traits.names = {tile.name};
  return traits;
}

bool Meanings::recognises(const CellTraits& traits) const {
  const bool has_legend = options_.legend || !own_by_name_.empty();
  return traits.is_listed || match(traits) || own_tile(traits) != nullptr ||
         (traits.kind && !options_.walkable && !has_legend);
}

std::optional<Meaning> Meanings::of(const CellTraits& traits) {
  std::optional<Meaning> meaning = decide(traits);
  if (meaning) meaning->tile = turned(meaning->tile, traits.axes);
  return meaning;
}

Meaning Meanings::by_kind(const CellTraits& traits, Kind kind) {
  return {index_of(tile_with_traits(traits, kind)), DecidedBy::file};
}

// A ledge leads the way that its picture points.
TileIndex Meanings::turned(TileIndex tile, Axes axes) {
  if (tiles_[tile].rule != Rule::way || axes == Axes{}) return tile;
  Tile ledge = tiles_[tile];
  const Point step = axes.right * steps[ledge.way].x + axes.down * steps[ledge.way].y;
  const auto way = std::ranges::find(steps, step) - steps.begin();
  if (way > west) {
    options_.run->doubt("the ledge " + in_quotes(ledge.name) +
                        " is turned so that it leads along no row or column");
  }
  if (way > west || way == ledge.way) return tile;
  constexpr std::array<std::string_view, 4> arrows = {"↑", "→", "↓", "←"};
  if (ledge.glyph == arrows[ledge.way]) ledge.glyph = arrows[way];
  ledge.way = Direction(way);
  return index_of(ledge);
}

std::optional<Meaning> Meanings::decide(const CellTraits& traits) {
  const bool list_blocks = traits.is_listed == options_.walls.has_value();
  if (std::optional<Meaning> meaning = match(traits)) {
    if (!traits.is_listed) {
      refuse_if_seen_from_above(options_.legend->entries[meaning->tile - 1], *options_.legend);
      return meaning;
    }
    Tile tile = tiles_[meaning->tile];
    meaning->decided_by = DecidedBy::list;
    if (tile.walkable() != list_blocks) return meaning;
    return Meaning{index_of({tile.name, tile.glyph, tile.color, kind_that(list_blocks, {})}),
                   DecidedBy::list};
  }
  if (const Tile* own = own_tile(traits)) {
    const DecidedBy decided_by = traits.is_listed ? DecidedBy::list : DecidedBy::file;
    if (!options_.has_walls_or_walkable() || own->walkable() != list_blocks)
      return Meaning{index_of(*own), decided_by};
    return Meaning{index_of({own->name, own->glyph, own->color, kind_that(list_blocks, {})}),
                   traits.is_listed ? DecidedBy::list : DecidedBy::omission};
  }
  const bool is_space =
      traits.glyph == " " || (traits.is_empty && !options_.has_walls_or_walkable());
  if (options_.legend && is_space && !traits.is_listed)
    return Meaning{empty_tile(), DecidedBy::legend};
  if (options_.has_walls_or_walkable()) {
    const Kind kind = kind_that(list_blocks, traits.kind);
    const DecidedBy decided_by = traits.is_listed      ? DecidedBy::list
                                 : kind == traits.kind ? DecidedBy::file
                                                       : DecidedBy::omission;
    return Meaning{index_of(tile_with_traits(traits, kind)), decided_by};
  }
  if (options_.legend || !traits.kind) return std::nullopt;
  return Meaning{index_of(tile_with_traits(traits, *traits.kind)),
                 traits.is_assumed ? DecidedBy::omission : DecidedBy::file};
}

// Editors leave the sky empty. In a map of mapgen's own, void is solid under gravity too.
TileIndex Meanings::empty_tile() {
  if (!options_.legend->gravity || !own_by_name_.empty()) return 0;
  const std::optional<int> floor = by_name("floor");
  return floor ? static_cast<TileIndex>(*floor + 1)
               : index_of({"floor", ".", std::nullopt, Kind::floor});
}

TileIndex Meanings::index_of(const Tile& tile) {
  const std::tuple looks(tile.name, tile.glyph, tile.color);
  for (auto [at, end] = added_.equal_range(looks); at != end; ++at) {
    if (tiles_[at->second] == tile) return at->second;
  }
  if (tiles_.size() >= limits::tiles) throw Error("past the limit of 65,535 different tiles");
  tiles_.push_back(tile);
  return added_.emplace(looks, static_cast<TileIndex>(tiles_.size() - 1))->second;
}

std::string Meanings::unmatched(const CellTraits& traits, Point cell) const {
  const std::string what = !traits.names.empty() ? "the name " + in_quotes(traits.names.front())
                           : traits.number       ? "the id_1 " + std::to_string(*traits.number)
                                                 : "the glyph " + in_quotes(traits.glyph);
  return "no tile of " + printable(options_.legend->file) + " has " + what + ", which is at " +
         point_text(cell) +
         (traits.layer.empty() ? "" : " in the layer " + in_quotes(traits.layer)) +
         "; add one, or give --walls or --walkable too";
}

void apply_legend(const ReadOptions& options, Map& map) {
  if (!options.legend) return;
  const std::vector<Tile> own = std::move(map.legend);
  Meanings meanings(options, map.legend);
  const std::string list = options.walls.value_or(options.walkable.value_or(""));
  const auto traits_of = [&](const Tile& tile) {
    CellTraits traits = meanings.traits_of(tile);
    traits.is_listed = list.find(tile.glyph) != std::string::npos;
    return traits;
  };
  const auto meaning_of = [&](const Tile& tile) {
    if (map.gravity && tile.kind == Kind::none) return std::optional(Meaning{0, DecidedBy::file});
    const std::optional<Meaning> meaning = meanings.of(traits_of(tile));
    if (meaning && tile.rule == Rule::way && map.legend[meaning->tile].rule == Rule::way &&
        map.legend[meaning->tile].way != tile.way) {
      options.run->doubt("the ledge " + in_quotes(tile.name) +
                         " leads another way than the legend's; leave out --legend, or rename it");
    }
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
      throw Error(meanings.unmatched(traits_of(own[map.tiles[cell]]),
                                     {index % map.size.width, index / map.size.width}));
    }
    map.tiles[cell] = meaning->tile;
  }
  // What is covered need not be in the legend, but a rule holds beneath a thing.
  for (TileIndex& tile : map.under) {
    if (!known[tile]) known[tile] = meaning_of(own[tile]);
    if (!known[tile]) {
      known[tile] =
          own[tile].holds_under_things() ? Meaning{meanings.index_of(own[tile])} : Meaning{};
    }
    tile = known[tile].value_or(Meaning{}).tile;
  }
}

}  // namespace mapgen
