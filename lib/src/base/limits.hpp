#pragma once

#include <cstdint>

namespace mapgen::limits {

constexpr std::int64_t definition_bytes = std::int64_t{16} << 20;
// Keys, values and operators, over all of a definition's files. Each takes some hundred bytes.
constexpr int definition_terms = 2'000'000;
// Each takes about a kilobyte.
constexpr int defined_structures = 500'000;
// Over the boxes of all of a definition's stamps. A ragged one is much larger than its text.
constexpr std::int64_t stamp_cells = std::int64_t{1} << 28;
// Numbers and ranges in one set. Each draw goes through them.
constexpr int set_members = 1'000;
// Bounds every recursion over users' input, so that none can overflow the stack.
constexpr int nesting = 64;
constexpr int map_side = 32'768;
// Keeps a cell's index, and any area, inside an int.
constexpr std::int64_t map_cells = std::int64_t{1} << 28;
constexpr std::int64_t pixels = std::int64_t{1} << 30;
constexpr int structures = 4'000'000;
// A cell names its tile in 16 bits.
constexpr int tiles = 65'535;
// Each set of tiles that a definition asks about costs a bit for each cell.
constexpr int tile_sets = 256;
// In cells.
constexpr int bridge_length = 16;
constexpr int door_width = 64;
constexpr int graph_detour = 256;
// A larger `cost` of one cell counts as this.
constexpr int step_cost = 1'000'000;

// One seed may take this many steps, over all of its attempts. A step is about one cell searched,
// or one word of cells painted.
constexpr std::int64_t work_base = 50'000'000;
constexpr std::int64_t work_per_cell = 256;
// The shapes that one map may keep, in words of 64 cells: a base, and this many whole maps.
constexpr std::int64_t shape_words_base = std::int64_t{1} << 24;
constexpr std::int64_t shape_maps = 64;

// In one graph, with its sub-graphs.
constexpr int graph_rooms = 4096;

// In the stack of one seed.
constexpr int levels = 1000;

// Of a key's `worth`, and of the number that a lock needs or takes.
constexpr int key_count = 1'000'000;

// Past any of these, a question about a quest is undecided: states in one search, the 32-bit words
// that it keeps, and steps, each about one edge of the quest's graph.
constexpr int quest_states = 1'000'000;
constexpr std::int64_t quest_words = std::int64_t{1} << 25;
constexpr std::int64_t quest_steps = 150'000'000;

}  // namespace mapgen::limits
