#pragma once

#include <span>
#include <string>
#include <vector>

#include "mapgen/mapgen.h"
#include "quest/play_event.hpp"

namespace mapgen::api {

// A walk as the structs of the C interface, and all that they point to.
class WalkRecord {
 public:
  // Replaces the walk that it held.
  const mapgen_walk* describe(std::span<const Position> positions,
                              std::span<const PlayEvent> events, bool is_shortest, bool is_stack);

 private:
  struct Event {
    std::string action;
    std::string tile;
    std::string text;
    mapgen_event record{};
  };

  mapgen_walk walk_{};
  std::vector<mapgen_position> positions_;
  std::vector<Event> events_;
  std::vector<const mapgen_event*> event_records_;
};

}  // namespace mapgen::api
