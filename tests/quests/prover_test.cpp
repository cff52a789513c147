#include "quest/prover.hpp"

#include <doctest/doctest.h>

#include "measures/measures.hpp"
#include "quests/oracle.hpp"
#include "support/flood.hpp"

namespace mapgen::test {
namespace {

Reference tile_named(const std::string& name) { return {.text = name, .names = {name}}; }

void check_losing_play(Prover& prover, const PlayOracle& oracle, bool has_puzzles) {
  const QuestFailure failure = prover.explain_loss().failure;
  REQUIRE(!failure.events.empty());
  CHECK(failure.is_shortest);
  std::vector<PlayEvent> events;
  events.reserve(failure.events.size());
  for (const QuestFailure::Event& step : failure.events) events.push_back(step.event);
  CHECK(oracle.can_lose_after(events));
  if (prover.graph().is_two_way() && !has_puzzles) {
    const auto changes = std::ranges::count_if(
        events, [](const PlayEvent& event) { return event.action != PlayEvent::Action::travels; });
    CHECK(changes == oracle.fewest_changes_that_lose());
  }
}

// The Prover turns to a sweep only on levels that are too large for the oracle. False if it does
// not suit the level.
bool check_sweep(const PlayGraph& graph, bool is_never_stuck) {
  InventorySweep sweep;
  if (graph.starts().empty() || !sweep.reset(graph)) return false;
  SearchBudget budget;
  budget.reset(graph);
  CHECK(is_never_stuck == std::ranges::all_of(graph.starts(), [&](const PlayGraph::Start& start) {
          return graph[start.node].is_goal || sweep.finds_trap(start.node, budget) == 0;
        }));
  return true;
}

void check_random_games(bool has_puzzles) {
  Random random(13);
  Measures measures;
  std::map<std::pair<bool, bool>, int> verdicts;
  int explorable_count = 0;
  int needed_count = 0;
  int swept_count = 0;
  const int rounds = round_count(has_puzzles ? 1500 : 1000);
  for (int round = 0; round < rounds; ++round) {
    const Topology topology = nth_topology(round % 2 == 0 ? 0 : round / 2);
    const std::vector<Map> stack =
        random_stack(random, std::max(1, round % 5 - 1), topology, has_puzzles);
    const std::string blocked = std::array{"lock", "gold", "upstairs", "goal"}[random.below(4)];
    const std::vector without(random.percent(15) ? 1 : 0, tile_named(blocked));
    INFO("round ", round, without.empty() ? "" : " without " + blocked, stack_text(stack));
    const PlayOracle oracle(stack, without.empty() ? "" : blocked);
    const ReadStack views(stack);
    measures.reset(*views.views()[0], views.views());
    CHECK(measures.measure({measure_row("winnable"), {}, {without}}) == oracle.winnable());
    CHECK(measures.measure({measure_row("never_stuck"), {}, {without}}) == oracle.never_stuck());
    const bool is_explorable = PlayOracle(stack, without.empty() ? "" : blocked, "").explorable();
    CHECK(measures.measure({measure_row("explorable"), {}, {without}}) == is_explorable);
    explorable_count += is_explorable ? 1 : 0;
    const std::array things{tile_named("gold"), tile_named("statue")};
    for (const Reference& thing : things) {
      CHECK(measures.measure({measure_row("obtainable"), {&thing, 1}, {without}}) ==
            oracle.obtainable(thing.text));
    }
    if (without.empty()) {
      const auto names = std::array{"lock", "red_key", "blue_bar", "red_bar", "toll", "lever"};
      const Reference gate = tile_named(names[random.below(has_puzzles ? 6 : 2)]);
      const bool expected = is_needed(stack, gate.text);
      CHECK(measures.measure({measure_row("needed"), {&gate, 1}}) == expected);
      needed_count += expected && oracle.winnable() ? 1 : 0;
    }
    ++verdicts[{oracle.winnable(), oracle.never_stuck()}];
    auto& prover = dynamic_cast<Prover&>(*measures.proof(without));
    swept_count += check_sweep(prover.graph(), oracle.never_stuck()) ? 1 : 0;
    if (oracle.winnable() && !oracle.never_stuck()) check_losing_play(prover, oracle, has_puzzles);
  }
  CHECK(explorable_count > rounds / 10);
  REQUIRE(verdicts.size() == 3);
  for (const auto& [verdict, count] : verdicts) CHECK(count > rounds / 50);
  CHECK(needed_count >= rounds / 1000);
  CHECK(swept_count > rounds / 2);
}

TEST_CASE("the measures of a quest agree with a search cell by cell") { check_random_games(false); }

TEST_CASE("so do they with switches, events and prices") { check_random_games(true); }

std::pair<Quantity, Quantity> verdicts_on(const std::vector<std::string>& rows) {
  const std::vector stack{quest_map(rows)};
  const ReadStack views(stack);
  Prover prover;
  prover.reset(views.views(), *stack[0].quest, {});
  return {prover.winnable(), prover.never_stuck()};
}

TEST_CASE("a key that may be left behind counts, and one that lies in the way does not") {
  using Verdicts = std::pair<Quantity, Quantity>;
  CHECK(verdicts_on({"k@.e.L.G"}) == Verdicts{1, 0});
  CHECK(verdicts_on({".@ke.L.G"}) == Verdicts{1, 1});
  // The way back from the ledge needs the blue key, which a walker in a hurry has not taken.
  CHECK(verdicts_on({"b@r.R.#", "#.###s#", "#.B...#", "#G#####"}) == Verdicts{1, 0});
}

TEST_CASE("a walker who can flip a switch for ever is stuck all the same") {
  using Verdicts = std::pair<Quantity, Quantity>;
  CHECK(verdicts_on({"G@e.c"}) == Verdicts{1, 0});
  CHECK(verdicts_on({"G1@2c"}) == Verdicts{0, 0});
  CHECK(verdicts_on({"G1@.c"}) == Verdicts{1, 1});
}

TEST_CASE("a key that an event shuts away is not taken for granted") {
  using Verdicts = std::pair<Quantity, Quantity>;
  CHECK(verdicts_on({"kT@zLG"}) == Verdicts{1, 0});
  CHECK(verdicts_on({".T@kzLG"}) == Verdicts{1, 1});
  CHECK(verdicts_on({"k1c@zLG"}) == Verdicts{1, 1});
}

TEST_CASE("a level with more states than a brief search allows is decided all the same") {
  // An event shuts each alcove, so its key may be left there for good.
  const auto level = [](const std::string& gate) {
    return std::vector<std::string>{"k#k#k#k#k#k#k#k#.#.#.#", "T#T#T#T#T#T#T#T#1#2#3#",
                                    "@.....................", "L#L#L#L#L#L#L#c#v#z#" + gate + '#',
                                    ".#.#.#.#.#.#.#######G#"};
  };
  using Verdicts = std::pair<Quantity, Quantity>;
  CHECK(verdicts_on(level("1")) == Verdicts{1, 1});
  CHECK(verdicts_on(level("L")) == Verdicts{1, 0});
}

TEST_CASE("a long row of locks takes steps in proportion") {
  const auto work_for = [](int locks) {
    std::string row = "@";
    for (int count = 0; count < locks; ++count) row += "k.L.";
    std::vector stack{quest_map({row + 'G'})};
    // Spending a key could shut this door, which makes the proof take more care.
    *std::ranges::find(stack[0].legend, "gate", &Tile::name) = {};
    const ReadStack views(stack);
    Prover prover;
    prover.reset(views.views(), *stack[0].quest, {});
    CHECK(prover.never_stuck() == 1);
    return prover.take_work();
  };
  CHECK(work_for(200) < 20 * work_for(20));
}

TEST_CASE("a losing play names the portal that it goes by") {
  const std::vector stack{quest_map({"q#p@qG"})};
  const ReadStack views(stack);
  Prover prover;
  prover.reset(views.views(), *stack[0].quest, {});
  const QuestFailure failure = prover.explain_loss().failure;
  REQUIRE(failure.events.size() == 1);
  CHECK(failure.events[0].event.text(false) == "goes by chute at 2,0 to 0,0");
}

TEST_CASE("many loose keys above a drop are not tried in every order") {
  std::string keys;
  for (int count = 0; count < 30; ++count) keys += "k#";
  const std::string hall = '@' + std::string(keys.size() - 6, '.') + "ke.LG";
  CHECK(verdicts_on({keys.substr(0, 54) + "######", hall}).second == 1);
}

TEST_CASE("a search that runs out of steps stops, and says so") {
  const std::vector stack{quest_map({"@k.L.L.G"})};
  const ReadStack views(stack);
  PlayGraph graph;
  graph.build(views.views(), *stack[0].quest);
  SearchBudget budget;
  budget.reset(graph);
  PlaySearch search;
  search.reset(graph, Gathering::all, budget);
  search.begin_at(graph.starts().front().node);
  REQUIRE(search.next());
  budget.spend(std::int64_t{1} << 40);
  CHECK(!search.next());
  CHECK(budget.is_spent());
}

}  // namespace
}  // namespace mapgen::test
