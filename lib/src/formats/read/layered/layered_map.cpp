#include "formats/read/layered/layered_map.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/layered/compositor.hpp"
#include "grid/shape.hpp"

namespace mapgen {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A few bytes can ask for a map of any size, and a fuzzer would spend its time filling those.
constexpr std::int64_t most_layered_cells = 1 << 16;
#else
constexpr std::int64_t most_layered_cells = limits::map_cells;
#endif

class Flattener {
 public:
  Flattener(LayeredMap& level, Listing& listing, Reading& reading, Map& map)
      : level_(level),
        listing_(listing),
        reading_(reading),
        map_(map),
        compositor_(level, reading.options, map),
        meanings_(compositor_.meanings()) {}

  void run() {
    reading_.says_all_is_walkable = true;
    if (level_.covered) fill_under(*level_.covered);
    for (const LayeredMap::Layer& layer : level_.layers) paint_layer(layer);
    if (is_undecided_) throw Error(listing_.request());
    clear_hidden_ground();
    if (compositor_.has_bare_cells()) fill_empty_cells();
    place_objects(level_, compositor_, reading_, map_);
    const std::string complaint = listing_.complaint();
    // One level may lack a layer that the next has.
    if (!complaint.empty() && !listing_.matched_any()) throw Error(complaint);
    reading_.warn(0, complaint);
  }

 private:
  // What one number of a layer paints: its own cell, and others that its collision shapes cover.
  struct TilePaints {
    Paint paint;
    Paint of_shapes;
    std::vector<Point> shape_cells;
  };

  // Calls visit(Box, Value&) for each tile of the layer, with make(number, Point) as its value.
  template <typename Make, typename Visit>
  void for_each_tile(const LayeredMap::Layer& layer, Make make, Visit visit) {
    std::unordered_map<std::uint32_t, decltype(make(0, {}))> values;
    const Box whole = Box::of(map_.size);
    const Point shift = nearest_cell(layer.offset) - level_.bounds.corner();
    auto latest = values.end();
    for (const LayeredMap::Patch& patch : layer.patches) {
      const std::uint32_t* next = patch.numbers.data();
      for (int y = patch.box.y; y < patch.box.bottom(); ++y) {
        for (int x = patch.box.x; x < patch.box.right(); ++x) {
          const std::uint32_t number = *next++;
          const Point corner = Point{x, y} * layer.scale + shift;
          const Box box = Box{corner.x, corner.y, layer.scale, layer.scale}.clipped(whole);
          if (number == 0 || box.empty()) continue;
          if (latest == values.end() || latest->first != number) latest = values.find(number);
          if (latest == values.end()) {
            if (values.size() == limits::tiles) {
              throw Error("past the limit of 65,535 different tiles");
            }
            latest = values.emplace(number, make(number, box.corner())).first;
          }
          visit(box, latest->second);
        }
      }
    }
  }

  void fill_under(const LayeredMap::Layer& layer) {
    const TileIndex nothing = meanings_.index_of({});
    map_.under.assign(map_.tiles.size(), nothing);
    const auto tile_of = [&](std::uint32_t number, Point /*cell*/) {
      return meanings_.of(layer.tile_of(number).traits).value_or(Meaning{nothing}).tile;
    };
    for_each_tile(layer, tile_of,
                  [&](Box box, TileIndex tile) { map_.under[map_.index_of(box.corner())] = tile; });
  }

  void paint_layer(const LayeredMap::Layer& layer) {
    const auto make = [&](std::uint32_t number, Point cell) {
      return paints_of(layer, number, cell);
    };
    for_each_tile(layer, make, [&](Box box, const TilePaints& paints) {
      compositor_.apply(box, paints.paint);
      if (paints.shape_cells.empty()) return;
      level_.charge(std::ssize(paints.shape_cells));
      for (const Point cell : paints.shape_cells) {
        compositor_.apply(box.moved(cell).clipped(Box::of(map_.size)), paints.of_shapes);
      }
    });
  }

  TilePaints paints_of(const LayeredMap::Layer& layer, std::uint32_t number, Point cell) {
    auto [traits, collision] = layer.tile_of(number);
    traits.layer = layer.name;
    const bool by_number =
        traits.number && listing_.offer("numbers", std::to_string(*traits.number));
    traits.is_listed = traits.is_listed || by_number || layer.is_listed;
    if (!traits.kind || !Tile{.kind = *traits.kind}.walkable())
      reading_.says_all_is_walkable = false;

    TilePaints paints{.shape_cells = level_.cells_of(collision)};
    if (!paints.shape_cells.empty()) {
      paints.of_shapes = compositor_.paint_of_shapes(traits, collision.is_listed, layer.is_listed);
    } else if (collision.is_listed) {
      reading_.doubt_in_step(
          "a listed collision shape of the tile at " + point_text(cell) +
          " covers the middle of no cell, and a grid cannot hold a wall between cells");
    }
    const bool covers_own_cell = std::erase(paints.shape_cells, Point{}) > 0;
    paints.paint = covers_own_cell ? paints.of_shapes : paint_of(traits, layer, cell);
    for (Paint* paint : {&paints.paint, &paints.of_shapes}) {
      if (paint->priority == 0 || !map_.legend[paint->tile].walkable()) continue;
      paint->opens = paint->opens && layer.may_open && !only_blocks(layer);
    }
    check_is_on_grid(layer, paints);
    return paints;
  }

  Paint paint_of(const CellTraits& traits, const LayeredMap::Layer& layer, Point cell) {
    if (const auto meaning = meanings_.of(traits)) {
      return compositor_.paint_of(*meaning, layer.is_listed, false);
    }
    if (reading_.options.legend) throw Error(meanings_.unmatched(traits, cell));
    const std::string tile =
        "the tile " + std::to_string(traits.number.value_or(0)) + " at " + point_text(cell);
    if (level_.own != nullptr) {
      throw Error(tile + " draws no tile of this map's legend; give it the name of one as its " +
                  "class, or give it the property 'walkable'");
    }
    if (level_.kind_of_empty) {
      throw Error(tile + " lacks the property 'walkable' that others have; give it one, or say " +
                  "--walls walkable=false or --walkable walkable");
    }
    // Go on, so that the error can list every number that the map has.
    is_undecided_ = true;
    return {};
  }

  // A tile that is half a cell off belongs to either of two cells, which matters unless it is only
  // a decoration.
  void check_is_on_grid(const LayeredMap::Layer& layer, const TilePaints& paints) {
    const Point whole = nearest_cell(layer.offset);
    if (layer.offset.x - whole.x != 0.5 && layer.offset.y - whole.y != 0.5) return;
    const Paint& paint = paints.paint;
    if (paint.priority == 0) return;
    const bool is_decoration = map_.legend[paint.tile].walkable() && !paint.opens &&
                               !paint.is_tracked && paints.shape_cells.empty() &&
                               is_empty_walkable();
    if (is_decoration) return;
    reading_.doubt_in_step(
        "the layer " + in_quotes(layer.name) +
        " is offset by half a tile from the others, so each of its tiles could be on "
        "either of two cells; offset it by less, or by whole tiles");
  }

  std::optional<Meaning> meaning_of_empty() {
    return meanings_.of({.number = 0,
                         .is_listed = listing_.has("0"),
                         .is_empty = true,
                         .kind = level_.kind_of_empty});
  }

  bool is_empty_walkable() {
    const std::optional<Meaning> meaning = meaning_of_empty();
    return meaning && map_.legend[meaning->tile].walkable();
  }

  bool only_blocks(const LayeredMap::Layer& layer) const {
    return compositor_.only_blocks(layer.name, layer.is_hidden, layer.is_listed);
  }

  // A hidden layer opens nothing, so it fills no gap in the ground that is shown. Where none is
  // shown, as between walls alone, there is no gap, and the hidden ground stays.
  void clear_hidden_ground() {
    const auto is_hidden = [&](const LayeredMap::Layer& layer) { return only_blocks(layer); };
    if (std::ranges::none_of(level_.layers, is_hidden) || is_empty_walkable()) return;
    BitGrid hidden_ground;
    map_.select(hidden_ground, [](const Tile& tile) { return tile.walkable(); });
    const std::int64_t all_ground = hidden_ground.count();
    for (const LayeredMap::Layer& layer : level_.layers) {
      if (is_hidden(layer)) continue;
      for_each_tile(
          layer, [](std::uint32_t, Point) { return true; },
          [&](Box box, bool) { hidden_ground.fill(box, false); });
    }
    if (hidden_ground.count() == all_ground) return;
    hidden_ground.for_each([&](Point cell) { compositor_.make_bare(cell); });
  }

  void fill_empty_cells() {
    const std::optional<Meaning> meaning = meaning_of_empty();
    if (!meaning) throw Error(listing_.request());
    if (level_.kind_of_empty != Kind::floor) reading_.says_all_is_walkable = false;
    compositor_.fill_bare_cells(meaning->tile);
  }

  LayeredMap& level_;
  Listing& listing_;
  Reading& reading_;
  Map& map_;
  Compositor compositor_;
  Meanings& meanings_;
  bool is_undecided_ = false;
};

}  // namespace

Vector2 LayeredMap::align_to_layers() {
  const Vector2 offset = layers.empty() ? Vector2{} : layers.front().offset;
  if (std::ranges::count(layers, offset, &Layer::offset) < std::ssize(layers)) return {};
  for (Layer& layer : layers) layer.offset = {};
  for (Object& object : objects) {
    object.extent = object.extent.moved(offset * -1);
    for (Polygon& shape : object.collision.shapes) shape = Affine::shift(offset * -1)(shape);
  }
  return offset;
}

std::vector<Point> LayeredMap::cells_of(const Collision& collision) {
  std::vector<Point> cells;
  for (const Polygon& shape : collision.shapes) {
    const Box box = cells_around(shape);
    charge(box.area());  // first alone, so that the product cannot overflow
    charge(box.area() * std::ssize(shape));
    Shape{box}.for_each_cell([&](Point cell) {
      if (covers_centre(shape, cell)) cells.push_back(cell);
    });
  }
  return cells;
}

void LayeredMap::charge(std::int64_t cells) {
  charged += cells;
  if (charged > most_layered_cells) {
    throw Error("the layers and objects together are past the limit of 2^28 cells");
  }
}

void flatten(LayeredMap& level, Listing& listing, Reading& reading, Map& map) {
  check_map_size(level.bounds.width, level.bounds.height);
  level.charge(std::max<std::int64_t>(level.bounds.area() - level.charged, 0));
  map.size = level.bounds.size();
  Flattener(level, listing, reading, map).run();
}

}  // namespace mapgen
