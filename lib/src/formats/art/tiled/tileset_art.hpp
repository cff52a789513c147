#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <set>

#include "formats/art/pairing.hpp"
#include "formats/art/tiled/art_key.hpp"
#include "formats/write/art.hpp"

// --tileset: maps in the user's own art. This is the folder's way in.
//
// The layers of a map go either into a TiledLevel, with the objects and the embedded tileset, or
// through picture_of_layers(). Both get the same tiles, so a PNG shows what Tiled will.
namespace mapgen {

struct ArtOptions {
  std::filesystem::path tileset;
  std::vector<ArtPair> pairs;
  // Where maps are written, which the paths in them start from. Without it, pictures are.
  std::optional<std::filesystem::path> map_folder;
  std::function<void(const std::string&)> warn;
};

class TilesetArt final : public Art {
 public:
  // Throws an Error that names the tileset.
  explicit TilesetArt(ArtOptions options);

  // The tileset's images.
  std::vector<std::filesystem::path> files() const;

  Size tile_size() const override { return tileset_.cell; }
  TiledLevel level(const Map& map, TiledSyntax syntax) const override;
  DressedMap dress(const Map& map) const override;
  Raster picture(const Map& map) const override;

 private:
  std::vector<Brush> brushes_for(const Map& map) const;

  ArtOptions options_;
  Tileset tileset_;
  ArtKeyMaker key_maker_;
  std::array<std::string, 2> embedded_;   // in each TiledSyntax
  std::vector<std::string> image_paths_;  // from the map's folder
  std::vector<Image> images_;
  WarnOnce warn_once_;
  std::mutex warning_mutex_;
  std::set<std::string> warned_of_;
};

}  // namespace mapgen
