#include "formats/art/wang_set.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

#include "base/text.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

bool has_color(const WangId& id, WangColorIndex color) { return std::ranges::count(id, color) > 0; }

WangId flipped(const WangId& id, Gid flips) {
  WangId result{};
  for (int place = 0; place < 8; ++place) {
    int to = place;
    if ((flips & transposed) != 0) to = (14 - to) % 8;
    if ((flips & flipped_across) != 0) to = (8 - to) % 8;
    if ((flips & flipped_down) != 0) to = (12 - to) % 8;
    result[to] = id[place];
  }
  return result;
}

bool is_allowed(Gid flips, AllowedFlips allowed) {
  // An even number of mirrorings is a turn, and turns with any one mirror give all eight.
  if (allowed.turns) return allowed.across || allowed.down || std::popcount(flips) % 2 == 0;
  return (flips & ~((allowed.across ? flipped_across : 0) | (allowed.down ? flipped_down : 0))) ==
         0;
}

// A wrong side shows more than a wrong corner, and a colour that is not wanted anywhere most.
int difference(const WangId& wanted, const WangId& id) {
  int sum = 0;
  for (int place = 0; place < 8; ++place) {
    if (id[place] == wanted[place]) continue;
    sum += (place % 2 == 0 ? 6 : 2) + (has_color(wanted, id[place]) ? 0 : 1);
  }
  return sum;
}

}  // namespace

TileChoice::TileChoice(const std::vector<Option>& options) {
  double heaviest = 0;
  for (const Option& option : options) heaviest = std::max(heaviest, option.weight);
  // Whole numbers, so that every platform draws alike. A weight of 0 counts only if all are 0.
  constexpr double resolution = 1 << 24;
  std::uint64_t sum = 0;
  for (const Option& option : options) {
    sum += heaviest > 0 ? static_cast<std::uint64_t>(option.weight / heaviest * resolution) : 1;
    gids_.push_back(option.gid);
    running_weights_.push_back(sum);
  }
}

Gid TileChoice::draw(std::uint64_t stream) const {
  if (gids_.size() <= 1) return gids_.empty() ? 0 : gids_.front();
  const std::uint64_t drawn = Random(stream).next() % running_weights_.back();
  return gids_[std::ranges::upper_bound(running_weights_, drawn) - running_weights_.begin()];
}

void WangSet::add_tile(TileChoice::Option tile, WangId id, WangColorIndex of_class,
                       AllowedFlips flips) {
  flips_only_if_needed_ = flips.only_if_needed;
  for (int place = 0; place < 8; ++place) {
    if (!uses(place)) id[place] = 0;
    if (id[place] != 0) tile.weight *= colors[id[place]].probability;
  }
  members.push_back({tile_number(tile.gid), id});
  for (Gid count = 0; count < 8; ++count) {
    const Gid bits = count * transposed;
    if (!is_allowed(bits, flips)) continue;
    variants_[flipped(id, bits)].push_back({{tile.gid | bits, tile.weight}, of_class});
  }
}

void WangSet::analyze_colors() {
  std::array<bool, 2> is_labelled{};  // on a side, on a corner
  for (const auto& entry : variants_) {
    for (int place = 0; place < 8; ++place) is_labelled[place % 2] |= entry.first[place] != 0;
  }
  if (is_labelled[0] != is_labelled[1]) type = is_labelled[0] ? Type::edge : Type::corner;

  std::vector<std::bitset<256>> shapes(colors.size());
  for (const auto& entry : variants_) {
    const WangId& id = entry.first;
    for (const WangColorIndex color : id) {
      unsigned shape = 0;
      for (int place = 0; place < 8; ++place) {
        if (id[place] == color) shape |= 1U << place;
        if (id[place] != color && uses(place)) colors[color].meets.set(id[place]);
      }
      // A blob's corner is inside it only where both sides are.
      const unsigned sides = shape & 0x55;
      const unsigned allowed = sides | ((sides << 1) & (sides >> 1 | sides << 7));
      if (type != Type::mixed || (shape & ~allowed) == 0) shapes[color].set(shape);
    }
    // A lone cell's tile is one more shape, which only its class shows.
    for (const Variant& variant : entry.second) {
      if (type != Type::corner && !has_color(id, variant.of_class)) shapes[variant.of_class].set(0);
    }
  }
  for (std::size_t color = 1; color < colors.size(); ++color) {
    colors[color].blob_shapes = static_cast<int>(shapes[color].count());
  }
  find_groups();
}

std::vector<Gid> WangSet::tiles_of(WangColorIndex color) const {
  const auto lies_below = [&](WangColorIndex other) {
    return other == 0 || other == color || colors[other].blob_shapes < colors[color].blob_shapes;
  };
  std::vector<Gid> gids;
  for (const auto& [id, variants] : variants_) {
    if (!has_color(id, color) || !std::ranges::all_of(id, lies_below)) continue;
    for (const Variant& variant : variants) gids.push_back(variant.tile.gid);
  }
  return gids;
}

void WangSet::find_groups() {
  for (std::size_t first = 1; first < colors.size(); ++first) {
    for (std::vector<std::size_t> waiting{first}; !waiting.empty();) {
      WangColor& color = colors[waiting.back()];
      waiting.pop_back();
      if (color.group != 0) continue;
      color.group = static_cast<WangColorIndex>(first);
      for (std::size_t other = 1; other < colors.size(); ++other) {
        if (color.meets[other]) waiting.push_back(other);
      }
    }
  }
}

WangColorIndex WangSet::color_named(const std::string& tile_class) const {
  const std::string wanted = lower_case(tile_class);
  for (std::size_t color = colors.size() - 1; color > 0 && !wanted.empty(); --color) {
    if (lower_case(colors[color].name) == wanted) return static_cast<WangColorIndex>(color);
  }
  return 0;
}

WangId WangSet::all(WangColorIndex color) const {
  WangId id{};
  for (int place = 0; place < 8; ++place) id[place] = uses(place) ? color : 0;
  return id;
}

TileChoice WangSet::choice_of(std::vector<Variant> variants, WangColorIndex own) const {
  const auto prefer = [&](const auto& is_better) {
    if (std::ranges::any_of(variants, is_better)) std::erase_if(variants, std::not_fn(is_better));
  };
  // A lone rock in the grass has the same labels as plain grass. Only its class tells.
  prefer([&](const Variant& one) { return own == 0 || one.of_class == 0 || one.of_class == own; });
  if (flips_only_if_needed_) {
    prefer([](const Variant& one) { return (one.tile.gid & gid_flips) == 0; });
  }
  std::vector<TileChoice::Option> options;
  options.reserve(variants.size());
  for (const Variant& variant : variants) options.push_back(variant.tile);
  return TileChoice(options);
}

WangSet::Match WangSet::find(const WangId& wanted, WangColorIndex own) const {
  const auto exact = variants_.find(wanted);
  std::vector<Variant> found = exact == variants_.end() ? std::vector<Variant>{} : exact->second;
  if (own != 0 && !has_color(wanted, own)) {
    const bool may_be_unclassed = wanted == WangId{} && colors.size() == 2;
    std::erase_if(found,
                  [&](const Variant& one) { return one.of_class != own && !may_be_unclassed; });
    if (found.empty() && !colors[own].lone_tiles.empty())
      return {TileChoice(colors[own].lone_tiles)};
  }
  if (!found.empty()) return {choice_of(std::move(found), own)};

  int least = std::numeric_limits<int>::max();
  for (const auto& [id, variants] : variants_) {
    const int distance = difference(wanted, id);
    if (distance > least || (own != 0 && !has_color(id, own))) continue;
    if (distance < least) found.clear();
    least = distance;
    found.insert(found.end(), variants.begin(), variants.end());
  }
  return {choice_of(std::move(found), own), false};
}

}  // namespace mapgen
