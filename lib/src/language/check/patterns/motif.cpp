// Reads the stamp that `occurs` is to look for.
#include "map/motif.hpp"

#include "language/check/names.hpp"

namespace mapgen {
namespace {

constexpr int longest_motif_side = 64;

// Crops the blank margin. With it, turned forms of a symmetric stamp would differ, and count one
// place twice.
Pattern without_margin(const Stamp& stamp) {
  Box box = Box::at(stamp.pieces.front().cells.front());
  for (const Stamp::Piece& piece : stamp.pieces) {
    for (const Point cell : piece.cells) box = box.joined(Box::at(cell));
  }
  Pattern pattern(box.size());
  stamp.pattern().for_each([&](Point cell, int symbol) {
    if (symbol != Pattern::blank) pattern.at(cell - box.corner()) = symbol;
  });
  return pattern;
}

}  // namespace

std::shared_ptr<const Motif> find_motif(const Atom& name, const Plan* plan, Reporter& reporter) {
  if (plan == nullptr || !name.is_word()) {
    reporter.error(
        name.location, "'occurs' takes the name of a structure that has a stamp",
        plan == nullptr
            ? "for maps that are read, put the stamp and an 'expect' line in a file for --legend"
            : "");
    return nullptr;
  }
  const std::optional<TypeId> type = find_type(name.text, name.location, *plan, reporter);
  if (!type) return nullptr;
  const Stamp* stamp = plan->blueprints[*type].stamp.get();
  if (stamp == nullptr || std::max(stamp->size.width, stamp->size.height) > longest_motif_side) {
    reporter.error(name.location,
                   in_quotes(name.text) + (stamp == nullptr ? " has no stamp" : " is too large"),
                   "'occurs' looks for a stamp of up to 64x64; for one tile, write 'cells'");
    return nullptr;
  }

  auto motif = std::make_shared<Motif>();
  std::vector<int> symbol_of;  // for each piece; two characters may mean the same
  for (const Stamp::Piece& piece : stamp->pieces) {
    Motif::Symbol symbol{{}, piece.kinds};
    piece.subject.for_each_choice([&](const Subject& choice) {
      const StructureType& shown = plan->catalog.types[choice.type];
      if (piece.kinds == 0) symbol.names.push_back(shown.name);
      if (shown.tile >= 0) return;
      reporter.error(name.location,
                     "the stamp of " + in_quotes(name.text) + " holds " + in_quotes(shown.name) +
                         ", which is not a tile",
                     "'occurs' looks at the tiles that the map shows");
    });
    const auto same = std::ranges::find(motif->symbols, symbol);
    symbol_of.push_back(static_cast<int>(same - motif->symbols.begin()));
    if (same == motif->symbols.end()) motif->symbols.push_back(std::move(symbol));
  }
  Pattern pattern = without_margin(*stamp);
  for (int& symbol : pattern.symbols)
    symbol = symbol == Pattern::blank ? symbol : symbol_of[symbol];
  for (const Orientation orientation : distinct_orientations(pattern, stamp->orientations)) {
    motif->forms.push_back(pattern.turned(orientation));
  }
  return motif;
}

}  // namespace mapgen
