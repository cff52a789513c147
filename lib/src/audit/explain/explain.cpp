#include "audit/explain/explain.hpp"

#include "audit/explain/blame.hpp"
#include "audit/explain/occurrence.hpp"
#include "audit/explain/painted_over.hpp"
#include "audit/explain/quest_blame.hpp"
#include "audit/explain/suspects.hpp"
#include "audit/explain/unwanted_way.hpp"
#include "drawing/drawing.hpp"
#include "drawing/strokes.hpp"
#include "grid/grid_operations.hpp"
#include "measures/graph_check.hpp"

namespace mapgen {
namespace {

// A map up to the first size is drawn whole; of a larger one, a window of the second.
constexpr Size readable{160, 100};
constexpr Size window_size{76, 32};

std::string call_text(const MeasureCall& call) {
  std::string inside;
  const auto add = [&](const std::string& part) { inside += (inside.empty() ? "" : ", ") + part; };
  for (const Reference& argument : call.arguments) add(argument.text);
  for (const Reference& blocked : call.options.without) add("without " + blocked.text);
  if (call.options.width != 1) add("width " + std::to_string(call.options.width));
  return std::string(measure_table()[call.row].name) + (inside.empty() ? "" : '(' + inside + ')');
}

// The measures that the failed checks ask for.
std::vector<MeasureCall> calls_of(const Judged& judged) {
  std::vector<MeasureCall> calls;
  for (const int check : judged.failed) {
    const Expression& expression = judged.checklist.checks()[check].expression;
    for (const Instruction& instruction : expression.instructions) {
      if (instruction.operation != Operation::measure) continue;
      calls.push_back(expression.call_of(instruction, judged.measures->view().params()));
    }
  }
  return calls;
}

// Fills in the measures, what was painted over and the pocket, which a map that was read can tell
// too. `source` is the Drawing or the Map. Gives nothing for a map of one region.
template <typename Source>
std::optional<CutOff> examine(const Judged& judged, const Source& source,
                              Explanation& explanation) {
  Measures& measures = *judged.measures;
  MapView& view = measures.view();
  const std::vector<MeasureCall> calls = calls_of(judged);
  for (const MeasureCall& call : calls) {
    const std::pair entry{call_text(call), measures.measure(call)};
    if (entry.first == "connected" || entry.first == "regions") continue;  // always reported
    if (std::ranges::count(explanation.measures, entry) > 0) continue;
    explanation.measures.push_back(entry);
    if (measures.is_undecided(call)) explanation.undecided.push_back(entry.first);
  }
  std::ranges::sort(explanation.measures);
  for (const int check : judged.failed) {
    const std::string_view part = judged.checklist.checks()[check].expression.failed_part(measures);
    if (!part.empty()) explanation.failed_parts.emplace_back(part);
  }
  explanation.painted_over = find_painted_over(calls, view, source);
  if (measures.regions() < 2) return std::nullopt;
  TopDownMoves moves;
  moves.reset(view, {});
  CutOff cut_off = find_cut_off(view.walkable(), view.topology(), suspects_of(calls, measures),
                                moves.two_way_portals());
  explanation.pocket = cut_off.pocket;
  return cut_off;
}

// The whole pocket if it fits, or else the place where it nearly meets another region.
Point focus_of(const CutOff& cut_off) {
  const Box box = cut_off.pocket->box;
  if (box.width + 2 <= window_size.width && box.height + 2 <= window_size.height)
    return box.centre();
  std::optional<Point> first;
  cut_off.barrier.for_each([&](Point cell) { first = first.value_or(cell); });
  return first.value_or(box.corner());
}

struct Flood {
  const BitGrid* cells = nullptr;
  Point focus;
  int level = 0;  // an index
  bool is_reach = false;
  bool is_way = false;
  const BitGrid* marked = nullptr;
  std::span<const Position> arc;  // marked too, but for its things
};

// A pocket comes first, since it may be all that is wrong with the quest too.
Flood choose_flood(const std::optional<CutOff>& cut_off, const std::optional<QuestBlame>& quest,
                   const std::optional<UnwantedWay>& way, int level) {
  if (cut_off && cut_off->pocket) return {&cut_off->main, focus_of(*cut_off), level};
  if (quest && !quest->flood.empty()) {
    Flood flood{&quest->flood[quest->focus.level], quest->focus.cell, quest->focus.level, true};
    if (quest->failure.flight) flood.arc = quest->failure.flight->arc;
    return flood;
  }
  if (way) return {&way->cells[way->focus.level], way->focus.cell, way->focus.level, false, true};
  return {cut_off ? &cut_off->main : nullptr, {}, level};
}

// Marks the occurrence, unless a failed quest has the picture show another level.
void add_mark(const std::optional<MarkedOccurrence>& found, int level, Flood& flood) {
  if (!found || flood.level != level) return;
  flood.marked = &found->cells;
  if (flood.focus == Point{}) flood.focus = found->occurrence.box.centre();
}

// Puts the line that broke `graph_kept` first, and gives the cells in which it did.
std::optional<BitGrid> blame_graph(const Judged& judged, const Drawing& drawing,
                                   Explanation& explanation) {
  if (std::ranges::count(calls_of(judged), measure_row("graph_kept"), &MeasureCall::row) == 0) {
    return std::nullopt;
  }
  GraphCheck check;
  std::int64_t work = 0;
  const GraphCheck::Fault fault =
      check.find_fault(drawing, judged.measures->view().walkable(), root_instance, work);
  if (fault == GraphCheck::Fault::none) return std::nullopt;
  BitGrid cells;
  check.mark_fault(cells);
  const bool is_barrier = fault == GraphCheck::Fault::barrier;
  const std::vector<BlamedLine> lines = blame(drawing, cells, is_barrier ? "barrier" : "shortcut");
  // A barrier that cuts a region off has been blamed more exactly.
  if (!lines.empty() && !(is_barrier && explanation.pocket)) {
    explanation.blame.insert(explanation.blame.begin(), lines.front());
  }
  return is_barrier ? std::nullopt : std::optional(cells);
}

Box window_on(Size map, Point focus) {
  if (map.width <= readable.width && map.height <= readable.height) return Box::of(map);
  const int width = std::min(map.width, window_size.width);
  const int height = std::min(map.height, window_size.height);
  return {std::clamp(focus.x - width / 2, 0, map.width - width),
          std::clamp(focus.y - height / 2, 0, map.height - height), width, height};
}

// `tiles` holds the window, and has its own first cell at `corner` of the map.
FloodedPicture draw(Size map, Box window, const Flood& flood, const Map& tiles, Point corner) {
  FloodedPicture picture{map, window, {}, flood.is_reach, flood.is_way};
  BitGrid arc(window.size());
  for (const Position at : flood.arc) {
    if (at.level == flood.level && window.contains(at.cell) &&
        !tiles.tile_at(at.cell - corner).is_thing) {
      arc.set(at.cell - window.corner());
    }
  }
  for (int y = window.y; y < window.bottom(); ++y) {
    std::string& row = picture.rows.emplace_back();
    for (int x = window.x; x < window.right(); ++x) {
      if (arc.test(Point{x, y} - window.corner()) ||
          (flood.marked != nullptr && flood.marked->test({x, y}))) {
        row += '!';
      } else if (flood.cells != nullptr && flood.cells->test({x, y})) {
        row += 'x';
      } else {
        row += tiles.tile_at(Point{x, y} - corner).glyph;
      }
    }
  }
  return picture;
}

// A thing on the way did not open it.
void blame_way(const Drawing& drawing, const BitGrid& way, std::vector<BlamedLine>& lines) {
  const std::vector<Tile>& tiles = drawing.catalog.tiles;
  for (BlamedLine& line : blame(drawing, way, "way")) {
    const Tile& tile = *std::ranges::find(tiles, line.structure, &Tile::name);
    if (!tile.is_thing || tile.rule == Rule::leads_to) lines.push_back(std::move(line));
  }
}

}  // namespace

Judged Judged::by(Judge& judge, const Checklist& checklist, std::span<const int> failed) {
  Judged judged{checklist, {}, judge.measures(), judge.level_index()};
  const std::span<const int> levels = judge.failed_levels();
  for (std::size_t index = 0; index < failed.size(); ++index) {
    if (levels.empty() || levels[index] == 0 || levels[index] == judged.level + 1) {
      judged.failed.push_back(failed[index]);
    }
  }
  return judged;
}

Explanation explain(const Judged& judged, const Generator& generator, bool with_picture) {
  Explanation explanation;
  if (judged.measures == nullptr) {
    const Failure failure = generator.failure();
    explanation.error = failure.reason + (failure.advice.empty() ? "" : "; " + failure.advice);
    explanation.blame = {{"failure", failure.structure, failure.origin.file, failure.origin.line}};
    return explanation;
  }
  const Drawing& drawing = generator.drawing(judged.level);
  const std::optional<CutOff> cut_off = examine(judged, drawing, explanation);
  if (explanation.pocket) explanation.blame = blame(drawing, *cut_off);
  const auto found = find_occurrence(calls_of(judged), *judged.measures);
  if (found) {
    explanation.occurrence = found->occurrence;
    const std::vector<BlamedLine> lines = blame(drawing, found->cells, "occurrence");
    explanation.blame.insert(explanation.blame.end(), lines.begin(), lines.end());
  }
  const std::optional<BitGrid> breach = blame_graph(judged, drawing, explanation);
  const std::optional<QuestBlame> quest = blame_quest(judged, [&](Position at) {
    const std::vector<CellStroke> strokes = strokes_at(generator.drawing(at.level), at.cell);
    return strokes.empty() ? Origin{} : strokes.front().origin;
  });
  if (quest) {
    explanation.quest = quest->failure;
    explanation.blame.insert(explanation.blame.end(), quest->lines.begin(), quest->lines.end());
  }
  const std::optional<UnwantedWay> way = find_unwanted_way(judged);
  Flood flood = choose_flood(cut_off, quest, way, judged.level);
  add_mark(found, judged.level, flood);
  if (breach && flood.level == judged.level && flood.marked == nullptr) {
    flood.marked = &*breach;
    flood.focus = bounds_of(*breach).centre();
  }
  if (flood.is_way) blame_way(generator.drawing(flood.level), *flood.cells, explanation.blame);
  const Drawing& shown = generator.drawing(flood.level);
  explanation.level = shown.level;
  if (with_picture) {
    const Box window = window_on(shown.size, flood.focus);
    Map tiles;
    std::vector<int> painters;
    replay_window(shown, window, tiles, painters);
    explanation.picture = draw(shown.size, window, flood, tiles, window.corner());
  }
  return explanation;
}

Explanation explain(const Judged& judged, std::span<const Map> levels, bool with_picture) {
  Explanation explanation;
  const std::optional<CutOff> cut_off = examine(judged, levels[judged.level], explanation);
  const std::optional<QuestBlame> quest = blame_quest(judged, [](Position) { return Origin{}; });
  if (quest) explanation.quest = quest->failure;
  const auto found = find_occurrence(calls_of(judged), *judged.measures);
  if (found) explanation.occurrence = found->occurrence;
  const std::optional<UnwantedWay> way = find_unwanted_way(judged);
  Flood flood = choose_flood(cut_off, quest, way, judged.level);
  add_mark(found, judged.level, flood);
  const Map& shown = levels[flood.level];
  explanation.level = shown.level;
  if (with_picture) {
    explanation.picture = draw(shown.size, window_on(shown.size, flood.focus), flood, shown, {});
  }
  return explanation;
}

}  // namespace mapgen
