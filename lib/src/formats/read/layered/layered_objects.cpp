#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/layered/compositor.hpp"
#include "formats/read/read_run.hpp"
#include "grid/shape.hpp"
#include "language/map_legend.hpp"
#include "map/read_view.hpp"

namespace mapgen {
namespace {

class ObjectPlacer {
 public:
  ObjectPlacer(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map)
      : level_(level),
        compositor_(compositor),
        meanings_(compositor.meanings()),
        reading_(reading),
        run_(*reading.options.run),
        map_(map),
        has_own_root_(std::ranges::any_of(level.objects, [](const LayeredMap::Object& object) {
          return object.is_own && !object.paints;
        })) {}

  void run() {
    if (!has_own_root_) map_.structures = {{"map", -1, Box::of(map_.size)}};
    for (LayeredMap::Object& object : level_.objects) {
      indexes_.push_back(place(object) ? static_cast<int>(map_.structures.size()) - 1 : -1);
    }
    paint_objects_named_as_tiles();
    compositor_.finish();
    check_needed_objects_show();
    list_copies_on_layers();
  }

 private:
  // False if it is no structure.
  bool place(LayeredMap::Object& object) {
    const Box box = object.extent.cells().moved(Point{} - level_.bounds.corner());
    const std::optional<Meaning> meaning = meaning_of(object);
    const bool shapes_count = object.collision.is_listed || !meaning;
    if (!meaning && object.traits.names.empty()) {
      if (shapes_count) paint_shapes(object);
      return false;
    }
    MapStructure& structure = object.structure;
    name_structure(object, meaning);
    const Box foot = Box::at({box.x + (box.width - 1) / 2, box.bottom() - 1});
    structure.box = (stands_on_one_cell(object, meaning) ? foot : box).clipped(Box::of(map_.size));
    if (meaning && !structure.box.empty()) paint(object, *meaning);
    if (shapes_count) paint_shapes(object);
    if (structure.box.empty()) {
      tell_is_outside(structure, meaning);
      return false;
    }
    if (!meaning && object.paints) unpainted_.push_back(map_.structures.size());
    structure.parent = parent_of(object);
    add(std::move(structure));
    return true;
  }

  std::optional<Meaning> meaning_of(LayeredMap::Object& object) {
    if (!object.paints) return std::nullopt;
    CellTraits& traits = object.traits;
    traits.is_listed = traits.is_listed || object.layer_is_listed;
    if (meanings_.recognises(traits)) return meanings_.of(traits);
    const bool is_solid = traits.kind && !Tile{.kind = *traits.kind}.walkable();
    const bool has_walls_or_walkable = reading_.options.has_walls_or_walkable();
    // Only --legend overrules what the file says of an object, and then it must have a tile for it.
    const bool is_explained =
        object.collision.is_listed ||
        (is_solid ? has_walls_or_walkable || !reading_.options.legend
                  : !reading_.options.legend && !object.collision.shapes.empty());
    if (!is_explained) note_unmatched(traits);
    if (!is_solid) return std::nullopt;
    return has_walls_or_walkable ? meanings_.of(traits) : meanings_.by_kind(traits, *traits.kind);
  }

  // A lock whose class is misspelt would stand open.
  void note_unmatched(const CellTraits& traits) {
    const MapLegend* legend = reading_.options.legend.get();
    if (legend == nullptr && level_.own == nullptr) return;
    const std::vector<std::string> names =
        traits.names.empty() ? std::vector{traits.layer} : traits.names;
    const auto is_known = [&](const std::string& name) {
      return run_.is_ignored(name) || (legend != nullptr && !traits.names.empty() &&
                                       legend->rooms.contains(lower_case(name)));
    };
    if (std::ranges::any_of(names, is_known)) return;
    run_.note_unmatched(names.front(),
                        legend != nullptr ? printable(legend->file) : "the map's own legend");
  }

  void paint(const LayeredMap::Object& object, Meaning meaning) {
    const MapStructure& structure = object.structure;
    const auto is = [&](const std::string& what) {
      return "the object " + in_quotes(structure.name) + " at " +
             point_text(structure.box.corner()) + " is " + what;
    };
    const Tile& tile = map_.legend[meaning.tile];
    if (object.is_line && (!tile.walkable() || tile.holds_under_things())) {
      reading_.doubt_in_step(
          is("a line, and a grid cannot hold a wall between cells; draw it with "
             "rectangles, or with tiles"));
    }
    if (!object.shape.empty() && structure.box.area() > 1) {
      throw Error(is(object.shape) +
                  ", and only upright rectangles are turned into cells; draw it with those, or "
                  "with tiles");
    }
    level_.charge(structure.box.area());
    compositor_.apply(structure.box, in_layer(object, compositor_.paint_of(
                                                          meaning, object.layer_is_listed, true)));
    if (tile.walkable() && (meanings_.priority(tile) > 1 || is_asked_about(structure))) {
      needed_.push_back(map_.structures.size());
    }
  }

  void paint_shapes(const LayeredMap::Object& object) {
    const std::vector<Point> cells = level_.cells_of(object.collision);
    if (cells.empty() && object.collision.is_listed) {
      reading_.doubt_in_step("a listed collision shape of the object at " +
                             point_text(object.extent.cells().corner()) +
                             " covers the middle of no cell, and a grid cannot hold a wall between "
                             "cells");
    }
    if (cells.empty()) return;
    const Paint paint =
        in_layer(object, compositor_.paint_of_shapes(object.traits, object.collision.is_listed,
                                                     object.layer_is_listed));
    for (const Point cell : cells) {
      compositor_.apply(Box::at(cell - level_.bounds.corner()).clipped(Box::of(map_.size)), paint);
    }
  }

  Paint in_layer(const LayeredMap::Object& object, Paint paint) const {
    paint.opens =
        paint.opens && !compositor_.only_blocks(object.traits.layer, object.layer_is_hidden,
                                                object.layer_is_listed);
    return paint;
  }

  void add(MapStructure structure) {
    if (map_.structures.size() == limits::structures) {
      throw Error("past the limit of 4 million structures in a map");
    }
    map_.structures.push_back(std::move(structure));
  }

  // In a map of mapgen's, an object that the user has added, or has moved out of its parent,
  // belongs to the room that it is now in.
  int parent_of(const LayeredMap::Object& object) {
    if (map_.structures.empty()) return -1;
    const int written = object.structure.parent;
    const int parent = written >= 0 && written < std::ssize(indexes_) ? indexes_[written] : -1;
    const Box box = object.structure.box;
    if (parent >= 0 && !map_.structures[parent].box.clipped(box).empty()) return parent;
    return room_around(box);
  }

  int room_around(Box box) {
    if (!has_own_root_) return 0;
    if (rooms_.empty()) rooms_ = {0};
    for (; rooms_seen_ < map_.structures.size(); ++rooms_seen_) {
      const MapStructure& structure = map_.structures[rooms_seen_];
      if (!meanings_.recognises({.names = {structure.name}}) && structure.box.area() > 1) {
        rooms_.push_back(static_cast<int>(rooms_seen_));
      }
    }
    level_.charge(std::ssize(rooms_));
    int smallest = 0;
    for (const int room : rooms_) {
      const Box around = map_.structures[room].box;
      if (around.contains(box) && around.area() <= map_.structures[smallest].box.area()) {
        smallest = room;
      }
    }
    return smallest;
  }

  // A key that covered two cells would be two keys.
  bool stands_on_one_cell(const LayeredMap::Object& object, std::optional<Meaning> meaning) const {
    if (!meaning) return object.is_picture;
    const Tile& tile = map_.legend[meaning->tile];
    return meanings_.is_key(tile) ||
           (object.is_picture && tile.kind == Kind::floor && !tile.holds_under_things());
  }

  // Editors put capitals on names, and definitions do not, so it answers to both.
  void name_structure(LayeredMap::Object& object, std::optional<Meaning> meaning) {
    std::vector<std::string> names;
    const auto take = [&](const std::string& name) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    if (meaning) take(map_.legend[meaning->tile].name);
    for (const std::string& name : object.traits.names) {
      take(name);
      if (!object.is_own) take(lower_case(name));
    }
    MapStructure& structure = object.structure;
    std::ranges::for_each(structure.also, take);
    if (meaning) std::ranges::for_each(map_.legend[meaning->tile].also, take);
    structure.name = names.front();
    structure.also.assign(names.begin() + 1, names.end());
  }

  bool is_asked_about(const MapStructure& structure) const {
    const auto is_asked = [&](const std::string& name) {
      return run_.is_asked_about(name) || meanings_.is_named(name);
    };
    return is_asked(structure.name) || std::ranges::any_of(structure.also, is_asked);
  }

  void tell_is_outside(const MapStructure& structure, std::optional<Meaning> meaning) {
    const std::string message = "the object " + in_quotes(structure.name) + " lies outside the map";
    const bool has_rule = meaning && map_.legend[meaning->tile].holds_under_things();
    if ((has_rule || is_asked_about(structure)) && !run_.is_ignored(structure.name)) {
      return reading_.doubt_in_step(message + "; move it in, or say --ignore " + structure.name);
    }
    reading_.warn(0, message);
  }

  bool shows(const MapStructure& structure, Point cell) const {
    const Tile& top = map_.tile_at(cell);
    if (top.name == structure.name) return true;
    if (!top.is_thing || map_.under.empty()) return false;
    const Tile& under = map_.legend[map_.under[map_.index_of(cell)]];
    return under.name == structure.name && under.holds_under_things();
  }

  void check_needed_objects_show() {
    if (!compositor_.conflict().empty()) reading_.doubt_in_step(compositor_.conflict());
    for (const std::size_t index : needed_) {
      const MapStructure& structure = map_.structures[index];
      const Box box = structure.box;
      bool is_shown = false;
      Shape{box}.for_each_cell([&](Point cell) { is_shown = is_shown || shows(structure, cell); });
      if (is_shown) continue;
      reading_.doubt_in_step("the object " + in_quotes(structure.name) + " at " +
                             point_text(box.corner()) +
                             " does not count, as its cell is taken by " +
                             in_quotes(map_.tile_at(box.corner()).name) + "; move one of them");
    }
  }

  // An expression finds a structure with a tile's name only on cells that show that tile, so paint
  // it.
  void paint_objects_named_as_tiles() {
    std::map<std::string, TileIndex> named;
    for (std::size_t index = 0; index < map_.legend.size(); ++index) {
      named.emplace(map_.legend[index].name, static_cast<TileIndex>(index));
    }
    for (const std::size_t index : unpainted_) {
      const MapStructure& structure = map_.structures[index];
      const auto found = named.find(structure.name);
      if (found == named.end() || !map_.legend[found->second].walkable()) continue;
      level_.charge(structure.box.area());
      compositor_.apply(structure.box, Compositor::name_only(found->second));
    }
  }

  bool is_piece_of_play(const Tile& tile) const {
    const std::optional<Quest>& quest = map_.quest;
    return tile.is_thing || tile.kind == Kind::door || tile.rule != Rule::none ||
           (quest && (tile.answers_to(quest->from.text) || tile.answers_to(quest->to.text)));
  }

  // count(key) counts only structures if any is named key. So when some keys are objects, those on
  // tile layers become structures too. In a map of mapgen's, plain ground is left out, since its
  // routes paint that without structures.
  void list_copies_on_layers() {
    std::set<std::string> names;
    for (const Tile& tile : map_.legend) {
      if (has_own_root_ ? is_piece_of_play(tile) : tile.walkable() && tile.name != "floor") {
        names.insert(tile.name);
      }
    }
    std::set<std::string> listed;
    BitGrid taken(map_.size);
    for (const MapStructure& structure : map_.structures) {
      if (structure.parent < 0 || !names.contains(structure.name)) continue;
      listed.insert(structure.name);
      if (!structure.is_covered)
        for_each_cell_of(map_, structure, [&](Point cell) { taken.set(cell); });
    }
    BitGrid cells;
    map_.select(cells, [&](const Tile& tile) { return listed.contains(tile.name); });
    cells.remove(taken);
    cells.for_each([&](Point cell) {
      const Tile& tile = map_.tile_at(cell);
      const Box box = Box::at(cell);
      add({.name = tile.name, .parent = room_around(box), .box = box, .also = tile.also});
    });
  }

  LayeredMap& level_;
  Compositor& compositor_;
  Meanings& meanings_;
  Reading& reading_;
  ReadRun& run_;
  Map& map_;
  bool has_own_root_;
  std::vector<int> indexes_;  // of each object among the structures, or -1
  // Of the structures: those that a verdict depends on, those that have no tile, and those that
  // can hold others.
  std::vector<std::size_t> needed_;
  std::vector<std::size_t> unpainted_;
  std::vector<int> rooms_;
  std::size_t rooms_seen_ = 1;
};

}  // namespace

void place_objects(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map) {
  ObjectPlacer(level, compositor, reading, map).run();
}

}  // namespace mapgen
