#include "support/expect.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("a key moved behind its door fails the temple's audit, which names that line") {
  const Shell shell;
  const std::string line = output_of(shell, R"(
    mapgen show temple |
      sed -E 's/^( *red_key +\{).*/\1 on floor  lowest away(boss_key) }/' >moved.struct
    grep -n 'lowest away(boss_key) }' moved.struct | cut -d: -f1)");
  const std::string blamed = output_of(shell, R"(
    { mapgen audit moved.struct --seeds 0..9 -f json || true; } |
      jq '[.failures[].blame[] | select(.role == "key" and .structure == "red_key").line] |
          select(length == 10) | unique[]')");
  CHECK(blamed == line);
}

}  // namespace
}  // namespace mapgen::test
