#include "grid/regions.hpp"

#include <numeric>

#include "grid/fast_instructions.hpp"
#include "grid/portals.hpp"

// Union-find over horizontal runs. Runs are numbered in reading order, so the run under a cell is
// found by counting the first bits of runs up to that cell. A parent is never after its child.
namespace mapgen {
namespace {

// Counting forgets finished rows once it holds this many runs, so that it stays in the cache.
constexpr int runs_kept = 1 << 15;

struct Row {
  const Word* words = nullptr;
  int first = 0;  // the number of its first run
  int end = 0;    // one past its last
};

// Reads a row's words from left to right.
class RowReader {
 public:
  explicit RowReader(const Row& row) : words_(row.words), last_(row.first - 1) {}

  [[gnu::always_inline]] void advance() {
    const Word carry = cells_ >> 63;
    cells_ = *words_++;
    left_ = (cells_ << 1) | carry;
    before_ = last_;
    last_ += std::popcount(starts());
  }
  Word cells() const { return cells_; }
  Word starts() const { return cells_ & ~left_; }
  Word stops() const { return ~cells_ & left_; }  // the cells just after runs
  // The last run that starts at or before the lowest of `bits`.
  [[gnu::always_inline]] int run_at(Word bits) const {
    return before_ + std::popcount(starts() & (bits ^ (bits - 1)));
  }
  int end() const { return last_ + 1; }

 private:
  const Word* words_;
  Word cells_ = 0;
  Word left_ = 0;
  int before_ = 0;
  int last_;
};

class RunForest {
 public:
  RunForest(const BitGrid& grid, Topology topology, std::vector<int>& parents)
      : grid_(grid), topology_(topology), storage_(parents) {}

  // Returns the number of regions. With `forget`, the forest is of no use afterwards.
  [[gnu::always_inline]] int build(bool forget) {
    if (grid_.box().empty()) return 0;
    Row top{grid_.row(0)};
    plant((grid_.width() + 1) / 2);
    RowReader reader(top);
    for (int index = 0; index < grid_.stride(); ++index) reader.advance();
    top.end = reader.end();
    finish(top);
    Row above = top;
    for (int y = 1; y < grid_.height(); ++y) {
      const Word* const words = grid_.row(y);
      // Rooms make many rows like the one above, and such a row changes no count.
      if (forget && words[0] == above.words[0] && repeats_above(words)) continue;
      if (forget && above.first > top.end + runs_kept) forget_between(top, above);
      Row row{words, above.end};
      plant(row.first + (grid_.width() + 1) / 2);
      row.end = attach(row, above);
      if (topology_.moves == 8) join_corners(row, above);
      finish(row);
      above = row;
    }
    if (topology_.wrap_y) join_across_ends(top, above);
    return regions_;
  }

 private:
  bool repeats_above(const Word* words) const {
    for (int index = 1; index < grid_.stride(); ++index) {
      if (words[index] != words[index - grid_.stride()]) return false;
    }
    return true;
  }

  [[gnu::always_inline]] void finish(const Row& row) {
    regions_ += row.end - row.first;
    if (topology_.wrap_x) join_across_sides(row, row);
  }

  // Makes each run before `end` that is not yet in the forest a tree of its own.
  void plant(int end) {
    if (end <= planted_) return;
    constexpr int batch = 64;
    const int count = (end - planted_ + batch - 1) / batch * batch;
    if (std::ssize(storage_) < planted_ + count) storage_.resize(planted_ + count);
    parents_ = storage_.data();
    for (const int stop = planted_ + count; planted_ < stop; planted_ += batch) {
      std::iota(parents_ + planted_, parents_ + planted_ + batch, planted_);
    }
  }

  int root_of(int run) {
    // Most runs are within two steps of their root, and a step too many does no harm.
    int root = parents_[parents_[run]];
    while (parents_[root] != root) root = parents_[root] = parents_[parents_[root]];
    return parents_[run] = root;
  }

  // 1 if they were apart, else 0.
  int join(int a, int b) {
    a = root_of(a);
    b = root_of(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b ? 1 : 0;
  }

  // Joins a new row's runs to those straight above them, and returns the row's end.
  [[gnu::always_inline]] int attach(const Row& row, const Row& above) {
    RowReader lower(row);
    RowReader upper(above);
    int joined = 0;
    Word carry = 0;
    for (int left = grid_.stride(); left > 0; --left) {
      const Word touched_before = (lower.cells() & upper.cells()) >> 63;
      lower.advance();
      upper.advance();
      const Word touching = lower.cells() & upper.cells();
      // A one added at each run's start ripples along its untouched cells to its first contact.
      const Word untouched = lower.cells() & ~touching;
      const Word rippled = untouched + (lower.starts() | carry);
      carry = rippled < untouched ? 1 : 0;
      const Word firsts = rippled & touching;
      const Word laters = touching & ~((touching << 1) | touched_before) & ~firsts;

      joined += std::popcount(firsts);
      for (Word bits = firsts; bits != 0; bits &= bits - 1) {
        parents_[lower.run_at(bits)] = parents_[upper.run_at(bits)];
      }
      for (Word bits = laters; bits != 0; bits &= bits - 1) {
        joined += join(lower.run_at(bits), upper.run_at(bits));
      }
    }
    regions_ -= joined;
    return lower.end();
  }

  // Joins the runs of two rows at the cells that contacts(one reader, the other) gives.
  template <typename Contacts>
  [[gnu::always_inline]] void join_where(const Row& a, const Row& b, Contacts contacts) {
    RowReader one(a);
    RowReader other(b);
    int joined = 0;
    for (int left = grid_.stride(); left > 0; --left) {
      one.advance();
      other.advance();
      for (Word bits = contacts(one, other); bits != 0; bits &= bits - 1) {
        joined += join(one.run_at(bits), other.run_at(bits));
      }
    }
    regions_ -= joined;
  }

  [[gnu::always_inline]] void join_corners(const Row& a, const Row& b) {
    join_where(a, b, [](const RowReader& one, const RowReader& other) {
      return (one.starts() & other.stops()) | (one.stops() & other.starts());
    });
    if (!topology_.wrap_x) return;
    join_across_sides(a, b);
    join_across_sides(b, a);
  }

  // Joins the first cell of one row to the last cell of another.
  void join_across_sides(const Row& left, const Row& right) {
    const int last = grid_.width() - 1;
    if ((left.words[0] & (right.words[last >> 6] >> (last & 63)) & 1) != 0) {
      regions_ -= join(left.first, right.end - 1);
    }
  }

  [[gnu::always_inline]] void join_across_ends(const Row& top, const Row& bottom) {
    join_where(top, bottom, [](const RowReader& one, const RowReader& other) {
      return one.cells() & other.cells() & (one.starts() | other.starts());
    });
    if (topology_.moves == 8) join_corners(top, bottom);
  }

  // Renumbers the runs of `latest` to follow those of the top row, which wrapping still needs.
  void forget_between(const Row& top, Row& latest) {
    const int shift = latest.first - top.end;
    for (int run = latest.first; run < latest.end; ++run) root_of(run);
    for (int run = latest.first; run < latest.end; ++run) {
      // A root that is to be forgotten hands over to its first run here, and points to it.
      const int root = parents_[run];
      if (root < top.end || root >= latest.first) continue;
      if (parents_[root] == root) parents_[root] = run;
      parents_[run] = parents_[root];
    }
    for (int run = latest.first; run < latest.end; ++run) {
      parents_[run - shift] = parents_[run] < top.end ? parents_[run] : parents_[run] - shift;
    }
    latest.first -= shift;
    latest.end -= shift;
    planted_ = latest.end;
  }

  const BitGrid& grid_;
  Topology topology_;
  std::vector<int>& storage_;
  int* parents_ = nullptr;
  int planted_ = 0;
  int regions_ = 0;
};

int build_forest(const BitGrid& grid, Topology topology, std::vector<int>& parents, bool forget) {
  return with_fast_popcount([&] { return RunForest(grid, topology, parents).build(forget); });
}

// Appends the runs of one row, without their regions.
void add_runs(const BitGrid& grid, int y, std::vector<Run>& runs) {
  std::size_t unfinished = runs.size();
  Word carry = 0;
  for (int index = 0; index < grid.stride(); ++index) {
    const Word cells = grid.row(y)[index];
    const Word left = (cells << 1) | carry;
    carry = cells >> 63;
    for (Word starts = cells & ~left; starts != 0; starts &= starts - 1) {
      runs.push_back({y, index * 64 + std::countr_zero(starts), grid.width()});
    }
    for (Word stops = ~cells & left; stops != 0; stops &= stops - 1) {
      runs[unfinished++].right = index * 64 + std::countr_zero(stops);
    }
  }
}

}  // namespace

int Regions::count(const BitGrid& grid, Topology topology) {
  return build_forest(grid, topology, parents_, true);
}

int Regions::label(const BitGrid& grid, Topology topology) {
  const int regions = build_forest(grid, topology, parents_, false);
  runs_.clear();
  runs_.reserve(parents_.size());
  for (int y = 0; y < grid.height(); ++y) add_runs(grid, y, runs_);

  sizes_.assign(regions, 0);
  int found = 0;
  for (int index = 0; index < std::ssize(runs_); ++index) {
    Run& run = runs_[index];
    run.region = parents_[index] == index ? found++ : runs_[parents_[index]].region;
    sizes_[run.region] += run.right - run.left;
  }
  return regions;
}

int Regions::label(const BitGrid& grid, Topology topology, const Portals& portals) {
  const int apart = label(grid, topology);
  if (portals.empty()) return apart;
  joined_.reset(apart);
  for (int portal = 0; portal < portals.size(); ++portal) {
    const int other = region_at(portals.exits(portal).front().cell);
    for (const auto ends : {portals.entrances(portal), portals.exits(portal)}) {
      for (const Portals::End& end : ends) joined_.join(region_at(end.cell), other);
    }
  }
  // The forest is done with, and is as long as the new numbers need.
  std::vector<int>& numbers = parents_;
  for (int region = 0, found = 0; region < apart; ++region) {
    const int first = joined_.find(region);
    numbers[region] = first == region ? found++ : numbers[first];
  }
  sizes_.assign(joined_.sets(), 0);
  for (Run& run : runs_) {
    run.region = numbers[run.region];
    sizes_[run.region] += run.right - run.left;
  }
  return joined_.sets();
}

int Regions::region_at(Point cell) const {
  return std::ranges::partition_point(
             runs_, [&](const Run& run) { return reads_before({run.right - 1, run.y}, cell); })
      ->region;
}

int Regions::largest() const {
  if (sizes_.empty()) return -1;
  return static_cast<int>(std::max_element(sizes_.begin(), sizes_.end()) - sizes_.begin());
}

}  // namespace mapgen
