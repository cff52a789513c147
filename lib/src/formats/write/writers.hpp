#pragma once

#include "formats/write/writer.hpp"

// The functions of writer.cpp's table.
namespace mapgen {

void write_ascii(const Map& map, const WriteOptions& options, Output& output);
void write_json(const Map& map, const WriteOptions& options, Output& output);
void write_rounded(const Map& map, const WriteOptions& options, Output& output);
void write_hex(const Map& map, const WriteOptions& options, Output& output);
void write_cells(const Map& map, const WriteOptions& options, Output& output);
void write_box(const Map& map, const WriteOptions& options, Output& output);
void write_png(const Map& map, const WriteOptions& options, Output& output);
void write_tiled(const Map& map, const WriteOptions& options, Output& output);
void write_tmx(const Map& map, const WriteOptions& options, Output& output);
void write_godot(const Map& map, const WriteOptions& options, Output& output);
void write_csv(const Map& map, const WriteOptions& options, Output& output);
void write_hash(const Map& map, const WriteOptions& options, Output& output);

Companion tiled_tileset(const Map& map, const WriteOptions& options);

}  // namespace mapgen
