#include "support/expect.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("no room comes twice in a gauntlet, and it has two cycles") {
  CHECK(output_of(Shell(), R"(mapgen gauntlet --seeds 0..29 -q -f json | jq -s -c '
    map([.structures[] | select(has("rotation")).name] as $rooms |
        [($rooms | length) - ($rooms | unique | length), (.routes | length) - ($rooms | length) + 1])
    | unique')") == "[[0,2]]\n");
}

TEST_CASE("a temple's rooms share whole sides, with each door in the middle") {
  CHECK(output_of(Shell(), R"(mapgen temple --seeds 0..29 -q -f json | jq -s -c '
    map(. as $map | .routes[] | .cells[0] as $door | $map.structures[.from, .to] |
        [$door[0] - .x, $door[1] - .y]) | unique')") == "[[0,3],[6,0],[6,6],[12,3]]\n");
}

}  // namespace
}  // namespace mapgen::test
