#include <map>
#include <set>
#include <tuple>

#include "generate/rewriting/match_list.hpp"
#include "language/rewrite_plan.hpp"
#include "patterns/maps.hpp"

namespace mapgen::test {
namespace {

// '#' and '%' are walls, which 'k' stands for.
constexpr std::string_view rule_tiles = "include \"tiles\"\n";
constexpr std::string_view rule_legend = " legend { \"k\" kind wall }\n";

struct PlainRule {
  Rows before;
  Rows after;
  Orientations flags;

  std::string text() const {
    std::string text = "rule {" + flags_text(flags);
    for (std::size_t y = 0; y < before.size(); ++y) {
      text += '"' + before[y] + "\" -> \"" + after[y] + "\"\n";
    }
    return text + "}\n";
  }
};

// It copies only where it names one wall, so that there is no tie for the nearest.
PlainRule random_rule(Random& random) {
  const Size size{random.between(1, 3), random.between(1, 3)};
  PlainRule rule{random_rows(size, "..,#k??", random), random_rows(size, ".,#%???", random),
                 random_flags(random)};
  if (random.percent(20) && size.area() > 1) {
    rule.before = random_rows(size, ".,", random);
    rule.before.back().back() = 'k';
    rule.after[0][0] = 'k';
  } else if (rule.before[0][0] != '?' || rule.after[0][0] == '?') {
    rule.after[0][0] = rule.before[0][0] == '.' ? ',' : '.';
  }
  return rule;
}

// The map after one match, or as it was if there is none there.
Rows applied(const Rows& map, const Rows& before, const Rows& after, Point corner) {
  bool matches = true;
  char wall = 0;
  for_each_glyph(before, [&](Point cell, char wanted) {
    const char shown = glyph_at(map, corner + cell);
    if (wanted == 'k') wall = shown;
    matches =
        matches && shown != '\0' && shown != ' ' &&
        (wanted == '?' || wanted == shown || (wanted == 'k' && (shown == '#' || shown == '%')));
  });
  Rows result = map;
  for_each_glyph(after, [&](Point cell, char glyph) {
    if (matches && glyph != '?')
      result[corner.y + cell.y][corner.x + cell.x] = glyph == 'k' ? wall : glyph;
  });
  return result;
}

// Calls visit(corner, the map after it) for each match, by looking everywhere.
template <typename Visit>
void rescan(const Rows& map, const PlainRule& rule, Visit visit) {
  const std::vector<Rows> befores = turns_of(rule.before, rule.flags);
  const std::vector<Rows> afters = turns_of(rule.after, rule.flags);
  std::set<std::pair<Rows, Rows>> forms;
  for (std::size_t turn = 0; turn < befores.size(); ++turn) {
    if (!forms.emplace(befores[turn], afters[turn]).second) continue;
    for_each_glyph(map, [&](Point corner, char) {
      const Rows result = applied(map, befores[turn], afters[turn], corner);
      if (result != map) visit(corner, result);
    });
  }
}

Rows random_ground(Size most, Random& random) {
  const Size size{random.between(4, most.width), random.between(1, most.height)};
  Rows rows = random_rows(size, "......,,,,####%% ", random);
  rows[0].replace(0, 4, ".,#%");
  return rows;
}

std::string definition_of(const Rows& ground, const std::string& steps) {
  return std::string(rule_tiles) + "map {" + stamp_text(ground) + "rewrite {" +
         std::string(rule_legend) + steps + "} }";
}

TEST_CASE("a list of matches stays what a full search would find") {
  Random random(3);
  int matches_seen = 0;
  for (int round = 0; round < 60; ++round) {
    Rows map = random_ground({round % 6 == 0 ? 70 : 10, round % 6 == 0 ? 3 : 6}, random);
    const std::array rules = {random_rule(random), random_rule(random)};
    const std::string text = definition_of(map, "one {" + rules[0].text() + rules[1].text() + "}");
    INFO(text);
    const auto plan = plan_of(text);
    const RewritePlan& block = *plan->blueprints[plan->root.type].rewrite;
    const auto tile_of = [&](char glyph) {
      const std::vector<Tile>& tiles = plan->catalog.tiles;
      return static_cast<TileIndex>(std::ranges::find(tiles, std::string{glyph}, &Tile::glyph) -
                                    tiles.begin());
    };
    std::vector<TileIndex> shown;
    for_each_glyph(map, [&](Point, char glyph) { shown.push_back(tile_of(glyph)); });
    const Shape shape = plan->blueprints[plan->root.type].stamp->shape_at({}, {});
    RewriteGrid grid;
    grid.reset(block.classes, block.margin, shape, shown, shape.box.width);
    const std::vector<RuleLimits> limits(rules.size());
    MatchList list(block.steps[0].forms, limits, false, grid);
    list.reset();

    for (int turn = 0; turn < 8; ++turn) {
      std::multiset<std::tuple<int, int>> expected;
      for (int rule = 0; rule < 2; ++rule) {
        rescan(map, rules[rule],
               [&](Point corner, const Rows&) { expected.emplace(rule, grid.cell_at(corner)); });
      }
      list.catch_up(random);
      std::vector<RuleMatch> taken;
      for (RuleMatch match; list.take(random, match);) taken.push_back(match);
      std::multiset<std::tuple<int, int>> listed;
      for (const RuleMatch match : taken) {
        listed.emplace(block.steps[0].forms[match.form].rule, match.corner);
        list.put_back(match, random);
      }
      REQUIRE(listed == expected);
      matches_seen += static_cast<int>(listed.size());
      // Now and then, more than the log holds.
      for (int change = turn == 5 ? 1000 : random.between(1, 5); change > 0; --change) {
        const Point cell = random.cell_in(shape.box.size());
        if (!shape.contains(cell)) continue;
        map[cell.y][cell.x] = ".,#%"[random.below(4)];
        grid.paint({grid.cell_at(cell), 0, 0, tile_of(map[cell.y][cell.x])});
        grid.trim_log();
      }
    }
  }
  CHECK(matches_seen > 3000);
}

TEST_CASE("each turn of `first` is one match of the first step that has any") {
  Random random(4);
  int later_turns = 0;
  for (int round = 0; round < 40; ++round) {
    Rows map = random_ground({7, 5}, random);
    const Rows ground = map;
    const std::array rules = {random_rule(random), random_rule(random), random_rule(random)};
    std::string steps;
    for (const PlainRule& rule : rules) steps += "one {" + rule.text() + "}\n";
    for (int turns = 1; turns <= 12; ++turns) {
      std::set<Rows> possible;
      for (const PlainRule& rule : rules) {
        if (!possible.empty()) break;
        rescan(map, rule, [&](Point, const Rows& result) { possible.insert(result); });
        later_turns += !possible.empty() && &rule != rules.data() ? 1 : 0;
      }
      if (possible.empty()) possible.insert(map);
      const std::string text =
          definition_of(ground, "first { times " + std::to_string(turns) + '\n' + steps + "}");
      INFO(text);
      const auto plan = plan_of(text);
      Generator generator(*plan);
      map = rows_of(generator, round);
      REQUIRE(possible.contains(map));
    }
  }
  CHECK(later_turns > 50);
}

TEST_CASE("a turn of `all` changes matches that do not overlap, and leaves room for no more") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    const Rows ground = random_ground({12, 8}, random);
    const auto plan =
        plan_of(definition_of(ground, R"(all { flags ROTATE  ".." -> "@*"  times 1 })"));
    Generator generator(*plan);
    const Rows map = rows_of(generator, round);
    int heads = 0;
    int tails = 0;
    for_each_glyph(map, [&](Point cell, char glyph) {
      const auto is_beside = [&](char other) {
        return std::any_of(steps.begin(), steps.begin() + 4,
                           [&](Point step) { return glyph_at(map, cell + step) == other; });
      };
      heads += glyph == '@' ? 1 : 0;
      tails += glyph == '*' ? 1 : 0;
      CHECK(glyph_at(ground, cell) == (glyph == '@' || glyph == '*' ? '.' : glyph));
      CHECK((glyph != '@' || is_beside('*')));
      CHECK((glyph != '.' || !is_beside('.')));
    });
    CHECK(heads == tails);
  }
}

TEST_CASE("`one` draws evenly between old matches and new ones") {
  // Whichever end moves first, both have one match for the second turn.
  const auto plan =
      plan_of(definition_of({"#....#"}, R"(one { flags MIRROR  "#." -> "##"  times 2 })"));
  Generator generator(*plan);
  std::map<std::string, int> counts;
  for (int seed = 0; seed < 2000; ++seed) ++counts[rows_of(generator, seed).front()];
  CHECK(counts.size() == 3);
  CHECK(std::abs(counts["##..##"] - 1000) < 80);
  CHECK(std::abs(counts["###..#"] - 500) < 70);
}

}  // namespace
}  // namespace mapgen::test
