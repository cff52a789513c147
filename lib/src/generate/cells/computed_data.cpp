#include "generate/cells/computed_data.hpp"

#include <algorithm>
#include <map>

namespace mapgen {

void add_computed_data(Workspace& workspace, CellValues& values, Map& map) {
  struct Listed {
    InstanceId instance;
    Data* data;
  };
  const Drawing& drawing = workspace.drawing;
  std::map<TypeId, std::vector<Listed>> types_derived_from;
  auto structure = map.structures.begin();
  for (int index = 0; index < drawing.instances.size(); ++index) {
    const Instance& instance = drawing.instances[index];
    if (instance.is_route) continue;
    Data& data = structure++->data;
    if (!workspace.plan.blueprints[instance.type].computed_data.empty())
      types_derived_from[instance.type].push_back({InstanceId(index), &data});
  }

  // Audits skip this step, so if its work were charged, a seed could pass an audit and then give no
  // map.
  const Workspace::Unmetered unmetered(workspace);
  for (const auto& [type, copies] : types_derived_from) {
    for (const ComputedEntry& entry : workspace.plan.blueprints[type].computed_data) {
      const std::uint64_t label =
          fnv1a(entry.key, fnv1a(drawing.catalog.types[type].name + " data "));
      values.measure(entry.value, {root_instance, root_instance, workspace.map_box(),
                                   derive(drawing.instances[root_instance].stream, label)});
      for (const Listed& copy : copies) {
        const Quantity value = values.of_match(copy.instance);
        if (!value) continue;
        const auto place =
            std::partition_point(copy.data->begin(), copy.data->end(),
                                 [&](const auto& other) { return other.first < entry.key; });
        copy.data->emplace(place, entry.key, *value);
      }
    }
  }
}

}  // namespace mapgen
