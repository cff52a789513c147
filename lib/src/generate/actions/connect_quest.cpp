#include <array>
#include <utility>
#include <vector>

#include "generate/actions/action.hpp"
#include "generate/choices.hpp"
#include "generate/scaffolding/scaffolder.hpp"
#include "generate/scaffolding/side_places.hpp"

namespace mapgen {
namespace {

// `connect quest`: ladders, platforms and digging that make a level under gravity winnable, and
// free of traps.
class ConnectQuestAction final : public Action {
 public:
  ConnectQuestAction(const ActionContext& context, const ConnectQuestPlan& plan)
      : Action(context), plan_(plan), places_(workspace_) {}

  Outcome run(const RelationRun& run, std::uint64_t stream) override {
    using Result = side::Scaffolder::Result;
    side::WorldReader& reader = places_.read_quest();
    if (reader.world().starts.empty()) return miss(Miss::Reason::no_start, run);
    if (!reader.has_goal())
      return miss(Miss::Reason::no_match, run, &workspace_.plan.catalog.quest->to);
    through_.clear();
    for (const Reference& key : plan_.through) {
      through_.push_back(reader.marks_of(key));
      if (through_.back() == 0) return miss(Miss::Reason::no_match, run, &key);
    }
    side::Scaffolder::Task task{
        .world = &reader.world(),
        .paintable = &find_paintable(run.parent, reader.world()),
        .through = through_,
        .stream = derive(stream, side::piece_count),
        .most_work = workspace_.ending.work_allowed - workspace_.work_done()};
    Random random(stream);
    choose_tiles(relation_.subject, std::int64_t{1} << 30, random, task);
    const Result result = scaffolder_.mend(task);
    workspace_.spend(scaffolder_.work());
    if (result == Result::undecided) throw PastLimit{};
    if (result == Result::key_not_needed) {
      return miss(Miss::Reason::key_not_needed, run, &plan_.through[scaffolder_.needless_key()]);
    }
    if (result == Result::no_way) {
      miss(Miss::Reason::no_way_out, run);
      workspace_.ending.miss.place = scaffolder_.trap().cell;
      return Outcome::no_place;
    }
    for (int piece = 0; piece < side::piece_count; ++piece) {
      const BitGrid& cells = scaffolder_.built(side::Piece(piece));
      if (cells.any() && !maker_.build_in(*tiles_[piece], run.parent, workspace_.keep(cells, {}),
                                          derive(stream, piece), relation_.origin, run.replaces)) {
        return Outcome::failed;
      }
    }
    return Outcome::done;
  }

 private:
  // Adds up the weights of each piece, and draws one tile for it among the options that could be.
  void choose_tiles(const Subject& subject, std::int64_t share, Random& random,
                    side::Scaffolder::Task& task) {
    for (const Subject& option : subject.options) {
      const std::int64_t own = share_of(option, subject, share, workspace_.variables());
      if (own > 0) choose_tiles(option, own, random, task);
    }
    if (!subject.options.empty()) return;
    const Catalog& catalog = workspace_.plan.catalog;
    const Physics physics = catalog.tiles[catalog.types[subject.type].tile].physics;
    const side::Piece piece = physics == Physics::none     ? side::Piece::dug
                              : physics == Physics::ladder ? side::Piece::ladder
                                                           : side::Piece::platform;
    std::int64_t& weight = task.weights[static_cast<int>(piece)];
    weight += share;
    if (std::cmp_greater_equal(random.next() % static_cast<std::uint64_t>(weight), share)) return;
    tiles_[static_cast<int>(piece)] = &subject;
    if (piece == side::Piece::platform) task.has_soft_platforms = physics == Physics::soft_platform;
  }

  // The tiles of `on` inside the parent's outline, less all that the quest or a thing depends on.
  const BitGrid& find_paintable(InstanceId parent, const side::World& world) {
    const side::Level& level = world.levels.back();
    instance_at(parent).walled_shape().copy_to(paintable_, workspace_.map_box());
    draw_outline(outline_, paintable_);
    paintable_.remove(outline_);
    paintable_.keep(workspace_.layers.cells_of(relation_.place.filter.on));
    const auto spare = [&](Point cell) {
      paintable_.clear(cell);
      if (level.solid.has(cell + steps[south])) paintable_.clear(cell + steps[south]);
    };
    if (const BitGrid* const things = workspace_.things()) things->for_each(spare);
    for (const side::Feature& feature : level.features) spare(feature.cell);
    for (const Position start : world.starts) {
      if (start.level + 1 == std::ssize(world.levels)) spare(start.cell);
    }
    return paintable_;
  }

  const ConnectQuestPlan& plan_;
  side::SidePlaces places_;
  side::Scaffolder scaffolder_;
  std::vector<side::Marks> through_;
  std::array<const Subject*, side::piece_count> tiles_{};
  BitGrid paintable_;
  BitGrid outline_;
};

}  // namespace

std::unique_ptr<Action> make_action(const ActionContext& context, const ConnectQuestPlan& plan) {
  return std::make_unique<ConnectQuestAction>(context, plan);
}

}  // namespace mapgen
