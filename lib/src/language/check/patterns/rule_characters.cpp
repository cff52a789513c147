#include "language/check/patterns/rule_characters.hpp"

#include <algorithm>

#include "language/check/names.hpp"

namespace mapgen {
namespace {

std::vector<TypeId> types_of_tiles(const Catalog& catalog) {
  std::vector<TypeId> types;
  for (int type = 0; type < std::ssize(catalog.types); ++type) {
    if (catalog.types[type].tile >= 0) types.push_back(TypeId(type));
  }
  return types;
}

}  // namespace

int RuleCharacters::symbol_of(char32_t character, Location location) {
  if (character == ' ' || (character == '?' && !legend_.has(character))) return Pattern::blank;
  const auto [entry, is_new] = numbers_.try_emplace(character, symbols_.size());
  if (!is_new) return entry->second;
  const Plan& plan = checker_.plan;
  const std::optional<Legend::Meaning>& meaning =
      meanings_.emplace_back(legend_.meaning(character, location));
  std::vector<TileIndex>& matches = symbols_.emplace_back().matches;
  plan_.subjects.emplace_back();
  if (meaning && meaning->kinds != 0) {
    count_stamp_cells(std::ssize(plan.blueprints), location, checker_);
    for (int tile = 0; tile < std::ssize(plan.catalog.tiles); ++tile) {
      const Tile& shown = plan.catalog.tiles[tile];
      if (has_kind(meaning->kinds, shown.kind) &&
          !(meaning->lacks_rule && shown.rule != Rule::none))
        matches.push_back(TileIndex(tile));
    }
  } else if (meaning) {
    const std::vector<TypeId> types = find_tile_types(meaning->name, plan, checker_.reporter);
    for (const TypeId type : types) matches.push_back(TileIndex(plan.catalog.types[type].tile));
    std::ranges::sort(matches);
    if (types.empty()) meanings_.back().reset();
    if (types.empty()) return entry->second;
    checker_.mentions.push_back(
        {{meaning->name.text, false, {}, "", types}, location, {owner_, owner_}, true});
  }
  return entry->second;
}

int RuleCharacters::own_tile(int symbol) const {
  if (symbol == Pattern::blank) return -1;
  const std::optional<Legend::Meaning>& meaning = meanings_[symbol];
  if (!meaning || meaning->kinds != 0) return -1;
  const Plan& plan = checker_.plan;
  return plan.catalog.types[plan.type_named.at(meaning->name.text)].tile;
}

void RuleCharacters::note_painted(int symbol) {
  const std::optional<Legend::Meaning>& meaning = meanings_[symbol];
  if (!meaning || plan_.subjects[symbol]) return;
  Plan& plan = checker_.plan;
  if (meaning->kinds != 0) {
    // A `kind` on the right copies a tile that is already on the map, so it adds none to the
    // legend.
    if (plan_.tile_types.empty()) plan_.tile_types = types_of_tiles(plan.catalog);
    if (!copying_.insert(symbol).second) return;
    for (const TileIndex tile : symbols_[symbol].matches) {
      plan.containment.add(owner_, plan_.tile_types[tile]);
    }
    return;
  }
  plan_.subjects[symbol] = checker_.used_subject(meaning->name, {owner_, owner_});
  std::vector<TileIndex>& paints = symbols_[symbol].paints;
  plan_.subjects[symbol]->for_each_choice([&](const Subject& choice) {
    const auto tile = static_cast<TileIndex>(plan.catalog.types[choice.type].tile);
    if (std::ranges::count(paints, tile) == 0) paints.push_back(tile);
    if (!checker_.declarations[choice.type].stamp_size) return;
    checker_.reporter.error(meaning->name.location, "a rule cannot paint a stamp",
                            "place it with a relation");
  });
}

}  // namespace mapgen
