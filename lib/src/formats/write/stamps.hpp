// Writes maps that were drawn in an editor as a part of a definition: a stamp for each, and a
// one_of of them all. It is no row of the table of formats, since it needs a legend to name the
// tiles, and must see every map before it can name any.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "language/map_legend.hpp"
#include "map/map.hpp"

namespace mapgen {

class StampWriter {
 public:
  using Note = std::function<void(const std::string&)>;

  // `include` is the legend as the part must name it, or empty. `note` hears of each name that was
  // taken, and so had to be changed. The legend must outlive the writer.
  StampWriter(const MapLegend& legend, std::string include, Note note);

  // `title` is any text. Throws an Error for a map that a stamp cannot hold.
  void add(const std::string& title, const Map& map);
  // The whole part, once all maps are added. `title` names the one_of.
  std::string finish(const std::string& title);

 private:
  // A tile of the legend or of the part, and the character that best stands for it.
  struct Piece {
    std::string name;
    std::string glyph;
  };

  Piece piece_of(const Map& map, Point cell);
  const Piece& piece_of(const Tile& tile);
  Piece define_tile(const Tile& tile, const Tile* base);
  const Piece& piece_on(const Tile& thing, const Tile& ground);
  std::string free_name(const std::string& wanted, const std::string& ending);
  std::string free_glyph();

  const MapLegend& legend_;
  std::string include_;
  Note note_;
  std::set<std::string> names_;                // that are taken
  std::map<std::string, int> latest_numbers_;  // put after a name, to make it free
  std::set<std::string> glyphs_;               // that are taken
  char32_t next_glyph_ = U'α';                 // Greek letters are seldom a user's own glyphs
  std::multimap<std::string, std::pair<Tile, Piece>> pieces_;       // by the tile's name
  std::map<std::pair<std::string, std::string>, Piece> on_ground_;  // by the two names
  std::string tiles_;                                               // the part's own, as text
  std::vector<std::pair<std::string, std::string>> stamps_;         // each title, and its block
};

}  // namespace mapgen
