// Maker is the Builder as an action or a layout sees it: "make this copy in this shape".
//
// Actions decide where things go, and the Builder makes them, which may run further actions. This
// interface keeps that recursion from tying their headers together.
#pragma once

#include <functional>
#include <vector>

#include "generate/workspace.hpp"

namespace mapgen {

enum class Outcome : std::uint8_t {
  done,
  no_place,   // nothing was drawn, and OPTIONAL skips the run
  failed,     // something inside found no place
  exhausted,  // an OPTIONAL structure used up its attempts, and nothing of it is left
};

// Cells of a stamp that a layout paints over before the stamp's relations run, as a jigsaw seals
// unused exits.
struct Cover {
  const Subject& subject;
  Shape shape;
  OriginId origin{};
};

struct Copy;
// What a graph lays in a room or a sub-graph before the structure's own contents. False if it
// fails.
using Prelude = std::function<bool(const Copy& copy)>;

// One attempt at one copy of a structure.
struct Copy {
  const Subject& choice;
  std::uint64_t stream = 0;
  std::int64_t attempt = 1;
  OriginId origin{};
  bool replaces = false;
  const Relation* relation = nullptr;  // that makes it, if one does
  InstanceId instance = no_instance;   // once it is made
  const Cover* cover = nullptr;
  const Prelude* prelude = nullptr;
};

// All that actions and layouts see of the Builder: they say where, and it makes what goes there.
class Maker {
 public:
  // Makes the copy in this shape, with all that it holds, and judges its `ensure`.
  virtual Outcome build(Copy& copy, InstanceId parent, const Shape& shape,
                        Orientation orientation) = 0;
  // A copy of a subject in exactly this shape, with all the attempts that it may have.
  virtual bool build_in(const Subject& subject, InstanceId parent, const Shape& shape,
                        std::uint64_t stream, OriginId origin, bool replaces) = 0;
  virtual bool run_relations(const std::vector<Relation>& relations, InstanceId parent,
                             std::uint64_t stream, bool replaces) = 0;

 protected:
  ~Maker() = default;
};

// Calls make(Copy&) for one choice of the subject, again for each attempt that it may have.
template <typename Make>
Outcome with_attempts(Workspace& workspace, const Subject& subject, std::uint64_t stream,
                      OriginId origin, bool replaces, Make make) {
  Random random(stream);
  const std::ptrdiff_t dealt = workspace.decks.change_count();
  // A card that comes to nothing goes back into its deck.
  const auto end_with = [&](Outcome outcome) {
    if (outcome != Outcome::done) workspace.decks.take_back(dealt);
    return outcome;
  };
  const Subject& choice = workspace.pick(subject, random);
  Copy copy{choice, derive(stream, 0), 1, origin,
            replaces || choice.placement.flags.has(Flag::replace)};
  const Value& attempts = workspace.plan.blueprints[choice.type].attempts;
  if (attempts.empty()) return end_with(make(copy));

  const std::int64_t allowed = attempts.draw(random, workspace.variables());
  const Workspace::Trial trial(workspace);
  for (;; copy.stream = derive(stream, copy.attempt++)) {
    const Outcome outcome = make(copy);
    if (outcome != Outcome::failed) return end_with(outcome);
    workspace.profile_ended_attempt();
    const bool is_last = copy.attempt == allowed;
    // The last failed attempt is not undone, so that --partial can show it.
    if (is_last && !choice.placement.flags.has(Flag::optional)) return Outcome::failed;
    trial.take_back();
    if (is_last) return end_with(Outcome::exhausted);
  }
}

}  // namespace mapgen
