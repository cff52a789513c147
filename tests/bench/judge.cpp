// What `mapgen audit` does, as a game would do it through the C interface.
// Usage: judge DEFINITION COUNT. Fails if any seed from 1 to COUNT does.
#include <mapgen/mapgen.h>

#include <cstdint>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::uint64_t count = std::stoull(argv[2]);
  mapgen_definition* definition = mapgen_definition_new();
  mapgen_map* map = mapgen_map_new();
  bool passed = mapgen_load(definition, argv[1]) == MAPGEN_OK;
  for (std::uint64_t seed = 1; passed && seed <= count; ++seed) {
    passed = mapgen_generate(map, definition, seed) == MAPGEN_OK && mapgen_judge(map) == MAPGEN_OK;
  }
  if (!passed) std::cerr << mapgen_definition_message(definition) << mapgen_map_message(map);
  mapgen_map_free(map);
  mapgen_definition_free(definition);
  return passed ? 0 : 1;
}
