// The nodes of a scene's objects and rooms. The addon's nodes.gd gives its own the same groups and
// metadata.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "formats/write/scene/scene.hpp"
#include "formats/write/scene/tscn_text.hpp"

namespace mapgen {
namespace {

using Groups = std::set<std::string_view>;

void add_names(Groups& groups, const MapStructure& structure) {
  groups.insert({structure.name, structure.via});
  groups.insert(structure.also.begin(), structure.also.end());
}

class NodeWriter {
 public:
  NodeWriter(Output& output, const Scene& scene, const std::vector<std::string>& textures)
      : output_(output), scene_(scene), map_(scene.map), textures_(textures) {
    for (const int room : find_rooms(map_))
      room_names_[room] = node_name(map_.structures[room].name);
  }

  void put_nodes() {
    for (const SceneObject& object : scene_.objects) {
      if (!object.tile->is_thing) put_object(object, "tiles");
    }
    output_ << "\n[node name=\"things\" type=\"Node2D\" parent=\".\"]\n";
    for (const SceneObject& object : scene_.objects) {
      if (object.tile->is_thing) put_object(object, "things");
    }
    output_ << "\n[node name=\"rooms\" type=\"Node2D\" parent=\".\"]\n";
    for (const auto& [room, name] : room_names_) put_room(map_.structures[room], name);
  }

 private:
  // Such as "key_2".
  std::string node_name(const std::string& wanted) {
    const std::string name = plain_node_name(wanted);
    return name + '_' + std::to_string(++counts_[name]);
  }

  void put_head(const std::string& name, std::string_view type, std::string_view parent,
                Groups groups) {
    groups.erase("");
    output_ << "\n[node name=\"" << name << "\" type=\"" << type << "\" parent=\"" << parent
            << "\" groups=[";
    for (const std::string_view group : groups) {
      output_ << (group == *groups.begin() ? "" : ", ") << TscnString{group};
    }
    output_ << "]]\n";
  }

  void put_middle(Box cells, Point origin = {}) {
    const Size cell = scene_.tileset.cell;
    output_ << "position = "
            << TscnHalves{{(cells.x + cells.right()) * cell.width - 2 * origin.x,
                           (cells.y + cells.bottom()) * cell.height - 2 * origin.y}}
            << '\n';
  }

  void put_sprite(Gid gid) {
    const Tileset& tileset = scene_.tileset;
    const TilesetTile& tile = tileset.tile_of(gid);
    const Box box = tile.box;
    output_ << "texture = " << textures_[tile.image]
            << "\nregion_enabled = true\nregion_rect = Rect2(" << box.x << ", " << box.y << ", "
            << box.width << ", " << box.height << ")\n";
    Point offset{box.width - tileset.cell.width + 2 * tileset.offset.x,
                 tileset.cell.height - box.height + 2 * tileset.offset.y};
    bool flips_across = (gid & flipped_across) != 0;
    bool flips_down = (gid & flipped_down) != 0;
    if ((gid & transposed) != 0) {
      // A sprite is flipped first and then turned, and to transpose is one of each.
      output_ << "rotation = 1.5707964\n";
      offset = {offset.y, -offset.x};
      flips_down = !std::exchange(flips_across, flips_down);
    }
    if (offset != Point{}) output_ << "offset = " << TscnHalves{offset} << '\n';
    output_ << (flips_across ? "flip_h = true\n" : "") << (flips_down ? "flip_v = true\n" : "");
  }

  void put_rule(const Tile& tile) {
    output_ << "metadata/rule = " << TscnString{rule_names[static_cast<int>(tile.rule)]}
            << "\nmetadata/rule_value = " << TscnString{tile.rule_value()}
            << "\nmetadata/worth = " << tile.worth << "\nmetadata/conditions = [";
    for (const Condition& condition : tile.conditions) {
      output_ << (&condition == tile.conditions.data() ? "" : ", ")
              << "{\"key\": " << TscnString{condition.key} << ", \"count\": " << condition.count
              << ", \"is_negated\": " << (condition.is_negated ? "true}" : "false}");
    }
    output_ << "]\n";
  }

  void put_object(const SceneObject& object, std::string_view parent) {
    const Tile& tile = *object.tile;
    const MapStructure& structure =
        object.structure < 0 ? no_structure_ : map_.structures[object.structure];
    Groups groups(tile.also.begin(), tile.also.end());
    groups.insert(tile.name);
    add_names(groups, structure);
    put_head(node_name(tile.name), object.gid != 0 ? "Sprite2D" : "Node2D", parent, groups);
    // The layer that holds a door is moved by the tileset's offset already.
    put_middle({object.cell.x, object.cell.y, 1, 1},
               tile.is_thing ? Point{} : scene_.tileset.offset);
    if (object.gid != 0) put_sprite(object.gid);
    output_ << "metadata/name = " << TscnString{tile.name}
            << "\nmetadata/cell = " << TscnVector2i{object.cell.x, object.cell.y} << '\n';
    put_rule(tile);
    put_tscn_dictionary(output_ << "metadata/data = ", structure.data);
    output_ << "\nmetadata/joins = [";
    for (const int& room : structure.joins) {
      output_ << (&room == structure.joins.data() ? "" : ", ") << "NodePath(\"../../rooms/"
              << room_names_.at(room) << "\")";
    }
    output_ << "]\n";
  }

  void put_room(const MapStructure& room, const std::string& name) {
    Groups groups;
    add_names(groups, room);
    const Box box = room_box(room);
    put_head(name, "Area2D", "rooms", groups);
    put_middle(box);
    // On no layer, so that only its own signals notice it.
    output_ << "collision_layer = 0\nmetadata/name = " << TscnString{room.name}
            << "\nmetadata/box = Rect2i(" << box.x << ", " << box.y << ", " << box.width << ", "
            << box.height << ")\n";
    put_tscn_dictionary(output_ << "metadata/data = ", room.data);
    output_ << "\n\n[node name=\"shape\" type=\"CollisionShape2D\" parent=\"rooms/" << name
            << "\"]\nshape = SubResource(\"box_" << box.width << '_' << box.height << "\")\n";
  }

  Output& output_;
  const Scene& scene_;
  const Map& map_;
  const std::vector<std::string>& textures_;
  const MapStructure no_structure_;
  std::map<std::string, int> counts_;      // of the nodes of each name
  std::map<int, std::string> room_names_;  // by structure
};

}  // namespace

void put_tscn_nodes(Output& output, const Scene& scene, const std::vector<std::string>& textures) {
  NodeWriter(output, scene, textures).put_nodes();
}

}  // namespace mapgen
