#include "audit/read/report_json.hpp"

namespace mapgen::report_json {
namespace {

QuestFailure read_quest_failure(const Fields& fields) {
  QuestFailure quest{QuestFailure::Problem(fields.choice("problem", QuestFailure::problem_names)),
                     fields.text("sought")};
  if (quest.problem <= QuestFailure::Problem::no_goal) return quest;
  const Fields start(fields.object("start"));
  quest.is_stack = start.has("level");
  quest.start = start.position();
  quest.is_shortest = !fields.has("shortest");
  if (fields.has("bypassed")) quest.subject = Fields(fields.object("bypassed")).position();
  if (fields.has("unexplored")) {
    const Fields unexplored(fields.object("unexplored"));
    quest.unexplored = unexplored.integer("cells");
    quest.subject = unexplored.position();
  }
  for (const Json& entry : fields.list("events")) {
    const Fields step(entry);
    PlayEvent event{PlayEvent::Action(step.choice("action", PlayEvent::action_names)),
                    step.text("tile"), step.position()};
    if (step.has("to")) event.to = Fields(step.object("to")).position();
    event.is_on = step.has("on") && step.flag("on");
    quest.events.push_back({event, step.origin()});
  }
  if (fields.has("arc")) {
    quest.flight = {{}, fields.flag("bold")};
    for (const Json& entry : fields.list("arc"))
      quest.flight->arc.push_back(Fields(entry).position());
  }
  for (const Json& entry : fields.list("stops")) {
    const Fields stop(entry);
    quest.stops.push_back(
        {stop.text("tile"), stop.position(), stop.origin(), stop.text_or_empty("key")});
    if (stop.has("cause")) {
      QuestFailure::Stop& lock = quest.stops.back();
      lock.cause = QuestFailure::Stop::Cause(stop.choice("cause", QuestFailure::Stop::cause_names));
      lock.wanted = stop.bounded_int("wanted");
      lock.held = stop.bounded_int("held");
    }
    for (const Json& fitting : stop.list("keys")) {
      const Fields key(fitting);
      quest.stops.back().keys.push_back(
          {key.text("tile"), key.position(), key.origin(), key.flag("reached")});
    }
  }
  return quest;
}

}  // namespace

Explanation read_explanation(const Fields& failure) {
  Explanation explanation{failure.text_or_empty("error")};
  for (const Json& entry : failure.list("blame")) {
    const Fields line(entry);
    constexpr auto roles = std::to_array<std::string_view>(
        {"barrier", "pocket", "failure", "event", "key", "stop", "occurrence", "shortcut", "way"});
    const std::string role(roles[line.choice("role", roles)]);
    explanation.blame.push_back(
        {role, line.text("structure"), line.text("file"), line.bounded_int("line")});
    if (!line.has("placed_by")) continue;
    const Fields holder(line.object("placed_by"));
    explanation.blame.back().holder = holder.text("structure");
    explanation.blame.back().holder_origin = holder.origin();
  }
  if (failure.has("shown_level")) explanation.level = failure.bounded_int("shown_level");
  if (failure.has("covered")) {
    for (const Json& entry : failure.list("covered")) {
      const Fields lost(entry);
      explanation.painted_over.push_back({lost.text("name"),
                                          {lost.bounded_int("x"), lost.bounded_int("y")},
                                          lost.text("by"),
                                          lost.origin()});
    }
  }
  if (failure.has("measures")) {
    const Fields measures(failure.object("measures"));
    for (const auto& entry : failure.object("measures").items()) {
      const std::string& name = entry.key();
      explanation.measures.emplace_back(name,
                                        measures.has(name) ? measures.integer(name) : Quantity{});
    }
  }
  explanation.has_outside = failure.has("outside");
  if (failure.has("pocket")) {
    const Fields pocket(failure.object("pocket"));
    explanation.pocket = {pocket.box(), pocket.bounded_int("cells"),
                          pocket.bounded_int("thickness")};
  }
  if (failure.has("occurrence")) {
    const Fields found(failure.object("occurrence"));
    explanation.occurrence = {found.text("name"), found.box()};
  }
  if (failure.has("picture")) {
    const Fields picture(failure.object("picture"));
    explanation.picture = {{picture.bounded_int("map_width"), picture.bounded_int("map_height")},
                           picture.box(),
                           picture.texts("rows"),
                           picture.text_or_empty("flood") == "reach",
                           picture.text_or_empty("flood") == "way"};
  }
  if (failure.has("quest")) explanation.quest = read_quest_failure(Fields(failure.object("quest")));
  if (failure.has("undecided")) explanation.undecided = failure.texts("undecided");
  if (failure.has("failed_parts")) explanation.failed_parts = failure.texts("failed_parts");
  return explanation;
}

}  // namespace mapgen::report_json
