#include "formats/read/layered_map.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A few bytes can ask for a map of any size, and a fuzzer would spend its time filling those.
constexpr std::int64_t most_layered_cells = 1 << 16;
#else
constexpr std::int64_t most_layered_cells = limits::map_cells;
#endif

// A tile, and how it fares against others on its cell.
struct Coat {
  TileIndex tile = 0;
  // What covers a coat that weighs no more. Whatever blocks outweighs whatever does not.
  std::uint8_t weight = 0;
  bool opens = false;  // it is a bridge or a door: it covers what blocks, unless that is pinned
};

constexpr std::uint8_t blocking_weight = 5;
constexpr std::uint8_t pinned_weight = 6;  // of a layer that --walls names

class Flattener {
 public:
  Flattener(LayeredMap& level, Listing& listing, Reading& reading, Map& map)
      : level_(level),
        listing_(listing),
        reading_(reading),
        map_(map),
        meanings_(reading.options, map.legend) {}

  void run() {
    check_map_size(level_.bounds.width, level_.bounds.height);
    level_.charge(std::max<std::int64_t>(level_.bounds.area() - level_.charged, 0));
    map_.size = level_.bounds.size();
    map_.tiles.resize(map_.size.area());
    weights_.resize(map_.size.area());
    for (const LayeredMap::Layer& layer : level_.layers) paint_layer(layer);
    if (is_undecided_) throw Error(listing_.request());
    fill_empty_cells();
    place_objects();
    const std::string complaint = listing_.complaint();
    // One level may lack a layer that the next has.
    if (!complaint.empty() && !listing_.matched_any()) throw Error(complaint);
    reading_.warn(0, complaint);
  }

 private:
  Coat coat_of(Meaning meaning, bool layer_is_listed, bool is_object) const {
    const Tile& tile = map_.legend[meaning.tile];
    if (!tile.walkable()) {
      const bool is_pinned = layer_is_listed && reading_.options.walls;
      return {meaning.tile, is_pinned ? pinned_weight : blocking_weight};
    }
    const bool is_known = meaning.decider != Decider::omission;
    const bool is_ground =
        !is_object && !tile.is_thing && meaning.decider != Decider::legend_by_layer;
    const bool opens =
        meaning.decider == Decider::list || (is_known && (is_ground || tile.kind == Kind::door));
    const bool is_named = is_known || tile.name != "floor";
    return {meaning.tile, static_cast<std::uint8_t>(1 + (is_named ? meanings_.weight(tile) : 0)),
            opens};
  }

  // False if the cell stays as it was.
  bool paint(Point cell, Coat coat) {
    const int index = map_.index_of(cell);
    const std::uint8_t below = weights_[index];
    if (coat.weight < below && !(coat.opens && below == blocking_weight)) return false;
    map_.tiles[index] = coat.tile;
    weights_[index] = coat.weight;
    return true;
  }

  Coat coat_in(const LayeredMap::Layer& layer, std::uint32_t number, Point cell) {
    Mark mark = layer.mark_of(number);
    mark.number = number;
    mark.layer = layer.name;
    mark.is_listed =
        listing_.offer("numbers", std::to_string(number)) || mark.is_listed || layer.is_listed;
    if (const auto meaning = meanings_.of(mark)) return coat_of(*meaning, layer.is_listed, false);
    if (reading_.options.legend) throw Error(meanings_.unmatched(mark, cell));
    if (level_.kind_of_empty) {
      throw Error("the tile " + std::to_string(number) + " at " + point_text(cell) +
                  " lacks the property 'walkable' that others have; give it one, or say --walls "
                  "walkable=false or --walkable walkable");
    }
    // The error can list all numbers only once they have been met.
    is_undecided_ = true;
    return {};
  }

  void paint_layer(const LayeredMap::Layer& layer) {
    std::unordered_map<std::uint32_t, Coat> coats;
    const Box whole = Box::of(map_.size);
    const Point shift = layer.offset - level_.bounds.corner();
    std::uint32_t latest = 0;
    Coat coat;
    for (const LayeredMap::Patch& patch : layer.patches) {
      const std::uint32_t* next = patch.numbers.data();
      for (int y = patch.box.y; y < patch.box.bottom(); ++y) {
        for (int x = patch.box.x; x < patch.box.right(); ++x) {
          const std::uint32_t number = *next++;
          const Point corner = Point{x, y} * layer.scale + shift;
          const Box box = Box{corner.x, corner.y, layer.scale, layer.scale}.clipped(whole);
          if (number == 0 || box.empty()) continue;
          if (std::exchange(latest, number) != number) {
            const auto [found, is_new] = coats.try_emplace(number);
            if (coats.size() > limits::tiles)
              throw Error("past the limit of 65,535 different tiles");
            if (is_new) found->second = coat_in(layer, number, box.corner());
            coat = found->second;
          }
          paint_box(box, coat);
        }
      }
    }
  }

  bool paint_box(Box box, Coat coat) {
    bool shows = false;
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int x = box.x; x < box.right(); ++x) shows = paint({x, y}, coat) || shows;
    }
    return shows;
  }

  void fill_empty_cells() {
    if (std::ranges::count(weights_, 0) == 0) return;
    const std::optional<Meaning> meaning = meanings_.of({.number = 0,
                                                         .is_listed = listing_.has("0"),
                                                         .is_empty = true,
                                                         .kind = level_.kind_of_empty});
    if (!meaning) throw Error(listing_.request());
    const bool is_walkable = map_.legend[meaning->tile].walkable();
    for (std::size_t cell = 0; cell < weights_.size(); ++cell) {
      if (weights_[cell] > 0) continue;
      map_.tiles[cell] = meaning->tile;
      weights_[cell] = is_walkable ? 1 : blocking_weight;
    }
  }

  void place_objects() {
    const auto paints = [](const LayeredMap::Object& object) { return object.paints; };
    // mapgen's own objects have a root among them.
    if (std::ranges::all_of(level_.objects, paints))
      map_.structures = {{"map", -1, Box::of(map_.size)}};
    std::vector<int> indexes;
    for (LayeredMap::Object& object : level_.objects) {
      int& parent = object.structure.parent;
      const int root = map_.structures.empty() ? -1 : 0;
      parent = parent >= 0 && parent < std::ssize(indexes) ? std::max(indexes[parent], root) : root;
      indexes.push_back(place(object) ? static_cast<int>(map_.structures.size()) - 1 : -1);
    }
    for (const auto& [index, tile] : painted_) {
      const MapStructure& structure = map_.structures[index];
      if (structure.box.area() > 1 || map_.tiles[map_.index_of(structure.box.corner())] == tile)
        continue;
      const std::string& other = map_.tile_at(structure.box.corner()).name;
      if (other == structure.name) continue;
      reading_.warn(0, "the object " + in_quotes(structure.name) + " at " +
                           point_text(structure.box.corner()) +
                           " does not count, as its cell is taken by " + in_quotes(other));
    }
    share_names_with_tiles();
  }

  // False if it is no structure.
  bool place(LayeredMap::Object& object) {
    object.mark.is_listed = object.mark.is_listed || object.layer_is_listed;
    const std::optional<Meaning> meaning = object.paints && meanings_.speaks_of(object.mark)
                                               ? meanings_.of(object.mark)
                                               : std::nullopt;
    const Box box = object.box.moved(Point{} - level_.bounds.corner());
    const bool is_solid =
        object.paints && object.mark.kind && !Tile{.kind = *object.mark.kind}.walkable();
    if (!meaning && is_solid && !reading_.options.has_list()) {
      throw Error(meanings_.unmatched(object.mark, box.corner()));
    }
    if (!meaning && object.mark.names.empty()) return false;
    MapStructure& structure = object.structure;
    name_structure(object.mark, meaning, structure);
    structure.box = (stands_on_one_cell(object, meaning)
                         ? Box::at({box.x + (box.width - 1) / 2, box.bottom() - 1})
                         : box)
                        .clipped(Box::of(map_.size));
    if (structure.box.empty()) {
      reading_.warn(0, "the object " + in_quotes(structure.name) + " lies outside the map");
      return false;
    }
    if (meaning) {
      if (!object.shape.empty() && structure.box.area() > 1) {
        throw Error("the object " + in_quotes(structure.name) + " at " + point_text(box.corner()) +
                    " is " + object.shape +
                    ", and only upright rectangles are turned into cells; draw it with those, or "
                    "with tiles");
      }
      level_.charge(structure.box.area());
      const Coat coat = coat_of(*meaning, object.layer_is_listed, true);
      paint_box(structure.box, coat);
      const Tile& tile = map_.legend[coat.tile];
      if (tile.walkable() && meanings_.weight(tile) > 1) {
        painted_.emplace_back(map_.structures.size(), coat.tile);
      }
    } else if (object.paints) {
      unpainted_.push_back(map_.structures.size());
    }
    if (map_.structures.size() == limits::structures) {
      throw Error("past the limit of 4 million structures in a map");
    }
    map_.structures.push_back(std::move(structure));
    return true;
  }

  // A key that covered two cells would be two keys.
  bool stands_on_one_cell(const LayeredMap::Object& object, std::optional<Meaning> meaning) const {
    if (!meaning) return object.is_picture;
    const Tile& tile = map_.legend[meaning->tile];
    return meanings_.is_key(tile) ||
           (object.is_picture && tile.kind == Kind::floor && tile.rule == Rule::none);
  }

  // Editors put capitals on names, and definitions do not, so it answers to both.
  void name_structure(const Mark& mark, std::optional<Meaning> meaning, MapStructure& structure) {
    std::vector<std::string> names;
    if (meaning) names.push_back(map_.legend[meaning->tile].name);
    for (const std::string& written : mark.names) {
      for (const std::string& name : {identifier_of(written), lower_case(identifier_of(written))}) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
      }
    }
    structure.name = names.front();
    structure.also.assign(names.begin() + 1, names.end());
  }

  // A structure with a tile's name is looked for only on the cells that show that tile.
  void share_names_with_tiles() {
    std::unordered_map<std::string, TileIndex> named;
    for (std::size_t index = 0; index < map_.legend.size(); ++index) {
      named.emplace(map_.legend[index].name, static_cast<TileIndex>(index));
    }
    for (const std::size_t index : unpainted_) {
      const MapStructure& structure = map_.structures[index];
      const auto found = named.find(structure.name);
      if (found == named.end() || !map_.legend[found->second].walkable()) continue;
      level_.charge(structure.box.area());
      paint_box(structure.box, {found->second, 2});
    }
  }

  LayeredMap& level_;
  Listing& listing_;
  Reading& reading_;
  Map& map_;
  Meanings meanings_;
  std::vector<std::uint8_t> weights_;  // of each cell's coat; 0 while it has none
  bool is_undecided_ = false;
  // Of the structures, those that a quest depends on, with their tiles; and those that have no
  // tile.
  std::vector<std::pair<std::size_t, TileIndex>> painted_;
  std::vector<std::size_t> unpainted_;
};

// The first cell, and how many.
std::pair<int, int> cells_between(double from, double to) {
  const auto cell = [](double place) {
    constexpr double farthest = 1 << 28;  // so that no sum of two overflows
    return static_cast<int>(std::fmin(std::fmax(place, -farthest), farthest));
  };
  const int first = cell(std::ceil(from - 0.5));
  const int end = cell(std::ceil(to - 0.5));
  if (end > first) return {first, end - first};
  return {cell(std::floor((from + to) / 2)), 1};
}

}  // namespace

Box Extent::cells() const {
  const auto [x, width] = cells_between(left, right);
  const auto [y, height] = cells_between(top, bottom);
  return {x, y, width, height};
}

void LayeredMap::charge(std::int64_t cells) {
  charged += cells;
  if (charged > most_layered_cells) {
    throw Error("the layers and objects together are past the limit of 2^28 cells");
  }
}

void flatten(LayeredMap& level, Listing& listing, Reading& reading, Map& map) {
  Flattener(level, listing, reading, map).run();
}

}  // namespace mapgen
