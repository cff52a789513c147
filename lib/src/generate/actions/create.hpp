#pragma once

#include <vector>

#include "generate/actions/making_action.hpp"
#include "generate/placing/cell_list.hpp"
#include "generate/placing/door_sites.hpp"

namespace mapgen {

// Puts a new subject in its parent: as a box, a fill, a border, a cell of one, or a door.
class CreateAction : public MakingAction {
 public:
  CreateAction(const ActionContext& context, const CreatePlan& plan)
      : MakingAction(context),
        gap_(plan.gap),
        cell_list_(workspace_, relation_, narrowing_),
        mirror_rules_(workspace_.mirrors) {}

  std::int64_t start(InstanceId parent) override;
  Outcome run(const RelationRun& run, std::uint64_t stream) override;

 protected:
  Outcome place(const RelationRun& run, Copy& copy, Random& random) override;

  const Value& gap_;

 private:
  // What one run is looking for.
  struct Search {
    const RelationRun& run;
    const Subject& choice;
    int gap = 0;
    Random& random;
    BestPlace* best = nullptr;  // null if any place will do
    FoundBox found;
  };

  std::int64_t start_placing(InstanceId parent);
  std::int64_t count_passing_cells(InstanceId parent);
  Outcome miss_place(const RelationRun& run);
  Outcome place_cell(const RelationRun& run, Copy& copy, Random& random);
  bool scatter(const RelationRun& run, std::uint64_t stream);

  Outcome place_fill(const RelationRun& run, Copy& copy, Random& random);
  bool find_fill(const Subject& choice, const Host& host, Shape& fill);

  Outcome place_box(const RelationRun& run, Copy& copy, Random& random);
  std::optional<Host> choose_host(Search& search);
  const Host* try_across_hosts(Search& search);
  bool find_box(Search& search, const Host& host);
  bool find_door_site(Search& search, const Host& host, bool must_precede_images);
  BoxRequest with_mirror_rules(BoxRequest request);
  Shape shape_of(const Search& search, const Host& host);
  void mark_as_round(InstanceId holder, InstanceId walls, const BitGrid* ellipse);
  BoxRequest request_in(const Search& search, const Host& host);

  const Blueprint& blueprint_of(const Subject& choice) const {
    return workspace_.plan.blueprints[choice.type];
  }

  bool has_started_placing_ = false;
  CellList cell_list_;
  MirrorRules mirror_rules_;
  std::vector<DoorSite> sites_;
  std::vector<Misfit> misfits_;
  const Value one_ = Value::of(1);
  const Placement one_cell_{nullptr, nullptr, &one_, &one_};
};

}  // namespace mapgen
