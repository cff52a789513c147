#include "formats/art/starter/looks.hpp"

#include <algorithm>

#include "base/paths.hpp"
#include "base/text.hpp"
#include "formats/write/marks.hpp"
#include "formats/write/pictures/picture.hpp"

namespace mapgen {
namespace {

struct SpriteWords {
  std::string_view sprite;
  std::string_view words;  // besides its own name
  std::string_view glyphs = {};
};

constexpr auto sprite_words = std::to_array<SpriteWords>({
    {"hero", "start player spawn knight guard", "@"},
    {"villager", "npc person merchant keeper priest wizard"},
    {"goblin", "monster enemy orc troll imp kobold foe"},
    {"dragon", "boss demon"},
    {"wolf", "dog rat beast bear fox animal"},
    {"bat", "bird"},
    {"slime", "blob ooze"},
    {"ghost", "spirit wraith"},
    {"skeleton", "bone zombie undead"},
    {"coins", "gold coin money loot", "*$"},
    {"gem", "amulet crystal jewel ore diamond relic prize idol"},
    {"key", ""},
    {"bomb", ""},
    {"chest", "treasure"},
    {"potion", "flask elixir", "!"},
    {"sword", "weapon"},
    {"heart", "health life"},
    {"dot", "pellet way", "·∙•"},
    {"orb", "power ball pickup"},
    {"flame", "fire torch brazier lamp hearth stove campfire forge"},
    {"door", ""},
    {"gate", "portcullis bar grate"},
    {"down", "stair downstair exit goal hatch", ">"},
    {"up", "upstair entrance", "<"},
    {"portal", "teleporter"},
    {"spikes", "trap spike"},
    {"pillar", "column post prop"},
    {"statue", "altar shrine monument"},
    {"grave", "tomb tombstone"},
    {"well", "fountain"},
    {"table", "desk counter"},
    {"chair", "stool throne bench seat"},
    {"bed", ""},
    {"pillow", ""},
    {"quilt", "blanket"},
    {"stall", "market shop tent"},
    {"crown", ""},
    {"flag", "base banner"},
    {"ladder", ""},
    {"boots", "boot shoe"},
    {"cloud", ""},
    {"rails", "rail"},
    {"shelf", "bookcase bookshelf cupboard wardrobe dresser"},
    {"barrel", "keg pot"},
    {"crate", "box block cover"},
    {"fence", "railing"},
    {"tree", "oak orchard", "T♣"},
    {"pine", "forest wood fir", "♠"},
    {"bush", "shrub plant fern vine"},
    {"flower", "iris lily daisy rose tulip bloom blossom"},
    {"boulder", "rock stone rubble"},
    {"hill", "dune"},
    {"mountain", "peak", "^▲"},
    {"house", "town village hut city home", "⌂"},
});

bool lists(std::string_view words, std::string_view word) {
  const std::string all = ' ' + std::string(words) + ' ';
  const auto has = [&](std::string_view one) {
    return !one.empty() && all.find(' ' + std::string(one) + ' ') != std::string::npos;
  };
  return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

class Description {
 public:
  Description(const Tile& tile, bool is_in_cave) : tile_(tile), is_in_cave_(is_in_cave) {
    for (const std::string& name : tile.also) add_words(name);
    add_words(tile.name);
    // In boss_key, the last word says what it is.
    std::ranges::reverse(words_);
  }

  TileLook look(bool has_sand) const {
    if (tile_.kind == Kind::none) return {};
    if (tile_.rule == Rule::way) return {"arrow"};
    if (tile_.rule == Rule::toggles) return {says("lever") ? "lever" : "switch"};
    if (tile_.kind == Kind::door || tile_.is_lock()) {
      if (says("cracked bombable")) return {"cracks"};
      if (says("bar")) return {"gate"};
      return {tile_.is_lock() ? "lock" : sprite() == "gate" ? "gate" : "door"};
    }
    if (tile_.is_thing) return {sprite().empty() ? "token" : sprite()};
    if (tile_.kind == Kind::wall || says("hedge cliff")) return wall();
    if (says("water river sea lake ocean pond pool stream moat lava acid shallow deep ford") ||
        tile_.glyph == "~" || tile_.glyph == "≈") {
      return {"", Texture::waves, Relief::sunken};
    }
    const bool is_surface = is_surface_glyph(tile_.glyph);
    if (tile_.kind == Kind::obstacle && is_surface) {
      if (says("rock stone")) return wall();
      if (says("door gate")) return {"gate"};
      return says("fence railing") ? TileLook{"fence"} : TileLook{"", Texture::capstones};
    }
    if (const std::optional<TileLook> look = ground(has_sand)) return *look;
    if (is_surface && (sprite().empty() || tile_.glyph == ".")) {
      const bool is_corridor = tile_.glyph == "#" || tile_.glyph == ":";
      return {"", is_green()    ? Texture::grass
                  : is_corridor ? Texture::cobbles
                                : Texture::flagstones};
    }
    return {sprite().empty() ? "token" : sprite()};
  }

  TileLook look_from_the_side() const {
    if (tile_.physics == Physics::ladder) return {"ladder"};
    if (tile_.physics == Physics::platform || tile_.physics == Physics::soft_platform)
      return {"plank"};
    if (tile_.physics == Physics::water || says("water lava acid"))
      return {"", Texture::waves, Relief::pool};
    if (tile_.physics == Physics::deadly) return {"barbs"};
    if (tile_.kind == Kind::wall && !tile_.is_thing) {
      if (says("brick block")) return {"", Texture::bricks, Relief::cliff};
      const Color color = picture_color(tile_);
      const bool is_brown = (color >> 16 & 255) > (color & 255) + 64;
      if (is_brown || says("earth ground soil dirt")) return {"", Texture::dirt, Relief::turf};
      return {"", Texture::crags, Relief::cliff};
    }
    TileLook from_above = look(false);
    if (from_above.sprite == "down" || from_above.sprite == "up") return {"door"};
    if (!from_above.sprite.empty() || tile_.kind != Kind::floor) return from_above;
    const bool is_sky = (picture_color(tile_) & 255) > 160;
    return {"", is_sky ? Texture::plain : Texture::dirt};
  }

 private:
  void add_words(const std::string& name) {
    words_.emplace_back();
    for (const char letter : lower_case(name)) {
      if (letter >= 'a' && letter <= 'z') {
        words_.back() += letter;
      } else {
        words_.emplace_back();
      }
    }
  }

  bool says(std::string_view words) const {
    return std::ranges::any_of(words_, [&](const std::string& word) { return lists(words, word); });
  }

  bool is_green() const {
    const Color color = picture_color(tile_);
    return (color >> 8 & 255) > std::max(color >> 16 & 255, color & 255) + 24;
  }

  std::string_view sprite() const {
    if (tile_.rule == Rule::up_to || (says("stair") && says("up"))) return "up";
    for (const std::string& word : words_) {
      for (const SpriteWords& entry : sprite_words) {
        if (word == entry.sprite || lists(entry.sprite, word) || lists(entry.words, word)) {
          return entry.sprite;
        }
      }
    }
    if (tile_.rule == Rule::leads_to) return "portal";
    for (const SpriteWords& entry : sprite_words) {
      if (entry.glyphs.find(tile_.glyph) != std::string_view::npos) return entry.sprite;
    }
    return "";
  }

  TileLook wall() const {
    if (is_in_cave_ || says("rock cave cliff stone mountain peak earth ice")) {
      return {"", Texture::crags, Relief::rugged};
    }
    if (says("hedge tree forest bush") || is_green()) return {"", Texture::leaves, Relief::rugged};
    return {"", Texture::capstones, Relief::built};
  }

  std::optional<TileLook> ground(bool has_sand) const {
    if (tile_.kind != Kind::floor) return std::nullopt;
    if (says("road path trail dirt mud track lane gravel soil")) {
      return TileLook{"", Texture::dirt, Relief::flat};
    }
    if (says("grass lawn meadow field plain clearing")) {
      return TileLook{"", Texture::grass, has_sand ? Relief::flat : Relief::none};
    }
    if (says("moss swamp marsh")) return TileLook{"", Texture::grass, Relief::flat};
    if (says("snow")) return TileLook{"", Texture::sand, Relief::flat};
    if (says("sand beach desert ice")) return TileLook{"", Texture::sand};
    if (says("bridge plank pier dock")) return TileLook{"", Texture::planks, Relief::deck};
    if (says("board deck floorboard")) return TileLook{"", Texture::planks};
    if (says("street square plaza cobble passage corridor tunnel pavement paving")) {
      return TileLook{"", Texture::cobbles};
    }
    if (says("floor ground carpet rug")) {
      return TileLook{"", is_in_cave_ ? Texture::dirt : Texture::flagstones};
    }
    return std::nullopt;
  }

  const Tile& tile_;
  bool is_in_cave_;
  std::vector<std::string> words_;
};

bool runs_into(const Tile& tile, const TileLook& look, const Tile& other, const TileLook& its) {
  const bool is_alike = its.relief == look.relief && its.texture == look.texture;
  const bool is_paved = its.texture == Texture::planks || its.texture == Texture::cobbles;
  if (look.relief == Relief::sunken) {
    const auto is_hot = [](const Tile& one) {
      return (picture_color(one) >> 16 & 255) > (picture_color(one) & 255);
    };
    return (is_alike && is_hot(tile) == is_hot(other)) || its.relief == Relief::deck;
  }
  if (look.relief == Relief::pool) return is_alike || !other.walkable();
  if (look.relief == Relief::deck) return other.walkable() && !other.is_thing;
  if (look.texture == Texture::dirt && !look.is_side_view)
    return is_alike || is_paved || other.kind == Kind::door;
  return is_alike && picture_color(tile) == picture_color(other);
}

}  // namespace

std::vector<TileLook> choose_looks(const std::vector<Tile>& legend, const std::string& definition) {
  const bool is_cave =
      lower_case(path_text(path_of(definition).stem())).find("cave") != std::string::npos;
  std::vector<TileLook> looks(legend.size());
  const bool is_side_view =
      std::ranges::any_of(legend, [](const Tile& tile) { return tile.physics != Physics::none; });
  for (const bool has_sand : {false, true}) {
    std::ranges::transform(legend, looks.begin(), [&](const Tile& tile) {
      const Description description(tile, is_cave);
      TileLook look = is_side_view ? description.look_from_the_side() : description.look(has_sand);
      look.is_side_view = is_side_view;
      return look;
    });
    // Grass needs an edge only where something lies beneath it.
    if (std::ranges::count(looks, Texture::sand, &TileLook::texture) == 0) break;
  }
  for (std::size_t tile = 0; tile < legend.size(); ++tile) {
    TileLook& look = looks[tile];
    for (std::size_t other = 0; other < legend.size() && look.relief != Relief::none; ++other) {
      if (other == tile || !runs_into(legend[tile], look, legend[other], looks[other])) continue;
      look.joins += (look.joins.empty() ? "" : ",") + legend[other].name;
    }
  }
  return looks;
}

}  // namespace mapgen
