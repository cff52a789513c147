#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/layered/compositor.hpp"
#include "language/map_legend.hpp"

namespace mapgen {
namespace {

class ObjectPlacer {
 public:
  ObjectPlacer(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map)
      : level_(level),
        compositor_(compositor),
        meanings_(compositor.meanings()),
        reading_(reading),
        map_(map) {}

  void run() {
    // mapgen's own objects have a root among them, and list what is worth listing.
    const bool is_foreign = std::ranges::all_of(level_.objects, &LayeredMap::Object::paints);
    if (is_foreign) map_.structures = {{"map", -1, Box::of(map_.size)}};
    std::vector<int> indexes;
    for (LayeredMap::Object& object : level_.objects) {
      int& parent = object.structure.parent;
      const int root = map_.structures.empty() ? -1 : 0;
      parent = parent >= 0 && parent < std::ssize(indexes) ? std::max(indexes[parent], root) : root;
      indexes.push_back(place(object) ? static_cast<int>(map_.structures.size()) - 1 : -1);
    }
    warn_of_hidden();
    note_unmatched();
    paint_namesakes();
    if (is_foreign) list_namesakes();
  }

 private:
  // False if it is no structure.
  bool place(LayeredMap::Object& object) {
    const Box box = object.box.moved(Point{} - level_.bounds.corner());
    const std::optional<Meaning> meaning = meaning_of(object, box.corner());
    if (!meaning && object.mark.names.empty()) return false;
    MapStructure& structure = object.structure;
    name_structure(object.mark, meaning, structure);
    const Box foot = Box::at({box.x + (box.width - 1) / 2, box.bottom() - 1});
    structure.box = (stands_on_one_cell(object, meaning) ? foot : box).clipped(Box::of(map_.size));
    if (structure.box.empty()) {
      reading_.warn(0, "the object " + in_quotes(structure.name) + " lies outside the map");
      return false;
    }
    if (meaning) paint(object, *meaning);
    if (!meaning && object.paints) unpainted_.push_back(map_.structures.size());
    add(std::move(structure));
    return true;
  }

  std::optional<Meaning> meaning_of(LayeredMap::Object& object, Point cell) {
    if (!object.paints) return std::nullopt;
    Mark& mark = object.mark;
    mark.is_listed = mark.is_listed || object.layer_is_listed;
    if (meanings_.speaks_of(mark)) return meanings_.of(mark);
    const bool is_solid = mark.kind && !Tile{.kind = *mark.kind}.walkable();
    if (is_solid && !reading_.options.has_list()) throw Error(meanings_.unmatched(mark, cell));
    return is_solid ? meanings_.of(mark) : std::nullopt;
  }

  void paint(const LayeredMap::Object& object, Meaning meaning) {
    const Box box = object.structure.box;
    if (!object.shape.empty() && box.area() > 1) {
      throw Error("the object " + in_quotes(object.structure.name) + " at " +
                  point_text(box.corner()) + " is " + object.shape +
                  ", and only upright rectangles are turned into cells; draw it with those, or "
                  "with tiles");
    }
    level_.charge(box.area());
    compositor_.apply(box, compositor_.paint_of(meaning, object.layer_is_listed, true));
    const Tile& tile = map_.legend[meaning.tile];
    if (tile.walkable() && meanings_.weight(tile) > 1) needed_.push_back(map_.structures.size());
  }

  void add(MapStructure structure) {
    if (map_.structures.size() == limits::structures) {
      throw Error("past the limit of 4 million structures in a map");
    }
    map_.structures.push_back(std::move(structure));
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
    const auto take = [&](const std::string& name) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    if (meaning) take(map_.legend[meaning->tile].name);
    for (const std::string& name : mark.names) {
      take(name);
      take(lower_case(name));
    }
    if (meaning) std::ranges::for_each(map_.legend[meaning->tile].also, take);
    structure.name = names.front();
    structure.also.assign(names.begin() + 1, names.end());
  }

  void warn_of_hidden() {
    for (const std::size_t index : needed_) {
      const MapStructure& structure = map_.structures[index];
      const std::string& shown = map_.tile_at(structure.box.corner()).name;
      if (structure.box.area() > 1 || shown == structure.name) continue;
      reading_.warn(0, "the object " + in_quotes(structure.name) + " at " +
                           point_text(structure.box.corner()) +
                           " does not count, as its cell is taken by " + in_quotes(shown));
    }
  }

  // A lock whose class is misspelt would stand open.
  void note_unmatched() const {
    constexpr std::size_t most_listed = 12;
    if (!reading_.options.legend || unpainted_.empty()) return;
    std::set<std::string> names;
    for (const std::size_t index : unpainted_) names.insert(in_quotes(map_.structures[index].name));
    std::vector<std::string_view> listed(names.begin(), names.end());
    if (listed.size() > most_listed) {
      listed.resize(most_listed);
      listed.back() = "others";
    }
    reading_.note(0, "no tile of " + printable(reading_.options.legend->file) +
                         " matches the objects " + list_of(listed, "and") +
                         ", so they neither block nor lock");
  }

  // A structure with a tile's name is looked for only on the cells that show that tile.
  void paint_namesakes() {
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

  // Once some copies of a tile are structures, only structures are counted, so those on the layers
  // must be too.
  void list_namesakes() {
    std::set<std::string> names;
    for (const Tile& tile : map_.legend) {
      if (tile.walkable() && tile.name != "floor") names.insert(tile.name);
    }
    std::set<std::string> listed;
    BitGrid taken(map_.size);
    for (const MapStructure& structure : map_.structures) {
      if (structure.parent < 0 || !names.contains(structure.name)) continue;
      listed.insert(structure.name);
      taken.fill(structure.box);
    }
    BitGrid cells;
    map_.select(cells, [&](const Tile& tile) { return listed.contains(tile.name); });
    cells.remove(taken);
    cells.for_each([&](Point cell) {
      const Tile& tile = map_.tile_at(cell);
      add({.name = tile.name, .parent = 0, .box = Box::at(cell), .also = tile.also});
    });
  }

  LayeredMap& level_;
  Compositor& compositor_;
  Meanings& meanings_;
  Reading& reading_;
  Map& map_;
  // Of the structures: those that a quest depends on, and those that have no tile.
  std::vector<std::size_t> needed_;
  std::vector<std::size_t> unpainted_;
};

}  // namespace

void place_objects(LayeredMap& level, Compositor& compositor, Reading& reading, Map& map) {
  ObjectPlacer(level, compositor, reading, map).run();
}

}  // namespace mapgen
