#include "generate/rewriting/rewriter.hpp"

#include <algorithm>
#include <limits>

#include "language/graph_plan.hpp"

namespace mapgen {

Rewriter::Rewriter(const RewritePlan& plan, Workspace& workspace, Maker& maker, Tools& tools)
    : plan_(plan),
      workspace_(workspace),
      maker_(maker),
      tools_(tools),
      limits_(plan.rules.size()),
      progress_(plan.step_count) {
  for (const RewriteStep& step : plan.steps) add_progress(step);
}

void Rewriter::add_progress(const RewriteStep& step) {
  Progress& progress = progress_[step.number];
  progress.step = &step;
  if (step.has_rules()) {
    progress.matches = std::make_unique<MatchList>(step.forms, limits_, step.is_ranked, grid_);
  }
  for (const RewriteStep& inner : step.steps) add_progress(inner);
}

void Rewriter::mark_sealed(const Shape& shape) {
  const BitGrid* outlines = workspace_.sealed_outlines();
  const KeptCells* kept = workspace_.kept;
  const bool has_seals = kept != nullptr || (outlines != nullptr && shape.meets(*outlines));
  for (RuleLimits& limits : limits_) limits.sealed = has_seals ? &sealed_ : nullptr;
  if (!has_seals) return;
  if (sealed_.is_tile_walkable.empty()) {
    sealed_.is_tile_walkable = workspace_.plan.catalog.tile_sets[walkable_set];
    const auto is_walkable = [&](const Subject& choice) {
      return is_walkable_tile(choice, workspace_.plan);
    };
    for (const std::optional<Subject>& painted : plan_.subjects) {
      sealed_.may_symbol_open.push_back(painted && painted->any_choice(is_walkable) ? 1 : 0);
    }
  }
  const BitGrid& walkable = workspace_.layers.cells_of(walkable_set);
  sealed_.cells.assign(grid_.cell_count(), 0);
  shape.for_each_cell([&](Point cell) {
    if ((kept != nullptr && kept->shut.has(cell)) ||
        (outlines != nullptr && outlines->test(cell) && !walkable.test(cell))) {
      sealed_.cells[grid_.cell_at(cell - shape.box.corner())] = 1;
    }
  });
}

bool Rewriter::run(const Copy& owner) {
  constexpr std::uint64_t rewrite_label = fnv1a("rewrite");
  owner_ = &owner;
  random_ = Random(derive(owner.stream, rewrite_label));
  paint_stream_ = random_.next();
  const Shape shape =
      workspace_.mirrors.first_part(workspace_.drawing.instances[owner.instance].shape, -1);
  workspace_.spend(shape.box.grown(plan_.margin).area() + plan_.step_count);
  grid_.reset(plan_.classes, plan_.margin, shape, workspace_.layers.tiles(),
              workspace_.drawing.size.width);
  mark_sealed(shape);
  for (Progress& progress : progress_) {
    if (progress.matches) progress.matches->reset();
    progress.turns = 0;
  }

  const std::int64_t work_before = workspace_.work_done();
  try {
    for (const RewriteStep& step : plan_.steps) run_to_end(step);
  } catch (PastLimit& limit) {
    if (workspace_.ending.is_most_work(workspace_.work_done() - work_before)) {
      limit.culprit = blame_longest_step();
    }
    throw;
  }
  return paint_net_change();
}

// Blames the step with the most turns. A tie goes to the outermost, such as a `first` whose rules
// undo each other.
PastLimit::Culprit Rewriter::blame_longest_step() const {
  const RewriteStep& step = *std::ranges::max_element(progress_, {}, &Progress::turns)->step;
  return {step.origin, owner_->choice.type,
          "the step '" + std::string(step_names[static_cast<int>(step.type)]) + '\'',
          "rules that undo each other, or make their own matches, never end: change them, or add "
          "'times N'"};
}

bool Rewriter::run_to_end(const RewriteStep& step) {
  begin(step);
  while (take_turn(step)) grid_.trim_log();
  return std::exchange(progress_[step.number].turns, 0) > 0;
}

void Rewriter::begin(const RewriteStep& step) {
  workspace_.spend(1);
  Progress& progress = progress_[step.number];
  progress.turns = 0;
  progress.allowed =
      step.times.draw(random_, workspace_.variables(), std::numeric_limits<std::int64_t>::max());
  if (step.has_limits) measure_limits(step);
  if (step.type != RewriteStep::Type::first) return;
  for (const RewriteStep& inner : step.steps) begin(inner);
}

void Rewriter::measure_limits(const RewriteStep& step) {
  // Cell terms see only the drawing, so what earlier steps changed is painted for a moment.
  std::optional<Workspace::Trial> trial;
  if (step.measures_map && grid_.time() > 0) {
    trial.emplace(workspace_);
    workspace_.spend(grid_.box().area());
    paint_net_change();
  }
  const int width = grid_.box().width;
  const auto spread = [&](const Expression& expression, auto& cells, auto convert) {
    measure_cells(expression);
    cells.resize(grid_.cell_count());
    for (int y = 0; y < grid_.box().height; ++y) {
      std::ranges::transform(std::span(values_).subspan(std::size_t(y) * width, width),
                             &cells[grid_.cell_at({0, y})], convert);
    }
  };
  for (const int number : step.rules) {
    const RewriteRule& rule = plan_.rules[number];
    RuleLimits& limits = limits_[number];
    limits.chance = static_cast<int>(rule.chance.draw(random_, workspace_.variables(), 100));
    limits.stream = random_.next();
    if (rule.where) spread(*rule.where, limits.allowed, CellValues::is_true);
    if (!rule.score) continue;
    spread(*rule.score, limits.scores, [&](CellValues::Number value) {
      return value == CellValues::undefined ? Quantity{} : rule.wants_lowest ? -value : value;
    });
  }
  if (trial) trial->take_back();
  progress_[step.number].matches->forget();
}

void Rewriter::measure_cells(const Expression& expression) {
  workspace_.spend(grid_.cell_count());
  tools_.cell_values.measure(expression,
                             {owner_->instance, owner_->instance, grid_.box(), random_.next()});
  tools_.cell_values.fill(values_);
}

bool Rewriter::take_turn(const RewriteStep& step) {
  Progress& progress = progress_[step.number];
  if (progress.turns == progress.allowed) return false;
  bool has_changed = false;
  if (step.has_rules()) {
    MatchList& matches = *progress.matches;
    if (matches.must_search()) workspace_.spend(matches.search_work());
    matches.catch_up(random_);
    has_changed =
        step.type == RewriteStep::Type::one ? change_one(step, matches) : change_all(step, matches);
    workspace_.spend(matches.take_work());
  } else if (step.type == RewriteStep::Type::first) {
    has_changed =
        std::ranges::any_of(step.steps, [&](const RewriteStep& inner) { return take_turn(inner); });
  } else {
    for (const RewriteStep& inner : step.steps) has_changed = run_to_end(inner) || has_changed;
  }
  workspace_.spend(1);
  progress.turns += has_changed ? 1 : 0;
  return has_changed;
}

[[gnu::always_inline]] inline bool Rewriter::apply(const RewriteStep& step, RuleMatch match,
                                                   const MatchList& matches) {
  const RuleForm& form = step.forms[match.form];
  if (!form.has_fixed_tiles) return choose_and_paint(step, match, matches);
  for (const RuleForm::Paint& paint : form.paints) {
    grid_.paint({match.corner + grid_.offset_of(paint.cell), form.rule, paint.symbol,
                 static_cast<TileIndex>(paint.tile)});
  }
  return true;
}

bool Rewriter::change_one(const RewriteStep& step, MatchList& matches) {
  for (RuleMatch match; matches.take(random_, match);) {
    if (apply(step, match, matches)) return true;
  }
  return false;
}

bool Rewriter::change_all(const RewriteStep& step, MatchList& matches) {
  if (std::ssize(claims_) < grid_.cell_count()) claims_.resize(grid_.cell_count());
  const std::int64_t before = grid_.time();
  // A refused match is dropped, and those that it kept from their cells get another turn.
  do {
    taken_.clear();
    for (RuleMatch match; matches.take(random_, match);) taken_.push_back(match);
    for (const RuleMatch match : taken_) {
      if (claim_cells(step.forms[match.form], match.corner)) {
        apply(step, match, matches);
      } else {
        matches.put_back(match, random_);
      }
    }
    for (const int cell : claimed_) claims_[cell] = 0;
    claimed_.clear();
  } while (!taken_.empty() && grid_.time() == before);
  return !taken_.empty();
}

// A read-write lock on each cell: a match claims 1 to read it, and 2 if it is named right of the
// arrow. Only reads can be shared, so no match of one turn spoils another.
bool Rewriter::claim_cells(const RuleForm& form, int corner) {
  const auto need = [](const RuleForm::Test& test) {
    return int{test.matters} + int{test.is_named};
  };
  for (const RuleForm::Test& test : form.tests) {
    if (need(test) + claims_[corner + grid_.offset_of(test.cell)] > 2) return false;
  }
  for (const RuleForm::Test& test : form.tests) {
    const int cell = corner + grid_.offset_of(test.cell);
    if (need(test) <= claims_[cell]) continue;
    claims_[cell] = static_cast<std::uint8_t>(need(test));
    claimed_.push_back(cell);
  }
  return true;
}

// Whether `new_tiles_` put a thing on a tile with a rule, other than the one that the rule names.
bool Rewriter::hides_rule(const RewriteStep& step, RuleMatch match) const {
  const std::vector<int>& named = step.named_under[match.form];
  const std::vector<Tile>& tiles = workspace_.plan.catalog.tiles;
  for (std::size_t index = 0; index < named.size(); ++index) {
    const TileIndex ground =
        grid_.tile(match.corner + grid_.offset_of(step.forms[match.form].paints[index].cell));
    if (tiles[new_tiles_[index]].is_thing && tiles[ground].rule != Rule::none &&
        ground != named[index])
      return true;
  }
  return false;
}

bool Rewriter::choose_and_paint(const RewriteStep& step, RuleMatch match,
                                const MatchList& matches) {
  const RuleForm& form = step.forms[match.form];
  const int corner = match.corner;
  // Every new tile is chosen before any is painted, since one may copy a cell that another paints.
  new_tiles_.clear();
  for (const RuleForm::Paint& paint : form.paints) {
    int tile = paint.tile;
    if (paint.copied != 0) {
      tile = grid_.tile(matches.source_of(paint, corner));
    } else if (tile < 0) {
      const Subject& choice = workspace_.pick(*plan_.subjects[paint.symbol], random_);
      tile = workspace_.plan.catalog.types[choice.type].tile;
    }
    new_tiles_.push_back(static_cast<TileIndex>(tile));
  }
  if (!workspace_.plan.ground_with_rules.empty() && hides_rule(step, match)) return false;
  const TileIndex* tile = new_tiles_.data();
  for (const RuleForm::Paint& paint : form.paints) {
    grid_.paint({corner + grid_.offset_of(paint.cell), form.rule, paint.symbol, *tile++});
  }
  return true;
}

}  // namespace mapgen
