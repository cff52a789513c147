// Any bytes as a definition: a message, or else maps that can be judged and replayed.

#include <algorithm>

#include "drawing/replay.hpp"
#include "generate/verdict.hpp"
#include "language/load.hpp"
#include "require.hpp"

namespace mapgen::test {
namespace {

// Larger maps run the same code, only for longer.
constexpr std::int64_t largest_area = 4096;

std::shared_ptr<const Plan> load_small(const std::string& text) {
  LoadOptions options{.read_include = nullptr};
  Loaded loaded = load({"fuzz.struct", text}, options);
  require(loaded.has_errors() == (loaded.plan == nullptr), "there is a plan, or else an error");
  require(loaded.messages().find('\x1b') == std::string::npos, "messages hold no escape codes");
  const auto is_large = [&] {
    return loaded.plan && loaded.plan->largest_size.area() > largest_area;
  };
  if (is_large()) {
    options.size = Size{70, 20};
    loaded = load({"fuzz.struct", text}, options);
  }
  return is_large() ? nullptr : loaded.plan;
}

void check_map(const Map& map, MapView& view) {
  BitGrid walkable;
  map.select(walkable, [](const Tile& tile) { return tile.walkable(); });
  require(walkable == view.walkable(), "what is shown is what is audited");
  const auto is_inside = [&](Point cell) { return Box::of(map.size).contains(cell); };
  for (const MapRoute& route : map.routes) {
    require(std::ranges::all_of(route.cells, is_inside), "a route stays in the map");
  }
  for (const MapStructure& structure : map.structures) {
    require(structure.box.empty() || structure.box.clipped(Box::of(map.size)) == structure.box,
            "a structure stays in the map");
  }
}

void try_definition(const std::string& text) {
  const std::shared_ptr<const Plan> plan = load_small(text);
  if (!plan) return;
  const Checklist checklist(*plan);
  Judge judge(checklist);
  Generator reused(*plan);
  Map map;
  for (const std::uint64_t seed : {std::size_t{0}, text.size()}) {
    judge.judge(reused, seed);
    replay(reused.drawing(), map);
    if (judge.measures() != nullptr) {
      check_map(map, reused.view());
    } else {
      require(!reused.failure().message.empty(), "a failed seed says why");
    }
  }
  Generator fresh(*plan);
  Map again;
  fresh.generate(text.size());
  replay(fresh.drawing(), again);
  require(again.tiles == map.tiles && again.structures == map.structures,
          "a map does not depend on the seeds before it");
}

}  // namespace
}  // namespace mapgen::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  mapgen::test::try_definition({bytes, bytes + size});
  return 0;
}
