#include "audit/explain/quest_blame.hpp"

#include <algorithm>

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
  if (call->row == measure_row("needed")) {
    return blame_quest(judged.measures->explain_needless(*call), origin_at);
  }
  Proof& proof = *judged.measures->proof(call->options.without);
  if (call->row == measure_row("explorable")) {
    return blame_quest(proof.explain_unexplored(), origin_at);
  }
  return blame_quest(call->arguments.empty() ? proof.explain_loss()
                                             : proof.explain_unobtainable(call->arguments[0]),
                     origin_at);
}

QuestBlame blame_quest(Loss loss, const OriginAt& origin_at) {
  QuestFailure& failure = loss.failure;
  for (QuestFailure::Event& step : failure.events) step.origin = origin_at(step.event.at);
  for (QuestFailure::Stop& stop : failure.stops) {
    stop.origin = origin_at(stop.at);
    for (QuestFailure::Key& key : stop.keys) key.origin = origin_at(key.at);
  }
  if (failure.problem == QuestFailure::Problem::not_needed) {
    const Origin origin = origin_at(failure.subject);
    std::vector<BlamedLine> lines;
    if (origin.line > 0) lines.push_back({"stop", failure.sought, origin.file, origin.line});
    return {failure, lines, std::move(loss.reach), failure.subject};
  }
  const bool has_arc = failure.flight && !failure.flight->arc.empty();
  const Position focus = has_arc                   ? failure.flight->arc.back()
                         : !failure.events.empty() ? failure.events.back().event.at
                         : !failure.stops.empty()  ? failure.stops.front().at
                         : failure.unexplored > 0  ? failure.subject
                                                   : failure.start;
  return {failure, lines_to_blame(failure), std::move(loss.reach), focus};
}

}  // namespace mapgen
