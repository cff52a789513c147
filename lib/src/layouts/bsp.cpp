// Binary space partition: the box is cut in two, and each half again.
#include "base/limits.hpp"
#include "base/pod_vector.hpp"
#include "layouts/algorithms.hpp"

namespace mapgen::bsp_layout {
namespace {

enum Setting : std::uint8_t { depth, min_x, min_y, gap };
constexpr std::array<SettingInfo, 4> settings = {{
    {"depth", SettingInfo::Form::number, 4, 0, limits::nesting, "times that a slot may be halved"},
    {"min_x", SettingInfo::Form::number, 8, 1, limits::map_side, "least width of a slot"},
    {"min_y", SettingInfo::Form::number, 5, 1, limits::map_side, "least height of a slot"},
    {"gap", SettingInfo::Form::number, 0, -1, limits::map_side,
     "cells between slots; with -1 they share walls"},
}};

enum Role : std::uint8_t { room };
constexpr std::array<std::string_view, 1> roles = {"room"};

Size least_slot(SettingValues values) {
  // A slot that overlaps the next needs a cell of its own too.
  const int floor = values[gap] < 0 ? 2 : 1;
  return {std::max(floor, static_cast<int>(values[min_x])),
          std::max(floor, static_cast<int>(values[min_y]))};
}

std::string refusal(SettingValues values, Size size) {
  const Size least = least_slot(values);
  if (least.width <= size.width && least.height <= size.height) return "";
  return "a slot of at least " + size_text(least) + " cannot fit in " + size_text(size) +
         ": enlarge it, or set min_x to at most " + std::to_string(size.width) +
         " and min_y to at most " + std::to_string(size.height);
}

// The cuts are random, so the only certain bound on a slot's size is the whole box.
Size slot_size(SettingValues /*values*/, Size size) { return size; }

class Bsp : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    canvas_ = &canvas;
    random_ = Random(input.stream);
    least_ = least_slot(input.settings);
    gap_ = static_cast<int>(input.settings[gap]);
    slots_ = 0;
    nodes_.clear();
    nodes_.push_back({Box::of(input.size)});
    divide(0, static_cast<int>(input.settings[depth]));
    return "";
  }

 private:
  struct Node {
    Box box;
    int slot = -1;              // for a leaf
    int halves = 0;             // for an inner node, the first of its two children
    bool side_by_side = false;  // how its halves lie
  };

  // False once the work has run out.
  bool divide(int index, int cuts_left) {
    const Box box = nodes_[index].box;
    const bool wide = box.width >= 2 * least_.width + gap_;
    const bool tall = box.height >= 2 * least_.height + gap_;
    if (cuts_left == 0 || (!wide && !tall)) {
      nodes_[index].slot = slots_++;
      canvas_->add_slot(room, box);
      return canvas_->spend(1);
    }
    const bool side_by_side = wide && (!tall || prefers_side_by_side(box));
    Box first = box;
    Box second = box;
    if (side_by_side) {
      cut(first.width, second.x, second.width, least_.width);
    } else {
      cut(first.height, second.y, second.height, least_.height);
    }
    const int halves = static_cast<int>(nodes_.size());
    nodes_[index].halves = halves;
    nodes_[index].side_by_side = side_by_side;
    nodes_.push_back({first});
    nodes_.push_back({second});
    if (!divide(halves, cuts_left - 1) || !divide(halves + 1, cuts_left - 1)) return false;
    side_by_side ? link<true>(nodes_[halves], nodes_[halves + 1])
                 : link<false>(nodes_[halves], nodes_[halves + 1]);
    return true;
  }

  // Cuts the side that is longer, measured in least slots, or either if they are nearly equal.
  bool prefers_side_by_side(Box box) {
    const std::int64_t across = std::int64_t{box.width} * least_.height;
    const std::int64_t down = std::int64_t{box.height} * least_.width;
    if (2 * across > 3 * down) return true;
    if (2 * down > 3 * across) return false;
    return random_.below(2) == 0;
  }

  // Keeps to the middle third, which avoids slivers and keeps the tree shallow.
  void cut(int& first_length, int& second_start, int& second_length, int least) {
    const int shared = first_length - gap_;
    const int margin = std::max(least, shared / 3);
    first_length = random_.between(margin, shared - margin);
    second_start += first_length + gap_;
    second_length = shared - first_length;
  }

  // Links the leaves of two nodes that face each other across one cut.
  template <bool SideBySide>
  void link(const Node& before, const Node& after) {
    const Box overlap = before.box.clipped(after.box);
    // A shared wall needs room for a door and its two posts.
    if ((SideBySide ? overlap.height : overlap.width) < (gap_ < 0 ? 3 : 1)) return;
    if (before.slot < 0) {
      if (before.side_by_side != SideBySide) link<SideBySide>(nodes_[before.halves], after);
      link<SideBySide>(nodes_[before.halves + 1], after);
    } else if (after.slot < 0) {
      link<SideBySide>(before, nodes_[after.halves]);
      if (after.side_by_side != SideBySide) link<SideBySide>(before, nodes_[after.halves + 1]);
    } else {
      canvas_->link_slots(before.slot, after.slot);
    }
  }

  Canvas* canvas_ = nullptr;
  Random random_{0};
  Size least_;
  int gap_ = 0;
  int slots_ = 0;
  PodVector<Node> nodes_;
};

}  // namespace

LayoutInfo info() {
  return {.name = "bsp",
          .summary = "slots of many sizes, made by halving again and again",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Bsp>,
          .refusal = refusal,
          .slot_size = slot_size};
}

}  // namespace mapgen::bsp_layout
