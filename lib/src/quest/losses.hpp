#pragma once

#include "quest/play_search.hpp"

// Accounts of why a top-down quest fails. They take a second look after the Prover has answered 0,
// so that an audit pays for them only on the seeds that it shows.
namespace mapgen {

// Why a walker cannot enter a lock, without the keys that fit it.
QuestFailure::Stop stop_at(const PlayGraph& graph, const PlayNode& lock,
                           const Inventory& inventory);
// Flips the switch in that node, and gives the event that says so.
PlayEvent flip_switch(const PlayGraph& graph, const PlayNode& node, Inventory& inventory);

// Fills in how far a walker gets from a position, and what stops it.
void tell_limit_of_reach(const PlayGraph& graph, Position from, const Inventory& inventory,
                         Loss& loss);
// Fills in how far walkers get from all starts, with the goal as plain ground, and what they miss.
void tell_unexplored(const PlayGraph& graph, Loss& loss);
// Fills in the moves that led a search to a state, and what is left after them.
void tell_play(const PlayGraph& graph, PlaySearch& search, int state, Loss& loss);
// Fills in the fewest events after which no win is possible. False if the search passes its limits.
bool tell_shortest_losing_play(const PlayGraph& graph, Loss& loss);

}  // namespace mapgen
