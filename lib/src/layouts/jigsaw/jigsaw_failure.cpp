// Says what a set of pieces lacks, once the chooser has given up on it.
#include <algorithm>

#include "base/text.hpp"
#include "layouts/bit_sets.hpp"
#include "layouts/jigsaw/jigsaw_chooser.hpp"

namespace mapgen {
namespace {

using Request = JigsawChooser::Request;

constexpr std::array<std::string_view, 4> jigsaw_sides = {"top", "right", "bottom", "left"};

std::string list_sides(Sides sides) {
  std::vector<std::string_view> names;
  for (int side = 0; side < 4; ++side) {
    if (has_side(sides, side)) names.push_back(jigsaw_sides[side]);
  }
  return list_of(names, "and");
}

// The members of a group that can be picked.
std::vector<Word> pickable_forms(const Request& request, int group) {
  const JigsawPieces& pieces = request.pieces;
  std::vector<Word> forms(pieces.words());
  for_each_member(pieces.group(group), pieces.words(), [&](int form) {
    if (request.weights[pieces.forms()[form].piece] > 0) add_member(forms.data(), form);
  });
  return forms;
}

// Whether one of a group's forms can be joined to ordinary pieces on all of these sides.
bool can_join(const Request& request, int group, Sides sides) {
  const JigsawPieces& pieces = request.pieces;
  std::vector<Word> forms = pickable_forms(request, group);
  std::vector<Word> meeting(pieces.words());
  for (int side = 0; side < 4; ++side) {
    if (!has_side(sides, side)) continue;
    pieces.find_meeting(pickable_forms(request, 0).data(), opposite(Direction(side)),
                        meeting.data());
    keep_members(forms.data(), meeting.data(), pieces.words());
  }
  return share_member(forms.data(), forms.data(), pieces.words());
}

bool has_exits(const Request& request, Sides sides) {
  bool found = false;
  for_each_member(pickable_forms(request, 0).data(), request.pieces.words(), [&](int form) {
    found = found || (request.pieces.forms()[form].exits & sides) == sides;
  });
  return found;
}

// The smallest sets of sides that a slot could need, and for which is_served(Sides) is false.
template <typename IsServed>
std::string lacking_exits(Size slots, IsServed is_served) {
  std::vector<Sides> lacking;
  std::string text;
  for (Sides sides = 1; sides <= all_sides; ++sides) {
    const auto is_within = [&](Sides fewer) { return (fewer & ~sides) == 0; };
    if (int{has_side(sides, east)} + int{has_side(sides, west)} >= slots.width ||
        int{has_side(sides, north)} + int{has_side(sides, south)} >= slots.height ||
        std::ranges::any_of(lacking, is_within) || is_served(sides)) {
      continue;
    }
    text += (lacking.empty() ? "at the " : "; nor at the ") + list_sides(sides);
    lacking.push_back(sides);
  }
  return text;
}

}  // namespace

std::string explain_failure(JigsawChooser::Result result, const JigsawChooser::Request& request,
                            std::span<const std::string> names) {
  for (int end = 1; end <= request.pieces.end_count(); ++end) {
    const auto meets = [&](Direction side) { return can_join(request, end, 1 << side); };
    if (result == JigsawChooser::Result::no_tree ||
        std::ranges::any_of(std::array{north, east, south, west}, meets)) {
      continue;
    }
    int piece = 0;
    for_each_member(request.pieces.group(end), request.pieces.words(),
                    [&](int form) { piece = request.pieces.forms()[form].piece; });
    return "no exit of the end " + names[piece] + " meets one of an ordinary piece";
  }
  const std::string missing =
      lacking_exits(request.usable.size(), [&](Sides sides) { return has_exits(request, sides); });
  const std::string unmet = lacking_exits(request.usable.size(),
                                          [&](Sides sides) { return can_join(request, 0, sides); });
  std::string advice =
      !missing.empty() ? "no piece has exits " + missing + ": draw one, or add flags ROTATE|MIRROR"
      : !unmet.empty() ? "no piece has exits that line up with another's " + unmet
                       : "";
  if (result == JigsawChooser::Result::few_dead_ends) {
    return std::to_string(request.count) + " slots do not give " +
           std::to_string(request.pieces.end_count()) +
           " dead ends: " + (advice.empty() ? "use more slots, or fewer 'ends'" : advice);
  }
  if (result == JigsawChooser::Result::no_tree && !advice.empty()) return advice;
  return "their exits line up in too few ways: draw them at the same places, or give the pieces "
         "and ends flags ROTATE|MIRROR";
}

}  // namespace mapgen
