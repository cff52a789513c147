// The programs in JavaScript and Python, and the playground's link and draft, are run by the tests
// of their own packages.
#include "release/release.hpp"

namespace mapgen::test {
namespace {

struct Release11 : Release {
  Release11() : Release("1.1") {}
};

TEST_CASE_FIXTURE(Release11, "the bundled things are those of release 1.1, word for word") {
  CHECK(output("mapgen show things") == read("things.txt"));
}

TEST_CASE_FIXTURE(Release11, "a stored stack opens whole, and its seed still gives it") {
  CHECK(output("mapgen render stack.jsonl -f json") == read("stack.jsonl"));
  CHECK(output("jq -s . stack.jsonl > stack.json; for seed in 3 4; do "
               "mapgen mine.struct --seed $seed -f json | jq -s . | keeps stack.json; done") ==
        "true\nfalse\n");
  const std::string report = output("mapgen audit --maps stack.jsonl");
  CHECK(contains(report, "0 of 1 stack failed"));
  CHECK(contains(report, "passed  never_stuck"));
}

TEST_CASE_FIXTURE(Release11, "a stored Tiled map with art is read as it was") {
  for (const std::string file : {"vault.tmj", "vault.tmx"}) {
    CAPTURE(file);
    CHECK(output("mapgen render " + file) == output("mapgen vault.struct --seed 1"));
    CHECK(output("{ mapgen audit --maps " + file + " --legend vault.struct -f json || true; } | " +
                 "jq -c '.failures[].checks'") == "[\"never_stuck\"]\n");
  }
}

TEST_CASE_FIXTURE(Release11, "a stored tileset lays the same tiles for the same seed") {
  const std::string layers = "jq -c '[.layers[] | [.name, .data, [.objects[]?.gid]]]' ";
  CHECK(output("mapgen vault.struct --seed 1 --tileset art.tsx -o new.tmj; " + layers +
               "new.tmj") == output(layers + "vault.tmj"));
}

TEST_CASE_FIXTURE(Release11, "why, diff and solve keep the fields of their JSON") {
  CHECK(output("mapgen why mine.struct --seed 3 --level 2 --at 22,2 -f json | keeps why.json") ==
        "true\n");
  CHECK(output(R"(sed 's/count $level /count 2 /' mine.struct |
      mapgen diff mine.struct - --seeds 0..19 --stat 'count(monster)' --show 3 \
        --expect 'count(monster) <= 1 or count(lock) == 1' -o new.json
      keeps diff.json < new.json)") == "true\n");
  // Any of the shortest walks will do.
  CHECK(output("ends='.path |= [first, last, length]'; jq \"$ends\" solve.json > old.json; "
               "mapgen solve mine.struct --seed 3 -f json | jq \"$ends\" | keeps old.json") ==
        "true\n");
}

TEST_CASE_FIXTURE(Release11, "stored shards with a lost quest merge") {
  CHECK(run("mapgen merge shard-1.json shard-2.json -o whole.json").status == 1);
  CHECK(output("keeps merged.json < whole.json") == "true\n");
}

TEST_CASE_FIXTURE(Release11, "a program built on the 1.1 header prints what it did") {
  CHECK(output("'" MAPGEN_BUILD_DIR "/tests/old_program_1_1'") == read("old_program.txt"));
}

}  // namespace
}  // namespace mapgen::test
