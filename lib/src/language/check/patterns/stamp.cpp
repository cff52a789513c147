#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/check/legend.hpp"

namespace mapgen {
namespace {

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

Stamp::Piece check_piece(TypeId owner, char32_t character, const Legend::Meaning& meaning,
                         Checker& checker) {
  if (meaning.lacks_rule)
    checker.reporter.error(meaning.name.location, "'not rule' is for rewrite rules, not stamps",
                           "list the tiles in a one_of");
  if (meaning.kinds != 0) return {.kinds = meaning.kinds};
  Stamp::Piece piece{checker.used_subject(meaning.name, {owner, owner}).value_or(Subject{})};
  const Blueprint& blueprint = checker.plan.blueprints[piece.subject.type];
  piece.is_whole = blueprint.is_tile && !blueprint.has_contents &&
                   (blueprint.kind == Kind::wall || character == '.');
  if (piece.subject.any_choice([&](const Subject& choice) {
        return checker.declarations[choice.type].stamp_size.value_or(Size{1, 1}).area() > 1;
      })) {
    checker.reporter.error(meaning.name.location, "a character is one cell, too small for a stamp",
                           "place it with a relation");
  }
  return piece;
}

}  // namespace

void count_stamp_cells(std::int64_t cells, Location location, Checker& checker) {
  checker.stamp_cells += cells;
  if (checker.stamp_cells > limits::stamp_cells) {
    checker.reporter.give_up(location, "the stamps are past the limit of 2^28 cells in all");
  }
}

void refuse_kinds(const Stamp& stamp, Checker& checker) {
  if (std::ranges::none_of(stamp.pieces, &Stamp::Piece::kinds)) return;
  checker.reporter.error(checker.location_of(stamp.origin),
                         "a stamp whose legend has 'kind' cannot be painted",
                         "name a tile in its place; 'kind' is for rewrite rules and 'occurs'");
}

void declare_stamp(Declaration& declaration, Checker& checker) {
  const Properties& properties = declaration.properties;
  if (const Node* rows = properties["stamp"]) {
    declaration.stamp_size = measure_stamp(*rows, checker.reporter);
    count_stamp_cells(declaration.stamp_size.value_or(Size{}).area(), rows->key.location, checker);
    return;
  }
  const bool has_rules = properties["rewrite"] != nullptr;
  if (const Node* legend = properties["legend"]; legend != nullptr && !has_rules) {
    checker.reporter.error(legend->key.location, "'legend' has no effect without a stamp");
  }
  const Flags flags = declaration.defaults.flags;
  if (flags.has(Flag::rotate) || flags.has(Flag::mirror)) {
    checker.reporter.error(
        properties["flags"]->value_location(), "ROTATE and MIRROR have no effect here",
        has_rules ? "to turn rules, put the flags inside 'rewrite'" : "they turn only a stamp");
  }
}

std::unique_ptr<Stamp> check_stamp(TypeId type, Checker& checker) {
  const Declaration& declaration = checker.declarations[type];
  const Node& rows = *declaration.properties["stamp"];
  auto stamp = std::make_unique<Stamp>();
  stamp->origin = checker.origin(rows.key.location);
  stamp->size = *declaration.stamp_size;
  stamp->orientations = declaration.defaults.flags.orientations();
  Legend legend(checker);
  legend.read(declaration.properties["legend"]);

  std::map<char32_t, std::size_t> piece_of;
  for (int y = 0; y < stamp->size.height; ++y) {
    for_each_character(rows.children[y].key, [&](int x, char32_t character, Location location) {
      if (character == ' ') return;
      const auto [entry, is_new] = piece_of.try_emplace(character, stamp->pieces.size());
      if (is_new) {
        const std::optional<Legend::Meaning> meaning = legend.meaning(character, location);
        stamp->pieces.push_back(meaning ? check_piece(type, character, *meaning, checker)
                                        : Stamp::Piece{});
      }
      stamp->pieces[entry->second].cells.push_back({x, y});
    });
  }
  legend.check_unused();
  find_shapes_and_doors(*stamp, checker.plan);
  return stamp;
}

}  // namespace mapgen
