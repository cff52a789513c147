#include "quest/prover.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "measures/measures.hpp"
#include "quests/oracle.hpp"
#include "support/flood.hpp"

namespace mapgen::test {
namespace {

Reference tile_named(const std::string& name) { return {.text = name, .names = {name}}; }

// MAPGEN_ROUNDS=100000 makes a longer run of it.
int round_count(int usual) {
  const char* const asked = std::getenv("MAPGEN_ROUNDS");
  return asked == nullptr ? usual : std::stoi(asked);
}

void check_losing_play(Prover& prover, const PlayOracle& oracle) {
  const QuestFailure failure = prover.explain_loss().failure;
  REQUIRE(!failure.events.empty());
  CHECK(failure.is_shortest);
  std::vector<PlayEvent> events;
  events.reserve(failure.events.size());
  for (const QuestFailure::Event& step : failure.events) events.push_back(step.event);
  CHECK(oracle.can_lose_after(events));
  if (prover.graph().is_two_way()) {
    const auto changes = std::ranges::count_if(
        events, [](const PlayEvent& event) { return event.action != PlayEvent::Action::travels; });
    CHECK(changes == oracle.fewest_changes_that_lose());
  }
}

TEST_CASE("the measures of a quest agree with a search cell by cell") {
  Random random(13);
  Measures measures;
  std::map<std::pair<bool, bool>, int> verdicts;
  int explorable_count = 0;
  const int rounds = round_count(3000);
  for (int round = 0; round < rounds; ++round) {
    const Topology topology = nth_topology(round % 2 == 0 ? 0 : round / 2);
    const std::vector<Map> stack = random_stack(random, std::max(1, round % 5 - 1), topology);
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
    ++verdicts[{oracle.winnable(), oracle.never_stuck()}];
    if (oracle.winnable() && !oracle.never_stuck()) {
      check_losing_play(dynamic_cast<Prover&>(*measures.proof(without)), oracle);
    }
  }
  CHECK(explorable_count > rounds / 10);
  REQUIRE(verdicts.size() == 3);
  for (const auto& [verdict, count] : verdicts) CHECK(count > rounds / 50);
}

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
