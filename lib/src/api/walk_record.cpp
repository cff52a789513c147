#include "api/walk_record.hpp"

namespace mapgen::api {

const mapgen_walk* WalkRecord::describe(std::span<const Position> positions,
                                        std::span<const PlayEvent> events, bool is_shortest,
                                        bool is_stack) {
  const auto record_of = [](Position at) {
    return mapgen_position{at.level + 1, at.cell.x, at.cell.y};
  };
  positions_.clear();
  for (const Position at : positions) positions_.push_back(record_of(at));
  events_.resize(events.size());
  event_records_.clear();
  for (std::size_t index = 0; index < events.size(); ++index) {
    const PlayEvent& event = events[index];
    Event& kept = events_[index];
    kept.action = PlayEvent::action_names[static_cast<int>(event.action)];
    kept.tile = event.tile;
    kept.text = event.text(is_stack);
    kept.record = {kept.action.c_str(), kept.tile.c_str(), record_of(event.at), kept.text.c_str()};
    event_records_.push_back(&kept.record);
  }
  walk_ = {static_cast<int>(positions_.size()), positions_.data(),
           static_cast<int>(event_records_.size()), event_records_.data(), is_shortest};
  return &walk_;
}

}  // namespace mapgen::api
