#include "formats/art/pairing.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// "'a', 'b' and 'c'", cut short where a reader would stop.
std::string names_text(const std::set<std::string>& names) {
  constexpr std::size_t most = 60;
  std::vector<std::string> words;
  for (const std::string& name : names) {
    if (words.size() < most) words.push_back(in_quotes(name));
  }
  if (names.size() > most) words.push_back(std::to_string(names.size() - most) + " more");
  return list_of(std::vector<std::string_view>(words.begin(), words.end()), "and");
}

class Pairer {
 public:
  Pairer(const Map& map, const Tileset& tileset, const std::vector<ArtPair>& pairs,
         const WarnOnce& warn)
      : map_(map), tileset_(tileset), warn_(warn) {
    for (const Tile& tile : map.legend) requests_.push_back({&tile, lower_case(tile.name)});
    for (const ArtPair& pair : pairs) take(pair);
    for (const WangSet& set : tileset.wang_sets) {
      for (std::size_t index = 1; index < set.colors.size(); ++index) {
        const WangColor& color = set.colors[index];
        if (color.blob_shapes == 0 && color.meets.none()) continue;  // no tile shows it
        const Place place{&set, static_cast<WangColorIndex>(index)};
        colors_[lower_case(color.name)].push_back(place);
        colors_[lower_case(set.name + ':' + color.name)].push_back(place);
        if (set.colors.size() == 2) sets_of_one_color_[lower_case(set.name)] = place;
      }
    }
    for (const Request& request : requests_) {
      for (const Place& place : colors_named(request.art)) ++tiles_served_[place.set];
    }
  }

  std::vector<Brush> brushes() const {
    std::vector<Brush> brushes;
    std::set<std::string> missing;
    for (const Request& request : requests_) {
      brushes.push_back(brush_for(request));
      if (brushes.back().draws() || (request.given != nullptr && request.art == "none")) continue;
      if (request.given != nullptr) {
        throw Error(pair_word() + printable(request.given->tile + '=' + request.given->art) +
                    ": no such art; " + offer());
      }
      if (needs_art(*request.tile)) missing.insert(request.tile->name);
    }
    if (missing.empty()) return brushes;
    const std::string first = pair_word() + printable(*missing.begin());
    throw Error("no art for " + names_text(missing) + "; " + offer() + ". Give " + first +
                "=NAME for " + tileset_.terms.one_name + ", " + first +
                "=NUMBER for one tile, or " + first + "=none to leave it out");
  }

 private:
  struct Request {
    const Tile* tile = nullptr;
    std::string art;  // in lower case
    const ArtPair* given = nullptr;
  };
  struct Place {
    const WangSet* set = nullptr;
    WangColorIndex color = 0;
  };

  // `render -f struct` puts a thing on its ground with a tile such as key_on_grass, which those two
  // paint over.
  bool needs_art(const Tile& tile) const {
    const auto is_put_down = [&](const Tile& thing) {
      return thing.is_thing && tile.name.starts_with(thing.name + "_on_");
    };
    const bool is_helper = tile.name.find("_on_") != std::string::npos &&
                           std::ranges::any_of(map_.legend, is_put_down) &&
                           std::ranges::count(map_.tiles, &tile - map_.legend.data()) == 0;
    return tile.kind != Kind::none && !is_helper;
  }

  std::string pair_word() const { return std::string(tileset_.terms.pair) + ' '; }

  void take(const ArtPair& pair) {
    const std::string name = lower_case(pair.tile);
    const auto has_name = [&](const Request& request) {
      return lower_case(request.tile->name) == name;
    };
    const bool is_name = std::ranges::any_of(requests_, has_name);
    bool is_used = false;
    for (Request& request : requests_) {
      if (is_name ? !has_name(request) : request.tile->glyph != pair.tile) continue;
      request = {request.tile, lower_case(pair.art), &pair};
      is_used = true;
    }
    if (is_used) return;
    std::set<std::string> names;
    for (const Request& request : requests_) names.insert(request.tile->name);
    // No error, so that one list of pairs can serve several definitions.
    warn_("--art " + pair.tile, pair_word() + "names " + in_quotes(pair.tile) +
                                    ", but the map's tiles are " + names_text(names));
  }

  std::vector<Place> colors_named(const std::string& name) const {
    const auto found = colors_.find(name);
    return found == colors_.end() ? std::vector<Place>{} : found->second;
  }

  Brush brush_for(const Request& request) const {
    if (request.given != nullptr && request.art == "none") return {};
    const auto number = request.given != nullptr ? parse_integer(request.art) : std::nullopt;
    if (number) {
      if (!tileset_.has_tile(*number)) return {};
      return {.tiles = TileChoice({tileset_.option(static_cast<int>(*number))})};
    }
    const auto of_class = tileset_.classes.find(request.art);
    const bool has_class = of_class != tileset_.classes.end();
    // A set's own colour of our name comes first, so that a set can be named alone.
    std::vector<Place> places = colors_named(request.art + ':' + lower_case(request.tile->name));
    if (places.empty()) places = colors_named(request.art);
    if (places.empty() && !has_class && sets_of_one_color_.contains(request.art)) {
      places = {sets_of_one_color_.at(request.art)};
    }
    if (!places.empty() && !(has_class && request.tile->is_thing)) {
      const auto [set, color] = best_of(places, *request.tile);
      return {set, color, set->find(set->all(color), color).tiles};
    }
    if (!has_class) return {};
    std::vector<TileChoice::Option> options;
    for (const int tile : of_class->second) options.push_back(tileset_.option(tile));
    return {.tiles = TileChoice(options)};
  }

  // Of sets that share a colour's name, the one that draws most of the map's tiles.
  Place best_of(const std::vector<Place>& places, const Tile& tile) const {
    const auto served = [&](const Place& place) {
      return tiles_served_.contains(place.set) ? tiles_served_.at(place.set) : 0;
    };
    const Place best = *std::ranges::max_element(places, {}, served);
    if (std::ranges::count(places, served(best), served) > 1) {
      warn_("sets " + tile.name, std::string("several ") + tileset_.terms.set + "s could draw " +
                                     in_quotes(tile.name) + "; " + pair_word() +
                                     printable(tile.name) + "=SET chooses another than " +
                                     in_quotes(best.set->name));
    }
    return best;
  }

  std::string offer() const {
    std::set<std::string> classes;
    for (const auto& entry : tileset_.classes) classes.insert(tileset_.tiles[entry.second[0]].type);
    std::set<std::string> colors;
    for (const auto& entry : colors_) {
      for (const auto [set, color] : entry.second) {
        colors.insert(set->name + ':' + set->colors[color].name);
      }
    }
    const auto listed = [](const std::string& noun, const std::set<std::string>& names) {
      return names.empty() ? "no " + noun : "the " + noun + ' ' + names_text(names);
    };
    return "the tileset has tiles 0 to " + std::to_string(tileset_.tiles.size() - 1) + ", " +
           listed(tileset_.terms.classes, classes) + ", and " +
           listed(tileset_.terms.colors, colors) +
           (tileset_.has_old_terrains ? " (save it with Tiled 1.5 or later to use its terrains)"
                                      : "");
  }

  const Map& map_;
  const Tileset& tileset_;
  const WarnOnce& warn_;
  std::vector<Request> requests_;
  std::map<std::string, std::vector<Place>> colors_;  // as "colour" and as "set:colour"
  std::map<std::string, Place> sets_of_one_color_;
  std::map<const WangSet*, int> tiles_served_;
};

}  // namespace

ArtPair ArtPair::parse(const std::string& text) {
  const std::size_t sign = text.find('=', 1);  // the first character may be the glyph '='
  if (sign == std::string::npos || sign + 1 == text.size()) {
    throw Error("--art: " + in_quotes(text) +
                " is not TILE=ART, as in wall=Brick, wall=12 or wall=none");
  }
  return {text.substr(0, sign), text.substr(sign + 1)};
}

std::vector<Brush> pair_tiles(const Map& map, const Tileset& tileset,
                              const std::vector<ArtPair>& pairs, const WarnOnce& warn) {
  return Pairer(map, tileset, pairs, warn).brushes();
}

}  // namespace mapgen
