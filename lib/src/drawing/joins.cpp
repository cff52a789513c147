#include "drawing/joins.hpp"

#include <algorithm>

#include "drawing/drawing.hpp"
#include "drawing/shown_tiles.hpp"

namespace mapgen {
namespace {

Kind kind_of(const Drawing& drawing, const Instance& instance) {
  const int tile = drawing.catalog.types[instance.type].tile;
  return tile < 0 || instance.is_route ? Kind::none : drawing.catalog.tiles[tile].kind;
}

class JoinFinder {
 public:
  JoinFinder(const Drawing& drawing, std::span<const int> listed_as, const Map& map)
      : map_(map), rooms_(map.tiles.size()), is_room_(map.structures.size()) {
    for (const Instance& instance : drawing.instances) {
      const Kind kind = kind_of(drawing, instance);
      if (instance.parent < 0 || (kind != Kind::wall && kind != Kind::floor)) continue;
      if (kind == Kind::wall ||
          instance.shape.box == drawing.instances[instance.parent].shape.box) {
        is_room_[listed_as[instance.parent]] = true;
      }
    }
    for (int index = 1; index < std::ssize(listed_as); ++index) {
      const Instance& instance = drawing.instances[index];
      if (!instance.is_route && is_room_[listed_as[index]]) {
        mark_room(instance.walled_shape(), listed_as[index]);
      }
    }
    for (const MapRoute& route : map.routes) follow(route);
    std::ranges::sort(passages_, {}, &Passage::door);
  }

  const std::vector<int>& rooms() const { return rooms_; }

  std::vector<int> joins_of(const Shape& door) const {
    std::vector<int> joins;
    std::vector<int> passed_through;
    std::vector<int> reached;
    door.for_each_cell([&](Point cell) {
      if (!Box::of(map_.size).contains(cell) || map_.tile_at(cell).kind != Kind::door) return;
      for (int side = 0; side < 4; ++side) {
        Point next = cell;
        if (map_.topology.step(next, side, map_.size) && !door.contains(next) &&
            map_.tile_at(next).walkable()) {
          joins.push_back(room_at(next));
        }
      }
      for (const Passage& passage :
           std::ranges::equal_range(passages_, map_.index_of(cell), {}, &Passage::door)) {
        passed_through.push_back(passage.through);
        reached.push_back(passage.to);
      }
    });
    std::erase_if(joins, [&](int room) { return std::ranges::count(passed_through, room) > 0; });
    joins.insert(joins.end(), reached.begin(), reached.end());
    std::ranges::sort(joins);
    joins.erase(std::unique(joins.begin(), joins.end()), joins.end());
    return joins;
  }

 private:
  struct Passage {
    int door = 0;  // a cell's index
    int through = 0;
    int to = 0;
  };

  int room_at(Point cell) const { return rooms_[map_.index_of(cell)]; }

  void mark_room(const Shape& shape, int room) {
    for_each_run(shape, Box::of(map_.size),
                 [&](int first, int length) { std::fill_n(&rooms_[first], length, room); });
  }

  bool encloses(int outer, int inner) const {
    for (int at = map_.structures[inner].parent; at >= 0; at = map_.structures[at].parent) {
      if (at == outer) return true;
    }
    return false;
  }

  // The room of a route's end, which the route may stop short of.
  int room_of_end(int end, int otherwise) const {
    if (end < 0) return otherwise;
    if (is_room_[end]) return end;
    const Point middle = map_.structures[end].box.centre();
    return Box::of(map_.size).contains(middle) ? room_at(middle) : otherwise;
  }

  void follow(const MapRoute& route) {
    const std::vector<Point>& cells = route.cells;
    const auto is_on_route = [&](int at) { return at >= 0 && at < std::ssize(cells); };
    for (int door = 0; is_on_route(door); ++door) {
      if (map_.tile_at(cells[door]).kind != Kind::door) continue;
      for (const int step : {-1, 1}) {
        int at = door + step;
        if (!is_on_route(at) || !encloses(room_at(cells[at]), room_at(cells[door]))) continue;
        const int through = room_at(cells[at]);
        while (is_on_route(at) && room_at(cells[at]) == through) at += step;
        const int to = is_on_route(at) ? room_at(cells[at])
                                       : room_of_end(step < 0 ? route.from : route.to, through);
        passages_.push_back({map_.index_of(cells[door]), through, to});
      }
    }
  }

  const Map& map_;
  std::vector<int> rooms_;  // of each cell
  std::vector<bool> is_room_;
  std::vector<Passage> passages_;
};

}  // namespace

void find_joins(const Drawing& drawing, std::span<const int> listed_as, Map& map) {
  std::optional<JoinFinder> finder;
  for (int index = 0; index < std::ssize(listed_as); ++index) {
    const Instance& instance = drawing.instances[index];
    MapStructure& structure = map.structures[listed_as[index]];
    if (kind_of(drawing, instance) != Kind::door || structure.is_covered) continue;
    if (!finder) finder.emplace(drawing, listed_as, map);
    structure.joins = finder->joins_of(instance.shape);
  }
}

std::vector<int> find_room_cells(const Drawing& drawing, std::span<const int> listed_as,
                                 const Map& map) {
  return JoinFinder(drawing, listed_as, map).rooms();
}

}  // namespace mapgen
