#pragma once

#include "formats/write/pictures/png_file.hpp"
#include "formats/write/writer.hpp"

// A map's picture as rows of pixels, for a PNG of its own or for a place on a contact sheet.
//
// It is made in steps that each wrap a Raster in another: squares of colour or the user's Art,
// then magnifying, then glyphs and their legend. None holds more than a few rows.
namespace mapgen {

class PictureStyle;

struct Raster {
  Size size;
  Box cells;  // the pixels that the map's cells cover
  // Paints over the first size.width pixels of a row, which hold what lies behind.
  PaintRow paint;
};

// The map and the style must outlive it. Throws an Error past the limit of pixels.
Raster raster_of(const Map& map, const WriteOptions& options, const PictureStyle& style);

constexpr int smallest_lettered_cell = 8;  // pixels

// Adds the characters of things and doors, and a legend below. Over art they are small badges,
// which leave it to be seen.
Raster with_glyphs(Raster picture, const Map& map, bool is_art);

}  // namespace mapgen
