// The Scaffolder builds ladders and platforms, and digs, until a level under gravity can be won and
// has no trap.
//
// It proves the level, takes the start if that cannot win and else the deepest trap, builds the
// cheapest way from there, and begins again, since a new platform can catch a fall that used to
// lead on. With keys to go through, it does that once with each key for a goal, and then with the
// real goal. It takes back a way that lets bold moves win without one of those keys.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "generate/scaffolding/scaffold_search.hpp"
#include "grid/random.hpp"

namespace mapgen::side {

// Reuse one, and it allocates nothing.
class Scaffolder {
 public:
  struct Task {
    World* world = nullptr;  // its last level is changed
    const BitGrid* paintable = nullptr;
    std::array<std::int64_t, piece_count> weights{};  // 0 if there is no such piece
    bool has_soft_platforms = true;
    std::span<const Marks> through;
    std::uint64_t stream = 0;
    std::int64_t most_work = 0;
  };
  enum class Result : std::uint8_t { mended, no_way, key_not_needed, undecided };

  Result mend(const Task& task);
  // The cells that have become that piece.
  const BitGrid& built(Piece piece) const { return built_[static_cast<int>(piece)]; }
  std::int64_t work() const { return work_; }
  // After no_way, the place that has no way out; after key_not_needed, an index in Task::through.
  Position trap() const { return trap_; }
  int needless_key() const { return needless_key_; }

 private:
  Result mend_stage(int stage);
  int find_trap() const;
  void find_sources(int trap);
  bool find_way(int stage, Random& random);
  bool find_footing_for_start();
  Result check_gates();
  void build();

  Task task_;
  StateGraph graph_;
  StateGraph keyless_;
  ScaffoldSearch search_;
  std::vector<std::uint8_t> is_winning_;
  std::vector<std::uint8_t> is_found_;
  // The traps that the last search with bold moves found, each with the keys held there. The
  // cheaper search with sure moves is enough to tell when they are mended.
  std::vector<std::pair<Position, Marks>> known_traps_;
  std::vector<int> sources_;
  std::vector<Placement> placements_;
  std::vector<BitGrid> swept_;  // for each key, the cells that a bold walker reaches without it
  std::vector<BitGrid> swept_before_;
  BitGrid avoided_;
  std::array<BitGrid, piece_count> built_;
  std::array<BitGrid, piece_count> built_before_;
  Level level_before_;
  std::int64_t work_ = 0;
  Position trap_;
  int needless_key_ = 0;
};

}  // namespace mapgen::side
