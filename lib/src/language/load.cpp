#include "language/load.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "language/check/as_legend.hpp"
#include "language/check/graph/graph.hpp"
#include "language/check/gravity.hpp"
#include "language/check/names.hpp"
#include "language/check/play_rules.hpp"
#include "language/check/root.hpp"
#include "language/check/tile_rules.hpp"
#include "language/syntax/formula_parser.hpp"
#include "language/syntax/misreadings.hpp"
#include "measures/gravity_checks.hpp"

namespace mapgen {
namespace {

template <typename Step>
void until_giving_up(Step step) {
  try {
    step();
  } catch (const GiveUp&) {
    return;  // the reporter has the error
  }
}

// False if there is no root, or it is a legend's.
bool check_definition(const LoadOptions& options, Reporter& reporter, Plan& plan,
                      std::shared_ptr<const MapLegend>& legend) {
  const Document document = read_document(reporter, options.read_include);
  plan.fingerprint = document.hash;
  Checker checker(document, options.params, reporter, plan);
  declare_fields(document, checker);
  declare_structures(document, checker);
  check_nesting(void_type, checker);  // of one_ofs alone so far, which the next stage follows
  check_sizes_and_stamps(checker);
  check_tile_rules(checker);
  for (int type = 1; type < std::ssize(checker.declarations); ++type)
    check_physics(TypeId(type), checker);
  for (int type = 1; type < std::ssize(checker.declarations); ++type)
    check_contents(TypeId(type), checker);

  const std::optional<TypeId> root = choose_root(options, checker);
  const std::vector<TypeId> used = check_nesting(root.value_or(void_type), checker);
  report_dropped_text(used, checker);
  if (options.is_legend || (options.root_optional && root && is_root_of_legend(*root, checker))) {
    legend = std::make_shared<MapLegend>(check_as_legend(root, used, checker));
  }
  if (!root || legend) return false;
  check_root(used, options, checker);
  if (options.size) refuse_unwanted_size(*root, *options.size, checker);
  // The rest would mistake whatever was dropped for a mistake of its own.
  if (reporter.error_count() > 0) return true;
  check_mentions(used, checker);
  check_play(used, checker);
  check_uses_of_gravity(used, checker);
  check_graphs_in_use(used, checker);
  check_fit(used, checker);
  return true;
}

Loaded load_into(const std::shared_ptr<Plan>& plan, Source source, const LoadOptions& options,
                 Reporter& reporter) {
  check_source_size(source);
  plan->name = plan->catalog.definition = source.name;
  reporter.add_source(std::move(source));
  std::shared_ptr<const MapLegend> legend;
  bool is_whole = false;
  until_giving_up([&] { is_whole = check_definition(options, reporter, *plan, legend); });
  if (!reporter.is_full()) {
    until_giving_up([&] {
      refuse_swallowed_statements(reporter, [&](Reporter& trial) {
        Plan unused_plan;
        std::shared_ptr<const MapLegend> unused_legend;
        check_definition(options, trial, unused_plan, unused_legend);
      });
    });
  }
  if (reporter.error_count() > 0) legend.reset();
  return {is_whole && reporter.error_count() == 0 ? plan : nullptr, reporter.diagnostics(), legend};
}

std::optional<Expression> check_query(const Plan* plan, Reporter& reporter) {
  Lexer lexer(reporter, 0);
  const std::shared_ptr<const Formula> formula = parse_formula(lexer, true);
  if (lexer.peek().kind != Token::Kind::end) lexer.expected("the end of the expression");

  const auto number_of = [&](const Atom& param) -> std::optional<Term> {
    if (plan != nullptr && plan->number_named.contains(param.text)) {
      return plan->number_named.find(param.text)->second;
    }
    reporter.error(param.location,
                   "there is no param " + in_quotes(param.text) + " that is a number",
                   plan != nullptr ? suggest_key(param.text, plan->number_named) : "");
    return std::nullopt;
  };
  const auto word_of = [&](const Atom& argument) -> std::optional<Atom> {
    if (argument.kind != Token::Kind::param) return argument;
    reporter.error(argument.location, "expected a structure's name, not a param");
    return std::nullopt;
  };
  const auto on_reference = [&](const Reference& reference, Location location, bool is_tile) {
    if (plan == nullptr) return;
    std::int64_t work = 0;
    const auto can_show = [&](TypeId type) {
      const std::vector<TileIndex>& legend = plan->catalog.legend;
      return std::binary_search(legend.begin(), legend.end(), plan->catalog.types[type].tile);
    };
    if (is_tile ? std::none_of(reference.types.begin(), reference.types.end(), can_show)
                : !plan->containment.can_hold(plan->root.type, reference.types, work)) {
      reporter.error(location, in_quotes(reference.text) + " can never match",
                     "nothing in this map makes one");
    }
  };
  if (plan != nullptr && !plan->catalog.quest) refuse_measures_of_quest(*formula, reporter);
  std::optional<Expression> query =
      compile_formula(*formula, {reporter, plan, number_of, word_of, on_reference});
  if (query && plan != nullptr && plan->catalog.gravity) {
    const std::string conflict = gravity_conflict(*query, false);
    if (!conflict.empty()) reporter.error(formula->location, conflict);
  }
  return query;
}

}  // namespace

bool Loaded::has_errors() const {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.is_error; });
}

std::string Loaded::messages() const {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.text();
  return text;
}

Loaded load(Source source, const LoadOptions& options) {
  Reporter reporter;
  return load_into(std::make_shared<Plan>(), std::move(source), options, reporter);
}

CheckedDraft check_draft(Source source, const LoadOptions& options) {
  Reporter reporter;
  reporter.is_draft = true;
  const auto plan = std::make_shared<Plan>();
  Loaded loaded = load_into(plan, std::move(source), options, reporter);
  return {plan, std::move(loaded.diagnostics), std::move(reporter.lookups)};
}

Expression compile_query(const std::string& text, const std::string& origin, const Plan* plan) {
  Reporter reporter;
  reporter.add_source({origin, text}, true);
  std::optional<Expression> expression;
  until_giving_up([&] { expression = check_query(plan, reporter); });
  if (reporter.error_count() > 0) throw Error(Loaded{nullptr, reporter.diagnostics()}.messages());
  return std::move(*expression);
}

}  // namespace mapgen
