// The RoomPlacer finds a place for each room of a graph, and a corridor for each edge.
//
// It takes the rooms in their PlacingOrder. For each it proposes some places, door to door with the
// room that it is attached to, and prices those that fit: near the middle, without doubled walls,
// with space for the rooms behind it, and on a cycle near enough to close it. It takes the best at
// which its cycles close and every room that awaits a neighbour still has a free door.
//
// If there is none it jumps back to a room that lies nearby, since one of those is in the way, and
// further back the longer it is stuck. Then it begins a new try, which cares less for looks. Each
// try, and each visit to a step, has a random stream of its own.
//
// It knows rooms only as RoomForms. All arithmetic is in integers, so that maps are the same on
// every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "grid/random.hpp"
#include "layouts/graph/floor_plan.hpp"
#include "layouts/graph/placing_order.hpp"

namespace mapgen {

// What the placer asks of its user.
class RoomSource {
 public:
  struct Wish {
    enum Size : std::uint8_t { any, small, large };

    Size size = any;
    bool may_change_option = false;  // what kind of room it is may be drawn again too
  };

  // The turns of a room at one size, which is drawn anew each time. They last until the next call
  // for that room.
  virtual std::span<const RoomForm> draw_forms(int room, Wish wish, Random& random) = 0;
  // Counts steps towards the seed's limit. It may throw.
  virtual void spend(std::int64_t work) = 0;

 protected:
  ~RoomSource() = default;
};

class RoomPlacer {
 public:
  struct Request {
    const RoomGraph& graph;  // connected, and not empty
    RoomSource& source;
    Size size;
    const BitGrid* shape = nullptr;  // of that size; null for the whole box
    std::uint64_t stream = 0;
    std::int64_t work_allowed = 0;  // it gives up at the first failure past this
    int anchored = -1;              // a room that must have `anchor` inside it
    Box anchor;
    bool has_one_size = false;  // all rooms are boxes of the same size, however they are drawn
  };
  struct Room {
    const RoomForm* form = nullptr;
    Point corner;

    Box box() const { return Box::of(form->size()).moved(corner); }
  };
  // The room that most often found no place, and the edge at which it did. That is -1 if it is the
  // first room.
  struct Failure {
    int room = 0;
    int edge = -1;
    bool closes_cycle = false;
  };

  std::optional<Failure> place(const Request& request);

  // After place(), counted from the corner of the shape.
  const Room& room(int index) const { return rooms_[index]; }
  const Corridor& corridor(int edge) const { return corridors_[edge]; }  // from the edge's `from`

 private:
  struct Candidate {
    int cost = 0;
    Room room;
    DoorWall door;  // in the room that it is attached to
    DoorWall own_door;
  };
  // A door in each of two rooms, for a corridor that closes a cycle.
  struct Closing {
    int cost = 0;
    Corridor corridor;
  };

  void start();
  bool run_try(std::uint64_t stream);
  int rank_to_jump_to(int rank, Random& random);
  void take_back(int rank, int placed);
  void move_to_middle();
  void charge(std::int64_t work);

  bool place_first(int room, Random& random);
  bool place_next(const PlacingStep& step, Random& random);
  RoomSource::Wish wish_for(const PlacingStep& step, int round) const;
  void propose(const PlacingStep& step, std::span<const RoomForm> forms, Random& random);
  std::optional<Candidate> draw_candidate(const PlacingStep& step, const DoorWall& wall,
                                          const RoomForm& form, Random& random) const;
  std::optional<int> offset_to_meet_target(const PlacingStep& step, const DoorWall& wall,
                                           const RoomForm& form, Random& random) const;
  std::optional<int> cost_of(const PlacingStep& step, const Candidate& candidate,
                             const DoorWall& wall) const;
  std::optional<int> steering_cost(const PlacingStep& step, Point centre) const;
  int crowding_cost(const PlacingStep& step, Point centre) const;
  int distance_in_rooms(Point from, Point to) const;
  bool lay(const PlacingStep& step, const Candidate& candidate, Random& random);
  bool may_double_walls() const { return patience_ >= 6; }
  bool suits(const Corridor& corridor) const {
    return plan_.fits(corridor) && (may_double_walls() || plan_.count_doubled_walls(corridor) == 0);
  }
  bool leaves_doors_free(Box changed);
  int count_free_doors(int room, int wanted) const;

  int detour_of(const RoomEdge& edge) const {
    return edge.detour * (edge.may_stretch ? stretch_ : 1);
  }
  bool close_cycle(int edge, Random& random);
  void list_closings(const RoomEdge& edge, const DoorWall& first, const DoorWall& second,
                     Random& random);

  const Request* request_ = nullptr;
  PlacingOrder order_;
  FloorPlan plan_;
  std::vector<Room> rooms_;
  std::vector<Corridor> corridors_;

  // Of the request.
  Size pitch_;               // from a room to its neighbour, on average
  int least_depth_ = 1;      // of any room's inside, up to a few cells
  bool is_lattice_ = false;  // rooms of one size that share walls, and so lie in rows and columns
  std::int64_t work_ = 0;
  int tries_ = 0;  // that have failed
  std::vector<int> edge_failures_;

  // Of the try.
  bool is_roomy_ = false;  // its cycles are made wide, to leave space for the trees inside them
  int stretch_ = 1;        // multiplies each detour that may stretch
  int noise_ = 0;          // that is added to each cost
  int times_stuck_ = 0;    // since it last got further
  std::vector<FloorPlan::Mark> marks_;  // for each step, the plan before it
  // For each room: its neighbours that are not yet placed; how often it found no place; and how
  // often a neighbour found none beside it.
  std::vector<int> unplaced_neighbours_;
  std::vector<int> failures_;
  std::vector<int> shortages_;
  std::vector<int> waiting_;  // the rooms, up to this step's, that have neighbours still to come

  // Of the step.
  int failed_edge_ = -1;
  int patience_ = 0;  // rises with each failure, and allows long detours and then doubled walls
  std::vector<Candidate> candidates_;
  std::vector<Closing> closings_;
};

// The width of the door between two walls that face each other; 0 if they cannot share one.
int door_width_between(const RoomEdge& edge, const DoorWall& first, const DoorWall& second);
// Whether the edge allows these doors, given in its own order.
bool allows_doors(const RoomEdge& edge, const DoorWall& first, const DoorWall& second);

}  // namespace mapgen
