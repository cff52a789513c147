// Looks for a trap in every inventory that a walker can have, 64 inventories at a time. A
// PlaySearch is quicker where there are few states. This costs about the same however the locks
// lie, and so serves small levels whose switches and events multiply the states.
//
// An inventory is a number here, with a bit for each switch that is on, each key that is taken and
// each door that is open. Its low six bits choose a *lane* of a word, and the rest choose a
// *block*. A block has a word for each node: the inventories with which a walker can stand there.
//
// Switches take the lowest bits, and no other bit is ever cleared. So a walker never comes back to
// an earlier block, and one pass through the blocks finds every state. Nor can it take keys and
// open doors for ever. So there is a trap exactly if, from some state, walking and flipping lead to
// no goal, no new key and no door that can be paid for.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "quest/play_search.hpp"

namespace mapgen {

// Reuse one, and it allocates nothing.
class InventorySweep {
 public:
  // False if the graph has too many inventories or switches, or a door that two kinds of key can
  // pay for. The graph must last while this is used.
  bool reset(const PlayGraph& graph);
  // Whether a walker from that node, which is no goal, can come to a state with no win left.
  Quantity finds_trap(int start, SearchBudget& budget);

 private:
  static constexpr int lane_bits = 6;
  static constexpr int most_bits = 24;

  // Some inventories of one block.
  struct Inventories {
    int block = 0;
    Word lanes = 0;
  };
  // The bits that a node can change, or -1.
  struct NodeBits {
    int toggle = -1;
    int key = -1;
    int door = -1;
  };
  // What is held towards one requirement is the sum of what each bit adds to it.
  struct Sum {
    std::array<std::int64_t, most_bits> of_bit{};
    std::array<std::int64_t, 1 << lane_bits> of_lane{};
  };

  bool number_bits();
  template <typename Change>
  int bit_for(int& known, Change change);
  Word lanes_with(int bit) const;
  static Inventories with_bit(int bit, Inventories inventories);
  Word with_flips(int node, Word lanes) const;
  Word& reached(int block, int node) { return reached_[std::size_t(block) * bits_.size() + node]; }
  void enqueue(int node);
  template <typename Visit>
  void empty_queue(Visit visit);
  void test_locks();
  void enter(int node, Inventories inventories);
  void flood_forwards();
  void flood_backwards();

  const PlayGraph* graph_ = nullptr;
  int bit_count_ = 0;
  int block_count_ = 0;
  std::vector<NodeBits> bits_;
  std::vector<int> bits_of_kinds_;   // of switches, and of keys that are not counted
  std::vector<int> bits_of_places_;  // by an Inventory's own bits: doors, and keys that are counted
  std::vector<Sum> sums_;            // for each requirement
  Inventory changed_;
  Inventory all_keys_;
  std::vector<Word> reached_;

  // Of the block.
  int block_ = 0;
  std::int64_t steps_ = 0;
  std::vector<Word> met_;      // for each kind of lock, the lanes that hold what it asks
  std::vector<Word> open_;     // for each node, those that can enter it without paying
  std::vector<Word> onwards_;  // for each node, those that can go on to a goal, a key or a door
  std::vector<int> queue_;
  std::vector<std::uint8_t> is_queued_;
};

}  // namespace mapgen
