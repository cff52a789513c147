#pragma once

#include "drawing/layers.hpp"
#include "drawing/matches.hpp"
#include "map/covered_rules.hpp"
#include "map/view.hpp"
#include "measures/graph_check.hpp"

namespace mapgen {

// A Drawing, or one of its structures cut out, as measures see it.
class DrawingView final : public MapView {
 public:
  DrawingView(const Drawing& drawing, Layers& layers);

  // `attempts` are those that this structure took.
  void look_at(InstanceId instance, std::int64_t attempts);
  // The steps that finding matches took since look_at().
  std::int64_t work() const { return work_; }

  const BitGrid& walkable() override;
  const BitGrid& doors() override { return cut_out(&layers_.cells_of(door_set), doors_); }
  Topology topology() const override;
  std::int64_t attempts() const override { return attempts_; }
  Variables params() const override { return drawing_.variables; }

  std::int64_t count_structures(const Reference& reference) override;
  std::int64_t count_cells(const Reference& tile) override;
  void find(const Reference& reference, Targets& targets) override;

  std::span<const Tile> legend() override;
  const BitGrid& showing(int tile) override;
  const BitGrid& in_play(int tile) override;
  bool has_rule(Rule rule) const override { return has_rule_[static_cast<int>(rule)]; }
  const Quest* quest() const override;
  const Gravity* gravity() const override;
  std::optional<bool> are_graphs_kept() override;

 private:
  const BitGrid& cut_out(const BitGrid* whole, BitGrid& part) const;
  std::span<const InstanceId> matches_of(const Reference& reference);
  void find_covered_rules();

  const Drawing& drawing_;
  Layers& layers_;
  std::array<bool, rule_names.size()> has_rule_{};
  std::vector<Tile> legend_;  // copied when first asked for
  InstanceId scope_ = root_instance;
  std::int64_t attempts_ = 0;
  std::int64_t work_ = 0;
  const BitGrid* walkable_ = nullptr;
  BitGrid walkable_part_;
  BitGrid doors_;
  BitGrid shown_part_;
  Matches matches_;
  bool knows_covered_ = false;
  CoveredRules covered_;
  BitGrid rule_cells_;
  Map replayed_;
  GraphCheck graph_check_;
};

}  // namespace mapgen
