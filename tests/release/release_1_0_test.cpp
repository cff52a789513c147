#include "release/release.hpp"

namespace mapgen::test {
namespace {

struct Release10 : Release {
  Release10() : Release("1.0") {}
};

TEST_CASE_FIXTURE(Release10, "the bundled tiles are those of release 1.0, word for word") {
  CHECK(output("mapgen show tiles") == read("tiles.txt"));
}

TEST_CASE_FIXTURE(Release10, "the catalogue's maps keep their legends") {
  CHECK(output(R"sh(for name in $(jq -r '.[0]' legends.jsonl); do
      mapgen "$SOURCE/tests/catalogue/$name.struct" --seed 1 -f json --fields rows
    done | jq -c '[(.definition | sub(".*/"; "") | rtrimstr(".struct")),
                   (.legend[] | [.name, .glyph, .color, .kind, .walkable])]')sh") ==
        read("legends.jsonl"));
}

TEST_CASE_FIXTURE(Release10, "a stored map opens whole, and its seed still gives it") {
  CHECK(output("mapgen render map.json -f json") == read("map.json"));
  CHECK(output("mapgen abbey.struct --seed 3 -f json | keeps map.json") == "true\n");
  CHECK(output("mapgen abbey.struct --seed 4 -f json | keeps map.json") == "false\n");
}

TEST_CASE_FIXTURE(Release10, "stored shards merge with each other, and with new ones") {
  run("for i in 1 2; do mapgen audit abbey.struct --seeds 0..199 --stat 'distance(start, loot)' "
      "--show 3 --shard $i/2 -o new-$i.json; done");
  for (const std::string shards : {"shard-1.json shard-2.json", "shard-1.json new-2.json",
                                   "new-1.json shard-2.json", "new-1.json new-2.json"}) {
    CAPTURE(shards);
    CHECK(run("mapgen merge " + shards + " -o whole.json").status == 1);
    CHECK(output("keeps merged.json < whole.json; rm whole.json") == "true\n");
  }
}

TEST_CASE_FIXTURE(Release10, "a program built on the 1.0 header prints what it did") {
  CHECK(output("'" MAPGEN_BUILD_DIR "/tests/old_program'") == read("old_program.txt"));
}

}  // namespace
}  // namespace mapgen::test
