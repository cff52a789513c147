#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "formats/write/stamps.hpp"
#include "io/map_output.hpp"
#include "options/definition_options.hpp"
#include "options/map_options.hpp"

namespace mapgen {
namespace {

// A file's name without its folder and extension; or `unnamed` for a standard stream.
std::string stem_of(const std::string& path, const char* unnamed) {
  return path.empty() || path == "-" || path == "/dev/stdout" ? unnamed
                                                              : path_text(path_of(path).stem());
}

// An include is looked for beside the file that states it.
std::string legend_as_included(const std::string& legend, const std::string& output) {
  if (legend == "-") return "";
  if (!is_definition_file(legend) || stem_of(output, "").empty()) return legend;
  const std::filesystem::path folder = std::filesystem::absolute(path_of(output)).parent_path();
  const std::u8string path = std::filesystem::proximate(path_of(legend), folder).generic_u8string();
  return {path.begin(), path.end()};
}

class Render final : public Command {
 public:
  void declare(Options& options) override {
    options.texts({"FILE", "", "Files of maps, or - for standard input"}, paths_);
    options.require("FILE");
    output_options_.offer_stamps();
    output_options_.declare(options);
    map_options_.declare(options);
  }

  Exit run(Console& console) override {
    check_one_reads_standard_input(paths_);
    output_options_.resolve(console);
    output_options_.wants_stamps() ? write_stamps(console) : write_maps(console);
    return Exit::done;
  }

 private:
  void write_maps(Console& console) {
    map_options_.give_no_verdict();
    std::optional<MapOutput> output;  // its file names depend on whether the first map is a level
    Map map;
    for (const std::string& path : paths_) {
      MapFile file(path, map_options_, console);
      while (!(output && output->reader_left()) && file.next(map)) {
        if (!output) output.emplace(output_options_, console, map.levels > 0);
        output->add(map);
      }
    }
    if (output) output->finish();
  }

  // The rooms will be part of a level that is proved, so a doubtful one is refused, as by an audit.
  void write_stamps(Console& console) {
    const std::optional<std::string>& legend = map_options_.legend();
    if (!legend) throw Error("-f struct needs --legend DEF, whose tiles the stamps will use");
    const std::string& output = output_options_.path();
    map_options_.keep_ground();
    StampWriter writer(*map_options_.values(console).legend, legend_as_included(*legend, output),
                       [&](const std::string& message) { console.note(message); });
    ReadRun& run = map_options_.share_run(console);
    Map map;
    for (const std::string& path : paths_) {
      for (MapFile file(path, map_options_, console); file.next(map);) {
        const std::string& title = file.title();
        try {
          writer.add(title.empty() ? stem_of(path, "room") : title, map);
        } catch (const Error& error) {
          throw Error(printable(path) + ':' + std::to_string(file.line()) + ": " +
                      (title.empty() ? "" : "in " + in_quotes(title) + ", ") + error.what());
        }
      }
    }
    run.conclude();
    Destination destination(output);
    destination.write(writer.finish(stem_of(output, "rooms")));
    destination.finish();
  }

  std::vector<std::string> paths_;
  OutputOptions output_options_;
  MapOptions map_options_;
};

}  // namespace

std::unique_ptr<Command> make_render_command() { return std::make_unique<Render>(); }

}  // namespace mapgen
