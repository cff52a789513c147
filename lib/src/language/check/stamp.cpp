#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/checker.hpp"
#include "language/check/names.hpp"

namespace mapgen {
namespace {

using Legend = std::map<char32_t, Atom>;

Legend read_legend(const Node* block, Checker& checker) {
  Legend legend;
  if (block == nullptr) return legend;
  for (const Node& entry : block->children) {
    if (entry.is_broken) continue;
    std::string_view key = entry.key.text;
    if (!entry.key.is_string() || !is_glyph(key) || key == " " || entry.items.empty() ||
        entry.has_block) {
      checker.reporter.error(entry.key.location, "expected one character in quotes, then a name",
                             key == " " ? "a space is always outside the stamp's shape"
                                        : "write legend { \"#\" wall  \".\" floor }");
    } else if (const std::optional<Atom> name = checker.values.word(&entry)) {
      if (!legend.try_emplace(take_character(key), *name).second) {
        checker.reporter.error(entry.key.location, in_quotes(entry.key.text) + " is given twice");
      }
    }
  }
  return legend;
}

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

void find_shapes_and_doors(Stamp& stamp, const Plan& plan) {
  std::int64_t cells = 0;
  for (const Stamp::Piece& piece : stamp.pieces) cells += std::ssize(piece.cells);
  for (int index = 0; index < Orientation::count && cells < stamp.size.area(); ++index) {
    const Orientation orientation = Orientation::at(index);
    stamp.shapes[index].reset(stamp.size_in(orientation));
    for (const Stamp::Piece& piece : stamp.pieces) {
      for (const Point cell : piece.cells) {
        stamp.shapes[index].set(stamp.turned(cell, orientation));
      }
    }
  }
  const Shape shape = stamp.shape_at({}, {});
  for (const Stamp::Piece& piece : stamp.pieces) {
    const auto is_door = [&](const Subject& choice) {
      return plan.blueprints[choice.type].kind == Kind::door;
    };
    if (!piece.subject.any_choice(is_door)) continue;
    for (const Point cell : piece.cells) {
      const auto leads_out = [&](Point step) { return !shape.contains(cell + step); };
      if (std::any_of(steps.begin(), steps.begin() + 4, leads_out)) stamp.doors.push_back(cell);
    }
  }
}

std::optional<Size> measure_stamp(const Node& rows, Reporter& reporter) {
  std::int64_t width = 0;
  bool is_blank = true;
  for (const Node& row : rows.children) {
    std::int64_t length = 0;
    for (std::string_view text = row.key.text; !text.empty(); ++length) {
      is_blank = take_character(text) == ' ' && is_blank;
    }
    width = std::max(width, length);
  }
  try {
    if (is_blank) throw Error("this stamp is empty");
    check_map_size(width, std::ssize(rows.children));
  } catch (const Error& error) {
    reporter.error(rows.key.location, error.what());
    return std::nullopt;
  }
  return Size{static_cast<int>(width), static_cast<int>(rows.children.size())};
}

}  // namespace

void declare_stamp(Declaration& declaration, Checker& checker) {
  const Properties& properties = declaration.properties;
  if (const Node* rows = properties["stamp"]) {
    declaration.stamp_size = measure_stamp(*rows, checker.reporter);
    checker.stamp_cells += declaration.stamp_size.value_or(Size{}).area();
    if (checker.stamp_cells > limits::stamp_cells) {
      checker.reporter.give_up(rows->key.location,
                               "the stamps are past the limit of 2^28 cells in all");
    }
    return;
  }
  if (const Node* legend = properties["legend"]) {
    checker.reporter.error(legend->key.location, "'legend' has no effect without a stamp");
  }
  const Flags flags = declaration.defaults.flags;
  if (flags.has(Flag::rotate) || flags.has(Flag::mirror)) {
    checker.reporter.error(properties["flags"]->value_location(),
                           "ROTATE and MIRROR have no effect here", "they turn only a stamp");
  }
}

std::unique_ptr<Stamp> check_stamp(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Node& rows = *declaration.properties["stamp"];
  auto stamp = std::make_unique<Stamp>();
  stamp->origin = checker.origin(rows.key.location);
  stamp->size = *declaration.stamp_size;
  const Legend legend = read_legend(declaration.properties["legend"], checker);

  std::map<char32_t, std::size_t> piece_of;
  for (int y = 0; y < stamp->size.height; ++y) {
    const Atom& row = rows.children[y].key;
    int x = 0;
    for (std::string_view text = row.text; !text.empty(); ++x) {
      const auto offset = static_cast<int>(row.text.size() - text.size());
      const char32_t character = take_character(text);
      if (character == ' ') continue;
      const auto [entry, is_new] = piece_of.try_emplace(character, stamp->pieces.size());
      if (is_new) {
        const std::string glyph = to_utf8(character);
        const Location location{row.location.file, row.location.offset + 1 + offset,
                                static_cast<int>(glyph.size())};
        const std::optional<Atom> name = legend.contains(character)
                                             ? legend.at(character)
                                             : tile_with_glyph(glyph, location, checker);
        std::optional<Subject> subject;
        if (name) subject = checker.used_subject(*name, {type, type});
        stamp->pieces.push_back({subject.value_or(Subject{})});
        Stamp::Piece& piece = stamp->pieces.back();
        const Blueprint& blueprint = checker.plan.blueprints[piece.subject.type];
        piece.is_whole = blueprint.is_tile && !blueprint.has_contents &&
                         (blueprint.kind == Kind::wall || character == '.');
        if (piece.subject.any_choice([&](const Subject& choice) {
              return checker.declarations[choice.type].stamp_size.value_or(Size{1, 1}).area() > 1;
            })) {
          checker.reporter.error(name->location, "a character is one cell, too small for a stamp",
                                 "place it with a relation");
        }
      }
      stamp->pieces[entry->second].cells.push_back({x, y});
    }
  }
  // A legend is often shared by copying, so only its names need be right.
  for (const auto& [character, name] : legend) {
    if (!piece_of.contains(character))
      find_type(name.text, name.location, checker.plan, checker.reporter);
  }
  find_shapes_and_doors(*stamp, checker.plan);
  return stamp;
}

}  // namespace mapgen
