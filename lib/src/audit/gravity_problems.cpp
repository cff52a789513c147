#include "audit/gravity_problems.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "map/gravity_rules.hpp"
#include "measures/gravity_checks.hpp"

namespace mapgen {
namespace {

std::string conflict_of_questions(const Questions& questions) {
  std::string conflict;
  for (const Check& check : questions.checklist().checks()) {
    if (conflict.empty()) conflict = gravity_conflict(check.expression, true);
  }
  for (const Expression& stat : questions.stats()) {
    if (conflict.empty()) conflict = gravity_conflict(stat, false);
  }
  return conflict;
}

}  // namespace

void refuse_gravity_problems(const Plan& plan, const Questions& questions) {
  const Catalog& catalog = plan.catalog;
  const std::string problem =
      gravity_problem(catalog.legend_tiles(), catalog.gravity.has_value(), catalog.topology);
  const Origin& root = catalog.origins[plan.blueprints[plan.root.type].origin];
  if (!problem.empty())
    throw Error(printable(root.file) + ':' + std::to_string(root.line) + ": " + problem);
  const std::string conflict = catalog.gravity ? conflict_of_questions(questions) : "";
  if (!conflict.empty()) throw Error(conflict);
}

void refuse_gravity_problems(const Map& map, const Questions& questions, const std::string& file,
                             std::int64_t line) {
  std::string problem = gravity_problem(map);
  if (problem.empty() && map.gravity) problem = conflict_of_questions(questions);
  if (!problem.empty()) throw Error(printable(file) + ':' + std::to_string(line) + ": " + problem);
}

}  // namespace mapgen
