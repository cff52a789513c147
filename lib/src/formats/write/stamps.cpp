#include "formats/write/stamps.hpp"

#include <algorithm>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/syntax/lexer.hpp"

namespace mapgen {
namespace {

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\' || byte == '\n') literal += '\\';
    literal += byte == '\n' ? 'n' : byte;
  }
  return literal + '"';
}

// "Boss Room (2)" gives "boss_room_2", and "12" gives "room_12".
std::string structure_name(std::string_view title) {
  std::string name;
  bool has_gap = false;
  while (!title.empty()) {
    const char32_t character = take_character(title);
    const bool is_kept = is_name_character(character) && character != ':';
    if (is_kept && has_gap && !name.empty()) name += '_';
    if (is_kept) name += to_utf8(character);
    has_gap = !is_kept;
  }
  if (name.empty()) return "room";
  return name.front() >= '0' && name.front() <= '9' ? "room_" + lower_case(name) : lower_case(name);
}

std::string kind_text(Kind kind) { return std::string(kind_names[static_cast<int>(kind)]); }

// A reader may change a tile's looks, which the legend's own tile then decides again.
bool plays_as(const Tile& a, const Tile& b) {
  return a.kind == b.kind && a.rule == b.rule && a.way == b.way && a.is_thing == b.is_thing &&
         a.rule_target == b.rule_target && a.conditions == b.conditions && a.physics == b.physics;
}

}  // namespace

StampWriter::StampWriter(const MapLegend& legend, std::string include, Note note)
    : legend_(legend), include_(std::move(include)), note_(std::move(note)), names_(legend.names) {
  // `map` would become the root, and a list takes `not` for a negation.
  names_.insert({"map", "void", "not"});
  glyphs_.insert(" ");
  for (const MapLegend::Entry& entry : legend.entries) glyphs_.insert(entry.tile.glyph);
}

std::string StampWriter::free_name(const std::string& wanted, const std::string& ending) {
  if (names_.insert(wanted).second) return wanted;
  if (!ending.empty() && names_.insert(wanted + ending).second) return wanted + ending;
  for (int& number = latest_numbers_.try_emplace(wanted, 1).first->second;;) {
    std::string name = wanted + '_' + std::to_string(++number);
    if (names_.insert(name).second) return name;
  }
}

std::string StampWriter::free_glyph() {
  constexpr char32_t last = 0x1fff;  // symbols and invisible marks follow
  for (; next_glyph_ <= last; ++next_glyph_) {
    std::string glyph = to_utf8(next_glyph_);
    if (is_single_column(next_glyph_) && glyphs_.insert(glyph).second) return glyph;
  }
  throw Error("the maps have more different cells than there are characters to draw them with");
}

// For a tile that the legend lacks, or has only as `base`: unturned, or as no thing.
StampWriter::Piece StampWriter::define_tile(const Tile& tile, const Tile* base) {
  if (base == nullptr && (tile.holds_under_things() || tile.grants)) {
    throw Error("no tile of " + printable(legend_.file) + " has the name and the rule of " +
                in_quotes(tile.name) + "; add one");
  }
  Piece piece{free_name(structure_name(tile.name), ""),
              glyphs_.insert(tile.glyph).second ? tile.glyph : free_glyph()};
  tiles_ += piece.name + " { glyph " + string_literal(piece.glyph);
  tiles_ += base != nullptr ? "  like " + base->name : "  kind " + kind_text(tile.kind);
  if (base == nullptr && tile.color) tiles_ += "  color " + string_literal(color_text(*tile.color));
  if (tile.rule == Rule::way) tiles_ += "  way " + tile.rule_value();
  tiles_ += tile.is_thing ? "  flags THING }\n" : " }\n";
  return piece;
}

const StampWriter::Piece& StampWriter::piece_of(const Tile& tile) {
  for (auto [known, end] = pieces_.equal_range(tile.name); known != end; ++known) {
    if (known->second.first == tile) return known->second.second;
  }
  const Tile* same = nullptr;
  const Tile* base = nullptr;
  for (const MapLegend::Entry& entry : legend_.entries) {
    const Tile& other = entry.tile;
    // A ledge that was flipped in the editor has kept its name, and changed its arrow.
    const bool is_same_arrow = tile.rule == Rule::way && other.glyph == tile.glyph;
    if (plays_as(tile, other) && (other.name == tile.name || (is_same_arrow && same == nullptr)))
      same = &other;
    Tile changed = other;
    changed.way = tile.way;
    changed.is_thing = other.is_thing || tile.is_thing;
    if (other.name == tile.name && plays_as(tile, changed)) base = &other;
  }
  const Piece piece = same != nullptr ? Piece{same->name, same->glyph} : define_tile(tile, base);
  return pieces_.emplace(tile.name, std::pair(tile, piece))->second.second;
}

// A character is one structure, so a thing and its ground need one that paints both. It is a tile
// with a kind, since that is how `graph` and `jigsaw` find a stamp's doors and floor.
const StampWriter::Piece& StampWriter::piece_on(const Tile& thing, const Tile& ground) {
  const Piece& top = piece_of(thing);
  const std::string& below = piece_of(ground).name;
  const auto [entry, is_new] = on_ground_.try_emplace({top.name, below});
  if (!is_new) return entry->second;
  entry->second = {free_name(top.name + "_on_" + below, ""), top.glyph};
  const Kind kind = thing.kind == Kind::floor && ground.walkable() ? ground.kind : thing.kind;
  tiles_ += entry->second.name + " { glyph " + string_literal(free_glyph()) + "  kind " +
            kind_text(kind) + "  relations { " + below + " { flags FILL }  " + top.name +
            " { flags FILL  on " + below + " } } }\n";
  return entry->second;
}

StampWriter::Piece StampWriter::piece_of(const Map& map, Point cell) {
  const Tile& tile = map.tile_at(cell);
  if (!tile.is_thing || map.under.empty()) return piece_of(tile);
  const Tile& ground = map.legend[map.under[map.index_of(cell)]];
  if (ground.is_thing) {
    throw Error("the cell " + point_text(cell) + " has both " + in_quotes(tile.name) + " and " +
                in_quotes(ground.name) + ", and no thing can stand on another; move one");
  }
  return ground.kind == Kind::none ? piece_of(tile) : piece_on(tile, ground);
}

void StampWriter::add(const std::string& title, const Map& map) {
  std::map<std::string, std::string> characters;  // by the name of the piece
  std::set<std::string> used = {" "};
  std::string legend;
  std::string block = " {\n  stamp {\n";
  for (int y = 0; y < map.size.height; ++y) {
    std::string row;
    for (int x = 0; x < map.size.width; ++x) {
      if (map.tile_at({x, y}).kind == Kind::none) {
        row += ' ';
        continue;
      }
      const Piece piece = piece_of(map, {x, y});
      const auto [entry, is_new] = characters.try_emplace(piece.name, piece.glyph);
      if (is_new) {
        if (!used.insert(piece.glyph).second) entry->second = free_glyph();
        legend += "    " + string_literal(entry->second) + ' ' + piece.name + '\n';
      }
      row += entry->second;
    }
    block += "    " + string_literal(row) + '\n';
  }
  if (characters.empty()) throw Error("every cell is void, and a stamp cannot be empty");
  stamps_.emplace_back(title, block + "  }\n  legend {\n" + legend + "  }\n}\n");
}

std::string StampWriter::finish(const std::string& title) {
  const auto name_for = [&](const std::string& text, const std::string& ending) {
    const std::string wanted = structure_name(text);
    std::string name = free_name(wanted, ending);
    if (name != wanted)
      note_(in_quotes(wanted) + " is taken, so " + in_quotes(text) + " is " + in_quotes(name));
    return name;
  };
  std::string text = "; Written by `mapgen render -f struct`. Edit the drawings, not this file.\n";
  if (!include_.empty()) text += "include " + string_literal(include_) + '\n';
  if (!tiles_.empty()) text += '\n' + tiles_;
  // A one_of must not take the name of its only stamp, as `sample` needs the stamp itself.
  if (stamps_.size() == 1 && structure_name(stamps_.front().first) == structure_name(title))
    return text + '\n' + name_for(title, "_room") + stamps_.front().second;

  const std::string whole = name_for(title, "_rooms");
  std::string options;
  for (const auto& [stamp_title, block] : stamps_) {
    const std::string name = name_for(stamp_title, "_room");
    text.append("\n").append(name).append(block);
    options.append(options.empty() ? "" : ", ").append(name);
  }
  return text + '\n' + whole + " { one_of " + options + " }\n";
}

}  // namespace mapgen
