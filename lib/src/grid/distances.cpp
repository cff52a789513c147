#include "grid/distances.hpp"

#include <cstring>

namespace mapgen {
namespace {

constexpr int blocked = Distances::unreached - 1;

// The starting marks of four cells side by side, by their four bits.
constexpr auto nibble_marks = [] {
  std::array<std::array<int, 4>, 16> marks{};
  for (int nibble = 0; nibble < 16; ++nibble) {
    for (int bit = 0; bit < 4; ++bit) {
      marks[nibble][bit] = ((nibble >> bit) & 1) != 0 ? Distances::unreached : blocked;
    }
  }
  return marks;
}();

}  // namespace

void Distances::mark_cells(const BitGrid& walkable) {
  const int nibbles = (walkable.width() + 3) / 4;
  pitch_ = nibbles * 4 + 2;
  steps_.resize(static_cast<std::size_t>(pitch_) * (walkable.height() + 2));
  std::fill_n(steps_.begin(), pitch_, blocked);
  std::fill_n(steps_.rbegin(), pitch_, blocked);
  for (int y = 0; y < walkable.height(); ++y) {
    int* marks = &steps_[index_of({0, y})];
    marks[-1] = blocked;
    for (int index = 0; index < walkable.stride(); ++index) {
      Word bits = walkable.row(y)[index];
#pragma GCC unroll 8
      for (int left = std::min(16, nibbles - index * 16); left > 0; --left) {
        std::memcpy(marks, &nibble_marks[bits & 15], sizeof nibble_marks[0]);
        marks += 4;
        bits >>= 4;
      }
    }
    *marks = blocked;
  }
}

// The first `waiting` entries of the queue are the sources.
template <int Moves, typename Neighbour>
void Distances::search(int waiting, Neighbour neighbour) {
  int* const marks = steps_.data();
  while (waiting > 0) {
    // Dropping visited cells between rounds keeps the queue as small as the frontier.
    const std::size_t room = std::size_t{2} * waiting + 4096;
    if (queue_.size() < room) queue_.resize(room);
    const int* const full = queue_.data() + queue_.size() - Moves;
    int* head = queue_.data();
    int* tail = head + waiting;
    while (head != tail && tail < full) {
      const int cell = *head++;
      const int further = marks[cell] + 1;
#pragma GCC unroll 8
      for (int direction = 0; direction < Moves; ++direction) {
        // Without a branch, since which neighbours are open cannot be predicted.
        const int next = neighbour(cell, direction);
        const int mark = marks[next];
        const bool fresh = mark == unreached;
        marks[next] = fresh ? further : mark;
        *tail = next;
        tail += fresh;
      }
    }
    last_ = tail[-1];
    waiting = static_cast<int>(tail - head);
    std::copy(head, tail, queue_.data());
  }
}

void Distances::spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources) {
  mark_cells(walkable);
  if (queue_.size() < sources.size()) queue_.resize(sources.size());
  int waiting = 0;
  for (const Point source : sources) {
    const int index = index_of(source);
    if (steps_[index] != 0) queue_[waiting++] = index;
    steps_[index] = 0;
  }

  const auto flat = [pitch = pitch_](int index, int direction) {
    return index + steps[direction].y * pitch + steps[direction].x;
  };
  const auto wrapped = [&](int index, int direction) {
    Point cell = cell_of(index);
    topology.step(cell, direction, walkable.size());
    return index_of(cell);
  };
  if (topology.wrap_x || topology.wrap_y) {
    topology.moves == 8 ? search<8>(waiting, wrapped) : search<4>(waiting, wrapped);
  } else {
    topology.moves == 8 ? search<8>(waiting, flat) : search<4>(waiting, flat);
  }
}

void Distances::spread(const BitGrid& walkable, Topology topology, std::span<const Point> sources,
                       const Portals& portals) {
  if (portals.empty()) {
    spread(walkable, topology, sources);
    return;
  }
  const auto step = [&](Point& cell, int direction) {
    return direction < topology.moves && topology.step(cell, direction, walkable.size());
  };
  spread(walkable, step, sources, portals);
}

}  // namespace mapgen
