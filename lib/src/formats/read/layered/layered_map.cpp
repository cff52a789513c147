#include "formats/read/layered/layered_map.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/layered/compositor.hpp"

namespace mapgen {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
// A few bytes can ask for a map of any size, and a fuzzer would spend its time filling those.
constexpr std::int64_t most_layered_cells = 1 << 16;
#else
constexpr std::int64_t most_layered_cells = limits::map_cells;
#endif

class Flattener {
 public:
  Flattener(LayeredMap& level, Listing& listing, Reading& reading, Map& map)
      : level_(level),
        listing_(listing),
        reading_(reading),
        map_(map),
        compositor_(reading.options, map) {}

  void run() {
    for (const LayeredMap::Layer& layer : level_.layers) paint_layer(layer);
    if (is_undecided_) throw Error(listing_.request());
    if (compositor_.has_bare_cells()) fill_empty_cells();
    place_objects(level_, compositor_, reading_, map_);
    const std::string complaint = listing_.complaint();
    // One level may lack a layer that the next has.
    if (!complaint.empty() && !listing_.matched_any()) throw Error(complaint);
    reading_.warn(0, complaint);
  }

 private:
  Paint paint_in(const LayeredMap::Layer& layer, std::uint32_t number, Point cell) {
    Mark mark = layer.mark_of(number);
    mark.number = number;
    mark.layer = layer.name;
    mark.is_listed =
        listing_.offer("numbers", std::to_string(number)) || mark.is_listed || layer.is_listed;
    if (const auto meaning = compositor_.meanings().of(mark))
      return compositor_.paint_of(*meaning, layer.is_listed, false);
    if (reading_.options.legend) throw Error(compositor_.meanings().unmatched(mark, cell));
    if (level_.kind_of_empty) {
      throw Error("the tile " + std::to_string(number) + " at " + point_text(cell) +
                  " lacks the property 'walkable' that others have; give it one, or say --walls "
                  "walkable=false or --walkable walkable");
    }
    // The error can list all numbers only once they have been met.
    is_undecided_ = true;
    return {};
  }

  void paint_layer(const LayeredMap::Layer& layer) {
    std::unordered_map<std::uint32_t, Paint> paints;
    const Box whole = Box::of(map_.size);
    const Point shift = layer.offset - level_.bounds.corner();
    std::uint32_t latest = 0;
    Paint paint;
    for (const LayeredMap::Patch& patch : layer.patches) {
      const std::uint32_t* next = patch.numbers.data();
      for (int y = patch.box.y; y < patch.box.bottom(); ++y) {
        for (int x = patch.box.x; x < patch.box.right(); ++x) {
          const std::uint32_t number = *next++;
          const Point corner = Point{x, y} * layer.scale + shift;
          const Box box = Box{corner.x, corner.y, layer.scale, layer.scale}.clipped(whole);
          if (number == 0 || box.empty()) continue;
          if (std::exchange(latest, number) != number) {
            const auto [found, is_new] = paints.try_emplace(number);
            if (paints.size() > limits::tiles)
              throw Error("past the limit of 65,535 different tiles");
            if (is_new) found->second = paint_in(layer, number, box.corner());
            paint = found->second;
          }
          compositor_.apply(box, paint);
        }
      }
    }
  }

  void fill_empty_cells() {
    const Mark mark{.number = 0,
                    .is_listed = listing_.has("0"),
                    .is_empty = true,
                    .kind = level_.kind_of_empty};
    const std::optional<Meaning> meaning = compositor_.meanings().of(mark);
    if (!meaning) throw Error(listing_.request());
    compositor_.fill_bare_cells(meaning->tile);
  }

  LayeredMap& level_;
  Listing& listing_;
  Reading& reading_;
  Map& map_;
  Compositor compositor_;
  bool is_undecided_ = false;
};

// The first cell, and how many.
std::pair<int, int> cells_between(double from, double to) {
  const auto cell = [](double place) {
    constexpr double farthest = 1 << 28;  // so that no sum of two overflows
    return static_cast<int>(std::fmin(std::fmax(place, -farthest), farthest));
  };
  const int first = cell(std::ceil(from - 0.5));
  const int end = cell(std::ceil(to - 0.5));
  if (end > first) return {first, end - first};
  return {cell(std::floor((from + to) / 2)), 1};
}

}  // namespace

Box Extent::cells() const {
  const auto [x, width] = cells_between(left, right);
  const auto [y, height] = cells_between(top, bottom);
  return {x, y, width, height};
}

void LayeredMap::charge(std::int64_t cells) {
  charged += cells;
  if (charged > most_layered_cells) {
    throw Error("the layers and objects together are past the limit of 2^28 cells");
  }
}

void flatten(LayeredMap& level, Listing& listing, Reading& reading, Map& map) {
  check_map_size(level.bounds.width, level.bounds.height);
  level.charge(std::max<std::int64_t>(level.bounds.area() - level.charged, 0));
  map.size = level.bounds.size();
  Flattener(level, listing, reading, map).run();
}

}  // namespace mapgen
