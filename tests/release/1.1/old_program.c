/* A program that was compiled for release 1.1: it sees that release's header, and runs with today's
 * library. It calls the functions and prints the fields that 1.1 added. Run it in this folder. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mapgen.h"

static void print_names(int count, const char* const* names) {
  for (int index = 0; index < count; ++index) printf(" %s", names[index]);
  printf("\n");
}

/* Later releases may add to these lists, so only entries that must stay are looked up. */
static void print_built_in(void) {
  for (int index = 0; mapgen_bundled_at(index) != NULL; ++index) {
    const mapgen_bundled* it = mapgen_bundled_at(index);
    if (strcmp(it->name, "things") != 0) continue;
    printf("part %d, %d, %d bytes\n", it->is_part, it->summary[0] != '\0', (int)strlen(it->text));
  }
  for (int index = 0; mapgen_format_at(index) != NULL; ++index) {
    const mapgen_format* it = mapgen_format_at(index);
    if (strcmp(it->name, "tmx") == 0) printf("format %s\n", it->extension);
  }
  for (int index = 0; mapgen_word_at(index) != NULL; ++index) {
    const mapgen_word* it = mapgen_word_at(index);
    if (strcmp(it->text, "guards") == 0) printf("word %s %d\n", it->role, it->help[0] != '\0');
  }
}

static void print_level(mapgen_map* map) {
  const mapgen_info* info = mapgen_map_info(map);
  const mapgen_cells* cells = mapgen_map_cells(map);
  printf("seed %" PRIu64 ", level %d of %d, %d strokes\n", info->seed, info->level, info->levels,
         info->stroke_count);
  for (int y = 0; y < info->height; ++y) {
    const int row = y * info->width;
    uint32_t ids = 0;
    for (int x = 0; x < info->width; ++x) {
      printf("%s", mapgen_tile_at(map, cells->tiles[row + x])->glyph);
    }
    printf("|");
    for (int x = 0; x < info->width; ++x) {
      printf("%s", mapgen_tile_at(map, cells->under[row + x])->glyph);
      ids += cells->id_1[row + x] + cells->id_2[row + x];
    }
    printf("| %" PRIu32 "\n", ids);
  }
  for (int index = 0; index < info->structure_count; ++index) {
    const mapgen_structure* it = mapgen_structure_at(map, index);
    printf("%s at %d,%d, covered %d, joins", it->name, it->x, it->y, it->is_covered);
    for (int join = 0; join < it->join_count; ++join) printf(" %d", it->joins[join]);
    printf(", also");
    print_names(it->also_count, it->also);
  }
}

static void print_legend(const mapgen_map* map) {
  for (int index = 0; mapgen_tile_at(map, index) != NULL; ++index) {
    const mapgen_tile* it = mapgen_tile_at(map, index);
    printf("tile %s %06" PRIx32 ", thing %d, rule '%s' '%s', also", it->name,
           (uint32_t)it->picture_color, it->is_thing, it->rule, it->rule_value);
    print_names(it->also_count, it->also);
  }
}

static void print_walk(const mapgen_walk* walk) {
  const mapgen_position last = walk->positions[walk->position_count - 1];
  printf("%d positions to %d:%d,%d, shortest %d\n", walk->position_count, last.level, last.x,
         last.y, walk->is_shortest);
  for (int index = 0; index < walk->event_count; ++index) {
    const mapgen_event* it = walk->events[index];
    printf("  %s %s at %d:%d,%d, told %d\n", it->action, it->tile, it->at.level, it->at.x, it->at.y,
           it->text[0] != '\0');
  }
}

static void print_quest(mapgen_map* map) {
  const mapgen_quest* quest = mapgen_map_quest(map);
  const mapgen_walk* walk = NULL;
  printf("quest %s %s %d, judge %d\n", quest->from, quest->to, quest->allow_stuck,
         (int)mapgen_judge(map));
  if (mapgen_find_win(map, &walk) == MAPGEN_OK) print_walk(walk);
  if (mapgen_find_loss(map, &walk) == MAPGEN_OK) print_walk(walk);
}

static void print_strokes(mapgen_map* map) {
  enum { cell_count = 32 * 8, line_of_lock = 23 };
  uint16_t tiles[cell_count];
  uint8_t paint[cell_count];
  int strokes[8];
  printf("replay %d", (int)mapgen_replay(map, 2, tiles));
  printf(" %d\n", (int)mapgen_line_cells(map, "mine.struct", line_of_lock, paint));
  for (int x = 0; x < 32; ++x) printf("%d%s", tiles[3 * 32 + x], x < 31 ? " " : "\n");
  for (int cell = 0; cell < cell_count; ++cell) {
    if (paint[cell] != MAPGEN_SHOWING) continue;
    const int count = mapgen_cell_strokes(map, cell % 32, cell / 32, strokes, 8);
    for (int index = 0; index < count; ++index) {
      const mapgen_stroke* it = mapgen_stroke_at(map, strokes[index]);
      printf("stroke %d %d %d %s:%d\n", it->tile, it->structure, it->is_route, it->file, it->line);
    }
  }
  const char* json = "";
  printf("render %d", (int)mapgen_render(map, "json", MAPGEN_NO_GRIDS, 0, &json, NULL));
  printf(" %d %d\n", strstr(json, "\"legend\"") != NULL, strstr(json, "\"under\"") != NULL);
}

static int refuse(void* calls, uint64_t done) {
  ++*(int*)calls;
  return done == 0;
}

static void print_audits(const mapgen_definition* definition) {
  mapgen_report* report = mapgen_report_new();
  int calls = 0;
  printf("audit %d", (int)mapgen_audit_text(report, definition, "1,5,20..30", 1));
  printf(" %" PRIu64 "\n", mapgen_report_findings(report)->checked);
  mapgen_set_progress(report, refuse, &calls);
  mapgen_audit_text(report, definition, "0..199", 1);
  const mapgen_findings* findings = mapgen_report_findings(report);
  printf("stopped %d %" PRIu64, calls > 0, findings->checked + findings->remaining);
  mapgen_set_progress(report, NULL, NULL);
  if (findings->remaining > 0) mapgen_resume_audit(report, 1);
  findings = mapgen_report_findings(report);
  printf(", resumed %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", findings->checked, findings->failed,
         findings->remaining);
  mapgen_report_free(report);
}

static const char* read_from_memory(void* text, const char* path, size_t* size) {
  *size = strlen((const char*)text);
  return strcmp(path, "packed.struct") == 0 ? (const char*)text : NULL;
}

static void print_diagnostic(const mapgen_diagnostic* it) {
  printf(" %d %s:%d:%d+%d %d %d\n", it->is_error, it->file, it->line, it->column, it->length,
         it->message[0] != '\0', it->hint[0] != '\0');
}

static void print_errors(mapgen_map* map) {
  static char misspelt[] = "include \"tiles\"\nmap { size_x 3 size_y 3 relations { flor { } } }";
  static char unmet[] = "include \"tiles\"\nmap { size_x 3 size_y 3\nensure walkable > 9\n}";
  mapgen_definition* definition = mapgen_definition_new();
  mapgen_set_file_reader(definition, read_from_memory, misspelt);
  printf("misspelt %d", (int)mapgen_load(definition, "packed.struct"));
  print_diagnostic(mapgen_diagnostic_at(definition, 0));
  mapgen_set_file_reader(definition, read_from_memory, unmet);
  printf("unmet %d", (int)mapgen_load(definition, "packed.struct"));
  printf(" %d", (int)mapgen_generate(map, definition, 0));
  printf(" on line %d\n", mapgen_map_failure(map)->line);
  mapgen_definition_free(definition);
}

int main(void) {
  mapgen_definition* definition = mapgen_definition_new();
  mapgen_map* map = mapgen_map_new();
  print_built_in();
  if (mapgen_load(definition, "mine.struct") != MAPGEN_OK) return EXIT_FAILURE;
  for (int index = 0; mapgen_definition_param_at(definition, index) != NULL; ++index) {
    printf("param %s\n", mapgen_definition_param_at(definition, index)->key);
  }
  if (mapgen_generate_text(map, definition, "blue moon") != MAPGEN_OK) return EXIT_FAILURE;
  print_level(map);
  printf("select %d\n", (int)mapgen_select_level(map, 2));
  print_level(map);
  print_legend(map);
  print_strokes(map);
  print_quest(map);
  print_audits(definition);
  if (mapgen_load(definition, "vault.struct") != MAPGEN_OK) return EXIT_FAILURE;
  mapgen_generate(map, definition, 1);
  print_quest(map);
  print_errors(map);
  mapgen_map_free(map);
  mapgen_definition_free(definition);
  return 0;
}
