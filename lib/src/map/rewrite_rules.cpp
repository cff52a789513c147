#include "map/rewrite_rules.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace mapgen {
namespace {

constexpr ClassSet any_tile = ~ClassSet{1};

RuleForm turned_form(RuleForm form, Orientation orientation, Size size) {
  const auto turn = [&](Point& cell) { cell = orientation.turned(cell, size); };
  for (RuleForm::Test& test : form.tests) turn(test.cell);
  for (RuleForm::Paint& paint : form.paints) {
    turn(paint.cell);
    std::ranges::for_each(paint.sources, turn);
  }
  turn(form.middle);
  return form;
}

}  // namespace

RuleClasses::RuleClasses(std::span<const RuleSymbol> symbols, std::span<const DrawnRule> rules,
                         std::span<const Tile> tiles) {
  std::vector<std::uint8_t> is_tested(symbols.size());
  for (const DrawnRule& rule : rules) {
    for (const int symbol : rule.before.symbols) {
      if (symbol != Pattern::blank) is_tested[symbol] = 1;
    }
  }
  // For each tile, whether it is a thing and which symbols match it.
  std::vector<std::vector<int>> traits;
  traits.reserve(tiles.size());
  for (const Tile& tile : tiles) traits.push_back({int{tile.is_thing}});
  for (int symbol = 0; symbol < std::ssize(symbols); ++symbol) {
    if (is_tested[symbol] == 0 && !symbols[symbol].paints.empty()) continue;
    for (const TileIndex tile : symbols[symbol].matches) traits[tile].push_back(symbol);
  }
  std::map<std::vector<int>, int> known;
  for (const std::vector<int>& own : traits) {
    classes_.push_back(known.try_emplace(own, known.size() + 1).first->second);
    if (own.front() != 0 && classes_.back() <= most) things_ |= ClassSet{1} << classes_.back();
  }
  count_ = static_cast<int>(known.size());
}

ClassSet RuleClasses::of_all(std::span<const TileIndex> tiles) const {
  ClassSet classes = 0;
  for (const TileIndex tile : tiles) classes |= ClassSet{1} << classes_[tile];
  return classes;
}

// Needs the tests in reading order. Gives whether this cell can change.
bool RuleClasses::add_paint(const DrawnRule& rule, Point cell, std::span<const RuleSymbol> symbols,
                            RuleForm& form) const {
  const RuleSymbol& symbol = symbols[rule.after.at(cell)];
  ClassSet& accepted = form.tests[cell.y * rule.before.size.width + cell.x].accepted;
  accepted &= ~things_;
  RuleForm::Paint& paint = form.paints.emplace_back(RuleForm::Paint{cell, rule.after.at(cell)});
  if (symbol.paints.size() == 1) paint.tile = symbol.paints.front();
  if (!symbol.paints.empty()) {
    form.always_changes |= paint.tile < 0 || !has_class(accepted, classes_[paint.tile]);
    return rule.before.at(cell) == Pattern::blank ||
           symbols[rule.before.at(cell)].matches != std::vector{TileIndex(paint.tile)};
  }

  paint.copied = of_all(symbol.matches) & ~things_;
  for (RuleForm::Test& test : form.tests) {
    if ((test.accepted & paint.copied) == 0) continue;
    test.matters = true;
    paint.sources.push_back(test.cell);
  }
  std::ranges::sort(paint.sources, {}, [&](Point source) {
    const Point away = source - cell;
    return std::tuple(away.x * away.x + away.y * away.y, away.y, away.x);
  });
  return (accepted & ~paint.copied) != 0;
}

std::vector<RuleForm> RuleClasses::forms_of(const DrawnRule& rule,
                                            std::span<const RuleSymbol> symbols) const {
  RuleForm form;
  Pattern both(rule.before.size);
  std::map<std::pair<int, int>, int> pairs;
  rule.before.for_each([&](Point cell, int symbol) {
    const bool is_named = rule.after.at(cell) != Pattern::blank;
    form.tests.push_back({cell,
                          symbol == Pattern::blank ? any_tile : of_all(symbols[symbol].matches),
                          symbol != Pattern::blank || is_named, is_named});
    both.at(cell) = pairs.try_emplace({symbol, rule.after.at(cell)}, pairs.size()).first->second;
  });
  bool can_change = false;
  rule.after.for_each([&](Point cell, int symbol) {
    if (symbol == Pattern::blank || symbol == rule.before.at(cell)) return;
    can_change = add_paint(rule, cell, symbols, form) || can_change;
  });
  const auto copies = [](const RuleForm::Paint& paint) { return paint.copied != 0; };
  const auto lacks_tile = [&](const RuleForm::Paint& paint) {
    return symbols[paint.symbol].paints.empty() && paint.sources.empty();
  };
  if (!can_change || std::ranges::any_of(form.paints, lacks_tile) ||
      std::ranges::count(form.tests, ClassSet{0}, &RuleForm::Test::accepted) > 0) {
    return {};
  }
  form.always_changes = form.always_changes && std::ranges::none_of(form.paints, copies);
  form.has_fixed_tiles = std::ranges::all_of(
      form.paints, [&](const RuleForm::Paint& paint) { return paint.tile >= 0 && !copies(paint); });
  form.middle = form.paints[form.paints.size() / 2].cell;

  // What a rule names seldom, such as a digger's head, tends to be rare on the map too.
  std::map<ClassSet, int> uses;
  for (const RuleForm::Test& test : form.tests) ++uses[test.accepted];
  std::ranges::sort(form.tests, {}, [&](const RuleForm::Test& test) {
    return std::tuple(std::popcount(test.accepted), uses[test.accepted], test.cell.y, test.cell.x);
  });
  std::vector<RuleForm> forms;
  for (const Orientation orientation : distinct_orientations(both, rule.orientations)) {
    forms.push_back(turned_form(form, orientation, both.size));
  }
  return forms;
}

}  // namespace mapgen
