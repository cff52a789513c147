#include "options/output_options.hpp"
#include "base/paths.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/art/tiled/tileset_art.hpp"
#include "io/overwrite_guard.hpp"
#include "options/result_options.hpp"

namespace mapgen {
namespace {

constexpr Format stamps_format{"struct", {".struct"}, MultiMapStyle::never, nullptr, nullptr};

}  // namespace

bool OutputOptions::wants_stamps() const {
  return offers_stamps_ &&
         (format_name_.empty() ? lower_case(path_).ends_with(stamps_format.extensions.front())
                               : format_name_ == stamps_format.name);
}

void OutputOptions::declare(Options& options) {
  std::vector<std::string_view> formats = format_names();
  if (offers_stamps_) formats.push_back(stamps_format.name);
  options.choice({"-f,--format", "FORMAT", "By -o's extension, or one of"}, formats, format_name_);
  declare_output_file(options, "Write here; with {seed} in it, a file for each map", path_);
  options.value({"--fields", "LIST", "json: keep only these of " + list_of(field_names, "and")},
                [&](const std::string& word) {
                  values_.fields = parse_fields(word);
                  fields_given_ = true;
                });
  options.flag("--wide", "rounded: two columns for each cell", values_.wide);
  options.flag("--rounded", "png: round the walls", values_.rounded);
  options.number(
      {"--scale", "N", "png, tiled, tmx, godot: pixels for each cell (png 8, others 16)"}, 1,
      WriteOptions::largest_scale, values_.scale);
  options.flag("--glyphs", "png: letter the things and doors, and add a legend", values_.glyphs);
  options.text(
      {"--tileset", "FILE", "png, tiled, tmx, godot: draw with a Tiled tileset (.tsx, .tsj)"},
      tileset_);
  options.texts({"--art", "TILE=ART", "Draw a tile with a class, a Wang colour, a number or none"},
                art_pairs_);
  options.exclude("--tileset", "--rounded");
}

void OutputOptions::resolve(Console& console) {
  format_ = format_name_.empty() ? format_for_file(path_) : find_format(format_name_);
  if (wants_stamps()) format_ = &stamps_format;
  if (format_ == nullptr) {
    format_ = &format_table().front();
    const std::string extension = path_text(path_of(path_).extension());
    if (!extension.empty()) {
      console.warning("no format goes by " + in_quotes(extension) + ", so this is " +
                      std::string(format_->name) + "; -f chooses another");
    }
  }
  const auto only_for = [&](bool given, const std::string& option,
                            const std::vector<std::string_view>& formats) {
    if (!given || std::find(formats.begin(), formats.end(), format_->name) != formats.end()) return;
    throw Error(option + " is for -f " + list_of(formats) + ", not " + std::string(format_->name));
  };
  only_for(fields_given_, "--fields", {"json"});
  only_for(values_.wide, "--wide", {"rounded"});
  only_for(values_.rounded, "--rounded", {"png"});
  only_for(values_.scale.has_value(), "--scale", {"png", "tiled", "tmx", "godot"});
  only_for(values_.glyphs, "--glyphs", {"png"});
  only_for(tileset_.has_value(), "--tileset", {"png", "tiled", "tmx", "godot"});
  if (!tileset_ && !art_pairs_.empty()) throw Error("--art needs a --tileset");
  if (tileset_) load_art(console);

  const Size cell = art_ ? art_->tile_size() : Size{smallest_lettered_cell, smallest_lettered_cell};
  const int across = values_.scale.value_or(cell.width);
  if (values_.glyphs &&
      std::min(across, across * cell.height / cell.width) < smallest_lettered_cell) {
    throw Error("--glyphs needs 8 pixels for each cell; give a larger --scale");
  }
}

void OutputOptions::load_art(Console& console) {
  if (tileset_->empty()) throw Error("--tileset: the file's name is empty");
  const bool is_picture = format_->name == "png";
  if (values_.scale && !is_picture) {
    throw Error("a map's cells have the size of its --tileset's tiles; leave out --scale");
  }
  ArtOptions options{.tileset = path_of(*tileset_),
                     .warn = [&console](const std::string& message) { console.warning(message); }};
  for (const std::string& pair : art_pairs_) options.pairs.push_back(ArtPair::parse(pair));
  // For output that is no regular file, such as /dev/stdout, paths start from the current folder.
  const std::filesystem::path path = path_of(path_);
  const bool is_stream = path_.starts_with("/dev/") && !path_.starts_with("/dev/shm/");
  if (!is_picture) options.map_folder = is_stream ? "" : path.parent_path();

  auto art = std::make_unique<TilesetArt>(std::move(options));
  note_input(*tileset_);
  for (const std::filesystem::path& image : art->files()) note_input(path_text(image));
  const int width = art->tile_size().width;
  if (values_.scale && *values_.scale % width != 0) {
    throw Error("--scale must be a multiple of " + std::to_string(width) +
                ", the width of the tileset's tiles");
  }
  values_.art = art.get();
  art_ = std::move(art);
}

}  // namespace mapgen
