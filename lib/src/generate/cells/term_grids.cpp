#include "generate/cells/term_grids.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/fast_instructions.hpp"

namespace mapgen {
namespace {

// For the 64 cells whose neighbours to the upper left are those of one word, which `word` counts
// to.
Lanes count_clear_neighbours(const BitGrid& grid, Point word) {
  // The binary digits of each cell's count.
  std::array<Word, 4> digits{};
#pragma GCC unroll 3
  for (int down = 0; down < 3; ++down) {
    const Word* const row = grid.row(word.y + down) + word.x;
    const Word next = word.x + 1 < grid.stride() ? row[1] : 0;
#pragma GCC unroll 3
    for (int right = 0; right < 3; ++right) {
      if (down == 1 && right == 1) continue;
      Word carry = ~(row[0] >> right | (next << 1) << (63 - right));
      for (Word& digit : digits) carry &= std::exchange(digit, digit ^ carry);
    }
  }
  Lanes counts{};
  for (int place = 0; place < std::ssize(digits); ++place) {
    const Lanes is_set = lanes_of(digits[place]);
    for (int x = 0; x < lane_count; ++x)
      counts[x] = static_cast<Lane>(counts[x] | (is_set[x] & (1 << place)));
  }
  return counts;
}

// One row of `steps`, from that row of the counts and those round it.
void store_steps(const int* above, const int* own, const int* below, int width,
                 int* __restrict values) {
  for (int x = 0; x < width; ++x) {
    // As unsigned, a cell that is not reached is the farthest of all.
    const auto nearest = static_cast<int>(std::min(std::min<unsigned>(above[x], below[x]),
                                                   std::min<unsigned>(own[x - 1], own[x + 1])));
    const int next_to = nearest >= 0 ? CellSource::beside(nearest + 1) : CellSource::no_value;
    values[x] = own[x] >= 0 ? own[x] : next_to;
  }
}

}  // namespace

std::span<const InstanceId> TermGrids::matches_of(const Reference& reference, InstanceId parent,
                                                  bool sees_hidden) {
  std::int64_t work = 0;
  matches_.take_back(0);
  matches_.sees_hidden = sees_hidden;
  const std::span<const InstanceId> found =
      matches_.find(workspace_.drawing, reference, parent, work);
  workspace_.spend(work);
  return found;
}

int TermGrids::measure_steps(const Reference& from, std::span<const Reference> without,
                             const CellScope& scope, std::vector<int>& values) {
  const Box area = scope.area;
  const Box frame = workspace_.drawing.instances[scope.frame].shape.box;
  const Box walked = from.from_root || !frame.contains(area) ? workspace_.map_box() : frame;
  BitGrid& blocked = scratch_;
  if (!without.empty()) blocked.reset(workspace_.drawing.size);
  const auto block = [&](Point cell) { blocked.set(cell); };
  for (const Reference& reference : without) {
    for (const InstanceId match : matches_of(reference, scope.parent, false)) {
      const Instance& instance = workspace_.drawing.instances[match];
      workspace_.spend(instance.shape.box.area());
      if (workspace_.drawing.is_tile(instance)) {
        workspace_.layers.for_each_shown(match, block);
      } else {
        instance.walled_shape().for_each_cell(block);
      }
    }
  }
  if (!step_counts_.measure(workspace_, matches_of(from, scope.parent, false), walked,
                            without.empty() ? nullptr : &blocked))
    return -1;
  with_wide_vectors([&] {
    for (int y = 0; y < area.height; ++y) {
      if (scope.wanted != nullptr && !scope.wanted->any({0, y, area.width, 1})) continue;
      const auto row = [&](int down) { return step_counts_.row_from({area.x, area.y + y + down}); };
      store_steps(row(-1), row(0), row(1), area.width, &values[y * area.width]);
    }
  });
  return step_counts_.most_steps() + 1;
}

// `sources_` is laid on `box`.
int TermGrids::measure_from_sources(Box box, const CellScope& scope, std::vector<int>& values) {
  workspace_.spend(box.area() / 4);
  if (!sources_.any()) return -1;
  straight_.measure(sources_, scope.area.moved(Point{} - box.corner()), values, scope.wanted);
  return box.width + box.height;
}

// Then the cells that show them are all that show that tile, and no cell need be asked whose it is.
bool TermGrids::are_all_of_one_tile(std::span<const InstanceId> matches) const {
  const Drawing& drawing = workspace_.drawing;
  const auto tile_of = [&](InstanceId match) {
    const Instance& instance = drawing.instances[match];
    return drawing.is_tile(instance) ? drawing.catalog.types[instance.type].tile : 0;
  };
  const int tile = matches.empty() ? 0 : tile_of(matches.front());
  std::int64_t strokes = 0;
  std::int64_t cells = 0;
  for (const InstanceId match : matches) {
    if (tile_of(match) != tile) return false;
    strokes += drawing.instances[match].stroke_count;
    cells += drawing.instances[match].shape.box.area();
  }
  // Counting the strokes must not take longer than asking the cells would.
  return tile != 0 && cells >= drawing.strokes.size() &&
         std::ranges::count(drawing.strokes, tile, &Stroke::tile) == strokes;
}

Box TermGrids::find_sources_of_away(const Reference& from, const CellScope& scope) {
  const Drawing& drawing = workspace_.drawing;
  const std::span<const InstanceId> matches = matches_of(from, scope.parent, true);
  Box box = scope.area;
  for (const InstanceId match : matches) box = box.joined(drawing.instances[match].shape.box);
  if (are_all_of_one_tile(matches)) {
    const int tile = drawing.catalog.types[drawing.instances[matches.front()].type].tile;
    sources_.crop(workspace_.layers.showing(tile), box);
    return box;
  }
  sources_.reset(box.size());
  for (const InstanceId match : matches) {
    const Instance& instance = drawing.instances[match];
    if (drawing.is_tile(instance)) {
      for (const Stroke& stroke : drawing.strokes_of(instance))
        workspace_.spend(stroke.shape.box.area() / 4);
      workspace_.layers.for_each_shown(match,
                                       [&](Point cell) { sources_.set(cell - box.corner()); });
    } else {
      const Shape shape = instance.walled_shape();
      workspace_.spend(shape.words());
      paint_shape(sources_, {shape.box.moved(Point{} - box.corner()), shape.mask, shape.sides},
                  true);
    }
  }
  return box;
}

void TermGrids::keep_by_away(const Reference& from, int least, std::optional<int> most,
                             const CellScope& scope, BitGrid& cells) {
  const Box box = find_sources_of_away(from, scope);
  workspace_.spend(box.area() / 8);
  if (!sources_.any()) return cells.reset(cells.size());
  const Point corner = scope.area.corner() - box.corner();
  if (least > 0) {
    find_cells_within(sources_, least - 1, scratch_);
    cells.remove(scratch_, corner);
  }
  if (most) {
    find_cells_within(sources_, *most, scratch_);
    cells.keep(scratch_, corner);
  }
}

int TermGrids::measure_edge(const CellScope& scope, std::vector<int>& values) {
  const Shape shape = workspace_.drawing.instances[scope.frame].walled_shape();
  const Box area = scope.area;
  const Box box = area.joined(shape.box);
  if (!shape.is_box() || box != shape.box) {
    shape.copy_to(scratch_, box);
    draw_outline(sources_, scratch_);
    return measure_from_sources(box, scope, values);
  }
  for (int y = 0; y < area.height; ++y) {
    const auto upright =
        static_cast<Lane>(std::min(area.y + y - box.y, box.bottom() - 1 - area.y - y));
    int* const row = &values[y * area.width];
    for (int x = 0; x < area.width; ++x) {
      const auto column = static_cast<Lane>(area.x - box.x + x);
      row[x] = std::min(upright, std::min(column, static_cast<Lane>(box.width - 1 - column)));
    }
  }
  return std::min(box.width, box.height) / 2;
}

void TermGrids::measure_around(const Reference& tile, const CellScope& scope,
                               std::vector<int>& values) {
  const Box area = scope.area;
  // The cells that show none of the tiles, with a cell more on each side than the area.
  sources_.reset(area.grown(1).size(), true);
  for (const TypeId type : tile.types) {
    workspace_.spend(area.area() / 16);
    sources_.remove(workspace_.layers.showing(workspace_.plan.catalog.types[type].tile),
                    area.grown(1).corner());
  }
  with_wide_vectors([&] {
    Shape{Box::of(area.size()), scope.wanted}.for_each_word([&](int y, int index, Word wanted) {
      if (wanted == 0) return;
      const Lanes counts = count_clear_neighbours(sources_, {index, y});
      std::copy_n(counts.begin(), std::min(64, area.width - index * 64),
                  &values[y * area.width + index * 64]);
    });
  });
}

void TermGrids::measure_side_term(CellTerm term, Box area, std::vector<int>& values) {
  if (!side_places_) side_places_ = std::make_unique<side::SidePlaces>(workspace_);
  sources_.crop(term == CellTerm::standing ? side_places_->standing() : side_places_->reached(),
                area);
  values.assign(area.area(), 0);
  sources_.for_each([&](Point cell) { values[cell.y * area.width + cell.x] = 1; });
}

CellSource TermGrids::measure(const Expression& expression, const Instruction& term,
                              const CellScope& scope, std::vector<int>& values) {
  workspace_.spend(scope.area.area() / 8);
  values.resize(scope.area.area());
  const auto references = [&] {
    return std::span(expression.references).subspan(term.first_reference);
  };
  const auto kind = CellTerm(term.operand);
  int highest = 1;
  if (kind == CellTerm::steps_from) {
    highest =
        measure_steps(references()[0], references().subspan(1, term.without_count), scope, values);
  } else if (kind == CellTerm::away) {
    highest = measure_from_sources(find_sources_of_away(references()[0], scope), scope, values);
  } else if (kind == CellTerm::edge) {
    highest = measure_edge(scope, values);
  } else if (kind == CellTerm::around) {
    measure_around(references()[0], scope, values);
    highest = 8;
  } else {
    measure_side_term(kind, scope.area, values);
  }
  if (highest < 0) std::ranges::fill(values, CellSource::no_value);
  return {.form = CellSource::Form::grid,
          .highest = std::max(highest, 0),
          .has_gaps = highest < 0 || kind == CellTerm::steps_from,
          .pitch = scope.area.width,
          .grid = values.data()};
}

}  // namespace mapgen
