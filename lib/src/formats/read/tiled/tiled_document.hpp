#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "formats/read/layered/whole_file.hpp"

// Tiled saves maps, tilesets and templates in XML or in JSON. Either becomes one tree here, in the
// JSON spelling (doc.mapeditor.org/en/stable/reference/json-map-format), so that all else is
// written once. The content tells which spelling a file has, and the tree's "type" what it is:
// "map", "tileset" or "template".
//
// - The class of a tile or an object is under "type", though Tiled 1.9 called it "class".
// - "properties" and "tiles" are lists, though before Tiled 1.2 they were objects.
// - A member that XML leaves out for having its default stays out.
// - XML's layers in CSV keep their "data" as one string.
// - Nothing is checked but the syntax: take values through Members.
namespace mapgen {

// These throw an Error that names the file.
nlohmann::json parse_tiled_document(const WholeFile& file);
nlohmann::json load_tiled_document(const std::filesystem::path& path);
// The list in a file of object types, each with its "name" and "properties".
nlohmann::json parse_object_types(const WholeFile& file);

// An object's members as a list of "properties", whose types go by their values.
nlohmann::json list_properties(const nlohmann::json& members);

}  // namespace mapgen
