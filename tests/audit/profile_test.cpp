#include "generate/generator.hpp"
#include "generate/profiler.hpp"
#include "language/load.hpp"
#include "support/expect.hpp"
#include "support/samples.hpp"

namespace mapgen::test {
namespace {

std::int64_t take_work(Profiler& profiler) {
  std::int64_t work = 0;
  profiler.take([&](const Origin& origin, std::string_view /*name*/, const LineCost& cost) {
    CHECK(origin.line > 0);
    work += static_cast<std::int64_t>(cost.work);
  });
  return work;
}

TEST_CASE("a profile changes no seed's outcome or work, and weighs each step within bounds") {
  for (const std::filesystem::path& path : samples_in("tests/catalogue", ".struct")) {
    const Loaded loaded = load(read_source_file(path.string()));
    REQUIRE(loaded.plan != nullptr);
    Profiler profiler;
    Generator plain(*loaded.plan);
    Generator profiled(*loaded.plan, &profiler);
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      INFO(path.string(), ", seed ", seed);
      CHECK(profiled.generate(seed) == plain.generate(seed));
      CHECK(profiled.work() == plain.work());
      const std::int64_t shared = take_work(profiler);
      CHECK(shared >= plain.work() * weight::grid_pass / weight::usual);
      CHECK(shared <= plain.work() * weight::wfc / weight::usual);
    }
  }
}

TEST_CASE_FIXTURE(Shell, "steps of the usual weight are shared out exactly, failed attempts too") {
  write("a.struct", R"(include "tiles"
yard { size_x 3-5  size_y 3  relations { floor { flags FILL }  wall { flags BORDER  chance 50% } }
       ensure walkable >= 9
       ensure width > 3 }
map { size_x 20  size_y 9  levels 2  relations { yard { count 2 } }  ensure walkable > 24 }
)");
  const Loaded loaded = load(read_source_file((folder() / "a.struct").string()));
  REQUIRE(loaded.plan != nullptr);
  Profiler profiler;
  Generator generator(*loaded.plan, &profiler);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CHECK(generator.generate(seed));
    CHECK(take_work(profiler) == generator.work());
  }
}

struct Camp : Shell {
  // Lines 4 and 5 cannot be carried out. Each runs in that share of the attempts that reach it.
  Camp() {
    write("camp.struct", R"(include "tiles"
param often 70%  param seldom 100%  param tries 100
map { size_x 4  size_y 4  attempts $tries  relations { floor { flags FILL }
  gold  { chance $often  where x > 9 }
  power { chance $seldom  where x > 9 }
} }
)");
  }
  std::string json(const std::string& options, const std::string& filter) const {
    return run("mapgen audit camp.struct -f json " + options + " | jq -c '" + filter + "'").out;
  }
};

TEST_CASE_FIXTURE(Camp, "a seed's error names the line that ended most attempts, not the last") {
  CHECK(json("--seeds 0..29", ".checks[0].lines") ==
        R"([{"file":"camp.struct","line":4,"names":["gold"],"failed":30}])"
        "\n");
  const std::string ended =
      json("--seeds 0 --profile", ".profile[] | select(.line == 4).ended_attempts");
  check_refused(*this, "mapgen camp.struct --seed 0",
                "camp.struct:4: error: seed 0: there is no place for 'gold', in " +
                    ended.substr(0, ended.size() - 1) + " of 100 attempts",
                1);
}

TEST_CASE_FIXTURE(Camp, "seeds with no map are counted by line, as their own errors name them") {
  const std::string seeds = "--seeds 0..199 --set tries=1 --set seldom=50%";
  CHECK(json(seeds, ".checks[0].lines[] | [.failed, .line]") ==
        run("mapgen camp.struct " + seeds + " 2>&1 >/dev/null | grep error: | cut -d: -f2 | " +
            "sort | uniq -c | awk '{print \"[\" $1 \",\" $2 \"]\"}'")
            .out);
}

TEST_CASE_FIXTURE(Camp, "a profile counts runs, failures and ended attempts") {
  CHECK(json("--seeds 0..9 --set often=0% --set tries=3 --profile",
             "[.profile[] | [.line, .names, .runs, .failed_runs, .ended_attempts]] | sort[]") ==
        "[3,[\"floor\",\"map\"],40,10,0]\n[4,[\"gold\"],0,0,0]\n[5,[\"power\"],30,30,30]\n");
  CHECK(json("--seeds 0", "has(\"profile\")") == "false\n");
}

TEST_CASE_FIXTURE(Shell, "fields, layouts, rewrites, ensures and checks each have a row") {
  write("a.struct", R"(include "tiles"
field height { }
map { size_x 30  size_y 20
  layout cave { floor floor  wall wall }
  rewrite { one { times 1  "." -> "*" } }
  relations { start { on floor  highest height } }
  ensure cells(gold) == 1
  expect walkable < 0
  allow disconnected
}
)");
  CHECK(run("mapgen audit a.struct --seeds 0..4 --profile -f json | jq -c '[.profile[] | "
            "select(.work > 0) | [.line, .names[0], .failed_runs]] | sort[]'")
            .out == R"([2,"height",0]
[3,"map",0]
[4,"layout",0]
[5,"rewrite",0]
[6,"start",0]
[7,"ensure",0]
[8,"walkable < 0",5]
)");
}

TEST_CASE_FIXTURE(Shell, "the dearest lines of bundled definitions are those that take the time") {
  const auto dearest = [&](const std::string& name) {
    return output_of(*this, "mapgen audit " + name + " --seeds 0..4 --profile -f json | " +
                                "jq -c '[.profile[0].names[0], any(.profile[]; .file == null)]'");
  };
  CHECK(dearest("island") == "[\"road\",true]\n");
  CHECK(dearest("ruins") == "[\"layout\",true]\n");
}

TEST_CASE_FIXTURE(Camp, "a profile is the same for any threads, and shards merge to it") {
  const std::string audit =
      "mapgen audit camp.struct --seeds 0..2999 --set tries=2 --set seldom=50% --stat walkable ";
  run("for i in 1 2 3; do " + audit + "--profile --shard $i/3 -o $i.json; done");
  for (const std::string format : {"text", "json"}) {
    const std::string whole = run(audit + "--profile -j 1 -f " + format).out;
    CHECK(contains(whole, "--stat walkable"));
    CHECK(run(audit + "--profile -j 3 -f " + format).out == whole);
    CHECK(run("mapgen merge ?.json -f " + format).out == whole);
  }
  CHECK(run("/usr/bin/python3 -m jsonschema -i 1.json $SOURCE/docs/schemas/audit.schema.json")
            .status == 0);
  run(audit + "--shard 1/3 -o 1.json");
  check_refused(*this, "mapgen merge ?.json", "--profile");
  // Release 1.1 wrote no lines, and a count of some of the seeds would mislead.
  run("for i in 2 3; do " + audit +
      "--shard $i/3 -f json | jq 'del(.checks[].lines)' > $i.json; done");
  CHECK(run("mapgen merge ?.json -f json | jq '.checks[0] | has(\"lines\")'").out == "false\n");
}

}  // namespace
}  // namespace mapgen::test
