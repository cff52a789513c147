#include "formats/art/strata.hpp"

#include <algorithm>
#include <tuple>

#include "formats/write/marks.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

class Stacker {
 public:
  explicit Stacker(Strata& strata)
      : strata_(strata),
        map_(strata.map),
        nothing_(strata.nothing),
        is_floor_(nothing_ + 1),
        is_solid_(nothing_ + 1) {
    const std::vector<std::uint8_t> marks = find_marks(map_);
    // A thin strip, such as a beach, still counts as ground if much was painted over it.
    constexpr int often = 9;
    std::vector<int> times_covered(nothing_);
    for (const TileIndex tile : map_.under) ++times_covered[tile];
    for (TileIndex index = 0; index < nothing_; ++index) {
      const Tile& tile = map_.legend[index];
      const Brush& brush = strata.brushes[index];
      // A floor may be guessed beneath a neighbour, and a ledge must not be.
      is_floor_[index] =
          tile.kind == Kind::floor && !tile.is_thing && tile.rule == Rule::none && brush.draws() &&
          (marks[index] == 0 || brush.set != nullptr || times_covered[index] >= often);
      is_solid_[index] = is_floor_[index] && (brush.set != nullptr || is_surface_glyph(tile.glyph));
      if (is_floor_[index]) fallbacks_.push_back(index);
      if (tile.kind == Kind::none && brush.draws()) drawn_void_ = index;
    }
    std::ranges::sort(fallbacks_, {}, [&](TileIndex tile) {
      return std::tuple(!is_solid_[tile], -strata.counts[tile], tile);
    });
    fallbacks_.push_back(nothing_);
  }

  void stack() {
    for (auto* layer : {&strata_.under, &strata_.ground, &strata_.top}) {
      layer->assign(map_.tiles.size(), nothing_);
    }
    for (int y = 0; y < map_.size.height; ++y) {
      for (int x = 0; x < map_.size.width; ++x) stack_cell({x, y});
    }
    for (int y = 0; y < map_.size.height; ++y) {
      for (int x = 0; x < map_.size.width; ++x) put_floor_behind({x, y});
    }
  }

 private:
  TileIndex commoner(TileIndex one, TileIndex other) const {
    return one == nothing_ || strata_.counts[other] > strata_.counts[one] ? other : one;
  }

  TileIndex covered_at(int index) const {
    return map_.under.empty() || map_.legend[map_.under[index]].is_thing ? nothing_
                                                                         : map_.under[index];
  }
  // The tile that would show if there were no things.
  TileIndex shown_at(int index) const {
    const Tile& tile = map_.legend[map_.tiles[index]];
    if (!tile.is_thing) return map_.tiles[index];
    // One can walk where a key was put `on wall`, so that wall must not be drawn.
    const TileIndex covered = covered_at(index);
    const bool is_gone = covered != nothing_ && tile.walkable() &&
                         !map_.legend[covered].walkable() &&
                         map_.legend[covered].kind != Kind::none;
    return is_gone ? nothing_ : covered;
  }

  // The commonest floor that floor_at(int index) gives beside the cell, or else at its corners.
  template <typename FloorAt>
  TileIndex floor_near(Point cell, FloorAt floor_at) const {
    TileIndex best = nothing_;
    for (int step = 0; step < 8 && (step != 4 || best == nothing_); ++step) {
      if (!Box::of(map_.size).contains(cell + steps[step])) continue;
      const TileIndex tile = floor_at(map_.index_of(cell + steps[step]));
      if (is_floor_[tile]) best = commoner(best, tile);
    }
    return best;
  }

  template <typename Test>
  bool is_beside(Point cell, Test test) const {
    return std::ranges::any_of(steps, [&](Point step) {
      return Box::of(map_.size).contains(cell + step) && test(map_.tile_at(cell + step));
    });
  }

  TileIndex ground_beneath(Point cell, TileIndex shown, TileIndex covered) const {
    // Keep the covered floor only if a neighbour shows it: a stamp's chest may cover the lawn
    // outside.
    const TileIndex fitting =
        floor_near(cell, [&](int at) { return shown_at(at) == covered ? covered : nothing_; });
    if (fitting != nothing_) return fitting;
    const Tile& tile = map_.tile_at(cell);
    const TileIndex around = floor_near(cell, [&](int at) {
      // A road goes on through a door, but not beneath the trees or the river at its side.
      const bool ends_here = has_see_through_edge(shown_at(at)) && tile.kind == Kind::obstacle;
      return ends_here && shown != nothing_ ? nothing_ : shown_at(at);
    });
    if (around != nothing_) return around;
    if (is_floor_[covered]) return covered;
    const auto is_other = [&](const Tile& next) {
      return &next != &tile && next.kind != Kind::none;
    };
    const bool is_buried = tile.kind == Kind::wall && !tile.is_thing && !is_beside(cell, is_other);
    return is_buried ? drawn_void_ : fallbacks_.front();
  }

  void stack_cell(Point cell) {
    const int index = map_.index_of(cell);
    const Tile& tile = map_.tile_at(cell);
    const TileIndex shown = shown_at(index);
    const TileIndex covered = covered_at(index);
    TileIndex& ground = strata_.ground[index];
    if (tile.kind == Kind::none) {
      if (strata_.brushes[shown].draws()) ground = shown;
      return;
    }
    if (is_floor_[shown]) {
      ground = shown;
      if (is_solid_[covered] && covered != shown) strata_.under[index] = covered;
      return;
    }
    if (strata_.brushes[shown].draws() && shown != drawn_void_) strata_.top[index] = shown;
    ground = ground_beneath(cell, shown, covered);
  }

  bool has_see_through_edge(TileIndex tile) const {
    const Brush& brush = strata_.brushes[tile];
    return brush.set != nullptr && brush.set->colors[brush.color].meets[0];
  }

  // See-through ground, such as a road's verge, needs a floor behind it even if `under` has none.
  void put_floor_behind(Point cell) {
    const int index = map_.index_of(cell);
    const TileIndex ground = strata_.ground[index];
    TileIndex& under = strata_.under[index];
    if (under != nothing_ || !is_floor_[ground] ||
        (is_solid_[ground] && !has_see_through_edge(ground)))
      return;
    // If both floors have see-through edges, the commoner goes beneath, so that one edge shows.
    const auto if_it_suits = [&](TileIndex tile) {
      const bool is_lower = !has_see_through_edge(tile) ||
                            (!has_see_through_edge(ground) && tile == fallbacks_.front()) ||
                            strata_.counts[tile] > strata_.counts[ground];
      return is_solid_[tile] && is_lower ? tile : nothing_;
    };
    under = floor_near(cell, [&](int at) {
      return strata_.ground[at] == ground ? if_it_suits(covered_at(at)) : nothing_;
    });
    if (under != nothing_) return;
    under = floor_near(cell, [&](int at) { return if_it_suits(strata_.ground[at]); });
    if (under != nothing_ ||
        is_beside(cell, [](const Tile& next) { return next.kind == Kind::none; }))
      return;
    under = if_it_suits(fallbacks_.front());
    if (under == nothing_) under = if_it_suits(fallbacks_[1]);
  }

  Strata& strata_;
  const Map& map_;
  TileIndex nothing_;
  std::vector<bool> is_floor_;
  std::vector<bool> is_solid_;        // a floor that is surely no sprite, as a forest may be
  std::vector<TileIndex> fallbacks_;  // the floors, solid and common ones first, and then nothing
  TileIndex drawn_void_ = nothing_;
};

}  // namespace

Strata::Strata(const Map& source, std::vector<Brush> tile_brushes)
    : map(source),
      nothing(static_cast<TileIndex>(source.legend.size())),
      brushes(std::move(tile_brushes)),
      counts(source.legend.size() + 1),
      stream(fnv1a(source.seed.value_or(""))) {
  brushes.emplace_back();
  for (const TileIndex tile : map.tiles) ++counts[tile];
  Stacker(*this).stack();
}

Gid Strata::draw(const TileChoice& tiles, std::uint64_t layer, Point cell) const {
  // Not by the cell's index, so that a map that grows keeps the art that it had.
  const std::uint64_t place = static_cast<std::uint64_t>(cell.y) << 16 | cell.x;
  return tiles.draw(derive(stream, layer << 32 | place));
}

Gid thing_at(const Strata& strata, Point cell) {
  const TileIndex tile = strata.map.tiles[strata.map.index_of(cell)];
  if (!strata.map.legend[tile].is_thing) return 0;
  // An object cannot be transposed, as a Wang tile may be.
  return strata.draw(strata.brushes[tile].tiles, 0, cell) & ~gid_flips;
}

}  // namespace mapgen
