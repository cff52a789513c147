#include "formats/art/tiled/tileset_file.hpp"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "formats/read/layered/whole_file.hpp"

namespace mapgen {
namespace {

using nlohmann::json;

// The number under `key`. If it is missing, `otherwise`, or an Error if that is not given.
double real_in(const json& object, const char* key, int least, int most,
               std::optional<double> otherwise = std::nullopt) {
  const auto found = object.find(key);
  if (found == object.end() && otherwise) return *otherwise;
  if (found != object.end() && found->is_number() && *found >= least && *found <= most) {
    return found->get<double>();
  }
  throw Error(in_quotes(key) + " should be a number from " + std::to_string(least) + " to " +
              std::to_string(most) + ", but is " +
              (found == object.end() ? "missing" : in_quotes(found->dump())));
}

int whole_in(const json& object, const char* key, int least, int most,
             std::optional<double> otherwise = std::nullopt) {
  const double number = real_in(object, key, least, most, otherwise);
  const auto whole = static_cast<int>(number);
  if (whole != number) throw Error(in_quotes(key) + " should be a whole number");
  return whole;
}

double probability_in(const json& object) { return real_in(object, "probability", 0, 1 << 30, 1); }

// A PNG's size stands at a fixed place, so a map for Tiled needs neither libpng nor the pixels.
std::optional<Size> png_size(const std::filesystem::path& path) {
  std::error_code ignored;
  std::ifstream file;
  if (std::filesystem::is_regular_file(path, ignored)) file.open(path, std::ios::binary);
  if (!file.is_open()) throw Error("cannot read its image '" + printable(path_text(path)) + "'");
  std::string head(24, '\0');
  if (!file.read(head.data(), std::ssize(head)) || !head.starts_with("\x89PNG")) {
    if (lower_case(path_text(path.extension())) != ".png" || file.gcount() == std::ssize(head)) {
      return std::nullopt;
    }
    throw Error("its image '" + printable(path_text(path)) + "' is cut short");
  }
  const auto side_at = [&](int first) {
    std::int64_t side = 0;
    for (const char byte : head.substr(first, 4))
      side = side * 256 + static_cast<std::uint8_t>(byte);
    return static_cast<int>(std::min(side, limits::tileset_pixels + 1));
  };
  return Size{side_at(16), side_at(20)};
}

class TilesetReader {
 public:
  TilesetReader(json& document, const std::filesystem::path& folder)
      : document_(document), folder_(folder) {}

  Tileset read() {
    const std::string orientation =
        document_.value("grid", json::object()).value("orientation", "orthogonal");
    if (orientation != "orthogonal") {
      throw Error("it is " + printable(orientation) + ", and mapgen writes orthogonal maps");
    }
    set_.cell = {whole_in(document_, "tilewidth", 1, limits::tile_side),
                 whole_in(document_, "tileheight", 1, limits::tile_side)};
    const json offset = document_.value("tileoffset", json::object());
    set_.offset = {whole_in(offset, "x", -limits::tile_side, limits::tile_side, 0),
                   whole_in(offset, "y", -limits::tile_side, limits::tile_side, 0)};
    set_.scales_tiles = document_.value("tilerendersize", "tile") == "grid";
    const bool is_collection = !document_.contains("image");
    if (!is_collection) cut_image();
    if (!Members(document_).list("tiles").empty()) {
      for (json& tile : document_["tiles"]) read_tile(tile, is_collection);
    }
    if (set_.tiles.empty()) throw Error("it has no image, and so no tiles");
    if (is_collection) choose_cell();
    read_wang_sets();
    return std::move(set_);
  }

 private:
  // Of the tileset, or of a tile in a collection.
  int add_image(json& owner) {
    const std::string name = Members(owner).text("image");
    if (name.empty()) throw Error("an image has no file; images inside a tileset are not read");
    const auto [known, is_new] = image_numbers_.emplace(name, set_.images.size());
    if (is_new) {
      TilesetImage& image = set_.images.emplace_back();
      image.path = (folder_ / path_of(name)).lexically_normal();
      const std::optional<Size> size = png_size(image.path);
      image.is_png = size.has_value();
      image.size = size ? *size
                        : Size{whole_in(owner, "imagewidth", 1, limits::tileset_pixels),
                               whole_in(owner, "imageheight", 1, limits::tileset_pixels)};
      image.transparent = parse_color(Members(owner).text("transparentcolor"));
      pixels_ += image.size.area();
      if (pixels_ > limits::tileset_pixels) {
        throw Error("with '" + printable(name) + "', its images are past the limit of 2^27 pixels");
      }
    }
    owner["imagewidth"] = set_.images[known->second].size.width;
    owner["imageheight"] = set_.images[known->second].size.height;
    return known->second;
  }

  void cut_image() {
    const int margin = whole_in(document_, "margin", 0, limits::tile_side, 0);
    const int spacing = whole_in(document_, "spacing", 0, limits::tile_side, 0);
    const Size pitch{set_.cell.width + spacing, set_.cell.height + spacing};
    const auto fitting = [&](int side, int each) { return (side - margin + spacing) / each; };
    const int declared = whole_in(document_, "imagewidth", 0, limits::tileset_pixels, 0);
    const Size size = set_.images[add_image(document_)].size;
    const Size grid{fitting(size.width, pitch.width), fitting(size.height, pitch.height)};
    if (grid.width <= 0 || grid.height <= 0) {
      throw Error("its image of " + size_text(size) + " holds no tile of " + size_text(set_.cell));
    }
    if (declared != 0 && fitting(declared, pitch.width) != grid.width) {
      throw Error("its image is " + std::to_string(size.width) + " pixels wide, not " +
                  std::to_string(declared) +
                  ", which moves the tiles' numbers; open it in Tiled, which adjusts them");
    }
    if (grid.area() > limits::tileset_tiles) throw Error("it is past the limit of 2^20 tiles");
    for (int number = 0; number < grid.area(); ++number) {
      set_.tiles.push_back(
          {0,
           {margin + number % grid.width * pitch.width, margin + number / grid.width * pitch.height,
            set_.cell.width, set_.cell.height}});
    }
    set_.columns = grid.width;
    set_.margin = margin;
    set_.spacing = spacing;
    document_.update({{"columns", grid.width},
                      {"tilecount", grid.area()},
                      {"margin", margin},
                      {"spacing", spacing}});
  }

  void read_tile(json& source, bool is_collection) {
    const int number = whole_in(source, "id", 0, limits::tileset_tiles - 1);
    if (is_collection && source.contains("image")) {
      set_.tiles.resize(std::max<std::size_t>(set_.tiles.size(), number + 1));
      TilesetTile& tile = set_.tiles[number];
      tile.image = add_image(source);
      const Size size = set_.images[tile.image].size;
      tile.box = {whole_in(source, "x", 0, size.width, 0), whole_in(source, "y", 0, size.height, 0),
                  whole_in(source, "width", 1, size.width, size.width),
                  whole_in(source, "height", 1, size.height, size.height)};
      if (tile.box.empty() || !Box::of(size).contains(tile.box) ||
          std::max(tile.box.width, tile.box.height) > limits::tile_side) {
        throw Error("tile " + std::to_string(number) +
                    " lies outside its image, or is past the limit of 4,096 pixels for a side");
      }
    }
    // Tiled keeps what it knows of tiles that a smaller image has lost.
    if (!set_.has_tile(number)) return;
    TilesetTile& tile = set_.tiles[number];
    tile.probability = probability_in(source);
    if (source.erase("terrain") > 0) set_.has_old_terrains = true;
    set_.set_class(number, Members(source).text("type"));
    if (!source.value("animation", json()).empty()) {
      tile.first_frame =
          whole_in(source["animation"].at(0), "tileid", 0, limits::tileset_tiles - 1);
    }
  }

  void choose_cell() {
    std::map<std::pair<int, int>, int> counts;
    for (const TilesetTile& tile : set_.tiles) {
      if (tile.image >= 0) ++counts[{tile.box.width, tile.box.height}];
    }
    const auto commonest =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    set_.cell = {commonest.first, commonest.second};
  }

  void read_wang_sets() {
    for (const json& source : Members(document_).list("wangsets")) {
      WangSet& set = set_.wang_sets.emplace_back();
      set.name = Members(source).text("name");
      const std::string type = source.value("type", "mixed");
      if (type == "corner") set.type = WangSet::Type::corner;
      if (type == "edge") set.type = WangSet::Type::edge;
      for (const json& color : Members(source).list("colors"))
        set.colors.push_back(color_of(color));
      if (set.colors.size() > 256) throw Error("a Wang set is past Tiled's limit of 255 colours");
      for (const json& tile : Members(source).list("wangtiles")) add_wang_tile(tile, set);
    }
    set_.finish_wang_sets();
  }

  static WangColor color_of(const json& source) {
    WangColor color{Members(source).text("name"), probability_in(source)};
    for (const json& property : Members(source).list("properties")) {
      if (Members(property).text("name") != "mapgen_joins") continue;
      color.joins = parse_joins(Members(property).text("value"));
    }
    return color;
  }

  void add_wang_tile(const json& source, WangSet& set) {
    const int number = whole_in(source, "tileid", 0, limits::tileset_tiles - 1);
    const json& labels = source.at("wangid");
    const auto is_color = [&](const json& label) {
      return label.is_number_integer() && label >= 0 && label < set.colors.size();
    };
    if (labels.size() != 8 || !std::all_of(labels.begin(), labels.end(), is_color)) {
      throw Error("in the Wang set " + in_quotes(set.name) + ", the wangid of tile " +
                  std::to_string(number) + " is not eight of the set's colours; if the tileset " +
                  "is older than Tiled 1.5, save it again");
    }
    if (!set_.has_tile(number)) return;
    const TilesetTile& tile = set_.tiles[number];
    const json allowed = document_.value("transformations", json::object());
    set_.add_wang_tile(set, number, labels.get<WangId>(),
                       {allowed.value("hflip", false), allowed.value("vflip", false),
                        allowed.value("rotate", false) && tile.box.width == tile.box.height,
                        allowed.value("preferuntransformed", false)});
  }

  json& document_;
  const std::filesystem::path& folder_;
  Tileset set_;
  std::map<std::string, int> image_numbers_;
  std::int64_t pixels_ = 0;
};

}  // namespace

Tileset read_tileset(json& document, const std::filesystem::path& folder) {
  return TilesetReader(document, folder).read();
}

}  // namespace mapgen
