#include "map/read_view.hpp"

namespace mapgen {

std::vector<const MapStructure*> listed_matches(const Map& map,
                                                std::span<const std::string> names) {
  std::vector<const MapStructure*> found;
  if (names.empty()) return found;
  // How many of the outer names each structure's ancestry has met. Parents come before children.
  std::vector<std::size_t> met;
  for (const MapStructure& structure : map.structures) {
    const bool has_parent = structure.parent >= 0 && structure.parent < std::ssize(met);
    std::size_t count = has_parent ? met[structure.parent] : 0;
    if (structure.answers_to(names[count])) {
      if (count + 1 == names.size()) {
        found.push_back(&structure);
      } else {
        ++count;
      }
    }
    met.push_back(count);
  }
  return found;
}

ReadStack::ReadStack(std::span<const Map> levels) : views_(levels.size()) {
  for (std::size_t level = 0; level < levels.size(); ++level) {
    views_[level].reset(levels[level]);
    pointers_.push_back(&views_[level]);
  }
}

void ReadView::reset(const Map& map) {
  map_ = &map;
  covered_.clear();
  if (std::ranges::any_of(map.legend, &Tile::holds_under_things)) covered_.find(map);
  map.select(walkable_, [](const Tile& tile) { return tile.walkable(); });
}

std::vector<std::string_view> ReadView::names() const {
  std::vector<std::string_view> names;
  names.reserve(map_->legend.size() + 2 * map_->structures.size());
  for (const Tile& tile : map_->legend) {
    names.emplace_back(tile.name);
    names.insert(names.end(), tile.also.begin(), tile.also.end());
  }
  for (const MapStructure& structure : map_->structures) {
    names.insert(names.end(), {structure.name, structure.via});
    names.insert(names.end(), structure.also.begin(), structure.also.end());
  }
  std::erase(names, "");
  return names;
}

const BitGrid& ReadView::doors() {
  map_->select(doors_, [](const Tile& tile) { return tile.kind == Kind::door; });
  return doors_;
}

const BitGrid& ReadView::showing(int tile) {
  map_->select(shown_, [&](const Tile& other) { return &other == &map_->legend[tile]; });
  return shown_;
}

const BitGrid& ReadView::in_play(int tile) {
  showing(tile);
  covered_.add_to(shown_, tile);
  return shown_;
}

bool ReadView::has_rule(Rule rule) const {
  return std::ranges::find(map_->legend, rule, &Tile::rule) != map_->legend.end();
}

const Tile* ReadView::tile_named(const std::string& name) const {
  const auto found = std::ranges::find(map_->legend, name, &Tile::name);
  return found == map_->legend.end() ? nullptr : &*found;
}

void ReadView::select_shown(const Reference& reference) {
  const std::span<const std::string> names = reference.names;
  map_->select(shown_, [&](const Tile& tile) {
    return names.empty() ? tile.glyph == reference.glyph : tile.answers_to(names.back());
  });
  if (names.size() < 2) return;
  BitGrid inside(map_->size);
  for (const MapStructure* owner : listed_matches(*map_, names.first(names.size() - 1))) {
    inside.fill(owner->box.clipped(inside.box()));
  }
  shown_.keep(inside);
}

void ReadView::select_unlisted(const Reference& reference) {
  select_shown(reference);
  if (reference.names.empty()) return;
  for (const MapStructure* owner : listed_matches(*map_, std::span(reference.names).last(1))) {
    if (!owner->is_covered)
      for_each_cell_of(*map_, *owner, [&](Point cell) { shown_.clear(cell); });
  }
}

std::int64_t ReadView::count_structures(const Reference& reference) {
  const std::vector<const MapStructure*> listed = listed_matches(*map_, reference.names);
  if (listed.empty()) {
    select_unlisted(reference);
    return shown_.count();
  }
  // Of two copies of a tile on one cell, only one shows.
  shown_.reset(map_->size);
  return std::ranges::count_if(listed, [&](const MapStructure* structure) {
    if (tile_named(structure->name) == nullptr) return true;
    if (structure->is_covered) return false;
    bool shows = false;
    for_each_cell_of(*map_, *structure, [&](Point cell) {
      shows = shows || !shown_.test(cell);
      if (structure->box.area() == 1) shown_.set(cell);
    });
    return shows;
  });
}

std::int64_t ReadView::count_cells(const Reference& tile) {
  select_shown(tile);
  return shown_.count();
}

void ReadView::find(const Reference& reference, Targets& targets) {
  targets.clear();
  select_unlisted(reference);
  for (const MapStructure* structure : listed_matches(*map_, reference.names)) {
    if (structure->is_covered) continue;
    const Tile* tile = tile_named(structure->name);
    for_each_cell_of(*map_, *structure, [&](Point cell) {
      targets.cells.push_back(cell);
      if (tile != nullptr && tile->walkable()) targets.end_group();
    });
    targets.end_group();
  }
  // A cell that no listed structure accounts for is a thing of its own.
  shown_.for_each([&](Point cell) {
    targets.cells.push_back(cell);
    targets.end_group();
  });
}

}  // namespace mapgen
