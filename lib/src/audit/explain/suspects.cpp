#include "audit/explain/suspects.hpp"

#include <algorithm>

#include "walk/top_down.hpp"

namespace mapgen {
namespace {

// Which regions the ends of walks lie in. Regions that portals join are one.
class EndRegions {
 public:
  explicit EndRegions(MapView& view) {
    moves_.reset(view, {});
    regions_.label(moves_.open(), view.topology(), moves_.two_way_portals());
  }

  void add_suspects(const Reference& from, const Reference& to, BitGrid& suspects) {
    std::vector<bool> starts(regions_.sizes().size());
    std::vector<bool> unreached(starts.size());
    Targets footings;
    moves_.find_footings(from, footings);
    if (footings.cells.empty()) return;  // then no barrier is to blame
    for (const Point cell : footings.cells) starts[regions_.region_at(cell)] = true;
    const auto is_reached = [&](Point cell) -> bool { return starts[regions_.region_at(cell)]; };
    moves_.find_footings(to, footings);
    for (std::size_t group = 0; group < footings.group_count(); ++group) {
      if (std::ranges::any_of(footings.group(group), is_reached)) continue;
      for (const Point cell : footings.group(group)) unreached[regions_.region_at(cell)] = true;
    }
    const std::vector<bool>& shut_in = unreached[regions_.largest()] ? starts : unreached;
    for (const Run& run : regions_.runs()) {
      if (shut_in[run.region]) suspects.fill(run.box());
    }
  }

 private:
  TopDownMoves moves_;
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
