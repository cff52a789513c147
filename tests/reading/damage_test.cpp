#include "reading/reading.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("no damage to a file does more than get it refused") {
  constexpr std::string_view bytes = "[]{}<>/=,:;\"0919-. \nAe\xff";
  Random random(4);
  for (const std::string seed : {"titled-csv", "labelled-csv", "grid-json", "finite-tiled",
                                 "infinite-tiled", "worlds-ldtk", "titled-collection"}) {
    CAPTURE(seed);
    // The fuzzer's seeds begin with a byte for its options.
    const std::string whole = read_file(MAPGEN_SOURCE_DIR "/tests/fuzz/maps/" + seed).substr(1);
    ReadOptions options{
        .format = seed.substr(seed.find('-') + 1), .walls = "#,1,2", .outside = true};
    options.gives_verdict = false;
    REQUIRE(refusal("a", whole, options) == "accepted");
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
      std::string damaged = whole;
      const int place = random.below(static_cast<int>(whole.size()));
      damaged.replace(place, random.below(3), 1, bytes[random.below(bytes.size())]);
      CAPTURE(damaged);
      if (refusal("a", damaged, options) != "accepted") {
        ++refused;
        continue;
      }
      for (const Map& map : read_maps("a", damaged, options)) {
        CHECK(plan_in("again.json", written(map, "json")) == plan_of(map));
      }
    }
    CHECK(refused > 0);
  }
}

}  // namespace
}  // namespace mapgen::test
