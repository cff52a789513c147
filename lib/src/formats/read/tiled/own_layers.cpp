// The tile layers of a map that mapgen wrote. They differ from anyone else's in that a lower tile
// is simply covered: a floor that was painted over a lock has replaced it.
#include <algorithm>
#include <array>
#include <unordered_map>

#include "formats/read/tiled/own_map.hpp"
#include "formats/write/tiled/record.hpp"

namespace mapgen {
namespace {

using Numbers = std::vector<std::uint32_t>;

// Makes the layer one patch that is just the map.
Numbers& as_one_patch(LayeredMap::Layer& layer, LayeredMap& level) {
  const Box whole = level.bounds;
  if (layer.patches.size() == 1 && layer.patches[0].box == whole) return layer.patches[0].numbers;
  level.charge(whole.area());
  Numbers numbers(whole.area());
  for (const LayeredMap::Patch& patch : layer.patches) {
    const Box part = patch.box.clipped(whole);
    for (int y = part.y; y < part.bottom() && !part.empty(); ++y) {
      const auto row = [&](Box box) {
        return std::int64_t{y - box.y} * box.width + part.x - box.x;
      };
      std::copy_n(&patch.numbers[row(patch.box)], part.width, &numbers[row(whole)]);
    }
  }
  layer.patches = {{whole, std::move(numbers)}};
  return layer.patches[0].numbers;
}

}  // namespace

bool OwnTiledMap::takes_corner_layer(const std::string& name,
                                     const std::vector<LayeredMap::Patch>& patches) {
  const Members key(key_);
  const Members corners(key["corners"]);
  if (!corners.has(name.c_str())) return false;
  corner_layers_.insert(name);
  GidHash hash;
  for (const LayeredMap::Patch& patch : patches) hash.add(patch.numbers);
  if (hash.text() != corners.text(name.c_str())) {
    reading_.doubt_in_step(
        "it has been edited, but a corner set draws the corners of cells and not the cells, so "
        "the edit cannot be read; make it in the layer 'tiles'");
  }
  return true;
}

// The runs of `list` whose cells still have in `top` what mapgen put there. A tile's number is its
// place in the legend, from 1.
LayeredMap::Layer OwnTiledMap::recorded_layer(const char* list, const Numbers& top,
                                              LayeredMap& level) {
  LayeredMap::Layer layer{
      .name = "tiles", .may_open = false, .tile_of = [this](std::uint32_t number) {
        LayeredMap::LayerTile tile;
        describe(head_.legend[number - 1], tile.traits);
        return tile;
      }};
  for (const nlohmann::json& run : Members(key_).list(list)) {
    if (!run.is_array() || run.size() != 4) throw Error(damaged_art);
    std::array<std::int64_t, 4> parts{};
    std::transform(run.begin(), run.end(), parts.begin(), art_number);
    const auto [first, length, gid, tile] = parts;
    if (first + length > std::ssize(top) || tile >= std::ssize(head_.legend))
      throw Error(damaged_art);
    level.charge(length);
    Numbers& numbers = as_one_patch(layer, level);
    for (std::int64_t cell = first; cell < first + length; ++cell) {
      if (top[cell] == gid) numbers[cell] = static_cast<std::uint32_t>(tile) + 1;
    }
  }
  return layer;
}

// Moves each tile that another covers to `level.covered`. `stack` is from the lowest up.
void OwnTiledMap::separate_covered(std::vector<LayeredMap::Layer*> stack, LayeredMap& level) {
  Numbers covered(level.bounds.area());
  // For each cell: 0 while nothing lies above, 1 below a thing, and 2 below anything else.
  std::vector<std::uint8_t> above(covered.size());
  for (; !stack.empty(); stack.pop_back()) {
    LayeredMap::Layer& layer = *stack.back();
    if (layer.patches.empty()) continue;
    const bool is_recorded = !layer.may_open;
    const bool is_under = layer.name == "under";
    std::unordered_map<std::uint32_t, Tile> known;
    const auto tile_of = [&](std::uint32_t number) -> const Tile& {
      const auto [found, is_new] = known.try_emplace(number, Tile{.kind = Kind::floor});
      if (!is_new) return found->second;
      const TiledTiles::Found art = tiles_.find(number);
      const std::vector<const Tile*> tiles =
          is_recorded ? std::vector<const Tile*>{&head_.legend[number - 1]} : tiles_drawn_by(art);
      // Of tiles that share art, mapgen puts only plain floors beneath others.
      if (tiles.size() == 1) found->second = *tiles.front();
      if (tiles.empty()) found->second.kind = art.tile.traits.kind.value_or(Kind::wall);
      return found->second;
    };
    Numbers& numbers = as_one_patch(layer, level);
    for (std::size_t cell = 0; cell < numbers.size(); ++cell) {
      if (numbers[cell] == 0) continue;
      const Tile& tile = tile_of(numbers[cell]);
      if (above[cell] == 0 || is_recorded) {
        above[cell] = tile.is_thing ? 1 : 2;
        continue;
      }
      // A rule holds beneath a thing. So does a rule or a wall that the user put in `ground`.
      const bool has_rule = tile.holds_under_things();
      if (is_under ? has_rule && above[cell] == 1 : has_rule || !tile.walkable()) continue;
      if (covered[cell] == 0) covered[cell] = numbers[cell];
      numbers[cell] = 0;
    }
  }
  level.covered = {.tile_of = [this](std::uint32_t number) {
    const TiledTiles::Found art = tiles_.find(number);
    LayeredMap::LayerTile tile{art.tile.traits};
    if (const auto tiles = tiles_drawn_by(art); !tiles.empty())
      describe(*tiles.front(), tile.traits);
    return tile;
  }};
  level.covered->patches.push_back({level.bounds, std::move(covered)});
}

void OwnTiledMap::restore_cells(LayeredMap& level, const std::vector<double>& ids) {
  if (properties_.empty()) return;
  const Members key(key_);
  if (corner_layers_.size() < key["corners"].size()) {
    reading_.doubt_in_step("a layer of corners that mapgen wrote is gone, or has another name");
  }
  std::vector<LayeredMap::Layer*> stack;
  for (LayeredMap::Layer& layer : level.layers) {
    // If it were read as any other layer, what was covered would come back.
    if (has_legend() && ids[&layer - level.layers.data()] == 1) layer.name = "under";
    const bool is_own = layer.name == "under" || layer.name == "ground" || layer.name == "tiles";
    if (!is_own || layer.offset != Vector2{}) continue;
    layer.is_hidden = false;
    stack.push_back(&layer);
  }
  if (stack.empty() || stack.back()->name != "tiles") {
    if (!has_legend()) return;
    return reading_.doubt_in_step(
        "mapgen's layer 'tiles' is gone, renamed, offset or below 'ground'; put it back");
  }

  Numbers& top = as_one_patch(*stack.back(), level);
  const bool has_runs = key.has("cells") || key.has("things");
  const bool is_in_place = level.bounds == Box::of(head_.size);
  if (has_runs && !is_in_place) {
    reading_.doubt_in_step(
        "this map has cells that its art does not tell, and it has been resized "
        "since mapgen noted where they are");
  }
  LayeredMap::Layer cells = is_in_place ? recorded_layer("cells", top, level) : LayeredMap::Layer{};
  LayeredMap::Layer things =
      is_in_place ? recorded_layer("things", top, level) : LayeredMap::Layer{};
  for (std::size_t cell = 0; cell < top.size() && !cells.patches.empty(); ++cell) {
    if (cells.patches[0].numbers[cell] != 0) top[cell] = 0;
  }
  const auto after_top = level.layers.begin() + (stack.back() - level.layers.data()) + 1;
  stack.push_back(&cells);
  separate_covered(stack, level);
  level.layers.insert(after_top, {std::move(cells), std::move(things)});
}

}  // namespace mapgen
