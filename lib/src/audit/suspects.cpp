#include "audit/suspects.hpp"

#include <algorithm>

namespace mapgen {
namespace {

// Which regions the ends of walks lie in.
class EndRegions {
 public:
  explicit EndRegions(MapView& view) : view_(view), walkable_(view.walkable()) {
    Ground ground;
    ground.reset(view);
    regions_.label(walkable_, view.topology(), ground.jumps());
  }

  void add_suspects(const Reference& from, const Reference& to, BitGrid& suspects) {
    const std::size_t count = regions_.sizes().size();
    std::vector<bool> starts(count);
    std::vector<bool> unreached(count);
    Targets targets;
    view_.find(from, targets);
    for (std::size_t group = 0; group < targets.group_count(); ++group) {
      for (const int region : regions_of(targets.group(group))) starts[region] = true;
    }
    if (std::ranges::count(starts, true) == 0) return;  // then no barrier is to blame
    view_.find(to, targets);
    for (std::size_t group = 0; group < targets.group_count(); ++group) {
      const std::vector<int> regions = regions_of(targets.group(group));
      if (std::ranges::any_of(regions, [&](int region) { return starts[region]; })) continue;
      for (const int region : regions) unreached[region] = true;
    }
    const std::vector<bool>& shut_in = unreached[regions_.largest()] ? starts : unreached;
    for (const Run& run : regions_.runs()) {
      if (shut_in[run.region]) suspects.fill(run.box());
    }
  }

 private:
  // Those of a thing's walkable cells or, if it has none, of the cells next to it.
  std::vector<int> regions_of(std::span<const Point> cells) const {
    std::vector<int> found;
    for (const Point cell : cells) {
      if (walkable_.has(cell)) found.push_back(regions_.region_at(cell));
    }
    if (!found.empty()) return found;
    const Topology topology = view_.topology();
    for (const Point cell : cells) {
      for (int direction = 0; direction < topology.moves; ++direction) {
        Point next = cell;
        if (topology.step(next, direction, walkable_.size()) && walkable_.test(next)) {
          found.push_back(regions_.region_at(next));
        }
      }
    }
    return found;
  }

  MapView& view_;
  const BitGrid& walkable_;
  Regions regions_;
};

}  // namespace

BitGrid suspects_of(std::span<const MeasureCall> calls, Measures& measures) {
  const BitGrid& walkable = measures.view().walkable();
  BitGrid suspects(walkable.size());
  std::optional<EndRegions> ends;
  for (const MeasureCall& call : calls) {
    const std::string_view name = measure_table()[call.row].name;
    if (name == "connected" || name == "regions") return walkable;
    if (call.arguments.size() < 2) continue;
    const Quantity value = measures.measure(call);
    if (name == "reachable" ? holds(value) : value.has_value()) continue;
    if (!ends) ends.emplace(measures.view());
    ends->add_suspects(call.arguments[0], call.arguments[1], suspects);
  }
  return suspects;
}

}  // namespace mapgen
