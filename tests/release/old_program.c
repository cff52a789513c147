/* A program that was compiled for release 1.0: it sees that release's header, and runs with today's
 * library. It calls every function and prints every field, so a moved field or a changed signature
 * shows in its output. Run it in the folder 1.0. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "1.0/mapgen.h"

static void print_datum(const mapgen_datum* datum) {
  printf(" %s=%d/%" PRId64 "/%.1f/%s", datum->key, (int)datum->type, datum->integer, datum->real,
         datum->text != NULL ? datum->text : "-");
}

static void print_cells(const mapgen_map* map) {
  const mapgen_info* info = mapgen_map_info(map);
  printf("seed %" PRIu64 ", %dx%d, moves %d, wrap %d %d, counts %d %d %d\n", info->seed,
         info->width, info->height, info->moves, info->wrap_x, info->wrap_y, info->tile_count,
         info->structure_count, info->route_count);
  for (int y = 0; y < info->height; ++y) {
    uint32_t id_1 = 0;
    uint32_t id_2 = 0;
    for (int x = 0; x < info->width; ++x) printf("%s", mapgen_cell_at(map, x, y).tile->glyph);
    printf(" |");
    for (int x = 0; x < info->width; ++x) {
      const mapgen_cell cell = mapgen_cell_at(map, x, y);
      printf("%s", cell.under->glyph);
      id_1 += cell.id_1;
      id_2 += cell.id_2;
    }
    printf("| %" PRIu32 " %" PRIu32 "\n", id_1, id_2);
  }
  for (int index = 0; mapgen_tile_at(map, index) != NULL; ++index) {
    const mapgen_tile* tile = mapgen_tile_at(map, index);
    printf("tile %d %s '%s' %" PRId32 " %d %d\n", tile->index, tile->name, tile->glyph, tile->color,
           (int)tile->kind, tile->walkable);
  }
}

static void print_structures(const mapgen_map* map) {
  for (int index = 0; mapgen_structure_at(map, index) != NULL; ++index) {
    const mapgen_structure* it = mapgen_structure_at(map, index);
    printf("%s via '%s', tree %d %d %d, box %d %d %d %d, ids %" PRIu32 " %" PRIu32 ", turn %d %d",
           it->name, it->via, it->parent, it->first_child, it->next_sibling, it->x, it->y,
           it->width, it->height, it->id_1, it->id_2, it->rotation, it->mirrored);
    for (int entry = 0; mapgen_datum_at(map, index, entry) != NULL; ++entry) {
      print_datum(mapgen_datum_at(map, index, entry));
    }
    printf("%s\n", mapgen_find_datum(map, index, "sign") != NULL ? ", signed" : "");
  }
  for (int index = 0; mapgen_route_at(map, index) != NULL; ++index) {
    const mapgen_route* route = mapgen_route_at(map, index);
    printf("route %s %d %d:", route->name, route->from, route->to);
    for (int step = 0; step < route->cell_count; ++step) {
      printf(" %d,%d", route->cells[step].x, route->cells[step].y);
    }
    printf("\n");
  }
  printf("params");
  for (int index = 0; mapgen_param_at(map, index) != NULL; ++index) {
    print_datum(mapgen_param_at(map, index));
  }
  printf("\n");
}

static void release(void* word) { printf("released %s\n", (const char*)word); }

static void print_answers(mapgen_map* map) {
  static char word[] = "monk";
  int64_t value = 0;
  const char* bytes = "";
  size_t size = 0;
  printf("attach %d", (int)mapgen_attach(map, 1, word, release));
  printf(" %d\n", mapgen_attached(map, 1) == word);
  printf("judge %d", (int)mapgen_judge(map));
  printf(" %d\n", mapgen_map_message(map)[0] != '\0');
  printf("measure %d", (int)mapgen_measure(map, "distance(start, door)", &value));
  printf(" %" PRId64 "\n", value);
  printf("render %d", (int)mapgen_render(map, "rounded", MAPGEN_WIDE, 0, &bytes, &size));
  printf(" %d\n%s", size == strlen(bytes), bytes);
}

static void print_audit(const mapgen_definition* definition) {
  mapgen_report* report = mapgen_report_new();
  mapgen_add_expectation(report, "count(barrel) < 3");
  mapgen_add_statistic(report, "walkable");
  printf("audit %d", (int)mapgen_audit(report, definition, 0, 39, 1));
  const mapgen_findings* findings = mapgen_report_findings(report);
  printf(" '%s' %" PRIu64 " %" PRIu64 " %.4s %.24s %.5s:", mapgen_report_message(report),
         findings->checked, findings->failed, findings->text, findings->json, findings->junit);
  for (int index = 0; index < findings->seed_count; ++index) {
    printf(" %" PRIu64, findings->seeds[index]);
  }
  printf("\n");
  mapgen_report_free(report);
}

static void print_from_text(mapgen_map* map) {
  const char* part = "moss { glyph \"m\" }";
  const char* text =
      "include \"part\"\nlawn { size_x 1 size_y 1 relations { moss { flags FILL } } }";
  mapgen_definition* definition = mapgen_definition_new();
  printf("text %d", (int)mapgen_load_text(definition, "lawn", text, strlen(text)));
  printf(" %d", mapgen_definition_message(definition)[0] != '\0');
  printf(" %d", (int)mapgen_add_include(definition, "part", part, strlen(part)));
  printf(" %d", (int)mapgen_set_root(definition, "lawn"));
  printf(" %d", (int)mapgen_set_size(definition, 3, 2));
  printf(" %d\n", (int)mapgen_load_text(definition, "lawn", text, strlen(text)));
  mapgen_generate(map, definition, UINT64_MAX);
  print_cells(map);
  mapgen_definition_free(definition);
}

int main(void) {
  mapgen_definition* definition = mapgen_definition_new();
  mapgen_map* map = mapgen_map_new();
  printf("version %d\n", mapgen_version()[0] >= '1');
  printf("load %d", (int)mapgen_load(definition, "abbey.struct"));
  printf(" %d", (int)mapgen_set_param(definition, "sign", "Mead"));
  printf(" %d\n", (int)mapgen_generate(map, definition, 3));
  print_cells(map);
  print_structures(map);
  print_answers(map);
  print_audit(definition);
  print_from_text(map);
  mapgen_map_free(map);
  mapgen_definition_free(definition);
  return 0;
}
