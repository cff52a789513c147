#include "formats/art/terrain.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/text.hpp"

namespace mapgen {

WangTerrain::WangTerrain(const Strata& strata, const WangSet& set, WangColorIndex group,
                         const ArtTerms& terms, const WarnOnce& warn)
    : strata_(strata),
      set_(set),
      terms_(terms),
      warn_(warn),
      own_colors_(strata.brushes.size()),
      colors_(strata.brushes.size()),
      joined_(strata.brushes.size()) {
  std::map<std::string, WangColorIndex> named;
  std::map<std::string, WangColorIndex> joined;
  for (std::size_t index = 1; index < set.colors.size(); ++index) {
    const WangColor& color = set.colors[index];
    if (color.group != group) continue;
    named[lower_case(color.name)] = static_cast<WangColorIndex>(index);
    for (const std::string& name : color.joins) joined.emplace(name, index);
  }
  bool borders_other_art = false;
  bool blocks = false;
  for (TileIndex index = 0; index < strata.nothing; ++index) {
    const Brush& brush = strata.brushes[index];
    const Tile& tile = strata.map.legend[index];
    if (brush.set == &set && set.colors[brush.color].group == group && !tile.is_thing) {
      own_colors_[index] = colors_[index] = brush.color;
      const std::bitset<256>& meets = set.colors[brush.color].meets;
      is_offset_ = is_offset_ || (set.type == WangSet::Type::corner && meets.any());
      is_overlay_ = is_overlay_ && meets[0];
      blocks = blocks || !tile.walkable();
    } else if (const auto found = named.find(lower_case(tile.name)); found != named.end()) {
      colors_[index] = found->second;
      borders_other_art = true;
    } else if (joined.contains(lower_case(tile.name))) {
      joined_[index] = joined[lower_case(tile.name)];
    }
  }
  // A set that borders on another's colour is drawn after that one.
  height_ = (borders_other_art ? 2 : 0) + (blocks ? 1 : 0);
  rank_colors();
}

// For each colour, how many blocks of 2 by 2 cells show nothing else.
std::vector<std::int64_t> WangTerrain::count_blocks() const {
  std::vector<std::int64_t> blocks(set_.colors.size());
  const Size size = strata_.map.size;
  for (int y = 1; y < size.height; ++y) {
    for (int index = y * size.width + 1; index < (y + 1) * size.width; ++index) {
      const WangColorIndex color = color_at(index);
      const auto is_same = [&](int back) { return color_at(index - back) == color; };
      if (is_same(1) && is_same(size.width) && is_same(size.width + 1)) ++blocks[color];
    }
  }
  return blocks;
}

void WangTerrain::rank_colors() {
  struct Use {
    bool is_used = false;
    bool blocks = false;
    std::int64_t cells = 0;
  };
  std::vector<Use> uses(set_.colors.size());
  for (TileIndex tile = 0; tile < strata_.nothing; ++tile) {
    Use& use = uses[colors_[tile]];
    use = {true, !strata_.map.legend[tile].walkable(), use.cells + strata_.counts[tile]};
  }
  // The set's own shapes decide if they can. A backdrop meets many colours, and is common. An edge
  // set draws lines, so there the thinner colour lies on top, and a road rather than its walls.
  const bool draws_lines = set_.type == WangSet::Type::edge;
  const auto thickness = draws_lines ? count_blocks() : std::vector<std::int64_t>(uses.size());
  const auto rank_key = [&](int color) {
    const WangColor& own = set_.colors[color];
    return std::tuple(own.blob_shapes, -static_cast<int>(own.meets.count()), uses[color].is_used,
                      -thickness[color], uses[color].blocks != draws_lines, -uses[color].cells,
                      color);
  };
  std::vector<int> order(set_.colors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order.begin() + 1, order.end(), {}, rank_key);
  ranks_.resize(order.size());
  for (int rank = 0; rank < std::ssize(order); ++rank) ranks_[order[rank]] = rank;
  for (std::size_t color = 0; color < order.size(); ++color) {
    backdrops_.push_back(lowest_met_by(static_cast<WangColorIndex>(color)));
  }
  if (is_overlay_) return;
  const auto own = std::ranges::max(own_colors_);
  const auto floor = std::ranges::find_if(order, [&](int color) {
    return set_.colors[color].group == set_.colors[own].group && uses[color].is_used &&
           !uses[color].blocks;
  });
  filler_ = floor != order.end() ? static_cast<WangColorIndex>(*floor) : backdrops_[own];
}

WangColorIndex WangTerrain::lowest_met_by(WangColorIndex color) const {
  WangColorIndex lowest = color;
  for (std::size_t other = 0; other < ranks_.size(); ++other) {
    if (set_.colors[color].meets[other] && ranks_[other] < ranks_[lowest]) {
      lowest = static_cast<WangColorIndex>(other);
    }
  }
  return lowest;
}

int WangTerrain::index_of(Point cell) const {
  const Size size = strata_.map.size;
  return strata_.map.index_of(
      {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)});
}

WangColorIndex WangTerrain::color_at(int index) const {
  const TileIndex top = strata_.top[index];
  const TileIndex shown = top != strata_.nothing ? top : strata_.ground[index];
  if (const WangColorIndex color = colors_[shown] + joined_[shown]; color != 0) return color;
  if (const WangColorIndex color = colors_[strata_.ground[index]]; color != 0) return color;
  // An overlay's layer lies above the ground, which it would hide.
  return is_offset_ && is_overlay_ ? 0 : colors_[strata_.under[index]];
}

WangColorIndex WangTerrain::border(WangColorIndex own, WangColorIndex other) const {
  if (other != own && !set_.colors[own].meets[other]) return backdrops_[own];
  return ranks_[other] < ranks_[own] ? other : own;
}

const TileChoice& WangTerrain::at_cell(const std::vector<TileIndex>& layer, Point cell) {
  const WangColorIndex own = own_colors_[layer[index_of(cell)]];
  // A lower colour covers its whole cell, and leaves no place for an upper one beneath it.
  const WangColorIndex cover = own_colors_[strata_.top[index_of(cell)]];
  if (cover != 0 && ranks_[cover] < ranks_[own] && set_.colors[own].meets[cover]) return no_tile_;
  WangId beyond{};
  for (int place = 0; place < 8; ++place) {
    const int index = index_of(cell + wang_steps[place]);
    // Ground goes on beneath other art, but not beneath another colour of this terrain.
    const WangColorIndex in_same_layer = draws(strata_.top[index]) ? 0 : colors_[layer[index]];
    beyond[place] = border(own, in_same_layer != 0 ? in_same_layer : color_at(index));
  }
  WangId id{};
  const auto rank = [&](WangColorIndex color) { return ranks_[color]; };
  for (int place = 0; place < 8; ++place) {
    if (!set_.uses(place)) continue;
    id[place] = place % 2 == 0
                    ? beyond[place]
                    : std::ranges::min({beyond[place - 1], beyond[place], beyond[(place + 1) % 8]},
                                       {}, rank);
  }
  return find(id, own, cell);
}

WangColorIndex WangTerrain::corner_color(Point cell) const {
  const Map& map = strata_.map;
  const int index = index_of(cell);
  const WangColorIndex color = color_at(index);
  if (color != 0 || is_overlay_) return color;
  if (map.legend[map.tiles[index]].kind != Kind::none) return filler_;
  // An opaque set has no tile for void. Use a neighbour's colour, or walls would get a rim of
  // floor.
  const Point inside{index % map.size.width, index / map.size.width};
  for (const Point step : steps) {
    if (const WangColorIndex next = color_at(index_of(inside + step)); next != 0) return next;
  }
  return filler_;
}

const TileChoice& WangTerrain::at_corner(Point cell) {
  const std::array<Point, 4> around = {cell + Point{0, -1}, cell, cell + Point{-1, 0},
                                       cell + Point{-1, -1}};
  const auto is_drawn = [&](Point one) {
    return draws(strata_.top[index_of(one)]) || draws(strata_.ground[index_of(one)]);
  };
  if (std::ranges::none_of(around, is_drawn)) return no_tile_;
  WangId id{};
  for (int corner = 0; corner < 4; ++corner) id[2 * corner + 1] = corner_color(around[corner]);
  return find(id, 0, cell);
}

const TileChoice& WangTerrain::find(const WangId& id, WangColorIndex own, Point cell) {
  const auto [entry, is_new] = found_.try_emplace({id, own});
  if (!is_new) return entry->second;
  WangSet::Match match = set_.find(id, own);
  if (!match.is_exact) {
    warn_("gap " + set_.name, std::string("the ") + terms_.set + ' ' + in_quotes(set_.name) +
                                  " lacks tiles for some places, such as " + point_text(cell) +
                                  "; the nearest that it has are used");
  }
  return entry->second = std::move(match.tiles);
}

}  // namespace mapgen
