#pragma once

#include <vector>

#include "base/limits.hpp"
#include "drawing/layers.hpp"
#include "drawing/matches.hpp"
#include "generate/miss.hpp"
#include "generate/occupancy.hpp"

namespace mapgen {

// The matches of one reference of one relation, which the Workspace keeps up with what it undoes.
struct TrackedMatches {
  Matches matches;
  bool is_listed = false;
};

// Two slots of a layout that share a side, as the instances placed in them.
struct SlotLink {
  int holder = 0;
  int first = 0;
  int second = 0;
};

// The map being made, with all that follows it, and the work that it may still take.
class Workspace {
 public:
  explicit Workspace(const Plan& checked)
      : plan(checked), drawing(checked.catalog), layers(drawing), occupancy(drawing) {}

  const Plan& plan;
  Drawing drawing;
  Layers layers;
  Occupancy occupancy;
  Pile<SlotLink> slot_links;  // those of one holder follow each other
  Ending ending;

  Variables variables() const { return drawing.variables; }
  Box map_box() const { return Box::of(drawing.size); }
  const Blueprint& blueprint_of(int instance) const {
    return plan.blueprints[drawing.instances[instance].type];
  }
  // How a walk within `area` moves: only the whole map wraps.
  Topology topology_in(Box area) const {
    return area == map_box() ? plan.catalog.topology : Topology{plan.catalog.topology.moves};
  }
  // Whether it is only paint, with no structures inside.
  bool is_bare_tile(int instance) const {
    const Instance& copy = drawing.instances[instance];
    return drawing.is_tile(copy) && (copy.last_child < 0 || copy.is_route);
  }

  std::int64_t work_done() const { return work_done_; }

  void start_seed(std::uint64_t seed);
  void start_attempt(Size size);

  // These throw PastLimit.
  void spend(std::int64_t work) {
    work_done_ += work;
    if (work_done_ > ending.work_allowed) throw PastLimit{};
  }
  int add_instance(const Subject& choice, int parent, const Shape& shape, std::uint64_t stream) {
    spend(4);
    if (drawing.instances.size() > limits::structures) throw PastLimit{PastLimit::structures};
    return drawing.add_instance(choice.type, choice.via, parent, shape, stream);
  }
  void paint(int instance, const Shape& shape, int origin, bool replaces) {
    spend(shape.words());
    layers.follow(drawing.paint(instance, shape, origin, replaces));
  }
  // A copy that lasts as long as what is drawn now.
  Shape keep(const BitGrid& cells, Point corner);

  std::span<const int> find(TrackedMatches& tracked, const Reference& reference, int scope);
  // False for a tile that was wholly painted over.
  bool still_matches(int instance);
  const Occupancy::Taken* taken_in(int holder);

  // While one lives, all that is drawn after its start can be taken back.
  class Trial {
   public:
    explicit Trial(Workspace& workspace);
    ~Trial() { workspace_.layers.end_trial(); }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    void take_back() const;

   private:
    Workspace& workspace_;
    Drawing::Extent extent_;
    int claims_;
    std::ptrdiff_t slot_links_;
    std::int64_t shape_words_;
  };

 private:
  std::int64_t work_done_ = 0;
  std::int64_t shape_words_left_ = 0;
  std::vector<TrackedMatches*> tracked_;
};

// One of a subject's choices, by weight.
const Subject& pick_option(const Subject& subject, Random& random, Variables variables);
inline const Subject& pick_choice(const Subject& subject, Random& random, Variables variables) {
  return subject.options.empty() ? subject : pick_option(subject, random, variables);
}

enum class Answer : std::uint8_t { yes, no, never };

// Asks about the items in a random order until one gives yes. Drops those that give never.
template <typename Item, typename Ask>
bool try_in_random_order(std::vector<Item>& items, Random& random, Ask ask) {
  for (auto left = std::ssize(items); left > 0; --left) {
    std::swap(items[draw_rank(left, random)], items[left - 1]);
    const Answer answer = ask(Item(items[left - 1]));
    if (answer == Answer::yes) return true;
    if (answer == Answer::never) {
      items[left - 1] = items.back();
      items.pop_back();
    }
  }
  return false;
}

constexpr Answer answer(bool is_yes) { return is_yes ? Answer::yes : Answer::no; }

}  // namespace mapgen
