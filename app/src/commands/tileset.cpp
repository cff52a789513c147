#include <algorithm>
#include <filesystem>
#include <fstream>
#include <list>
#include <sstream>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "formats/art/tiled/starter_file.hpp"
#include "io/destination.hpp"
#include "options/definition_options.hpp"
#include "walk/walk_ends.hpp"

namespace mapgen {
namespace {

// Empty if it is no file, or far larger than any starter.
std::string bytes_of(const std::filesystem::path& path) {
  constexpr std::uintmax_t largest = std::uintmax_t{256} << 20;
  std::error_code ignored;
  if (std::filesystem::file_size(path, ignored) > largest) return "";
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

class TilesetCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"DEF", "", DefinitionOptions::help}, definition_);
    options.required_text(
        {"-o,--output", "FILE", "A .tsx or .tsj file; its image goes beside it, as .png"}, path_);
    definition_options_.declare(options);
  }

  Exit run(Console& console) override {
    const std::filesystem::path path = path_of(path_);
    const std::string extension = lower_case(path_text(path.extension()));
    if (extension != ".tsx" && extension != ".tsj" && extension != ".json") {
      throw Error("-o names the tileset, so it ends in .tsx or .tsj; its image goes beside it");
    }
    const auto plan = definition_options_.load_plan(definition_, console);
    std::vector<Tile> legend;
    for (const TileIndex tile : plan->catalog.legend) legend.push_back(plan->catalog.tiles[tile]);
    const Tile way = way_tile({});  // so that `solve` can draw with it too
    if (std::ranges::count(legend, way.name, &Tile::name) == 0) legend.push_back(way);
    const Starter starter =
        make_starter(legend, plan->catalog.definition, path_text(path.stem()),
                     extension == ".tsx" ? TiledSyntax::xml : TiledSyntax::json);

    // The image is not named on the command line, and may have been painted over: never replace
    // that.
    const std::string image_path = path_text(std::filesystem::path(path).replace_extension(".png"));
    const Starter old{bytes_of(path), bytes_of(path_of(image_path))};
    std::error_code ignored;
    if (std::filesystem::exists(path_of(image_path), ignored) && old.image != starter.image &&
        !is_unpainted(old)) {
      throw Error("'" + printable(image_path) +
                  "' may be your own painting; remove it, or give -o another name");
    }
    if (std::filesystem::is_regular_file(path, ignored) &&
        !std::filesystem::is_empty(path, ignored) && !is_unedited(old.tileset)) {
      throw Error("'" + printable(path_) +
                  "' is not a tileset that mapgen wrote, or has been edited since; remove it, or "
                  "give -o another name");
    }
    std::list<Destination> files;
    files.emplace_back(image_path).write(starter.image);
    files.emplace_back(path_).write(starter.tileset);
    Destination::finish_together(files);
    console.note("wrote " + printable(path_) + ", and " + printable(image_path) + " to paint over");
    return Exit::done;
  }

 private:
  std::string definition_;
  std::string path_;
  DefinitionOptions definition_options_;
};

}  // namespace

std::unique_ptr<Command> make_tileset_command() { return std::make_unique<TilesetCommand>(); }

}  // namespace mapgen
