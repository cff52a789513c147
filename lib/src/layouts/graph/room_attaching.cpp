// One step of the search: places for a room beside the one that it is attached to.
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "layouts/graph/room_placer.hpp"

namespace mapgen {
namespace {

// Distances are in sixteenths of the way from a room to its neighbour.
constexpr int one_room = 16;

// One of the lengths, as the distance between the two walls.
int draw_wall_distance(Word lengths, Random& random) {
  int count = 0;
  for (Word left = lengths; left != 0; left &= left - 1) ++count;
  for (int rank = random.below(count); rank > 0; --rank) lengths &= lengths - 1;
  const int length = std::countr_zero(lengths);
  return length == 0 ? 0 : length + 1;
}

// Null if none faces that way.
const DoorWall* draw_wall(const RoomForm& form, Direction out, Random& random) {
  // They are listed side by side.
  const auto first = std::ranges::find(form.walls, out, &DoorWall::out);
  const auto last =
      std::find_if(first, form.walls.end(), [&](const DoorWall& wall) { return wall.out != out; });
  if (first == last) return nullptr;
  return &first[last - first == 1 ? 0 : random.below(static_cast<int>(last - first))];
}

int along(Point cell, Direction out) { return is_sideways(out) ? cell.y : cell.x; }

// Where a room begins along a wall, such that its own wall overlaps that by `width`. Rooms that are
// centred on each other, or flush at one end, look planned.
int draw_offset(const DoorWall& wall, const DoorWall& own, int width, Random& random) {
  switch (random.below(5)) {
    case 0:
      return wall.start() - own.start();
    case 1:
      return wall.end() - own.end();
    case 2:
      return wall.start() + (wall.length() - own.length()) / 2 - own.start();
    default:
      return random.between(wall.start() + width - own.end(), wall.end() - width - own.start());
  }
}

}  // namespace

int door_width_between(const RoomEdge& edge, const DoorWall& first, const DoorWall& second) {
  const int width = first.is_drawn           ? first.length()
                    : second.is_drawn        ? second.length()
                    : is_sideways(first.out) ? edge.door.height
                                             : edge.door.width;
  const bool fits = first.length() >= width &&
                    (second.is_drawn ? second.length() == width : second.length() >= width);
  return fits ? width : 0;
}

bool allows_doors(const RoomEdge& edge, const DoorWall& first, const DoorWall& second) {
  const bool has_two_rules = (edge.has_gate || first.has_rule) && second.has_rule;
  return has_side(edge.sides, first.out) && !(has_two_rules && first.cells == second.cells);
}

// The offset along `wall` at which a door of the room would face one of its target's.
std::optional<int> RoomPlacer::offset_to_meet_target(const PlacingStep& step, const DoorWall& wall,
                                                     const RoomForm& form, Random& random) const {
  const Room& target = rooms_[step.target];
  const std::vector<DoorWall>& walls = target.form->walls;
  if (walls.empty()) return std::nullopt;
  const DoorWall aim = walls[random.below(static_cast<int>(walls.size()))].moved(target.corner);
  const DoorWall* own = draw_wall(form, opposite(aim.out), random);
  if (own == nullptr) return std::nullopt;
  if (is_sideways(aim.out) == is_sideways(wall.out)) {
    return aim.start() + (aim.length() - own->length()) / 2 - own->start();
  }
  const RoomGraph& graph = request_->graph;
  const int distance =
      draw_wall_distance(graph.edge(graph.edge_between(step.room, step.target)).lengths, random);
  return aim.line() + along(steps[aim.out], wall.out) * distance - own->line();
}

std::optional<RoomPlacer::Candidate> RoomPlacer::draw_candidate(const PlacingStep& step,
                                                                const DoorWall& wall,
                                                                const RoomForm& form,
                                                                Random& random) const {
  const RoomEdge& edge = request_->graph.edge(step.edge);
  const Room& parent = rooms_[edge.other(step.room)];
  const DoorWall* own = draw_wall(form, opposite(wall.out), random);
  const int width = own == nullptr ? 0 : door_width_between(edge, wall, *own);
  if (width == 0) return std::nullopt;
  int distance = draw_wall_distance(edge.lengths, random);
  for (int again = is_roomy_ && step.target >= 0 ? 2 : 0; again > 0; --again) {
    distance = std::max(distance, draw_wall_distance(edge.lengths, random));
  }
  const auto overlap_at = [&](int offset) {
    return std::min(wall.end(), own->end() + offset) -
           std::max(wall.start(), own->start() + offset);
  };
  std::optional<int> offset;
  if (distance == 0 && form.size() == parent.form->size()) {
    offset = along(parent.corner, wall.out);
  } else if (step.target >= 0 && step.between == 0) {
    offset = offset_to_meet_target(step, wall, form, random);
  }
  if (!offset || overlap_at(*offset) < width) offset = draw_offset(wall, *own, width, random);

  const Point out = steps[wall.out];
  const int line = wall.line() + (out.x + out.y) * distance - own->line();
  const Point corner = is_sideways(wall.out) ? Point{line, *offset} : Point{*offset, line};
  if (!plan_.fits(form, corner)) return std::nullopt;
  const int first =
      std::max(wall.start(), own->start() + *offset) + (overlap_at(*offset) - width) / 2;
  Candidate candidate{0, {&form, corner}, wall, own->moved(corner)};
  candidate.door.cells = wall.part(first, width);
  candidate.own_door.cells = candidate.own_door.part(first, width);
  if (edge.to == step.room ? !allows_doors(edge, candidate.door, candidate.own_door)
                           : !allows_doors(edge, candidate.own_door, candidate.door)) {
    return std::nullopt;
  }
  return candidate;
}

int RoomPlacer::distance_in_rooms(Point from, Point to) const {
  return one_room * std::abs(to.x - from.x) / pitch_.width +
         one_room * std::abs(to.y - from.y) / pitch_.height;
}

// The cost of being too far from the target to close the cycle; or, in a roomy try, nearer than
// need be. None if it cannot close.
std::optional<int> RoomPlacer::steering_cost(const PlacingStep& step, Point centre) const {
  const int distance = distance_in_rooms(centre, rooms_[step.target].box().centre());
  if (is_lattice_)
    return distance <= one_room * (step.between + 1) ? std::optional(0) : std::nullopt;
  // A path seldom runs straight, so each room between covers only some of its length.
  int reach = one_room + 12 * step.between;
  if (is_roomy_)
    reach += 22 * detour_of(request_->graph.edge(step.closing)) / (pitch_.width + pitch_.height);
  return distance > reach ? 8 * (distance - reach) : is_roomy_ ? reach - distance : 0;
}

// Rings of probes, as far out as the rooms behind this one will reach.
int RoomPlacer::crowding_cost(const PlacingStep& step, Point centre) const {
  int blocked = 0;
  for (int ring = 1; ring * ring < 3 * step.behind; ring *= 2) {
    for (const Point way : steps) {
      const Point probe{way.x * ring * pitch_.width, way.y * ring * pitch_.height};
      blocked += plan_.is_free(centre + probe) ? 0 : 1;
    }
  }
  return blocked * std::min(step.behind + 1, 6) * 5 / 2;
}

// Lower is better. Being a room further from the middle costs up to `one_room`. The weights were
// tuned on random graphs, and like all else here they decide maps. None for a place not worth
// trying.
std::optional<int> RoomPlacer::cost_of(const PlacingStep& step, const Candidate& candidate,
                                       const DoorWall& wall) const {
  const Room& room = candidate.room;
  const Box box = room.box();
  const int doubled = is_lattice_ ? 0 : plan_.count_doubled_walls(*room.form, room.corner);
  if (doubled > 0 && !may_double_walls()) return std::nullopt;
  const std::optional<int> steering = step.target < 0 ? 0 : steering_cost(step, box.centre());
  if (!steering) return std::nullopt;
  int cost = 12 * doubled + *steering + crowding_cost(step, box.centre());
  cost += distance_in_rooms(box.centre(), plan_.bounds().centre()) * 4 /
          (4 + std::min(tries_, 8) + step.behind);
  // A room that has been short of wall for its neighbours should have little of it taken up.
  const int parent = request_->graph.edge(step.edge).other(step.room);
  if (unplaced_neighbours_[parent] > 0) {
    const int covered = std::min(along({box.right(), box.bottom()}, wall.out), wall.end()) -
                        std::max(along(box.corner(), wall.out), wall.start());
    cost += std::min(shortages_[parent], 4) * covered;
  }
  return cost;
}

void RoomPlacer::propose(const PlacingStep& step, std::span<const RoomForm> forms, Random& random) {
  const Room& parent = rooms_[request_->graph.edge(step.edge).other(step.room)];
  const auto wall_count = static_cast<int>(parent.form->walls.size());
  candidates_.clear();
  if (wall_count == 0) return;
  const int tries = is_lattice_ ? wall_count : std::clamp(wall_count, 16, 64);
  const int first = random.below(wall_count);
  for (int done = 0; done < tries; ++done) {
    const DoorWall wall = parent.form->walls[(first + done) % wall_count].moved(parent.corner);
    const RoomForm& form = forms[random.below(static_cast<int>(forms.size()))];
    std::optional<Candidate> candidate = draw_candidate(step, wall, form, random);
    const std::optional<int> cost = candidate ? cost_of(step, *candidate, wall) : std::nullopt;
    if (!candidate || !cost) continue;
    candidate->cost = *cost + random.below(noise_ + 6 * times_stuck_);
    candidates_.push_back(*candidate);
  }
  charge(10 * (tries + 2 * std::ssize(candidates_)));
}

// Up to `wanted` doors of a room that have space for another room in front of them.
int RoomPlacer::count_free_doors(int room, int wanted) const {
  int count = 0;
  for (const DoorWall& own : rooms_[room].form->walls) {
    const DoorWall wall = own.moved(rooms_[room].corner);
    const Point out = steps[wall.out];
    for (int at = wall.start() + (is_lattice_ ? wall.length() / 2 : 0); at < wall.end(); at += 2) {
      const Box door = wall.part(at, 1);
      if (!plan_.is_free(door.moved(out).joined(door.moved(out * least_depth_)))) continue;
      if (++count == wanted) return count;
      if (wall.is_drawn || is_lattice_) break;
      at += least_depth_ / 2 * 2;
    }
  }
  return count;
}

bool RoomPlacer::leaves_doors_free(Box changed) {
  const Box near = changed.grown(least_depth_ + 1);
  charge(16 + std::ssize(waiting_) / 2);
  return std::ranges::all_of(waiting_, [&](int room) {
    const int awaited = unplaced_neighbours_[room];
    return rooms_[room].box().clipped(near).empty() || count_free_doors(room, awaited) == awaited;
  });
}

// After false, the caller takes back what was laid.
bool RoomPlacer::lay(const PlacingStep& step, const Candidate& candidate, Random& random) {
  const RoomGraph& graph = request_->graph;
  const int rank = order_.rank_of(step.room);
  charge(4 * candidate.room.form->shape_at({}).words());
  std::optional<Corridor> corridor = corridor_between(candidate.door, candidate.own_door);
  if (!corridor || !suits(*corridor)) return false;
  plan_.lay(*candidate.room.form, candidate.room.corner);
  // A room that is not a box may reach round into its own corridor.
  if (!candidate.room.form->is_box() && !plan_.fits(*corridor)) return false;
  plan_.lay(*corridor);
  if (graph.edge(step.edge).from == step.room) corridor->reverse();
  corridors_[step.edge] = *corridor;
  rooms_[step.room] = candidate.room;
  for (const int edge : graph.edges_at(step.room)) {
    if (edge == step.edge || order_.rank_of(graph.edge(edge).other(step.room)) > rank) continue;
    if (close_cycle(edge, random)) continue;
    failed_edge_ = edge;
    return false;
  }
  return leaves_doors_free(candidate.room.box().joined(candidate.door.cells));
}

RoomSource::Wish RoomPlacer::wish_for(const PlacingStep& step, int round) const {
  // The option that was drawn is tried hard first, so that weights stay close to true.
  RoomSource::Wish wish{.may_change_option =
                            (round > 0 && failures_[step.room] >= 2) || shortages_[step.room] >= 4};
  if ((is_roomy_ && step.target >= 0) || shortages_[step.room] >= 2) {
    if (round < 2) wish.size = RoomSource::Wish::large;
  } else if (tries_ >= 2 && step.behind < 6 && request_->graph.degree(step.room) <= 2) {
    wish.size = RoomSource::Wish::small;
  }
  return wish;
}

bool RoomPlacer::place_next(const PlacingStep& step, Random& random) {
  constexpr int rounds = 5;
  constexpr int laid_in_a_round = 4;
  failed_edge_ = step.edge;
  const FloorPlan::Mark before = plan_.mark();
  for (int round = 0; round < rounds; ++round) {
    patience_ = round + failures_[step.room] + tries_;
    const std::span<const RoomForm> forms =
        request_->source.draw_forms(step.room, wish_for(step, round), random);
    propose(step, forms, random);
    for (int left = laid_in_a_round; left > 0 && !candidates_.empty(); --left) {
      const auto best = std::ranges::min_element(candidates_, {}, &Candidate::cost);
      if (lay(step, *best, random)) return true;
      plan_.take_back(before);
      candidates_.erase(best);
    }
    // There is one place at each side, and those have all been seen.
    if (is_lattice_ && forms.size() == 1 && failures_[step.room] < 2) break;
  }
  return false;
}

}  // namespace mapgen
