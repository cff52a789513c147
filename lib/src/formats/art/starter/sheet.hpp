#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/art/starter/looks.hpp"
#include "formats/art/wang_set.hpp"

// The starter: placeholder art for a definition's maps, to use unchanged or to paint over.
//
// looks.cpp decides what each tile is, from what the definition says of it. Blobs and textures are
// then worked out and sprites are cut from a sheet, all in the tile's own colour. The result uses
// nothing that a tileset made by hand could not.
namespace mapgen {

// It refers to the legend that it was made from.
class StarterSheet {
 public:
  static constexpr int columns = 2 * blob_size.width;

  struct Piece {
    const Tile* tile = nullptr;
    Patch patch;
    double probability = 1;
  };
  // A Wang set of one colour, which has the tile's name.
  struct Blob {
    const Tile* tile = nullptr;
    std::string joins;
    std::vector<WangSet::Member> members;
  };

  // Throws an Error past the limit of tiles.
  StarterSheet(const std::vector<Tile>& legend, const std::string& definition);

  const std::map<int, Piece>& pieces() const { return pieces_; }  // by number
  const std::vector<Blob>& blobs() const { return blobs_; }
  int rows() const { return pieces_.rbegin()->first / columns + 1; }
  // Paints row y of the image, premultiplied, and leaves the gaps between pieces as they are.
  void paint(int y, std::span<Color> pixels) const;

 private:
  void add_blob(const Tile& tile, const TileLook& look);
  void add_rest(const Tile& tile, const TileLook& look);
  void add_shape(int number, const Tile& tile, const TileLook& look, BlobShape shape, int variant);
  int free_number();

  std::map<int, Piece> pieces_;
  std::vector<Blob> blobs_;
  int first_free_ = 0;
};

}  // namespace mapgen
