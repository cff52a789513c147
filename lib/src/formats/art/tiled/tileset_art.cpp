#include "formats/art/tiled/tileset_art.hpp"
#include "base/paths.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/art/terrain.hpp"
#include "formats/art/tiled/layer_picture.hpp"
#include "formats/art/tiled/objects.hpp"
#include "formats/art/tiled/tileset_file.hpp"
#include "formats/read/tiled/tiled_document.hpp"

namespace mapgen {

TilesetArt::TilesetArt(ArtOptions options) : options_(std::move(options)) {
  warn_once_ = [this](const std::string& topic, const std::string& message) {
    const std::lock_guard lock(warning_mutex_);
    if (warned_of_.insert(topic).second && options_.warn) options_.warn(message);
  };
  nlohmann::json document = load_tiled_document(options_.tileset);
  const std::string name = printable(path_text(options_.tileset));
  const std::filesystem::path folder = options_.tileset.parent_path();
  try {
    if (document.value("type", "tileset") != "tileset" || document.contains("layers")) {
      throw Error("it is not a tileset; in Tiled, Export Tileset As saves a map's as a .tsx");
    }
    tileset_ = read_tileset(document, folder);
    if (!options_.map_folder) {
      images_ = load_images(tileset_);
      return;
    }
    for (const TilesetImage& image : tileset_.images) {
      image_paths_.push_back(path_from(*options_.map_folder, image.path));
    }
    key_maker_ = ArtKeyMaker(document);
    document = embed_tileset(std::move(document), folder, *options_.map_folder);
    Output xml;
    put_tileset_xml(xml, document, 1);
    embedded_ = {tileset_json(std::move(document)), std::string(xml.held())};
  } catch (const Error& error) {
    throw Error(name + ": " + error.what());
  } catch (const nlohmann::json::exception& error) {
    const std::string_view reason = error.what();
    throw Error(name + ": a part of it is not as Tiled writes it:" +
                printable(reason.substr(reason.find(']') + 1)));
  }
}

std::vector<std::filesystem::path> TilesetArt::files() const {
  std::vector<std::filesystem::path> paths;
  paths.reserve(tileset_.images.size());
  for (const TilesetImage& image : tileset_.images) paths.push_back(image.path);
  return paths;
}

std::vector<Brush> TilesetArt::brushes_for(const Map& map) const {
  try {
    return pair_tiles(map, tileset_, options_.pairs, warn_once_);
  } catch (const Error& error) {
    throw Error(printable(path_text(options_.tileset)) + ": " + error.what());
  }
}

TiledLevel TilesetArt::level(const Map& map, TiledSyntax syntax) const {
  const auto strata = std::make_shared<const Strata>(map, brushes_for(map));
  TiledLevel level{map.size, tileset_.cell, tiled_map_properties(map, "mapgen_"),
                   embedded_[static_cast<int>(syntax)],
                   tile_layers(strata, tileset_.cell, tileset_.terms, warn_once_)};
  const ArtKey key = key_maker_.key_of(*strata, level);
  add_record(map, &key, "mapgen_", level);
  add_object_layers(*strata, tileset_, level);
  return level;
}

DressedMap TilesetArt::dress(const Map& map) const {
  const auto strata = std::make_shared<const Strata>(map, brushes_for(map));
  return {&tileset_, image_paths_, strata,
          tile_layers(strata, tileset_.cell, tileset_.terms, warn_once_)};
}

Raster TilesetArt::picture(const Map& map) const {
  check_picture_size(map.size.width * tileset_.cell.width, map.size.height * tileset_.cell.height);
  DressedMap dressed = dress(map);
  // A thing's object lies just where a tile in its cell would.
  dressed.layers.push_back(layer_of_things(dressed.strata));
  return picture_of_layers(map.size, std::move(dressed.layers), tileset_, images_);
}

}  // namespace mapgen
