#include "audit/report/quest_failure.hpp"

#include "audit/report/report_words.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// A line of the text, led by the line of the definition that it is about.
std::string quest_line(const Origin& origin, const std::string& words) {
  return "  " + (origin.line > 0 ? report_words::place_text(origin.file, origin.line) + ": " : "") +
         words + '\n';
}

// A line that is indented under the one before it, unless the account is brief.
std::string quest_item(const Origin& origin, const std::string& words, bool is_whole = true) {
  return (is_whole ? "  " : "") + quest_line(origin, words);
}

std::string stop_words(const QuestFailure::Stop& stop, bool is_stack) {
  const std::string place = printable(stop.tile) + " at " + position_text(stop.at, is_stack);
  if (stop.key.empty()) return "cannot cross the " + place + " from this side";
  if (!stop.lacks_one_key()) return stop.text(is_stack);
  return "holds no " + printable(stop.key) + " for the " + place;
}

std::string stop_lines(const QuestFailure& failure, const QuestFailure::Stop& stop, bool is_whole) {
  const bool has_lost = failure.problem == QuestFailure::Problem::can_lose;
  const std::string place =
      printable(stop.tile) + " at " + position_text(stop.at, failure.is_stack);
  std::string words = has_lost ? "now " + stop_words(stop, failure.is_stack)
                      : stop.key.empty() || !stop.lacks_one_key()
                          ? stop.text(failure.is_stack)
                          : place + " stops it, for want of " + printable(stop.key);
  if (!stop.key.empty() && stop.lacks_one_key() && stop.keys.empty())
    words += ", and there is none";
  std::string text = quest_item(stop.origin, words, is_whole);
  for (const QuestFailure::Key& key : stop.keys) {
    // The events have told what became of the others.
    if (key.is_reached && (has_lost || !stop.lacks_one_key())) continue;
    text += quest_item(
        key.origin,
        printable(key.tile) + " at " + position_text(key.at, failure.is_stack) +
            (key.is_reached ? " is spent or left behind on the way" : " is out of reach"),
        is_whole);
    if (!is_whole) break;
  }
  return text;
}

std::string losing_play_in_brief(const QuestFailure& failure) {
  std::string words;
  for (const QuestFailure::Event& step : failure.events) {
    words += step.event.text(failure.is_stack) + "; ";
  }
  return quest_line(
      {}, words + "now " +
              (failure.stops.empty() ? "has no way to " + printable(failure.sought)
                                     : stop_words(failure.stops.front(), failure.is_stack)));
}

std::string flight_line(const QuestFailure& failure) {
  if (!failure.flight || failure.flight->arc.empty()) return "";
  const std::vector<Position>& arc = failure.flight->arc;
  const std::string from = position_text(arc.front(), failure.is_stack);
  const std::string spare = "; 'spare' in gravity sets how bold";
  if (failure.problem == QuestFailure::Problem::can_lose) {
    return failure.flight->is_bold ? quest_line({}, "Only a bold jump gets there" + spare + '.')
                                   : "";
  }
  if (failure.flight->is_bold) {
    return quest_line({}, "Only a bold jump, from " + from + " to " +
                              position_text(arc.back(), failure.is_stack) +
                              ", leads on, and a player may not make it.");
  }
  const std::string jump = ", where a jump lifts it by " + std::to_string(arc.size() - 1);
  return quest_line({}, "It gets no nearer than " + from + (arc.size() > 1 ? jump : "") + '.');
}

}  // namespace

std::string quest_failure_text(const QuestFailure& failure, bool is_whole) {
  using Problem = QuestFailure::Problem;
  const std::string sought = printable(failure.sought);
  if (failure.problem == Problem::no_start) {
    return quest_line({}, "There is no " + sought + " to begin on, or one has no open ground.");
  }
  if (failure.problem == Problem::no_goal)
    return quest_line({}, "There is no " + sought + " to reach.");
  const bool has_play = !failure.events.empty() || !failure.stops.empty();
  if (failure.problem == Problem::can_lose && !is_whole && has_play)
    return losing_play_in_brief(failure) + flight_line(failure);

  const std::string walker = "A walker from " + position_text(failure.start, failure.is_stack);
  std::string words = walker + " cannot reach " +
                      (failure.problem == Problem::cannot_obtain ? "every " : "") + sought;
  if (failure.problem == Problem::can_lose) {
    words = walker + " can lose" + (failure.is_shortest ? "" : ", perhaps by a shorter play too");
  }
  if (failure.problem == Problem::cannot_explore) {
    words = "No way of playing enters " +
            (failure.unexplored == 1
                 ? "the cell at "
                 : std::to_string(failure.unexplored) + " cells, as in the pocket at ") +
            position_text(failure.subject, failure.is_stack);
  }
  if (failure.problem == Problem::not_needed) {
    words = "The quest can be won without the " + sought + " at " +
            position_text(failure.subject, failure.is_stack);
    if (!is_whole) return quest_line({}, words + '.');
  }
  const bool goes_on = !failure.stops.empty() || !failure.events.empty();
  std::string text = is_whole || !goes_on ? quest_line({}, words + (goes_on ? ':' : '.')) : "";
  for (const QuestFailure::Event& step : failure.events) {
    text += quest_item(step.origin, step.event.text(failure.is_stack));
  }
  for (const QuestFailure::Stop& stop : failure.stops) {
    text += stop_lines(failure, stop, is_whole);
    if (!is_whole) break;
  }
  if (failure.problem == Problem::can_lose && !failure.events.empty() && failure.stops.empty()) {
    text += quest_item({}, "now has no way to " + sought);
  }
  return text + flight_line(failure);
}

}  // namespace mapgen
