// A checked `rewrite` block: a tree of steps, whose leaves hold rules in all of their forms.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "language/plan.hpp"
#include "map/rewrite_rules.hpp"

namespace mapgen {

struct RewriteRule {
  OriginId origin{};
  Value chance;
  // Cell expressions, which the rules of one step may share.
  std::shared_ptr<const Expression> where;
  std::shared_ptr<const Expression> score;
  bool wants_lowest = false;
};

struct RewriteStep {
  // In the order of step_names.
  enum class Type : std::uint8_t { one, all, first, repeat };

  Type type = Type::one;
  int number = 0;  // among all of the block's
  OriginId origin{};
  Value times;
  std::vector<RewriteStep> steps;  // of `first` and `repeat`

  // Of `one` and `all`.
  std::vector<int> rules;  // index RewritePlan::rules
  std::vector<RuleForm> forms;
  // For each form, and each of its paints: the tile that the left side names there, or -1. Empty
  // for a form that paints no thing. A thing may hide only that tile's rule of play.
  std::vector<std::vector<int>> named_under;
  bool is_ranked = false;
  bool has_limits = false;    // a rule has `chance`, `where`, `highest` or `lowest`
  bool measures_map = false;  // one of those expressions looks at the map

  bool has_rules() const { return type == Type::one || type == Type::all; }
};

constexpr std::array<std::string_view, 4> step_names = {"one", "all", "first", "repeat"};

struct RewritePlan {
  OriginId origin{};
  std::vector<RewriteStep> steps;
  int step_count = 0;
  std::vector<RewriteRule> rules;
  std::vector<std::optional<Subject>> subjects;  // what each symbol paints, unless it copies
  std::vector<TypeId> tile_types;                // for each tile, if any symbol copies
  RuleClasses classes;
  int margin = 0;  // the longest side of a rule, less 1
};

}  // namespace mapgen
