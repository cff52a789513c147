#include "generate/cells/cell_values.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/fast_instructions.hpp"
#include "grid/grid_operations.hpp"

namespace mapgen {
namespace {

using Number = CellValues::Number;
using Form = CellSource::Form;
constexpr Number undefined = CellValues::undefined;

Number value_at(const CellSource& source, Point cell) {
  if (source.form == Form::field) return source.ranks[source.index_of(cell)];
  if (source.form == Form::roll) return source.roll_at(cell);
  if (source.form != Form::grid) return source.first + (source.form == Form::x ? cell.x : cell.y);
  const int stored = source.grid[source.index_of(cell)];
  return stored == CellSource::no_value ? undefined : std::max(stored, CellSource::beside(stored));
}

bool is_term(const Instruction& instruction, CellTerm term) {
  return instruction.operation == Operation::cell_term && CellTerm(instruction.operand) == term;
}

bool has_grid(const Instruction& instruction) {
  return instruction.operation == Operation::cell_term && !is_term(instruction, CellTerm::x) &&
         !is_term(instruction, CellTerm::y) && !is_term(instruction, CellTerm::roll);
}

bool is_same_term(const Expression& expression, const Instruction& a, const Instruction& b) {
  if (a.operand != b.operand || a.without_count > 0 || b.without_count > 0) return false;
  return cell_term_table[a.operand].argument == CellTermInfo::Argument::none ||
         expression.references[a.first_reference].text ==
             expression.references[b.first_reference].text;
}

// From 0, for what needs no measuring, to 3 for a walk.
constexpr int dearest = 3;
int price_of(const Instruction& instruction) {
  if (!has_grid(instruction)) return is_term(instruction, CellTerm::roll) ? 1 : 0;
  if (is_term(instruction, CellTerm::around) || is_term(instruction, CellTerm::edge)) return 1;
  return is_term(instruction, CellTerm::away) ? 2 : dearest;
}

}  // namespace

void CellValues::begin(const Expression& expression, const CellScope& scope) {
  expression_ = &expression;
  scope_ = scope;
  whole_ = {0, static_cast<int>(expression.instructions.size())};
  sources_.assign(whole_.end, {});
  grids_in_use_ = 0;
}

// Splits the expression at each `and` that is inside nothing else.
void CellValues::list_conjuncts() {
  const std::vector<Instruction>& code = expression_->instructions;
  conjuncts_.clear();
  for (int end = whole_.end; end > 0;) {
    if (code[end - 1].operation == Operation::logical_and) {
      --end;
      continue;
    }
    int begin = end;
    for (int missing = 1; missing > 0;) {
      const Operation operation = code[--begin].operation;
      missing += operation <= Operation::cell_term ? -1 : takes_one_operand(operation) ? 0 : 1;
    }
    conjuncts_.push_back({begin, std::exchange(end, begin)});
  }
  std::ranges::reverse(conjuncts_);
}

void CellValues::measure_terms(Part part) {
  const std::vector<Instruction>& code = expression_->instructions;
  for (int index = part.begin; index < part.end; ++index) {
    if (!has_grid(code[index])) continue;
    workspace_.spend(index);
    CellSource& source = sources_[index];
    for (int other = 0; other < whole_.end && source.form == Form::none; ++other) {
      if (sources_[other].form == Form::grid &&
          is_same_term(*expression_, code[other], code[index]))
        source = sources_[other];
    }
    if (source.form != Form::none) continue;
    if (grids_in_use_ == grids_.size()) grids_.emplace_back();
    source = term_grids_.measure(*expression_, code[index], scope_, grids_[grids_in_use_++]);
  }
}

// Of the terms that have no grid. It is left until a value is wanted, as it may draw a field.
void CellValues::find_sources(Part part) {
  const Box area = scope_.area;
  const int pitch = workspace_.drawing.size.width;
  const int first = area.y * pitch + area.x;
  const Point in_frame =
      area.corner() - workspace_.drawing.instances[scope_.frame].shape.box.corner();
  for (int index = part.begin; index < part.end; ++index) {
    const Instruction& instruction = expression_->instructions[index];
    CellSource& source = sources_[index];
    if (instruction.operation == Operation::field) {
      source = {.form = Form::field,
                .highest = Noise::ranks - 1,
                .pitch = pitch,
                .ranks = fields_.cells_of(static_cast<int>(instruction.operand)) + first};
    } else if (is_term(instruction, CellTerm::roll)) {
      source = {.form = Form::roll,
                .highest = 99,
                .pitch = pitch,
                .first = first,
                .stream = scope_.stream};
    } else if (is_term(instruction, CellTerm::x)) {
      source = {.form = Form::x,
                .lowest = in_frame.x,
                .highest = in_frame.x + area.width,
                .first = in_frame.x};
    } else if (is_term(instruction, CellTerm::y)) {
      source = {.form = Form::y,
                .lowest = in_frame.y,
                .highest = in_frame.y + area.height,
                .first = in_frame.y};
    }
  }
}

void CellValues::measure(const Expression& expression, const CellScope& scope) {
  begin(expression, scope);
  measure_terms(whole_);
}

std::span<const Number> CellValues::evaluate(Part part, std::span<const Point> cells,
                                             InstanceId match) {
  workspace_.spend((part.end - part.begin) * (1 + std::ssize(cells) / 8));
  std::size_t depth = 0;
  const auto push = [&]() -> std::span<Number> {
    if (depth == stack_.size()) stack_.emplace_back();
    stack_[depth].resize(cells.size());
    return stack_[depth++];
  };
  for (int index = part.begin; index < part.end; ++index) {
    const Instruction& instruction = expression_->instructions[index];
    const Operation operation = instruction.operation;
    if (operation == Operation::number) {
      std::ranges::fill(push(), instruction.operand);
    } else if (operation == Operation::param) {
      std::ranges::fill(push(), workspace_.variables()[instruction.operand]);
    } else if (match != no_instance && (is_term(instruction, CellTerm::steps_from) ||
                                        is_term(instruction, CellTerm::away))) {
      push().front() = nearest_value(sources_[index], match);
    } else if (sources_[index].form != Form::none) {
      std::ranges::transform(cells, push().begin(),
                             [&](Point cell) { return value_at(sources_[index], cell); });
    } else {
      const std::span<const Number> right = stack_[depth - 1];
      if (!takes_one_operand(operation)) --depth;
      std::vector<Number>& left = stack_[depth - 1];
      std::ranges::transform(left, right, left.begin(), [&](Number a, Number b) {
        return a == undefined || b == undefined ? undefined
                                                : operate(operation, a, b).value_or(undefined);
      });
    }
  }
  return stack_.front();
}

template <typename VisitWord, typename VisitCell>
void CellValues::for_each_value(Part part, VisitWord visit_word, VisitCell visit_cell) {
  if (scope_.wanted != nullptr && !scope_.wanted->any()) return;
  find_sources(part);
  visit_values(part, {Box::of(scope_.area.size()), scope_.wanted}, visit_word, visit_cell);
}

template <typename VisitWord, typename VisitCell>
void CellValues::visit_values(Part part, const Shape& wanted, VisitWord visit_word,
                              VisitCell visit_cell) {
  const auto length = static_cast<std::size_t>(part.end - part.begin);
  if (lanes_.prepare(std::span(expression_->instructions).subspan(part.begin, length),
                     std::span(sources_).subspan(part.begin, length), workspace_.variables())) {
    std::int64_t words = 0;
    with_wide_vectors([&] {
      wanted.for_each_word([&](int y, int index, Word bits) {
        if (bits == 0) return;
        ++words;
        const int count = std::min(lane_count, wanted.box.width - index * lane_count);
        const Point first{index * lane_count, y};
        visit_word(first, count, lanes_.evaluate(first, count, bits));
      });
    });
    workspace_.spend(static_cast<std::int64_t>(length) * words / 8);
    return;
  }
  std::array<Point, 256> batch;
  std::size_t count = 0;
  const auto flush = [&] {
    const std::span<const Point> waiting(batch.data(), std::exchange(count, 0));
    const std::span<const Number> values = evaluate(part, waiting);
    for (std::size_t index = 0; index < waiting.size(); ++index)
      visit_cell(waiting[index], values[index]);
  };
  wanted.for_each_cell([&](Point cell) {
    batch[count++] = cell;
    if (count == batch.size()) flush();
  });
  if (count > 0) flush();
}

// A band of terrain depends on one field, which has only a hundred values to ask about. False if
// the expression has another term.
bool CellValues::keep_by_lone_field(BitGrid& cells) {
  const std::vector<Instruction>& code = expression_->instructions;
  const auto first = std::ranges::find(code, Operation::field, &Instruction::operation);
  if (first == code.end() || std::ranges::any_of(code, [&](const Instruction& other) {
        return other.operation == Operation::cell_term ||
               (other.operation == Operation::field && other.operand != first->operand);
      })) {
    return false;
  }
  find_sources(whole_);
  const CellSource field = sources_[first - code.begin()];
  // Each rank is asked about as the `x` of a cell.
  for (CellSource& source : sources_)
    source.form = source.form == Form::field ? Form::x : Form::none;
  std::array<bool, Noise::ranks> holds_at{};
  const auto note_cell = [&](Point rank, Number value) { holds_at[rank.x] = is_true(value); };
  const auto note_word = [&](Point rank, int count, const Lanes& values) {
    for (int lane = 0; lane < count; ++lane) holds_at[rank.x + lane] = values[lane] != 0;
  };
  visit_values(whole_, {{0, 0, Noise::ranks, 1}}, note_word, note_cell);
  workspace_.spend(scope_.area.area() / 8);
  Shape{cells.box(), &cells}.for_each_word([&](int y, int index, Word bits) {
    if (bits == 0) return;
    const std::uint8_t* const row = field.ranks + field.index_of({index * 64, y});
    Word kept = 0;
    for (int x = 63 - std::countl_zero(bits); x >= 0; --x) kept = 2 * kept + Word{holds_at[row[x]]};
    cells.row(y)[index] &= kept;
  });
  return true;
}

// To compare `away` with a small number needs no distances, only the cells within that many. False
// for any other part, and where the distances serve another part too.
bool CellValues::keep_by_near_away(Part part, BitGrid& cells) {
  constexpr int farthest = 24;
  const std::vector<Instruction>& code = expression_->instructions;
  const Instruction& term = code[part.begin];
  if (part.end - part.begin != 3 || !is_term(term, CellTerm::away)) return false;
  const Instruction& bound = code[part.begin + 1];
  if (bound.operation != Operation::number || bound.operand < 1 || bound.operand > farthest ||
      std::ranges::count_if(code, [&](const Instruction& other) {
        return has_grid(other) && is_same_term(*expression_, other, term);
      }) > 1)
    return false;
  const auto keep = [&](int least, std::optional<int> most) {
    term_grids_.keep_by_away(expression_->references[term.first_reference], least, most, scope_,
                             cells);
    return true;
  };
  const auto number = static_cast<int>(bound.operand);
  switch (code[part.begin + 2].operation) {
    case Operation::less:
      return keep(0, number - 1);
    case Operation::less_equal:
      return keep(0, number);
    case Operation::equal:
      return keep(number, number);
    case Operation::greater_equal:
      return keep(number, {});
    case Operation::greater:
      return keep(number + 1, {});
    default:
      return false;
  }
}

// The parts of an `and` are taken cheapest first, and each is measured only where all before hold.
void CellValues::keep_holding(const Expression& expression, const CellScope& scope,
                              BitGrid& cells) {
  begin(expression, scope);
  scope_.wanted = &cells;
  if (keep_by_lone_field(cells)) return;
  list_conjuncts();
  const auto keep_word = [&](Point first, int, const Lanes& values) {
    cells.row(first.y)[first.x / lane_count] &= bits_of(values) & ~lanes_.undefined();
  };
  const auto keep_cell = [&](Point cell, Number value) {
    if (!is_true(value)) cells.clear(cell);
  };
  for (int price = 0; price <= dearest; ++price) {
    for (const Part part : conjuncts_) {
      int highest = 0;
      for (int index = part.begin; index < part.end; ++index)
        highest = std::max(highest, price_of(expression.instructions[index]));
      if (highest != price || !cells.any() || keep_by_near_away(part, cells)) continue;
      measure_terms(part);
      for_each_value(part, keep_word, keep_cell);
    }
  }
}

void CellValues::fill(std::vector<Number>& values) {
  values.resize(scope_.area.area());
  const auto at = [&](Point cell) { return &values[cell.y * scope_.area.width + cell.x]; };
  const auto fill_word = [&](Point first, int count, const Lanes& lanes) {
    std::copy_n(lanes.begin(), count, at(first));
    for (Word gaps = lanes_.undefined() & low_bits(count); gaps != 0; gaps &= gaps - 1)
      at(first)[std::countr_zero(gaps)] = undefined;
  };
  for_each_value(whole_, fill_word, [&](Point cell, Number value) { *at(cell) = value; });
}

Number CellValues::nearest_value(const CellSource& source, InstanceId match) {
  constexpr int none = std::numeric_limits<int>::max();
  int own = none;
  int beside = none;
  const auto consider = [&](Point cell) {
    const int stored = source.grid[source.index_of(cell - scope_.area.corner())];
    if (stored >= 0) own = std::min(own, stored);
    if (stored < CellSource::no_value) beside = std::min(beside, CellSource::beside(stored));
  };
  const Instance& instance = workspace_.drawing.instances[match];
  workspace_.spend(instance.shape.box.area());
  if (instance.is_route) {
    workspace_.layers.for_each_shown(match, consider);
  } else {
    instance.walled_shape().for_each_cell(consider);
  }
  return own != none ? own : beside != none ? beside : undefined;
}

Quantity CellValues::of_match(InstanceId match) {
  const Instance& instance = workspace_.drawing.instances[match];
  const Shape& shape = instance.shape;
  // A trimmed fill keeps its parent's box, so its middle is that of its cells.
  const bool is_trimmed =
      shape.mask != nullptr && workspace_.drawing.is_tile(instance) && shape.mask->any();
  const Point middle =
      (is_trimmed ? bounds_of(*shape.mask).moved(shape.box.corner()) : shape.box).centre();
  find_sources(whole_);
  const Number value = evaluate(whole_, std::array{middle - scope_.area.corner()}, match).front();
  return value == undefined ? Quantity{} : value;
}

}  // namespace mapgen
