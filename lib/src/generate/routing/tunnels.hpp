#pragma once

#include "generate/routing/route_line.hpp"
#include "grid/disjoint_sets.hpp"
#include "grid/regions.hpp"

namespace mapgen {

// Plans the shortest tunnels that join a shape's walkable regions. All regions but the largest grow
// breadth first through what may be dug, and Kruskal's algorithm picks among the places where they
// meet.
class Tunnels {
 public:
  explicit Tunnels(Workspace& workspace) : workspace_(workspace) {}

  // False if some region cannot be reached. The tunnels then join all the rest.
  bool plan(const Shape& shape, int diggable_set, int loops, Random& random);

  int count() const { return static_cast<int>(chosen_.size()); }
  // From a walkable cell to a walkable cell. Valid until the next call.
  std::span<const Point> cells_of(int tunnel);

 private:
  // Two neighbouring cells that different regions own.
  struct Meeting {
    int length = 0;
    std::uint64_t tie_break = 0;
    Point near;
    Point far;

    // The heap's top is the shortest.
    friend bool operator<(const Meeting& a, const Meeting& b) {
      return a.length != b.length ? a.length > b.length : a.tie_break > b.tie_break;
    }
  };
  struct Claim {
    int region = 0;
    int depth = 0;
    std::uint8_t heading = 0;
  };

  bool dig(Random& random);
  void grow(Point cell, Random& random);
  void join_images(const Meeting& meeting);
  void join_up_to(int length);
  void add_loops(int loops, Random& random);
  Claim& claim_at(Point cell) { return claims_[cell.y * open_.width() + cell.x]; }
  Claim owner_of(Point cell) { return claimed_.test(cell) ? claim_at(cell) : Claim{largest_}; }
  std::span<const Point> trace(const Meeting& meeting);

  Workspace& workspace_;
  Point corner_;
  BitGrid shape_;
  BitGrid open_;
  BitGrid diggable_;
  BitGrid claimed_;
  BitGrid scratch_;
  Regions regions_;
  DisjointSets joined_;
  int largest_ = 0;
  std::vector<Claim> claims_;
  std::vector<Point> front_;
  std::vector<Point> next_front_;
  std::vector<Meeting> meetings_;
  std::vector<Meeting> chosen_;
  std::vector<Meeting> spare_;
  bool keeps_spare_ = false;
  std::vector<Point> cells_;
};

}  // namespace mapgen
