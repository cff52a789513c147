/* Prints seeds 0..199 of a definition as JSON. Its path is a line of standard input, since
 * arguments on Windows are not UTF-8. */

#include <mapgen/mapgen.h>
#include <stdio.h>
#include <string.h>

static mapgen_status print_seed(mapgen_map* map, const mapgen_definition* definition, int seed) {
  const char* json = NULL;
  mapgen_status status = mapgen_generate(map, definition, seed);
  for (int level = 1; status == MAPGEN_OK && level <= mapgen_map_info(map)->levels; ++level) {
    status = mapgen_select_level(map, level);
    if (status == MAPGEN_OK) status = mapgen_render(map, "json", 0, 0, &json, NULL);
    if (status == MAPGEN_OK) fputs(json, stdout);
  }
  return status;
}

int main(void) {
  char path[4096] = "";
  if (fgets(path, sizeof path, stdin) == NULL) return MAPGEN_ERROR;
  path[strcspn(path, "\n")] = '\0';

  mapgen_definition* definition = mapgen_definition_new();
  mapgen_map* map = mapgen_map_new();
  mapgen_status status = mapgen_load(definition, path);
  for (int seed = 0; seed < 200 && status == MAPGEN_OK; ++seed) {
    status = print_seed(map, definition, seed);
  }
  if (status != MAPGEN_OK) {
    fprintf(stderr, "%s%s\n", mapgen_definition_message(definition), mapgen_map_message(map));
  }
  mapgen_map_free(map);
  mapgen_definition_free(definition);
  return (int)status;
}
