// The Builder walks a Plan from the root down, and draws it into a Workspace.
//
// It knows what a structure is made of (tile, stamp, layout, rules, relations, checks), how often a
// relation runs, and what follows a failure. It does not know where anything goes: that is for each
// relation's Action and each layout's LayoutRunner, which call back through Maker to have what they
// placed built. So the recursion is build() > run_relations() > Action::run() > build().
//
// Nothing shares a random stream. Each copy, relation and run derives its own from its parent's, so
// that adding one relation leaves the draws of the others as they were.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "generate/actions/action.hpp"
#include "generate/layout_runner.hpp"
#include "generate/rewriting/rewriter.hpp"
#include "measures/drawing_view.hpp"
#include "measures/measures.hpp"

namespace mapgen {

class GraphRunner;

class Builder final : public Maker {
 public:
  explicit Builder(Workspace& workspace);
  ~Builder();
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  Outcome build(Copy& copy, InstanceId parent, const Shape& shape,
                Orientation orientation) override;
  bool build_in(const Subject& subject, InstanceId parent, const Shape& shape, std::uint64_t stream,
                OriginId origin, bool replaces) override;
  bool run_relations(const std::vector<Relation>& relations, InstanceId parent,
                     std::uint64_t stream, bool replaces) override;

  Tools& tools() { return tools_; }

 private:
  void lay_ground(const Subject& ground, const Copy& thing, InstanceId parent, Shape shape);
  bool build_stamp(const Stamp& stamp, const Copy& copy);
  bool run_layout(const LayoutPlan& layout, const Copy& copy);
  bool run_graph(const GraphPlan& graph, const Copy& copy);
  void seal(InstanceId instance);
  bool run_rewrite(const RewritePlan& rewrite, const Copy& copy);
  void note_failure_in(const Copy& copy);
  bool run_each(std::span<const Relation> relations, InstanceId parent, std::uint64_t stream,
                bool replaces);
  bool run_profiled(std::span<const Relation> relations, InstanceId parent, std::uint64_t stream,
                    bool replaces);
  bool meets_ensures(const Copy& copy);
  bool run_relation(const Relation& relation, InstanceId parent, std::uint64_t stream,
                    bool replaces);

  Workspace& workspace_;
  Drawing& drawing_;
  Tools tools_;
  // Each is made when it is first needed.
  std::vector<std::unique_ptr<Action>> actions_;        // for each relation
  std::vector<std::unique_ptr<LayoutRunner>> layouts_;  // for each type
  std::vector<std::unique_ptr<GraphRunner>> graphs_;    // for each type
  std::vector<std::unique_ptr<Rewriter>> rewriters_;    // for each type
  DrawingView view_;
  Measures measures_;
};

}  // namespace mapgen
