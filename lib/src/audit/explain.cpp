#include "audit/explain.hpp"

#include "audit/blame.hpp"
#include "audit/painted_over.hpp"
#include "audit/suspects.hpp"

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

// Fills in what needs no lines. `source` is the Drawing or the Map. Gives nothing for a map that
// does not fall apart.
template <typename Source>
std::optional<CutOff> examine(const Judged& judged, const Source& source,
                              Explanation& explanation) {
  Measures& measures = *judged.measures;
  MapView& view = measures.view();
  const std::vector<MeasureCall> calls = calls_of(judged);
  for (const MeasureCall& call : calls) {
    const std::pair entry{call_text(call), measures.measure(call)};
    if (entry.first == "connected" || entry.first == "regions") continue;  // always reported
    if (std::ranges::count(explanation.measures, entry) == 0) explanation.measures.push_back(entry);
  }
  std::ranges::sort(explanation.measures);
  explanation.painted_over = find_painted_over(calls, view, source);
  if (measures.regions() < 2) return std::nullopt;
  CutOff cut_off = find_cut_off(view.walkable(), view.topology(), suspects_of(calls, measures));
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

Box window_on(Size map, const std::optional<CutOff>& cut_off) {
  if (map.width <= readable.width && map.height <= readable.height) return Box::of(map);
  const Point focus = cut_off && cut_off->pocket ? focus_of(*cut_off) : Point{};
  const int width = std::min(map.width, window_size.width);
  const int height = std::min(map.height, window_size.height);
  return {std::clamp(focus.x - width / 2, 0, map.width - width),
          std::clamp(focus.y - height / 2, 0, map.height - height), width, height};
}

// `tiles` holds the window, and has its own first cell at `corner` of the map.
FloodedPicture draw(Size map, Box window, const std::optional<CutOff>& cut_off, const Map& tiles,
                    Point corner) {
  FloodedPicture picture{map, window, {}};
  for (int y = window.y; y < window.bottom(); ++y) {
    std::string& row = picture.rows.emplace_back();
    for (int x = window.x; x < window.right(); ++x) {
      if (cut_off && cut_off->main.test({x, y})) {
        row += 'x';
      } else {
        row += tiles.tile_at(Point{x, y} - corner).glyph;
      }
    }
  }
  return picture;
}

}  // namespace

Explanation explain(const Judged& judged, const Generator& generator, bool with_picture) {
  Explanation explanation;
  if (judged.measures == nullptr) {
    const Failure failure = generator.failure();
    explanation.error = failure.reason + (failure.advice.empty() ? "" : "; " + failure.advice);
    explanation.blame = {{"failure", failure.structure, failure.origin.file, failure.origin.line}};
    return explanation;
  }
  const std::optional<CutOff> cut_off = examine(judged, generator.drawing(), explanation);
  if (explanation.pocket) explanation.blame = blame(generator.drawing(), *cut_off);
  if (with_picture) {
    const Size size = judged.measures->view().walkable().size();
    const Box window = window_on(size, cut_off);
    Map tiles;
    std::vector<int> painters;
    replay_window(generator.drawing(), window, tiles, painters);
    explanation.picture = draw(size, window, cut_off, tiles, window.corner());
  }
  return explanation;
}

Explanation explain(const Judged& judged, const Map& map, bool with_picture) {
  Explanation explanation;
  const std::optional<CutOff> cut_off = examine(judged, map, explanation);
  if (with_picture)
    explanation.picture = draw(map.size, window_on(map.size, cut_off), cut_off, map, {});
  return explanation;
}

}  // namespace mapgen
