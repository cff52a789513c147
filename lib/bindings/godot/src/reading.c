/* Mapgen's methods that read the latest map. Without one they give empty values. Dictionaries have
 * the names of mapgen.h's fields. */
#include "methods.h"

static void put_datum(Variant* dictionary, const mapgen_datum* datum) {
  put(dictionary, datum->key,
      datum->type == MAPGEN_INTEGER ? int_value(datum->integer)
      : datum->type == MAPGEN_REAL  ? real_value(datum->real)
                                    : text_value(datum->text));
}

static Variant names_value(const char* const* names, int count) {
  Variant array = new_array();
  for (int index = 0; index < count; ++index) append(&array, text_value(names[index]));
  return array;
}

static Variant indexes_value(const int* indexes, int count) {
  int32_t* items = NULL;
  const Variant packed = new_ints((size_t)count, &items);
  for (int index = 0; items != NULL && index < count; ++index) items[index] = indexes[index];
  return packed;
}

static Variant tile_value(const mapgen_tile* tile) {
  static const char* const kinds[] = {"void", "floor", "door", "wall", "obstacle"};
  Variant conditions = new_array();
  for (int index = 0; index < tile->condition_count; ++index) {
    Variant condition = new_dictionary();
    put(&condition, "key", text_value(tile->conditions[index].key));
    put(&condition, "count", int_value(tile->conditions[index].count));
    put(&condition, "is_negated", bool_value(tile->conditions[index].is_negated));
    append(&conditions, condition);
  }
  Variant value = new_dictionary();
  put(&value, "name", text_value(tile->name));
  put(&value, "also", names_value(tile->also, tile->also_count));
  put(&value, "glyph", text_value(tile->glyph));
  put(&value, "kind", text_value(kinds[tile->kind]));
  put(&value, "walkable", bool_value(tile->walkable));
  put(&value, "is_thing", bool_value(tile->is_thing));
  put(&value, "rule", text_value(tile->rule));
  put(&value, "rule_value", text_value(tile->rule_value));
  put(&value, "conditions", conditions);
  put(&value, "worth", int_value(tile->worth));
  put(&value, "physics", text_value(tile->physics));
  put(&value, "granted_jump", int_value(tile->granted_jump));
  put(&value, "granted_leap", int_value(tile->granted_leap));
  return value;
}

static Variant structure_value(const mapgen_map* map, int index) {
  const mapgen_structure* structure = mapgen_structure_at(map, index);
  Variant value = new_dictionary();
  if (structure == NULL) return value;
  Variant data = new_dictionary();
  for (int entry = 0; mapgen_datum_at(map, index, entry) != NULL; ++entry) {
    put_datum(&data, mapgen_datum_at(map, index, entry));
  }
  put(&value, "name", text_value(structure->name));
  put(&value, "via", text_value(structure->via));
  put(&value, "also", names_value(structure->also, structure->also_count));
  put(&value, "parent", int_value(structure->parent));
  put(&value, "box", box_value(structure->x, structure->y, structure->width, structure->height));
  put(&value, "bounds",
      box_value(structure->bounds_x, structure->bounds_y, structure->bounds_width,
                structure->bounds_height));
  put(&value, "id_1", int_value(structure->id_1));
  put(&value, "id_2", int_value(structure->id_2));
  put(&value, "rotation", int_value(structure->rotation));
  put(&value, "mirrored", bool_value(structure->mirrored));
  put(&value, "is_covered", bool_value(structure->is_covered));
  put(&value, "joins", indexes_value(structure->joins, structure->join_count));
  put(&value, "data", data);
  return value;
}

static Variant get_size(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return cell_value(mapgen_map_info(self->map)->width, mapgen_map_info(self->map)->height);
}

static Variant get_level_count(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return int_value(mapgen_map_info(self->map)->levels);
}

static Variant get_params(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  Variant params = new_dictionary();
  for (int index = 0; mapgen_param_at(self->map, index) != NULL; ++index) {
    put_datum(&params, mapgen_param_at(self->map, index));
  }
  return params;
}

static Variant get_legend(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  Variant legend = new_array();
  for (int index = 0; mapgen_tile_at(self->map, index) != NULL; ++index) {
    append(&legend, tile_value(mapgen_tile_at(self->map, index)));
  }
  return legend;
}

static Variant grid_value(const Mapgen* self, bool is_under) {
  const mapgen_info* info = mapgen_map_info(self->map);
  const mapgen_cells* cells = mapgen_map_cells(self->map);
  const int count = cells != NULL ? info->width * info->height : 0;
  int32_t* items = NULL;
  const Variant packed = new_ints((size_t)count, &items);
  for (int index = 0; items != NULL && index < count; ++index) {
    items[index] = is_under ? cells->under[index] : cells->tiles[index];
  }
  return packed;
}

static Variant get_tiles(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return grid_value(self, false);
}

static Variant get_under(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return grid_value(self, true);
}

static Variant get_tile_at(Mapgen* self, const Variant* const* arguments) {
  int x = 0;
  int y = 0;
  cell_of(arguments[0], &x, &y);
  return tile_value(mapgen_cell_at(self->map, x, y).tile);
}

static Variant get_structure_count(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return int_value(mapgen_map_info(self->map)->structure_count);
}

static Variant get_structure(Mapgen* self, const Variant* const* arguments) {
  const int64_t index = int_of(arguments[0]);
  return structure_value(self->map, index == (int)index ? (int)index : -1);
}

static Variant get_routes(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  Variant routes = new_array();
  for (int index = 0; mapgen_route_at(self->map, index) != NULL; ++index) {
    const mapgen_route* route = mapgen_route_at(self->map, index);
    Variant cells = new_array();
    for (int cell = 0; cell < route->cell_count; ++cell) {
      append(&cells, cell_value(route->cells[cell].x, route->cells[cell].y));
    }
    Variant value = new_dictionary();
    put(&value, "name", text_value(route->name));
    put(&value, "from", int_value(route->from));
    put(&value, "to", int_value(route->to));
    put(&value, "cells", cells);
    append(&routes, value);
  }
  return routes;
}

static Variant get_objects(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_scene* scene = scene_of(self);
  Variant objects = new_array();
  for (int index = 0; scene != NULL && index < scene->object_count; ++index) {
    const mapgen_object* object = &scene->objects[index];
    Variant value = new_dictionary();
    put(&value, "cell", cell_value(object->x, object->y));
    put(&value, "tile", int_value(object->tile));
    put(&value, "structure", int_value(object->structure));
    append(&objects, value);
  }
  return objects;
}

static Variant get_rooms(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_scene* scene = scene_of(self);
  return scene != NULL ? indexes_value(scene->rooms, scene->room_count) : indexes_value(NULL, 0);
}

static Variant get_room_at(Mapgen* self, const Variant* const* arguments) {
  const mapgen_info* info = mapgen_map_info(self->map);
  int x = 0;
  int y = 0;
  cell_of(arguments[0], &x, &y);
  const bool is_inside = x >= 0 && x < info->width && y >= 0 && y < info->height;
  const mapgen_scene* scene = is_inside ? scene_of(self) : NULL;
  return int_value(scene != NULL ? scene->room_cells[y * info->width + x] : -1);
}

static Variant get_quest(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_quest* quest = mapgen_map_quest(self->map);
  Variant value = new_dictionary();
  if (quest == NULL) return value;
  put(&value, "from", text_value(quest->from));
  put(&value, "to", text_value(quest->to));
  return value;
}

static Variant place_value(mapgen_position position) {
  Variant value = new_dictionary();
  put(&value, "level", int_value(position.level));
  put(&value, "cell", cell_value(position.x, position.y));
  return value;
}

static Variant find_win(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_walk* walk = NULL;
  Variant value = new_dictionary();
  if (!report_of_map(self, mapgen_find_win(self->map, &walk))) return value;
  Variant positions = new_array();
  for (int index = 0; index < walk->position_count; ++index) {
    append(&positions, place_value(walk->positions[index]));
  }
  Variant events = new_array();
  for (int index = 0; index < walk->event_count; ++index) {
    Variant event = place_value(walk->events[index]->at);
    put(&event, "action", text_value(walk->events[index]->action));
    put(&event, "tile", text_value(walk->events[index]->tile));
    append(&events, event);
  }
  put(&value, "positions", positions);
  put(&value, "events", events);
  return value;
}

const Method reading_methods[] = {
    {"get_size", get_size, TYPE(VECTOR2I)},
    {"get_level_count", get_level_count, TYPE(INT)},
    {"get_params", get_params, TYPE(DICTIONARY)},
    {"get_legend", get_legend, TYPE(ARRAY)},
    {"get_tiles", get_tiles, TYPE(PACKED_INT32_ARRAY)},
    {"get_under", get_under, TYPE(PACKED_INT32_ARRAY)},
    {"get_tile_at", get_tile_at, TYPE(DICTIONARY), {{"cell", TYPE(VECTOR2I)}}},
    {"get_structure_count", get_structure_count, TYPE(INT)},
    {"get_structure", get_structure, TYPE(DICTIONARY), {{"index", TYPE(INT)}}},
    {"get_routes", get_routes, TYPE(ARRAY)},
    {"get_objects", get_objects, TYPE(ARRAY)},
    {"get_rooms", get_rooms, TYPE(PACKED_INT32_ARRAY)},
    {"get_room_at", get_room_at, TYPE(INT), {{"cell", TYPE(VECTOR2I)}}},
    {"get_quest", get_quest, TYPE(DICTIONARY)},
    {"find_win", find_win, TYPE(DICTIONARY)},
    {NULL}};
