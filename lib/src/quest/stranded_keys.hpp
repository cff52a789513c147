#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/disjoint_sets.hpp"
#include "quest/play_search.hpp"

namespace mapgen {

// A search gathers keys: it takes each as soon as it is in reach. That hides a loss only for a key
// that a walker could leave behind and never get back to, and this finds those. A key is safe if
// walking and flipping alone lead to its cell and back, in every state that has it. Reuse one, and
// it allocates nothing.
class StrandedKeys {
 public:
  // The search must record its moves, and both must last while this is used.
  void reset(const PlayGraph& graph, const PlaySearch& search);
  // Must follow each of the search's states.
  void note_state();
  // After the search: a mark for each node, on the keys at risk. Empty if there is none.
  std::span<const std::uint8_t> find();

 private:
  using KeySet = std::uint64_t;  // a bit for each of `watched_`

  const PlaySearch* search_ = nullptr;
  const PlayGraph* graph_ = nullptr;
  std::vector<int> watched_;   // nodes: as many gathered keys as a KeySet holds
  std::vector<KeySet> taken_;  // for each state
  std::vector<KeySet> in_reach_;
  DisjointSets flipped_into_;
  std::vector<std::uint8_t> at_risk_;
};

}  // namespace mapgen
