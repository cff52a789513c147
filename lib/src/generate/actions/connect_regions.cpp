#include <algorithm>
#include <vector>

#include "generate/actions/route_drawer.hpp"

namespace mapgen {
namespace {

// `connect regions`: short tunnels that join all that is walkable.
class ConnectRegionsAction final : public Action {
 public:
  ConnectRegionsAction(const ActionContext& context, const ConnectRegionsPlan& plan)
      : Action(context), plan_(plan), drawer_(context) {}

  std::int64_t start(InstanceId parent) override {
    drawer_.start(parent);
    return 0;
  }

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    Random random(stream);
    Tunnels& tunnels = tools_.tunnels;
    const Shape shape = instance_at(run.parent).walled_shape();
    const auto loops = static_cast<int>(plan_.loops.draw(random, workspace_.variables()));
    bool is_joined = tunnels.plan(shape, relation_.route->diggable, loops, random);
    if (!is_joined && !relation_.has(Flag::optional)) return miss(Miss::Reason::not_joined, run);
    for (int tunnel = 0; tunnel < tunnels.count(); ++tunnel) {
      is_joined = dig(run, tunnels.cells_of(tunnel), shape.box.grown(-1), random) && is_joined;
    }
    return is_joined ? Outcome::done : miss(Miss::Reason::not_joined, run);
  }

 private:
  bool dig(const RelationRun& run, std::span<const Point> cells, Box inner, Random& random) {
    if (relation_.route->needs_heading_a_star() || (relation_.route->style && !relation_.door)) {
      if (!drawer_.find(run, RouteEnd(cells.front()), RouteEnd(cells.back()), random)) return false;
      if (relation_.door) add_doors_to_way(run);
      inner = drawer_.inner_for(run, Box::between(cells.front(), cells.back()));
      return drawer_.draw_line(run, inner, no_instance, no_instance, random);
    }
    tools_.line.clear();
    for (const Point cell : cells) tools_.line.add(cell);
    if (relation_.door && cells.size() > 2) add_door(run, cells, 1);
    if (relation_.door && cells.size() > 3) add_door(run, cells, cells.size() - 2);
    return drawer_.draw_line(run, inner, no_instance, no_instance, random);
  }

  // A searched route may cross floor first, so its doors go on the first and last cells that it
  // digs.
  void add_doors_to_way(const RelationRun& run) {
    cells_.clear();
    for_each_step(tools_.line.points, [&](Point cell) { cells_.push_back(cell); });
    const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
    const auto is_dug = [&](Point cell) { return !walkable.test(cell); };
    const auto first = std::find_if(cells_.begin(), cells_.end(), is_dug);
    if (first == cells_.end()) return;
    const auto last = std::find_if(cells_.rbegin(), cells_.rend(), is_dug).base() - 1;
    add_door(run, cells_, first - cells_.begin());
    if (last != first) add_door(run, cells_, last - cells_.begin());
  }

  // Puts a door on a tunnel's mouth, if the tunnel runs straight between two walls there.
  void add_door(const RelationRun& run, std::span<const Point> cells, std::size_t index) {
    const BitGrid& walls = workspace_.layers.cells_of(wall_set);
    const Point cell = cells[index];
    const Point onward = cells[index + 1] - cell;
    const Point side{onward.y, onward.x};
    if (cell - onward == cells[index - 1] && walls.test(cell) && walls.has(cell + side) &&
        walls.has(cell - side) && !touches(workspace_.layers.cells_of(door_set), cell)) {
      tools_.line.openings.push_back({cell, run.parent});
    }
  }

  const ConnectRegionsPlan& plan_;
  RouteDrawer drawer_;
  std::vector<Point> cells_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectRegionsPlan& plan) {
  return std::make_unique<ConnectRegionsAction>(context, plan);
}

}  // namespace mapgen
