#include "generate/scaffolding/side_places.hpp"

namespace mapgen::side {
namespace {

[[noreturn]] void give_up_undecided() { throw PastLimit{}; }

}  // namespace

void SidePlaces::read(const WorldReader::Options& options, bool with_levels_above) {
  view_.look_at(root_instance, workspace_.drawing.attempts);
  stack_.clear();
  if (with_levels_above)
    stack_.assign(workspace_.levels_above.begin(), workspace_.levels_above.end());
  stack_.push_back(&view_);
  if (!reader_.read(stack_, options)) give_up_undecided();
  places_.reset(workspace_.drawing.size);
  workspace_.spend(view_.work() + 16 * std::ssize(places_.words()) * std::ssize(stack_));
}

WorldReader& SidePlaces::read_quest(const WorldReader::Options& options) {
  const Drawing& drawing = workspace_.drawing;
  read(options, true);
  if (!reader_.add_starts(drawing.catalog.quest->from)) reader_.world().starts.clear();
  reader_.add_goal_so_far(drawing.catalog.quest->to, drawing.level == drawing.levels);
  reader_.finish();
  return reader_;
}

void SidePlaces::explore() {
  graph_.reset(reader_.world());
  const bool is_decided = graph_.explore_surely();
  workspace_.spend(graph_.work());
  if (!is_decided) give_up_undecided();
}

const BitGrid& SidePlaces::standing() {
  read({}, false);
  graph_.reset(reader_.world());
  for (int x = 0; x < places_.width(); x += band_core) {
    const int band = graph_.bands().place_of({0, {x, 0}}).band;
    const int strips = graph_.bands().strips_for(band, 0);
    for (int y = 0; y < places_.height(); ++y) {
      const Strip& strip = graph_.bands().strip(strips, y);
      const Word core = (strip.fits & strip.floor & graph_.bands()[band].core) >> band_margin;
      places_.row(y)[x / 64] |= core << (x % 64);
    }
  }
  workspace_.spend(graph_.work());
  return places_;
}

const BitGrid& SidePlaces::reached() {
  const World& world = read_quest().world();
  explore();
  graph_.find_winning(is_winning_);
  for (int start = 0; start < std::ssize(world.starts); ++start) {
    graph_.flood(StateGraph::start_node(start), is_found_, found_);
    from_start_.reset(places_.size());
    for (const int node : found_) {
      const bool counts =
          node >= graph_.first_rest() && (is_winning_[node] != 0 || !reader_.has_goal());
      if (counts && graph_.is_on_last_level(node)) graph_.add_cells(node, from_start_, true);
    }
    if (start == 0) places_ = from_start_;
    places_.keep(from_start_);
    workspace_.spend(4 * std::ssize(found_) + std::ssize(places_.words()));
  }
  return places_;
}

const BitGrid* SidePlaces::before(const BitGrid& blocked) {
  const auto level = static_cast<int>(workspace_.levels_above.size());
  if (read_quest({{}, &blocked, level, WorldReader::Locks::open_if_keyless}).world().starts.empty())
    return nullptr;
  explore();
  for (int node = graph_.first_rest(); node < graph_.size(); ++node) {
    if (graph_.is_on_last_level(node)) graph_.add_cells(node, places_);
  }
  return &places_;
}

}  // namespace mapgen::side
