#include "audit/explain/quest_blame.hpp"

#include <algorithm>

#include "measures/quest/setback.hpp"

namespace mapgen {
namespace {

std::optional<MeasureCall> first_quest_call_at_zero(const Judged& judged) {
  for (const int check : judged.failed) {
    const Expression& expression = judged.checklist.checks()[check].expression;
    const std::vector<Instruction>& code = expression.instructions;
    for (std::size_t index = 0; index < code.size(); ++index) {
      if (code[index].operation != Operation::measure) continue;
      if (index + 1 < code.size() && code[index + 1].operation == Operation::logical_not) continue;
      const MeasureCall call = expression.call_of(code[index], judged.measures->view().params());
      const bool plays = measure_table()[call.row].walker == Walker::plays_quest;
      if (plays && judged.measures->measure(call) == 0) return call;
    }
  }
  return std::nullopt;
}

// Sets the problem, and gives what the prover can tell of it.
std::optional<Setback> look_again(Prover& prover, const Quest& quest, const Reference* things,
                                  QuestFailure& failure) {
  using Problem = QuestFailure::Problem;
  if (prover.graph().starts().empty()) {
    failure = {Problem::no_start, quest.from.text};
    return std::nullopt;
  }
  if (things != nullptr) {
    prover.obtainable(*things);
    std::optional<Setback> setback = find_limit_of_reach(prover);
    failure = {setback ? Problem::cannot_obtain : Problem::no_goal, things->text};
    return setback;
  }
  if (!prover.graph().has_goal()) {
    failure = {Problem::no_goal, quest.to.text};
    return std::nullopt;
  }
  const bool cannot_win = prover.winnable() == 0;
  failure = {cannot_win ? Problem::cannot_win : Problem::can_lose, quest.to.text};
  return cannot_win ? find_limit_of_reach(prover) : find_losing_play(prover);
}

void add_origins(const Setback& setback, const OriginAt& origin_at, QuestFailure& failure) {
  failure.start = setback.start;
  failure.is_shortest = setback.is_shortest;
  for (const PlayEvent& event : setback.events)
    failure.events.push_back({event, origin_at(event.at)});
  for (const Setback::Stop& stop : setback.stops) {
    failure.stops.push_back({stop.tile->name, stop.at, origin_at(stop.at), stop.tile->rule_tile});
    for (const Setback::Key& key : stop.keys) {
      failure.stops.back().keys.push_back({key.tile, key.at, origin_at(key.at), key.is_reached});
    }
  }
}

// A lost game is blamed on its last event, and one that cannot be won on the keys out of reach.
std::vector<BlamedLine> lines_to_blame(const QuestFailure& failure) {
  std::vector<BlamedLine> lines;
  const auto add = [&](const char* role, const std::string& tile, const Origin& origin) {
    const bool is_listed = std::ranges::any_of(lines, [&](const BlamedLine& line) {
      return line.structure == tile && line.file == origin.file && line.line == origin.line;
    });
    if (origin.line > 0 && !is_listed) lines.push_back({role, tile, origin.file, origin.line});
  };
  if (!failure.events.empty()) {
    add("event", failure.events.back().event.tile, failure.events.back().origin);
  }
  for (const QuestFailure::Stop& stop : failure.stops) {
    for (const QuestFailure::Key& key : stop.keys) {
      if (!key.is_reached) add("key", key.tile, key.origin);
    }
  }
  for (const QuestFailure::Stop& stop : failure.stops) add("stop", stop.tile, stop.origin);
  return lines;
}

}  // namespace

std::optional<QuestBlame> blame_quest(const Judged& judged, const OriginAt& origin_at) {
  const std::optional<MeasureCall> call = first_quest_call_at_zero(judged);
  if (!call) return std::nullopt;
  return blame_quest(*judged.measures->prover(call->options.without),
                     *judged.measures->view().quest(),
                     call->arguments.empty() ? nullptr : call->arguments.data(), origin_at);
}

QuestBlame blame_quest(Prover& prover, const Quest& quest, const Reference* things,
                       const OriginAt& origin_at) {
  QuestBlame blame;
  std::optional<Setback> setback = look_again(prover, quest, things, blame.failure);
  blame.failure.is_stack = prover.graph().stack().size() > 1;
  if (!setback) return blame;
  add_origins(*setback, origin_at, blame.failure);
  blame.lines = lines_to_blame(blame.failure);
  blame.focus = !setback->events.empty()  ? setback->events.back().at
                : !setback->stops.empty() ? setback->stops.front().at
                                          : setback->start;
  blame.flood = std::move(setback->reach);
  // All that the text names stays in sight, and so do things.
  const PlayGraph& graph = prover.graph();
  blame.flood[setback->start.level].clear(setback->start.cell);
  for (int node = 0; node < graph.size(); ++node) {
    const Position at = graph[node].at;
    if (graph[node].tile != nullptr || graph[node].is_goal) blame.flood[at.level].clear(at.cell);
  }
  for (int level = 0; level < std::ssize(graph.stack()); ++level) {
    MapView& view = *graph.stack()[level];
    for (int tile = 0; tile < std::ssize(view.legend()); ++tile) {
      if (view.legend()[tile].is_thing) blame.flood[level].remove(view.showing(tile));
    }
  }
  return blame;
}

}  // namespace mapgen
