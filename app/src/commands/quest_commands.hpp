#pragma once

#include <optional>
#include <string>

#include "io/map_output.hpp"
#include "options/crossing_options.hpp"

// What `solve` and `play` do with a map that has a quest or rules of play.
namespace mapgen {

// False, after saying why, if there is no winning walk. Clears `animate` if the viewer left.
bool solve_quest(const Playable& playable, bool as_json, bool& animate, MapOutput& output,
                 Console& console);

// Returns the last word, for when the terminal is itself again; or nothing, after saying why the
// game cannot be won.
std::optional<std::string> play_quest(const Playable& playable, Console& console);

// An index of `steps`, or -1.
int direction_of_key(int key);

}  // namespace mapgen
