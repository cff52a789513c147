#include "generate/graph/room_chooser.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace mapgen {

void RoomChooser::suit_to_gravity(RoomForm& form) const {
  if (const std::optional<Gravity>& gravity = workspace_.plan.catalog.gravity)
    form.lower_side_doors(gravity->body);
}

std::span<const RoomForm> RoomChooser::forms_of_stamp(const Subject& choice) {
  const Orientations turns = choice.placement.flags.orientations();
  std::vector<RoomForm>& forms = stamp_forms_[{choice.type, turns.count()}];
  for (auto rank = static_cast<int>(forms.size()); rank < turns.count(); ++rank) {
    make_stamp_form(*workspace_.plan.blueprints[choice.type].stamp, turns[rank], workspace_.plan,
                    forms.emplace_back());
    suit_to_gravity(forms.back());
  }
  return forms;
}

bool RoomChooser::has_enough_doors(const Subject& choice, int room) {
  workspace_.spend(2);
  if (is_sub_graph(choice, workspace_.plan)) return false;
  const int links = drawn_.graph.degree(room);
  return !workspace_.plan.blueprints[choice.type].stamp ||
         forms_of_stamp(choice).front().most_doors() >= links;
}

bool RoomChooser::pick(int room, Random& random) {
  ExpandedGraph::Room& drawn = drawn_.rooms[room];
  workspace_.decks.put_back(drawn.pick);
  drawn.pick = workspace_.decks.pick(
      drawn.node->subject, random, workspace_.variables(),
      [this, room](const Subject& choice) { return has_enough_doors(choice, room); });
  return drawn.pick.choice != nullptr;
}

std::optional<GraphFault> RoomChooser::start(Size frame) {
  const RoomGraph& graph = drawn_.graph;
  frame_ = frame;
  if (std::ssize(own_forms_) < graph.room_count()) own_forms_.resize(graph.room_count());
  // The rooms with the most links pick first, while a deck still has cards with many doors.
  order_.resize(graph.room_count());
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, {}, [&](int room) { return std::pair(-graph.degree(room), room); });
  for (const int room : order_) {
    const ExpandedGraph::Room& drawn = drawn_.rooms[room];
    Random random(~drawn.stream);
    if (drawn.pick.choice != nullptr && has_enough_doors(*drawn.pick.choice, room)) continue;
    if (pick(room, random)) continue;
    return GraphFault{drawn.node->origin, drawn_.name_of(room) + " has " +
                                              counted(graph.degree(room), "link") +
                                              ", and no option with a weight has that many doors"};
  }
  return std::nullopt;
}

int RoomChooser::pick_side_length(const Value& size, int frame, int map, Wish wish,
                                  Random& random) {
  constexpr int least = 3;
  list_sizes(size, nullptr, {0, frame, 0, frame, map}, workspace_.variables(), sizes_);
  // No size fits: give one that is too large, so that placing fails and names this room.
  if (sizes_.count() == 0) return std::max(frame + 1, least);
  int side = sizes_.draw(random);
  for (int again = wish.size == Wish::any ? 0 : 3; again > 0; --again) {
    const int other = sizes_.draw(random);
    side = wish.size == Wish::large ? std::max(side, other) : std::min(side, other);
  }
  return std::max(side, least);
}

std::span<const RoomForm> RoomChooser::draw_forms(int room, Wish wish, Random& random) {
  // The option that it has is among those that fit, so this cannot fail.
  if (wish.may_change_option) pick(room, random);
  const Subject& choice = *drawn_.rooms[room].pick.choice;
  if (workspace_.plan.blueprints[choice.type].stamp) return forms_of_stamp(choice);

  const Size map = workspace_.drawing.size;
  Size size;
  size.width = pick_side_length(*choice.placement.size_x, frame_.width, map.width, wish, random);
  size.height = pick_side_length(*choice.placement.size_y, frame_.height, map.height, wish, random);
  RoomForm& form = own_forms_[room];
  if (is_round(choice, *drawn_.rooms[room].node, workspace_.plan)) {
    workspace_.spend(2 * size.area());
    draw_ellipse(ellipse_, size);
    form.make_shape(ellipse_);
  } else {
    form.make_box(size);
  }
  suit_to_gravity(form);
  return {&form, 1};
}

}  // namespace mapgen
