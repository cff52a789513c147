#include "generate/cells/fields.hpp"

#include <algorithm>

namespace mapgen {

const std::uint8_t* Fields::cells_of(int field) {
  Field& drawn = fields_[field];
  if (drawn.attempt == workspace_.attempts_started()) return drawn.cells.data();

  const FieldPlan& plan = workspace_.plan.fields[field];
  const Drawing& drawing = workspace_.drawing;
  Random random(derive(drawing.instances[root_instance].stream, fnv1a(plan.name, fnv1a("field "))));
  NoiseSettings settings{.topology = drawing.catalog.topology, .stream = random.next()};
  const auto draw = [&](const Value& value) {
    return static_cast<int>(value.draw(random, drawing.variables));
  };
  settings.scale = draw(plan.scale);
  if (plan.scale.has_unit(Unit::percent)) {
    settings.scale = std::max(1, settings.scale * (drawing.size.width + drawing.size.height) / 200);
  }
  settings.octaves = draw(plan.octaves);
  settings.island = draw(plan.island);
  settings.ridges = draw(plan.ridges);
  const Profiler::Scope scope = workspace_.profile(drawing.catalog.origins[plan.origin], plan.name);
  scope.count_run(true);
  // Shaping the noise and ranking it take as long as some more octaves.
  const int passes = settings.octaves + (settings.island > 0 || settings.ridges > 0 ? 5 : 2);
  const Profiler::Scope weighed = workspace_.weigh(weight::noise_octave * passes);
  workspace_.spend(drawing.size.area());
  noise_.draw(drawing.size, settings, drawn.cells);
  drawn.attempt = workspace_.attempts_started();
  return drawn.cells.data();
}

}  // namespace mapgen
