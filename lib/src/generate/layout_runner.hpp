// Runs one structure's layout.
//
// A layout knows nothing of structures: it hands cells and boxes to a Canvas, by role. This is that
// Canvas. It turns each role into the structure that the definition gave it, and has that made.
#pragma once

#include <memory>
#include <vector>

#include "generate/maker.hpp"
#include "generate/placing/rule_cells.hpp"
#include "generate/tools.hpp"

namespace mapgen {

class LayoutRunner final : private Canvas {
 public:
  LayoutRunner(const LayoutPlan& layout, Workspace& workspace, Maker& maker, Tools& tools)
      : layout_(layout),
        workspace_(workspace),
        maker_(maker),
        tools_(tools),
        rule_cells_(workspace, -1, {}),
        algorithm_(layout.model ? layout.model->make() : layout.info->make()) {}

  // False if the layout refuses the copy's shape, or something in it finds no place.
  bool run(const Copy& owner);

 private:
  bool is_filled(int role) const override { return layout_.roles[role].has_value(); }
  void fill(int role, const BitGrid& cells) override;
  void fill(int role, Box box) override;
  void add_slot(int role, Box frame) override;
  void link_slots(int first, int second) override { links_.push_back({first, second}); }
  void add_route(int first, int second, Point from, Point to) override;
  void fill_as(int figure, int symbol, const BitGrid& cells) override;
  void add_figure(int figure, Point corner, Orientation orientation, int role,
                  const BitGrid& covered) override;
  std::int64_t weight_of(int figure) const override;
  Card card_of(int figure) override;
  void find_tile(TileIndex tile, BitGrid& cells) override {
    cells.crop(workspace_.layers.showing(tile), shape_.box);
  }
  bool spend(std::int64_t work) override;

  bool wants(int role) const { return is_filled(role) && !has_failed_; }
  std::uint64_t next_figure_stream() { return derive(~stream_, figure_uses_++); }
  std::uint64_t next_stream(int role) {
    return derive(stream_, (std::uint64_t(role) << 32) + role_uses_[role]++);
  }
  const Stamp& stamp_of(int figure) const {
    return *workspace_.plan.blueprints[layout_.figures[figure].back()->type].stamp;
  }
  void fill_with(int role, const Shape& shape);
  bool find_shape(const Copy& copy, const Box& frame, bool is_cut, Shape& shape, FoundBox& found);
  bool keep_off_rules(const Subject& choice, const BoxRequest& first, Random& random,
                      FoundBox& found);
  Outcome place_in_slot(Copy& copy, const Box& frame);
  LayoutInput prepare(const Copy& owner);

  struct Link {
    int first = 0;
    int second = 0;
  };

  const LayoutPlan& layout_;
  Workspace& workspace_;
  Maker& maker_;
  Tools& tools_;
  RuleCells rule_cells_;
  Marks ruled_out_;
  std::unique_ptr<Layout> algorithm_;

  // Of the copy being laid out.
  const Copy* owner_ = nullptr;
  Shape shape_;
  std::uint64_t stream_ = 0;
  std::uint64_t figure_uses_ = 0;
  std::int64_t own_work_ = 0;
  bool has_failed_ = false;
  std::vector<std::int64_t> settings_;
  BitGrid cells_;
  BitGrid walls_;
  std::vector<int> role_uses_;
  PodVector<InstanceId> slots_;
  PodVector<Link> links_;
};

}  // namespace mapgen
