// Reads a `rewrite` block: its steps and their rules.
#include <algorithm>

#include "language/check/patterns/rule_characters.hpp"

namespace mapgen {
namespace {

constexpr int longest_rule_side = 32;
constexpr int most_rules = 4096;

// The entries of a block, by what they are.
struct RewriteEntries {
  explicit RewriteEntries(const Node& block) {
    for (const Node& node : block.children) {
      const std::string word = lower_case(node.key.text);
      if (node.key.is_string()) {
        rows.push_back(&node);
      } else if (std::ranges::count(step_names, word) > 0) {
        steps.push_back(&node);
      } else if (word == "rule") {
        rules.push_back(&node);
      } else if (word == "legend") {
        legends.push_back(&node);
      } else {
        keys.children.push_back(node);
      }
    }
  }

  std::vector<const Node*> rows;
  std::vector<const Node*> rules;
  std::vector<const Node*> steps;
  std::vector<const Node*> legends;
  Node keys;
};

// What a block hands down to the rules in it.
struct Inherited {
  Flags flags;
  RewriteRule rule;
};

class RewriteReader {
 public:
  RewriteReader(TypeId owner, Checker& checker)
      : owner_(owner),
        checker_(checker),
        reporter_(checker.reporter),
        legend_(checker),
        characters_(owner, legend_, plan_, checker) {}

  RewritePlan read() {
    const int errors = reporter_.error_count();
    const Properties& own = checker_.declarations[owner_].properties;
    const Node& block = *own["rewrite"];
    const RewriteEntries entries(block);
    legend_.read(own["legend"]);
    for (const Node* legend : entries.legends) {
      if (is_block(*legend)) legend_.read(legend);
    }
    const Properties properties(entries.keys, in_rewrite, reporter_);
    plan_.origin = checker_.origin(block.key.location);
    plan_.steps = read_steps(block, entries, inherit({}, properties));
    if (own["stamp"] == nullptr) legend_.check_unused();
    if (reporter_.error_count() > errors) return {};

    plan_.classes = RuleClasses(characters_.symbols(), drawn_, checker_.plan.catalog.tiles);
    if (plan_.classes.count() > RuleClasses::most) {
      reporter_.error(block.key.location, "these rules tell apart more than 63 groups of tiles",
                      "share them out between two structures");
      return {};
    }
    for (RewriteStep& step : plan_.steps) add_forms(step);
    return std::move(plan_);
  }

 private:
  void refuse(const std::vector<const Node*>& nodes, const std::string& what,
              const std::string& hint) {
    if (!nodes.empty())
      reporter_.error(nodes.front()->key.location, what + " cannot stand here", hint);
  }

  Inherited inherit(Inherited outer, const Properties& properties) {
    outer.flags.bits |= checker_.flags(properties["flags"], find_key("flags", in_rule)->flags).bits;
    if (const Node* chance = properties["chance"]) {
      outer.rule.chance = checker_.values.numbers(chance, {NumberRule::Form::percent, 0, 100});
    }
    const auto expression = [&](const Node& node) {
      return checker_.cell_expression(node.formula.get(), {owner_, owner_});
    };
    if (const Node* where = properties["where"]) outer.rule.where = expression(*where);
    const Node* highest = properties["highest"];
    const Node* lowest = properties["lowest"];
    if (highest != nullptr && lowest != nullptr) {
      reporter_.error(lowest->key.location, "a rule cannot have both 'highest' and 'lowest'",
                      "subtract the one from the other");
    } else if (highest != nullptr || lowest != nullptr) {
      outer.rule.score = expression(lowest != nullptr ? *lowest : *highest);
      outer.rule.wants_lowest = lowest != nullptr;
    }
    return outer;
  }

  std::vector<RewriteStep> read_steps(const Node& block, const RewriteEntries& entries,
                                      const Inherited& inherited) {
    refuse(entries.rows, "a rule", "put it in 'one { ... }' or 'all { ... }'");
    refuse(entries.rules, "a rule", "put it in 'one { ... }' or 'all { ... }'");
    if (entries.steps.empty() && entries.rows.empty() && entries.rules.empty()) {
      reporter_.error(block.key.location, in_quotes(block.key.text) + " has no steps",
                      "the steps are " + list_of(step_names, "and"));
    }
    std::vector<RewriteStep> steps;
    for (const Node* node : entries.steps) {
      if (is_block(*node)) steps.push_back(read_step(*node, inherited));
    }
    return steps;
  }

  bool is_block(const Node& node) {
    if (!node.is_broken && (!node.has_block || !node.items.empty())) {
      reporter_.error(node.value_location(), in_quotes(node.key.text) + " takes a block",
                      "write " + printable(node.key.text) + " { ... }");
    }
    return node.has_block;
  }

  RewriteStep read_step(const Node& node, const Inherited& outer) {
    const auto type = std::ranges::find(step_names, lower_case(node.key.text)) - step_names.begin();
    RewriteStep step{RewriteStep::Type(type), plan_.step_count++,
                     checker_.origin(node.key.location)};
    const RewriteEntries entries(node);
    const Properties properties(entries.keys, step.has_rules() ? in_step : in_step_group,
                                reporter_);
    const Inherited inherited = inherit(outer, properties);
    step.times = checker_.values.numbers(properties["times"],
                                         {NumberRule::Form::plain, 0, NumberRule::widest});
    refuse(entries.legends, "a legend", "put it in the 'rewrite' block itself");
    if (!step.has_rules()) {
      step.steps = read_steps(node, entries, inherited);
      return step;
    }

    refuse(entries.steps, "a step", "'first' and 'repeat' hold steps; 'one' and 'all' hold rules");
    if (entries.rules.empty()) read_rule(node, entries.rows, inherited, step);
    if (!entries.rules.empty()) refuse(entries.rows, "a row", "put each rule in 'rule { ... }'");
    for (const Node* rule : entries.rules) {
      if (!is_block(*rule)) continue;
      const RewriteEntries own(*rule);
      for (const auto* nodes : {&own.steps, &own.rules, &own.legends}) {
        refuse(*nodes, "a block", "a rule holds rows; is a '}' missing above?");
      }
      read_rule(*rule, own.rows, inherit(inherited, Properties(own.keys, in_rule, reporter_)),
                step);
    }
    return step;
  }

  static int width_of(const Atom& row) {
    int width = 0;
    for_each_character(row, [&](int, char32_t, Location) { ++width; });
    return width;
  }

  // Empty after a mistake.
  Size measure(const Node& block, const std::vector<const Node*>& rows) {
    if (rows.empty() &&
        std::ranges::all_of(block.children, [](const Node& node) { return !node.is_broken; })) {
      reporter_.error(block.key.location, in_quotes(block.key.text) + " has no rule",
                      R"(a rule is rows of "before" -> "after")");
    }
    if (rows.empty() || std::ranges::any_of(rows, &Node::is_broken)) return {};
    const Size size{width_of(rows.front()->key), static_cast<int>(rows.size())};
    for (const Node* row : rows) {
      for (const Atom* side : {&row->key, &row->items.front().atom}) {
        if (width_of(*side) == size.width) continue;
        reporter_.error(side->location,
                        "this row has a width of " + std::to_string(width_of(*side)) +
                            ", and the rule's first has " + std::to_string(size.width),
                        "both sides have one size: fill it out with '?'; or, for several rules, "
                        "put each in 'rule { ... }'");
        return {};
      }
    }
    if (size.width > 0 && std::max(size.width, size.height) <= longest_rule_side) return size;
    reporter_.error(rows.front()->key.location, "a rule is from 1x1 to 32x32");
    return {};
  }

  void read_rule(const Node& block, const std::vector<const Node*>& rows,
                 const Inherited& inherited, RewriteStep& step) {
    const Size size = measure(block, rows);
    if (size.area() == 0) return;
    const Location location = rows.front()->key.location;
    if (std::ssize(drawn_) == most_rules) {
      reporter_.give_up(location, "this 'rewrite' is past the limit of 4,096 rules");
    }
    count_stamp_cells(size.area() * 64 * inherited.flags.orientations().count(), location,
                      checker_);
    DrawnRule rule{Pattern(size), Pattern(size), inherited.flags.orientations()};
    for (int y = 0; y < size.height; ++y) {
      for_each_character(rows[y]->key, [&](int x, char32_t character, Location at) {
        rule.before.at({x, y}) = characters_.symbol_of(character, at);
      });
      for_each_character(rows[y]->items.front().atom, [&](int x, char32_t character, Location at) {
        const int symbol = rule.after.at({x, y}) = characters_.symbol_of(character, at);
        if (symbol != Pattern::blank && symbol != rule.before.at({x, y}))
          characters_.note_painted(symbol);
      });
    }
    note_limits(inherited.rule, location, step);
    step.rules.push_back(static_cast<int>(drawn_.size()));
    drawn_.push_back(std::move(rule));
    plan_.rules.push_back(inherited.rule);
    plan_.rules.back().origin = checker_.origin(location);
    plan_.margin = std::max({plan_.margin, size.width - 1, size.height - 1});
  }

  void note_limits(const RewriteRule& rule, Location location, RewriteStep& step) {
    const RewriteRule& first = step.rules.empty() ? rule : plan_.rules[step.rules.front()];
    if (!rule.score != !first.score || rule.wants_lowest != first.wants_lowest) {
      reporter_.error(location,
                      "the rules of one step must all have 'highest', or 'lowest', or neither",
                      "their matches are compared; give each a step of its own, inside 'first'");
    }
    step.is_ranked = rule.score != nullptr;
    step.has_limits = step.has_limits || !rule.chance.empty() || rule.where || rule.score;
    for (const Expression* expression : {rule.where.get(), rule.score.get()}) {
      if (expression != nullptr && !expression->references.empty()) step.measures_map = true;
    }
  }

  // See RewriteStep::named_under. Every form has its paints in the reading order of the drawn rule.
  std::vector<int> tiles_named_under_things(const DrawnRule& rule) const {
    const auto is_thing = [&](TileIndex tile) {
      return checker_.plan.catalog.tiles[tile].is_thing;
    };
    std::vector<int> named;
    bool paints_thing = false;
    rule.after.for_each([&](Point cell, int symbol) {
      if (symbol == Pattern::blank || symbol == rule.before.at(cell)) return;
      paints_thing =
          paints_thing || std::ranges::any_of(characters_.symbols()[symbol].paints, is_thing);
      named.push_back(characters_.own_tile(rule.before.at(cell)));
    });
    return paints_thing ? named : std::vector<int>{};
  }

  void add_forms(RewriteStep& step) {
    for (RewriteStep& inner : step.steps) add_forms(inner);
    for (const int rule : step.rules) {
      std::vector<RuleForm> forms = plan_.classes.forms_of(drawn_[rule], characters_.symbols());
      // A rule that paints a thing takes the slower path, which looks at the ground.
      const std::vector<int> named = tiles_named_under_things(drawn_[rule]);
      for (RuleForm& form : forms) {
        form.rule = rule;
        form.has_fixed_tiles = form.has_fixed_tiles && named.empty();
        step.named_under.push_back(named);
        step.forms.push_back(std::move(form));
      }
      // A general rule, as in `repairs`, may name a kind that no tile here has. That is no mistake.
      const auto is_absent = [&](int symbol) {
        return symbol != Pattern::blank && characters_.symbols()[symbol].matches.empty();
      };
      if (!forms.empty() || std::ranges::any_of(drawn_[rule].before.symbols, is_absent) ||
          std::ranges::any_of(drawn_[rule].after.symbols, is_absent)) {
        continue;
      }
      reporter_.error(checker_.location_of(plan_.rules[rule].origin),
                      "this rule can never change anything",
                      "its two sides must differ; nothing paints over a thing; and a 'kind' on the "
                      "right needs a tile of that kind on the left, to copy");
    }
  }

  TypeId owner_;
  Checker& checker_;
  Reporter& reporter_;
  Legend legend_;
  RewritePlan plan_;
  std::vector<DrawnRule> drawn_;
  RuleCharacters characters_;
};

}  // namespace

std::shared_ptr<const RewritePlan> check_rewrite(TypeId type, Checker& checker) {
  return std::make_shared<RewritePlan>(RewriteReader(type, checker).read());
}

}  // namespace mapgen
