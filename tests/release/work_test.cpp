// Each work.txt has the steps that a release charged for seeds 0..199 of the catalogue entries that
// it added. They may fall but never rise, or a seed that gave a map could come to meet the limit.
#include <doctest/doctest.h>

#include <sstream>

#include "generate/generator.hpp"
#include "language/load.hpp"
#include "support/lines.hpp"
#include "support/shell.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("no seed of the catalogue is charged more work than it was") {
  const Lines entries = lines_of(read_file(MAPGEN_SOURCE_DIR "/tests/release/work.txt") +
                                 read_file(MAPGEN_SOURCE_DIR "/tests/release/1.1/work.txt"));
  REQUIRE(entries.size() == 34);
  for (const std::string& entry : entries) {
    std::istringstream words(entry);
    std::string name;
    words >> name;
    const Loaded loaded =
        load(read_source_file(MAPGEN_SOURCE_DIR "/tests/catalogue/" + name + ".struct"));
    REQUIRE(loaded.plan != nullptr);
    Generator generator(*loaded.plan);
    std::uint64_t seed = 0;
    for (std::int64_t charged = 0; words >> charged; ++seed) {
      generator.generate(seed);
      INFO(name, ", seed ", seed);
      REQUIRE(generator.work() <= charged);
    }
    CHECK(seed == 200);
  }
}

}  // namespace
}  // namespace mapgen::test
