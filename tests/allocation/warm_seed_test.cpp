// A program of its own, since it replaces operator new.
#include <doctest/doctest.h>

#include <cstdlib>
#include <new>

#include "generate/verdict.hpp"
#include "language/load.hpp"
#include "support/samples.hpp"

namespace {

std::int64_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace mapgen::test {
namespace {

constexpr int round_size = 20;

TEST_CASE("a new seed seldom allocates, once others have grown the buffers") {
  for (const char* folder : {"tests/catalogue", "definitions"}) {
    for (const std::filesystem::path& path : samples_in(folder, ".struct")) {
      if (path.parent_path().filename() == "parts") continue;
      const Loaded loaded = load(read_source_file(path.string()));
      REQUIRE(loaded.plan != nullptr);
      Generator generator(*loaded.plan);
      const Checklist checklist(*loaded.plan);
      Judge judge(checklist);
      const auto allocations_of_a_round = [&](std::uint64_t first) {
        const std::int64_t before = allocations;
        for (std::uint64_t seed = first; seed < first + round_size; ++seed)
          judge.judge(generator, seed);
        return allocations - before;
      };
      INFO(path.string());
      CHECK(allocations_of_a_round(0) > 0);
      // A map that is larger than any before it still makes some buffers grow. An allocation for
      // each room, route or attempt would pass this bound many times over.
      CHECK(allocations_of_a_round(round_size) < 5 * round_size);
    }
  }
}

}  // namespace
}  // namespace mapgen::test
