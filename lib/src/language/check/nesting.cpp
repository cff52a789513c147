// Checks on the graph of which structure makes which: cycles, depth, and references that cannot
// match.
#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/checker.hpp"

namespace mapgen {
namespace {

class NestingWalk {
 public:
  explicit NestingWalk(Checker& checker)
      : checker_(checker), heights_(checker.declarations.size(), unseen) {}

  // Gives how many levels lie below the type.
  int visit(TypeId type, int depth) {
    if (heights_[type] != unseen) return heights_[type];
    heights_[type] = open;
    trail_.push_back(type);
    int height = 0;
    for (const Declaration::Use& use : checker_.declarations[type].uses) {
      if (heights_[use.type] == open) refuse_cycle(use);
      const int next = depth + use.levels;
      const int below = next > limits::nesting ? 0 : visit(use.type, next);
      if (next + below > limits::nesting) {
        checker_.reporter.give_up(use.location, "structures nest past the limit of 64");
      }
      height = std::max(height, use.levels + below);
    }
    trail_.pop_back();
    finished_.push_back(type);
    return heights_[type] = height;
  }

  std::vector<TypeId> outermost_first() const { return {finished_.rbegin(), finished_.rend()}; }

 private:
  static constexpr int unseen = -1;
  static constexpr int open = -2;

  [[noreturn]] void refuse_cycle(const Declaration::Use& use) {
    std::string circle;
    for (auto type = std::find(trail_.begin(), trail_.end(), use.type); type != trail_.end();
         ++type) {
      circle += checker_.name_of(*type) + " > ";
    }
    checker_.reporter.give_up(use.location, checker_.name_of(use.type) + " contains itself",
                              circle + checker_.name_of(use.type) + " would never end");
  }

  Checker& checker_;
  std::vector<int> heights_;
  std::vector<TypeId> trail_;
  std::vector<TypeId> finished_;
};

}  // namespace

std::vector<TypeId> check_nesting(TypeId root, Checker& checker) {
  NestingWalk walk(checker);
  walk.visit(root, 0);
  std::vector<TypeId> used = walk.outermost_first();
  for (int type = 0; type < std::ssize(checker.declarations); ++type) walk.visit(TypeId(type), 0);
  return used;
}

void report_dropped_text(std::span<const TypeId> used, Checker& checker) {
  const std::set<TypeId> made(used.begin(), used.end());
  for (const DroppedText& text : checker.dropped) {
    if (made.contains(text.owner) && !(text.heeded_in && made.contains(*text.heeded_in))) {
      checker.reporter.error(text.location, text.message, text.hint);
    } else {
      checker.reporter.warning(text.location, text.message, text.hint);
    }
  }
}

void check_mentions(std::span<const TypeId> used, Checker& checker) {
  std::vector<bool> is_used(checker.declarations.size());
  for (const TypeId type : used) is_used[type] = true;
  // Past this much work the rest go unchecked, and one that cannot match fails only when it is
  // used. No ordinary definition comes near it.
  constexpr std::int64_t most_work = 100'000'000;
  std::int64_t work = 0;
  for (const Mention& mention : checker.mentions) {
    if (!is_used[mention.site.owner] || work > most_work) continue;
    const Reference& reference = mention.reference;
    const std::vector<TypeId>& types = reference.types;
    const auto is_painted = [&](TypeId type) { return type == 0 || is_used[type]; };
    const TypeId scope = reference.from_root ? used.front() : mention.site.parent;
    if (mention.is_tile_list ? std::any_of(types.begin(), types.end(), is_painted)
                             : checker.plan.containment.can_hold(scope, types, work)) {
      continue;
    }
    std::string hint = "nothing in this map makes " + checker.name_of(types.back());
    if (is_used[types.back()] && checker.plan.containment.can_hold(used.front(), types, work)) {
      hint = "it is looked for inside " + checker.name_of(scope) + "; " +
             in_quotes(':' + reference.text) + " looks in the whole map";
    } else if (is_used[types.back()]) {
      hint = "nothing puts " + checker.name_of(types.back()) + " there";
    }
    checker.reporter.error(mention.location, in_quotes(reference.text) + " can never match", hint);
  }
}

}  // namespace mapgen
