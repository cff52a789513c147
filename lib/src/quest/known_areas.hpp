#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "quest/state_table.hpp"

namespace mapgen {

// Tells which known state a move leads to, without the flood that finds its area. Switches, events
// and doors can be used in any order, so most moves lead to a state that is known. It keeps a bit
// for each node and state, and so serves only small graphs. Reuse one, and it allocates nothing.
class KnownAreas {
 public:
  static constexpr int most_nodes = 256;

  void reset(std::size_t inventory_words) {
    inventories_.reset(inventory_words);
    latest_.clear();
    states_.clear();
  }
  // States must be added in the order of their numbers.
  void add(std::span<const std::uint32_t> inventory, std::span<const int> area) {
    const auto [number, is_new] = inventories_.add(0, inventory);
    if (is_new) latest_.push_back(-1);
    State& state = states_.emplace_back(State{.earlier = latest_[number]});
    latest_[number] = static_cast<int>(states_.size()) - 1;
    for (const int node : area) state.area[node] = true;
  }

  // The state with that inventory whose area has the node, or -1.
  int find(std::span<const std::uint32_t> inventory, int node) const {
    const int number = inventories_.find(0, inventory);
    int state = number < 0 ? -1 : latest_[number];
    while (state >= 0 && !has(state, node)) state = states_[state].earlier;
    return state;
  }
  bool has(int state, int node) const { return states_[state].area[node]; }

 private:
  struct State {
    std::bitset<most_nodes> area;
    int earlier = -1;  // with the same inventory
  };

  StateTable inventories_;
  std::vector<int> latest_;  // for each inventory, the last state added with it
  std::vector<State> states_;
};

}  // namespace mapgen
