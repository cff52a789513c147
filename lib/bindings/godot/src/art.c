/* Mapgen's methods that give a TileMapLayer its data. They take and give a tileset as the plain
 * dictionary that addons/mapgen/tile_sets.gd describes. */
#include <stdlib.h>
#include <string.h>

#include "methods.h"

/* Memory that is freed all at once. After a failure it gives NULL, and counts become 0. */
typedef struct Block {
  struct Block* next;
  max_align_t items[];
} Block;
typedef struct Arena {
  Block* latest;
  bool has_failed;
} Arena;

static void* allocate(Arena* arena, int* count, size_t size) {
  Block* block = calloc(1, sizeof(Block) + (size_t)*count * size);
  if (block == NULL) {
    arena->has_failed = true;
    *count = 0;
    return NULL;
  }
  block->next = arena->latest;
  arena->latest = block;
  return block->items;
}

static void free_arena(Arena* arena) {
  while (arena->latest != NULL) {
    Block* next = arena->latest->next;
    free(arena->latest);
    arena->latest = next;
  }
}

static const char* text_field(Arena* arena, const Variant* dictionary, const char* key) {
  const Variant field = field_of(dictionary, key);
  char* text = text_of(&field);
  int size = text != NULL ? (int)strlen(text) + 1 : 1;
  char* kept = allocate(arena, &size, 1);
  if (text != NULL && kept != NULL) memcpy(kept, text, (size_t)size);
  free(text);
  drop(field);
  return kept;
}

static int int_item(const Variant* array, int index) {
  const Variant item = item_of(array, index);
  const int64_t number = int_of(&item);
  drop(item);
  return number == (int)number ? (int)number : -1;
}

/* Reads the array that a dictionary has under `key`, and has `read` fill in each of its items. */
static void* read_list(Arena* arena, const Variant* dictionary, const char* key, int* count,
                       size_t size, void (*read)(Arena*, const Variant* source, void* item)) {
  const Variant list = field_of(dictionary, key);
  *count = count_of(&list);
  char* items = allocate(arena, count, size);
  for (int index = 0; index < *count; ++index) {
    const Variant source = item_of(&list, index);
    read(arena, &source, items + (size_t)index * size);
    drop(source);
  }
  drop(list);
  return items;
}

/* The last four of a cell's six numbers in a layer's data. */
typedef struct Place {
  int source, atlas_x, atlas_y, alternative;
} Place;

static void read_place(Arena* arena, const Variant* source, void* item) {
  (void)arena;
  const Variant place = field_of(source, "place");
  *(Place*)item =
      (Place){int_item(&place, 0), int_item(&place, 1), int_item(&place, 2), int_item(&place, 3)};
  drop(place);
}

static void read_art(Arena* arena, const Variant* source, void* item) {
  const Variant probability = field_of(source, "probability");
  *(mapgen_art*)item = (mapgen_art){text_field(arena, source, "name"), real_of(&probability)};
  drop(probability);
}

static void read_terrain(Arena* arena, const Variant* source, void* item) {
  *(mapgen_terrain*)item =
      (mapgen_terrain){text_field(arena, source, "name"), text_field(arena, source, "joins")};
}

static void read_terrain_art(Arena* arena, const Variant* source, void* item) {
  (void)arena;
  mapgen_terrain_art* art = item;
  art->art = int_item(source, 0);
  for (int place = 0; place < 8; ++place)
    art->terrains[place] = (uint8_t)int_item(source, place + 1);
}

static void read_set(Arena* arena, const Variant* source, void* item) {
  mapgen_terrain_set* set = item;
  set->name = text_field(arena, source, "name");
  set->terrains = read_list(arena, source, "terrains", &set->terrain_count, sizeof *set->terrains,
                            read_terrain);
  set->art = read_list(arena, source, "art", &set->art_count, sizeof *set->art, read_terrain_art);
}

static void read_pair(Arena* arena, const Variant* source, void* item) {
  *(mapgen_art_pair*)item =
      (mapgen_art_pair){text_field(arena, source, "tile"), text_field(arena, source, "art")};
}

/* A layer's data is its version, 0, and then six numbers for each cell, all in 16 bits. This points
 * `next` at the place for the first cell. */
static Variant new_layer_data(size_t cell_count, uint8_t** next) {
  const Variant data = new_bytes(2 + 12 * cell_count, next);
  if (*next != NULL) *next = (uint8_t*)memset(*next, 0, 2) + 2;
  return data;
}

static uint8_t* put_cell(uint8_t* next, int x, int y, Place place) {
  const int numbers[] = {x, y, place.source, place.atlas_x, place.atlas_y, place.alternative};
  for (int index = 0; index < 6; ++index) {
    *next++ = (uint8_t)numbers[index];
    *next++ = (uint8_t)((unsigned)numbers[index] >> 8);
  }
  return next;
}

static bool fits_a_layer(Mapgen* self) {
  const mapgen_info* info = mapgen_map_info(self->map);
  if (info->width <= 32000 && info->height <= 32000 && info->width * info->height <= 1 << 24)
    return true;
  return report(self, MAPGEN_ERROR,
                "the map is past a layer's limit of 32,000 cells for a side, or 2^24 in all");
}

static Variant layer_value(const mapgen_layer* layer, const Place* places) {
  const int area = layer->width * layer->height;
  size_t count = 0;
  for (int cell = 0; cell < area; ++cell) count += layer->art[cell] >= 0;
  uint8_t* next = NULL;
  const Variant data = new_layer_data(count, &next);
  for (int cell = 0; next != NULL && cell < area; ++cell) {
    if (layer->art[cell] < 0) continue;
    next = put_cell(next, cell % layer->width, cell / layer->width, places[layer->art[cell]]);
  }
  Variant value = new_dictionary();
  put(&value, "name", text_value(layer->name));
  put(&value, "is_offset", bool_value(layer->is_offset));
  put(&value, "tile_map_data", data);
  return value;
}

static Variant autotile(Mapgen* self, const Variant* const* arguments) {
  const Variant* given = arguments[0];
  Arena arena = {NULL, false};
  mapgen_tileset tileset;
  int place_count = 0;
  const Place* places = read_list(&arena, given, "art", &place_count, sizeof *places, read_place);
  tileset.art = read_list(&arena, given, "art", &tileset.art_count, sizeof *tileset.art, read_art);
  tileset.sets =
      read_list(&arena, given, "sets", &tileset.set_count, sizeof *tileset.sets, read_set);
  tileset.pairs =
      read_list(&arena, given, "pairs", &tileset.pair_count, sizeof *tileset.pairs, read_pair);
  Variant layers = new_array();
  if (arena.has_failed) {
    report(self, MAPGEN_ERROR, "out of memory");
  } else if (fits_a_layer(self) && report_of_map(self, mapgen_autotile(self->map, &tileset))) {
    for (int index = 0; mapgen_layer_at(self->map, index) != NULL; ++index) {
      append(&layers, layer_value(mapgen_layer_at(self->map, index), places));
    }
  }
  free_arena(&arena);
  return layers;
}

/* For a TileSet whose source 0 has a solid tile at 0,0 and a platform at 1,0. */
static Variant get_collision_data(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_scene* scene = fits_a_layer(self) ? scene_of(self) : NULL;
  const int area = scene != NULL ? scene->barrier_width * scene->barrier_height : 0;
  size_t count = 0;
  for (int cell = 0; cell < area; ++cell) count += scene->barriers[cell] != MAPGEN_OPEN;
  uint8_t* next = NULL;
  const Variant data = new_layer_data(count, &next);
  for (int cell = 0; next != NULL && cell < area; ++cell) {
    if (scene->barriers[cell] == MAPGEN_OPEN) continue;
    next = put_cell(next, scene->barrier_x + cell % scene->barrier_width,
                    scene->barrier_y + cell / scene->barrier_width,
                    (Place){0, scene->barriers[cell] == MAPGEN_ONE_WAY, 0, 0});
  }
  return data;
}

static Variant set_value(const mapgen_terrain_set* set) {
  Variant terrains = new_array();
  for (int index = 0; index < set->terrain_count; ++index) {
    Variant terrain = new_dictionary();
    put(&terrain, "name", text_value(set->terrains[index].name));
    put(&terrain, "joins", text_value(set->terrains[index].joins));
    append(&terrains, terrain);
  }
  Variant art = new_array();
  for (int index = 0; index < set->art_count; ++index) {
    int32_t* numbers = NULL;
    const Variant labels = new_ints(9, &numbers);
    for (int place = 0; numbers != NULL && place < 9; ++place) {
      numbers[place] = place == 0 ? set->art[index].art : set->art[index].terrains[place - 1];
    }
    append(&art, labels);
  }
  Variant value = new_dictionary();
  put(&value, "name", text_value(set->name));
  put(&value, "terrains", terrains);
  put(&value, "art", art);
  return value;
}

/* A tileset without places, and its image: `pixels`, `tile_side`, `columns` and `rows`. */
static Variant draw_starter(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  const mapgen_starter* starter = NULL;
  Variant value = new_dictionary();
  if (!report_of_map(self, mapgen_draw_starter(self->map, &starter))) return value;
  const mapgen_tileset* tileset = starter->tileset;
  Variant art = new_array();
  for (int index = 0; index < tileset->art_count; ++index) {
    Variant piece = new_dictionary();
    put(&piece, "name", text_value(tileset->art[index].name));
    put(&piece, "probability", real_value(tileset->art[index].probability));
    append(&art, piece);
  }
  Variant sets = new_array();
  for (int index = 0; index < tileset->set_count; ++index)
    append(&sets, set_value(&tileset->sets[index]));
  const size_t size =
      (size_t)4 * starter->columns * starter->rows * starter->tile_side * starter->tile_side;
  uint8_t* bytes = NULL;
  const Variant pixels = new_bytes(size, &bytes);
  if (bytes != NULL) memcpy(bytes, starter->pixels, size);
  put(&value, "art", art);
  put(&value, "sets", sets);
  put(&value, "pixels", pixels);
  put(&value, "tile_side", int_value(starter->tile_side));
  put(&value, "columns", int_value(starter->columns));
  put(&value, "rows", int_value(starter->rows));
  return value;
}

const Method art_methods[] = {{"autotile", autotile, TYPE(ARRAY), {{"tileset", TYPE(DICTIONARY)}}},
                              {"get_collision_data", get_collision_data, TYPE(PACKED_BYTE_ARRAY)},
                              {"draw_starter", draw_starter, TYPE(DICTIONARY)},
                              {NULL}};
