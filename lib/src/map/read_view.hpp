#pragma once

#include <string_view>
#include <vector>

#include "grid/shape.hpp"
#include "map/covered_rules.hpp"
#include "map/map.hpp"
#include "map/view.hpp"

namespace mapgen {

// The structures that a map lists under a path of names, painted over or not.
std::vector<const MapStructure*> listed_matches(const Map& map, std::span<const std::string> names);

// Calls visit(Point) for each cell of a structure's box; if it is a tile, for those that show it.
template <typename Visit>
void for_each_cell_of(const Map& map, const MapStructure& structure, Visit visit) {
  const Box box = structure.box.clipped(Box::of(map.size));
  if (box.empty()) return;
  const bool is_tile =
      std::ranges::find(map.legend, structure.name, &Tile::name) != map.legend.end();
  Shape{box}.for_each_cell([&](Point cell) {
    if (!is_tile || map.tile_at(cell).name == structure.name) visit(cell);
  });
}

// The view of a Map that came from a file, with no definition behind it. A name is one of the
// legend's or the structures', and a structure's shape is its box.
class ReadView final : public MapView {
 public:
  // The map must outlive the questions about it.
  void reset(const Map& map);

  // The names that this map knows, perhaps with repeats. Any other matches nothing here, so whoever
  // takes names from users checks them against these.
  std::vector<std::string_view> names() const;

  const BitGrid& walkable() override { return walkable_; }
  const BitGrid& doors() override;
  Topology topology() const override { return map_->topology; }
  std::int64_t attempts() const override { return 1; }
  std::span<const std::int64_t> params() const override { return {}; }

  std::int64_t count_structures(const Reference& reference) override;
  std::int64_t count_cells(const Reference& tile) override;
  void find(const Reference& reference, Targets& targets) override;

  std::span<const Tile> legend() override { return map_->legend; }
  const BitGrid& showing(int tile) override;
  const BitGrid& in_play(int tile) override;
  bool has_rule(Rule rule) const override;
  const Quest* quest() const override { return map_->quest ? &*map_->quest : nullptr; }
  const Gravity* gravity() const override { return map_->gravity ? &*map_->gravity : nullptr; }

 private:
  const Tile* tile_named(const std::string& name) const;
  // Makes `shown_` the cells that show the reference's tile, in the structures before it.
  void select_shown(const Reference& reference);
  // The same, but for the cells that belong to a listed structure, be it a match or a neighbour's.
  void select_unlisted(const Reference& reference);

  const Map* map_ = nullptr;
  BitGrid walkable_;
  BitGrid doors_;
  BitGrid shown_;
  CoveredRules covered_;
};

// The views of some maps, as the levels of a stack. The maps must outlive it.
class ReadStack {
 public:
  explicit ReadStack(std::span<const Map> levels);
  ReadStack(const ReadStack&) = delete;
  ReadStack& operator=(const ReadStack&) = delete;

  Stack views() const { return pointers_; }

 private:
  std::vector<ReadView> views_;
  std::vector<MapView*> pointers_;
};

}  // namespace mapgen
