#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/layered/layered_map.hpp"
#include "formats/read/layered/whole_file.hpp"
#include "formats/read/spelling.hpp"

// LDtk's projects: ldtk.io/json. What a level means is in its IntGrid layers and its entities. Its
// other layers are art.
namespace mapgen {
namespace {

using nlohmann::json;

std::int64_t uid_of(const Members& owner, const char* key) {
  return owner.integer(key, INT32_MIN, INT32_MAX);
}

int pixels_of(const Members& owner, const char* key) {
  return static_cast<int>(owner.integer(key, 1, INT32_MAX));
}

std::pair<double, double> pair_of(const Members& owner, const char* key) {
  const json::array_t& pair = owner.list(key);
  if (pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number()) {
    throw Error('"' + std::string(key) + "\" should be a pair of numbers");
  }
  return {pair[0].get<double>(), pair[1].get<double>()};
}

class LdtkProject {
 public:
  LdtkProject(Reading& reading, json tree)
      : reading_(reading), tree_(std::move(tree)), listing_(reading.options) {
    const Members project(tree_);
    if (project.has("layerInstances") && !project.has("defs")) {
      throw Error("this is one level's file; give the .ldtk project, which says what it means");
    }
    if (!project.has("defs")) throw Error("this is not an LDtk project, as it has no \"defs\"");
    read_definitions(Members(project["defs"]));
    for (const json& level : project.list("levels")) levels_.emplace_back(nullptr, &level);
    for (const json& world : project.list("worlds")) {
      const json* const named = project.list("worlds").size() > 1 ? &world : nullptr;
      for (const json& level : Members(world).list("levels")) levels_.emplace_back(named, &level);
    }
  }

  bool next(Map& map) {
    if (next_ == levels_.size()) return false;
    const auto [world, listed] = levels_[next_++];
    const Members level(*listed);
    reading_.title = world != nullptr ? Members(*world).text("identifier") + '/' : "";
    reading_.title += level.text("identifier");
    try {
      if (level.has("layerInstances") || !level.has("externalRelPath")) {
        read_level(level, map);
      } else {
        const auto path =
            path_beside(path_of(reading_.input.name()), level.text("externalRelPath"));
        const json beside = reading_.load(path).parse_json();
        read_level(Members(beside), map);
      }
    } catch (const Error& error) {
      throw Error("in the level " + in_quotes(reading_.title) + ", " + error.what());
    }
    return true;
  }

 private:
  void read_definitions(const Members& definitions) {
    for (const json& item : definitions.list("layers")) {
      const Members layer(item);
      const std::string& type = layer.text("__type");
      if (type == "IntGrid" || type == "Entities") {
        listing_.offer("layers", layer.text("identifier"));
      } else {
        listing_.offer_unread(layer.text("identifier"), "a layer of art");
      }
      std::set<json> listed_groups;
      for (const json& group : layer.list("intGridValuesGroups")) {
        if (!listing_.offer("groups", Members(group).text("identifier"))) continue;
        listed_groups.insert(Members(group)["uid"]);
      }
      for (const json& entry : layer.list("intGridValues")) {
        const Members value(entry);
        CellTraits& traits = values_[{uid_of(layer, "uid"), value.integer("value", 0, UINT32_MAX)}];
        const std::string& name = value.text("identifier");
        if (!trimmed(name).empty()) traits.names = {identifier_of(name)};
        traits.is_listed =
            listing_.offer("values", name) || listed_groups.contains(value["groupUid"]);
        traits.color = parse_color(value.text("color"));
      }
    }
    for (const json& item : definitions.list("entities")) {
      const Members entity(item);
      listing_.offer("entities", entity.text("identifier"));
      if (entity.flag("resizableX") || entity.flag("resizableY")) {
        resizable_.insert(entity.text("identifier"));
      }
    }
  }

  // The map's cell size is the greatest common divisor of the IntGrid layers' grid sizes.
  void read_level(const Members& level, Map& map) {
    const json::array_t& layers = level.list("layerInstances");
    int cell = 0;
    for (const json& item : layers) {
      const Members layer(item);
      if (layer.text("__type") == "IntGrid") cell = std::gcd(cell, pixels_of(layer, "__gridSize"));
    }
    if (cell == 0) throw Error("there is no IntGrid layer to say where one can walk");
    LayeredMap layered;
    const Size pixels{pixels_of(level, "pxWid"), pixels_of(level, "pxHei")};
    layered.bounds = {0, 0, (pixels.width - 1) / cell + 1, (pixels.height - 1) / cell + 1};
    check_map_size(layered.bounds.width, layered.bounds.height);
    // The file has the top layer first.
    for (std::size_t index = layers.size(); index-- > 0;) {
      const Members layer(layers[index]);
      if (layer.text("__type") == "IntGrid") add_int_grid(layer, cell, layered);
      for (const json& entity : layer.list("entityInstances")) {
        layered.objects.push_back(entity_of(Members(entity), layer, cell));
      }
    }
    bound_layers(layered, Vector2{1.0 * pixels.width, 1.0 * pixels.height} * (1.0 / cell));
    flatten(layered, listing_, reading_, map);
  }

  // LDtk gives a layer with an offset the rows and columns that it needs to reach the level's far
  // edges, and the map keeps them all. `size` is the level's, in cells.
  void bound_layers(LayeredMap& layered, Vector2 size) const {
    const Size whole = layered.bounds.size();
    const Vector2 shared = layered.align_to_layers();
    if (shared != Vector2{}) layered.bounds = {};
    for (const LayeredMap::Layer& layer : layered.layers) {
      const Vector2 reach = size - shared - layer.offset;
      const auto side = [&](int own, int of_level, double to_edge) {
        return std::min(own * layer.scale,
                        std::max(of_level, static_cast<int>(std::ceil(to_edge))));
      };
      const Size own = layer.patches.front().box.size();
      const Box box =
          Box::of({side(own.width, whole.width, reach.x), side(own.height, whole.height, reach.y)})
              .moved(nearest_cell(layer.offset));
      layered.bounds = layered.bounds.empty() ? box : layered.bounds.joined(box);
    }
    if (layered.bounds.corner() == Point{}) return;
    reading_.note(0, "in the level " + in_quotes(reading_.title) +
                         ", cells are counted from the corner of its layers, at " +
                         point_text(layered.bounds.corner()));
  }

  void add_int_grid(const Members& layer, int cell, LayeredMap& layered) {
    const std::string& name = layer.text("__identifier");
    if (!layer.has("intGridCsv")) {
      throw Error("the layer " + in_quotes(name) +
                  " has no \"intGridCsv\"; save it with LDtk 1.0 or later");
    }
    const int scale = pixels_of(layer, "__gridSize") / cell;
    LayeredMap::Patch patch{{0, 0, pixels_of(layer, "__cWid"), pixels_of(layer, "__cHei")}};
    check_map_size(std::int64_t{patch.box.width} * scale, std::int64_t{patch.box.height} * scale);
    const Vector2 offset{layer.number("__pxTotalOffsetX") / cell,
                         layer.number("__pxTotalOffsetY") / cell};
    if (std::abs(offset.x) > limits::map_side || std::abs(offset.y) > limits::map_side) {
      throw Error("the offset of the layer " + in_quotes(name) +
                  " is past the limit of 32,768 cells");
    }
    if (patch.box.width * scale + std::max(offset.x, 0.0) < layered.bounds.width - scale ||
        patch.box.height * scale + std::max(offset.y, 0.0) < layered.bounds.height - scale) {
      throw Error("the layer " + in_quotes(name) + " is smaller than its level");
    }
    layered.charge(patch.box.area() * scale * scale);
    for (const json& value : layer.list("intGridCsv")) {
      if (!value.is_number_unsigned() || value > UINT32_MAX) {
        throw Error("the layer " + in_quotes(name) + " holds " + in_quotes(value.dump()) +
                    ", which is no IntGrid value");
      }
      patch.numbers.push_back(value.get<std::uint32_t>());
    }
    if (std::ssize(patch.numbers) != patch.box.area()) {
      throw Error("the layer " + in_quotes(name) + " holds " +
                  std::to_string(patch.numbers.size()) + " values, but should be " +
                  size_text(patch.box.size()));
    }
    const auto tile_of = [this, uid = uid_of(layer, "layerDefUid")](std::uint32_t number) {
      const auto found = values_.find({uid, number});
      LayeredMap::LayerTile tile{found == values_.end() ? CellTraits{} : found->second};
      tile.traits.number = number;
      return tile;
    };
    layered.layers.push_back({.name = identifier_of(name),
                              .is_listed = listing_.has(name),
                              .scale = scale,
                              .offset = offset,
                              .tile_of = tile_of});
    layered.layers.back().patches.push_back(std::move(patch));
  }

  LayeredMap::Object entity_of(const Members& entity, const Members& layer, int cell) const {
    const std::string& name = entity.text("__identifier");
    const auto [x, y] = pair_of(entity, "px");
    const auto [pivot_x, pivot_y] = pair_of(entity, "__pivot");
    const double width = entity.number("width");
    const double height = entity.number("height");
    const double left = x + layer.number("__pxTotalOffsetX") - pivot_x * width;
    const double top = y + layer.number("__pxTotalOffsetY") - pivot_y * height;
    LayeredMap::Object object{
        .traits = {.names = {identifier_of(name)},
                   .layer = identifier_of(layer.text("__identifier")),
                   .is_listed = listing_.has(name)},
        .extent = {left / cell, top / cell, (left + width) / cell, (top + height) / cell},
        .layer_is_listed = listing_.has(identifier_of(layer.text("__identifier"))),
        .is_picture = !resizable_.contains(name)};
    std::map<std::string, Datum> data;
    for (const json& item : entity.list("fieldInstances")) {
      const Members field(item);
      if (const auto datum = datum_of(field["__value"])) data[field.text("__identifier")] = *datum;
    }
    object.structure.data.assign(data.begin(), data.end());
    return object;
  }

  Reading& reading_;
  json tree_;
  Listing listing_;
  std::map<std::pair<std::int64_t, std::int64_t>, CellTraits>
      values_;  // by the layer's uid and the value
  std::set<std::string> resizable_;
  std::vector<std::pair<const json*, const json*>> levels_;  // with its world, if there are several
  std::size_t next_ = 0;
};

}  // namespace

bool read_ldtk_file(Reading& reading, const WholeFile& file, Map& map) {
  json tree = file.parse_json();
  const auto project =
      reading.at_line(0, [&] { return std::make_shared<LdtkProject>(reading, std::move(tree)); });
  reading.next_held = [&reading, project](Map& next) {
    return reading.at_line(0, [&] { return project->next(next); });
  };
  return reading.next_held(map);
}

bool read_ldtk(Reading& reading, Map& map) {
  return reading.maps_read == 0 && read_ldtk_file(reading, WholeFile::read(reading.input), map);
}

}  // namespace mapgen
