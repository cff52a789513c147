// The search: tries, steps, and how far to jump back.
#include "layouts/graph/room_placer.hpp"

#include <algorithm>
#include <bit>

#include "grid/grid_operations.hpp"

namespace mapgen {

void RoomPlacer::charge(std::int64_t work) {
  work_ += work;
  request_->source.spend(work);
}

void RoomPlacer::start() {
  const RoomGraph& graph = request_->graph;
  const int count = graph.room_count();
  rooms_.resize(count);
  marks_.resize(count);
  unplaced_neighbours_.resize(count);
  corridors_.resize(graph.edge_count());
  edge_failures_.assign(graph.edge_count(), 0);
  std::int64_t work = 0;
  order_.find(graph, request_->anchored, work);

  Random random(request_->stream);
  std::int64_t widths = 0;
  std::int64_t heights = 0;
  least_depth_ = 4;
  for (int room = 0; room < count; ++room) {
    const std::span<const RoomForm> forms = request_->source.draw_forms(room, {}, random);
    const Size size = forms[room % forms.size()].size();
    widths += size.width - 1;
    heights += size.height - 1;
    least_depth_ = std::max(1, std::min({least_depth_, size.width - 2, size.height - 2}));
  }
  std::int64_t lengths = 0;
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    const Word allowed = graph.edge(edge).lengths;
    if (allowed > 1) lengths += (std::countr_zero(allowed) + std::bit_width(allowed) + 1) / 2;
  }
  is_lattice_ = request_->has_one_size && lengths == 0;
  pitch_ = {static_cast<int>(std::max<std::int64_t>((widths + lengths) / count, 1)),
            static_cast<int>(std::max<std::int64_t>((heights + lengths) / count, 1))};

  if (request_->shape != nullptr || request_->anchored >= 0) {
    plan_.start_fixed(request_->size, request_->shape);
  } else {
    // More than this is never used, and would only cost memory.
    const std::int64_t enough = 256 + 2 * (widths + heights + lengths);
    plan_.start_floating({static_cast<int>(std::min<std::int64_t>(request_->size.width, enough)),
                          static_cast<int>(std::min<std::int64_t>(request_->size.height, enough))});
  }
  work_ = 0;
  request_->source.spend(work + plan_.area().area() / 64);
}

bool RoomPlacer::place_first(int room, Random& random) {
  const bool is_anchored = request_->anchored >= 0;
  const Box anchor = request_->anchor.moved(FloorPlan::fixed_corner);
  constexpr int tries = 64;
  for (int done = 0; done < tries; ++done) {
    charge(16);
    const std::span<const RoomForm> forms =
        request_->source.draw_forms(room, {.may_change_option = done >= tries / 2}, random);
    const RoomForm& form = forms[random.below(static_cast<int>(forms.size()))];
    Point corner = plan_.middle() - Box::of(form.size()).centre();
    if (is_anchored) {
      corner = anchor.corner() - random.cell_in(form.size());
    } else if (request_->shape != nullptr && (done > 0 || tries_ > 0)) {
      // The middle of the box may be a poor place in the shape, or none of it.
      const Point cell = nth_cell(*request_->shape, random.below_wide(request_->shape->count()));
      corner = FloorPlan::fixed_corner + cell - Box::of(form.size()).centre();
      charge(2 * std::ssize(request_->shape->words()));
    }
    if (!plan_.fits(form, corner) || (is_anchored && !form.floor_at(corner).contains(anchor))) {
      continue;
    }
    plan_.lay(form, corner);
    rooms_[room] = {&form, corner};
    return true;
  }
  return false;
}

// Goes back from having `placed` rooms to having `rank`.
void RoomPlacer::take_back(int rank, int placed) {
  const RoomGraph& graph = request_->graph;
  for (const PlacingStep& step : order_.steps().subspan(rank, placed - rank)) {
    for (const int edge : graph.edges_at(step.room))
      ++unplaced_neighbours_[graph.edge(edge).other(step.room)];
  }
  plan_.take_back(marks_[rank]);
  waiting_.clear();
  for (const PlacingStep& step : order_.steps().first(rank)) waiting_.push_back(step.room);
}

// A room that does not fit can be blocked only by rooms near its parent. Those are taken back, the
// latest first, and more of them the longer the search is stuck. A large plan has deeper pockets to
// back out of, and more to lose by a new try.
int RoomPlacer::rank_to_jump_to(int rank, Random& random) {
  const std::span<const PlacingStep> order = order_.steps();
  const int parent = request_->graph.edge(order[rank].edge).other(order[rank].room);
  const Box near = rooms_[parent].box().grown(std::min(pitch_.width, pitch_.height));
  int wanted = 1 + random.below(1 + times_stuck_ * (1 + rank / 64) * 3 / 4);
  charge(rank / 4);
  for (int earlier = rank - 1; earlier > 0; --earlier) {
    const bool is_near = !rooms_[order[earlier].room].box().clipped(near).empty();
    if ((is_near || earlier < order_.rank_of(parent)) && --wanted == 0) return earlier;
  }
  return 0;
}

bool RoomPlacer::run_try(std::uint64_t stream) {
  const RoomGraph& graph = request_->graph;
  const std::span<const PlacingStep> order = order_.steps();
  failures_.assign(order.size(), 0);
  shortages_.assign(order.size(), 0);
  for (int room = 0; room < graph.room_count(); ++room)
    unplaced_neighbours_[room] = graph.degree(room);
  plan_.take_back({});
  waiting_.clear();
  constexpr int most_times_stuck = 24;
  int furthest = 0;
  times_stuck_ = 0;
  std::uint64_t visits = 0;
  for (int rank = 0; rank < std::ssize(order);) {
    const PlacingStep& step = order[rank];
    Random random(derive(stream, visits++));
    marks_[rank] = plan_.mark();
    for (const int edge : graph.edges_at(step.room))
      --unplaced_neighbours_[graph.edge(edge).other(step.room)];
    waiting_.push_back(step.room);
    std::erase_if(waiting_, [&](int room) { return unplaced_neighbours_[room] == 0; });
    if (rank == 0 ? place_first(step.room, random) : place_next(step, random)) {
      if (++rank > furthest) times_stuck_ = 0;
      furthest = std::max(furthest, rank);
      continue;
    }
    if (rank == 0) return false;
    ++failures_[step.room];
    const int parent = graph.edge(step.edge).other(step.room);
    if (step.target < 0 && graph.degree(parent) > 2) ++shortages_[parent];
    ++edge_failures_[failed_edge_];
    if (++times_stuck_ > most_times_stuck || work_ > request_->work_allowed) return false;
    const int earlier = rank_to_jump_to(rank, random);
    take_back(earlier, rank + 1);
    rank = earlier;
  }
  return true;
}

void RoomPlacer::move_to_middle() {
  const Box bounds = plan_.bounds();
  const Size size = request_->size;
  const Point by = request_->shape != nullptr || request_->anchored >= 0
                       ? Point{} - FloorPlan::fixed_corner
                       : Point{(size.width - bounds.width) / 2 - bounds.x,
                               (size.height - bounds.height) / 2 - bounds.y};
  for (Room& room : rooms_) room.corner = room.corner + by;
  for (Corridor& corridor : corridors_) corridor.move(by);
}

std::optional<RoomPlacer::Failure> RoomPlacer::place(const Request& request) {
  request_ = &request;
  start();
  constexpr int most_tries = 1000;
  for (tries_ = 0; tries_ < most_tries && work_ <= request.work_allowed; ++tries_) {
    Random random(derive(request.stream, tries_));
    std::int64_t work = 0;
    if (tries_ > 0) order_.vary(random, work);
    charge(work);
    noise_ = 12 << (tries_ == 0 ? 0 : random.below(3));
    is_roomy_ = !is_lattice_ && tries_ > 0 && random.percent(75);
    // Where cycles share rooms, one path lies between the others, and so do all its side rooms. The
    // ring round them may have to be longer than the usual corridors allow.
    const bool has_cycles = request.graph.edge_count() > request.graph.room_count();
    stretch_ =
        has_cycles
            ? static_cast<int>(std::min<std::int64_t>(1 + 24 * work_ / request.work_allowed, 8))
            : 1;
    if (!run_try(random.next())) continue;
    move_to_middle();
    return std::nullopt;
  }
  const auto worst = std::ranges::max_element(edge_failures_);
  if (worst == edge_failures_.end() || *worst == 0) return Failure{order_.steps().front().room};
  const auto index = static_cast<int>(worst - edge_failures_.begin());
  const RoomEdge& edge = request.graph.edge(index);
  const int rank = std::max(order_.rank_of(edge.from), order_.rank_of(edge.to));
  const PlacingStep& step = order_.steps()[rank];
  return Failure{step.room, index, step.edge != index};
}

}  // namespace mapgen
