#include "language/check/legend.hpp"

#include "language/check/names.hpp"

namespace mapgen {
namespace {

// The one tile that a character stands for without a legend.
std::optional<Atom> tile_with_glyph(const std::string& glyph, Location location, Checker& checker) {
  std::vector<std::string_view> names;
  for (const Tile& tile : checker.plan.catalog.tiles) {
    if (tile.glyph == glyph) names.push_back(tile.name);
  }
  if (names.size() == 1) return Atom{.location = location, .text = std::string(names.front())};
  constexpr std::size_t most_listed = 6;
  names.resize(std::min(names.size(), most_listed));
  checker.reporter.error(location,
                         names.empty() ? "no tile has the glyph " + in_quotes(glyph)
                                       : in_quotes(glyph) + " could be " + list_of(names),
                         glyph == "\t"
                             ? "draw with spaces, not tabs"
                             : "say what it means: legend { \"" + printable(glyph) + "\" NAME }");
  return std::nullopt;
}

}  // namespace

void Legend::read(const Node* block) {
  if (block == nullptr) return;
  Reporter& reporter = checker_.reporter;
  for (const Node& entry : block->children) {
    if (entry.is_broken) continue;
    std::string_view key = entry.key.text;
    if (!entry.key.is_string() || !is_glyph(key) || key == " " || entry.items.empty() ||
        entry.has_block) {
      reporter.error(entry.key.location, "expected one character in quotes, then a name",
                     key == " " ? "a space is always outside the stamp's shape"
                                : "write legend { \"#\" wall  \".\" floor }");
    } else if (const std::optional<Meaning> meaning = read_meaning(entry)) {
      if (!entries_.try_emplace(take_character(key), Listed{*meaning}).second) {
        reporter.error(entry.key.location, in_quotes(entry.key.text) + " is given twice");
      }
    }
  }
}

std::optional<Legend::Meaning> Legend::read_meaning(const Node& entry) {
  const Atom& first = entry.items.front().atom;
  // The word `kind` with nothing after it is a structure's name.
  if (entry.items.size() == 1 || lower_case(first.text) != "kind") {
    const std::optional<Atom> name = checker_.values.word(&entry);
    return name ? std::optional(Meaning{*name}) : std::nullopt;
  }
  const Node kinds{first, {entry.items.begin() + 1, entry.items.end()}};
  Meaning meaning{first};
  meaning.name.location = entry.value_location();
  for (const Item& item : checker_.values.words(&kinds, true)) {
    if (item.is_negated) {
      meaning.lacks_rule = true;
      if (lower_case(item.atom.text) == "rule" && entry.items.size() > 2) continue;
      checker_.reporter.error(item.location, "'not' goes only with 'rule', beside some kind",
                              "as in: kind door, not rule");
      continue;
    }
    // A misspelt kind has been reported, so its stand-in does not matter.
    meaning.kinds |= 1 << checker_.values.choice(item.atom, kind_names).value_or(0);
  }
  return meaning.kinds != 0 ? std::optional(meaning) : std::nullopt;
}

std::optional<Legend::Meaning> Legend::meaning(char32_t character, Location location) {
  if (const auto entry = entries_.find(character); entry != entries_.end()) {
    entry->second.is_used = true;
    return entry->second.meaning;
  }
  const std::optional<Atom> name = tile_with_glyph(to_utf8(character), location, checker_);
  return name ? std::optional(Meaning{*name}) : std::nullopt;
}

void Legend::check_unused() const {
  for (const auto& [character, entry] : entries_) {
    const Atom& name = entry.meaning.name;
    if (entry.is_used || entry.meaning.kinds != 0) continue;
    find_type(name.text, name.location, checker_.plan, checker_.reporter);
  }
}

}  // namespace mapgen
