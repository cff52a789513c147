#include "quest/stranded_keys.hpp"

#include <algorithm>
#include <limits>

namespace mapgen {

void StrandedKeys::reset(const PlayGraph& graph, const PlaySearch& search) {
  graph_ = &graph;
  search_ = &search;
  watched_.clear();
  taken_.clear();
  in_reach_.clear();
  at_risk_.assign(graph.size(), 0);
  for (int node = 0; node < graph.size(); ++node) {
    if (graph[node].key < 0 || !search.gathers(node)) continue;
    if (watched_.size() < std::numeric_limits<KeySet>::digits) {
      watched_.push_back(node);
    } else {
      at_risk_[node] = 1;
    }
  }
}

void StrandedKeys::note_state() {
  KeySet& taken = taken_.emplace_back();
  KeySet& in_reach = in_reach_.emplace_back();
  for (std::size_t bit = 0; bit < watched_.size(); ++bit) {
    if (!search_->inventory().would_gain((*graph_)[watched_[bit]])) taken |= KeySet{1} << bit;
    if (search_->is_in_area(watched_[bit])) in_reach |= KeySet{1} << bit;
  }
}

// A flip can always be undone, so states that flips join have the same keys in reach.
std::span<const std::uint8_t> StrandedKeys::find() {
  const auto states = static_cast<int>(taken_.size());
  flipped_into_.reset(states);
  for (const Edge flip : search_->flips()) flipped_into_.join(flip.from, flip.to);
  for (int state = 0; state < states; ++state) {
    in_reach_[flipped_into_.find(state)] |= in_reach_[state];
  }
  KeySet stranded = 0;
  for (int state = 0; state < states; ++state) {
    stranded |= taken_[state] & ~in_reach_[flipped_into_.find(state)];
  }
  for (std::size_t bit = 0; bit < watched_.size(); ++bit) {
    at_risk_[watched_[bit]] = static_cast<std::uint8_t>((stranded >> bit) & 1);
  }
  if (std::ranges::count(at_risk_, 1) == 0) at_risk_.clear();
  return at_risk_;
}

}  // namespace mapgen
