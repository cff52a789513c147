#include "commands/command.hpp"
#include "io/map_output.hpp"
#include "options/map_options.hpp"

namespace mapgen {
namespace {

class Render final : public Command {
 public:
  void declare(Options& options) override {
    options.text({"FILE", "", "A file of maps, or - for standard input"}, path_);
    options.require("FILE");
    output_options_.declare(options);
    map_options_.declare(options);
  }

  Exit run(Console& console) override {
    output_options_.resolve(console);
    map_options_.give_no_verdict();
    MapFile file(path_, map_options_, console);
    Map map;
    bool has_map = file.next(map);
    MapOutput output(output_options_, console, map.levels > 0);
    for (; has_map; has_map = !output.reader_left() && file.next(map)) output.add(map);
    output.finish();
    return Exit::done;
  }

 private:
  std::string path_;
  OutputOptions output_options_;
  MapOptions map_options_;
};

}  // namespace

std::unique_ptr<Command> make_render_command() { return std::make_unique<Render>(); }

}  // namespace mapgen
