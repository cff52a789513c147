#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "formats/art/tileset.hpp"

// A tileset as Tiled stores it. What a Tileset leaves out (collision shapes, properties,
// animations) reaches a Tiled map untouched, as the whole document is embedded there.
namespace mapgen {

// From a document in Tiled's JSON spelling, whose paths start at `folder`. Sizes and counts in the
// document are brought into line with the images. Throws an Error that names no file but an image.
Tileset read_tileset(nlohmann::json& document, const std::filesystem::path& folder);

// The way to a file, by the paths' spelling and without following links, as Tiled and a browser go.
std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file);
// The document as it stands in a map in the folder `to`, when its own paths start at `from`.
nlohmann::json embed_tileset(nlohmann::json document, const std::filesystem::path& from,
                             const std::filesystem::path& to);
// The same as an item of a .tmj's "tilesets".
std::string tileset_json(nlohmann::json document);
// The same as an element of TMX, or as the whole of a .tsx but for its declaration.
void put_tileset_xml(Output& output, const nlohmann::json& document, int depth);

}  // namespace mapgen
