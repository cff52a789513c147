#include "support/expect.hpp"

namespace mapgen::test {
namespace {

TEST_CASE("a key moved behind its door fails the temple's audit, which names that line") {
  const Shell shell;
  const std::string line = output_of(shell, R"(
    mapgen show temple |
      sed -E '/boss_key/s/relations.*/}/
              s/^( *sanctum +\{) \}/\1 relations { boss_key { on floor } } }/' >moved.struct
    grep -n 'boss_key { on floor }' moved.struct | cut -d: -f1)");
  const std::string blamed = output_of(shell, R"(
    { mapgen audit moved.struct --seeds 0..9 -f json || true; } |
      jq '[.failures[].blame[] | select(.role == "key" and .structure == "boss_key").line] |
          select(length == 10) | unique[]')");
  CHECK(blamed == line);
}

}  // namespace
}  // namespace mapgen::test
