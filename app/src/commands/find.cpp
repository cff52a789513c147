#include "audit/search/search.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/command.hpp"
#include "io/destination.hpp"
#include "io/input_file.hpp"
#include "io/signals.hpp"
#include "options/definition_options.hpp"
#include "options/sweep_options.hpp"
#include "terminal/progress.hpp"

namespace mapgen {
namespace {

class Find final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"DEF", "", DefinitionOptions::help}, definition_);
    sweep_options_.declare(options);
    options.require("--seeds");
    definition_options_.declare(options);
    options.texts({"--where", "E", "Maps for which this holds, as in `audit --expect`; repeatable"},
                  conditions_);
    options.text({"--like", "FILE", "Maps that hold this text; spaces and ? are unknown cells"},
                 fragment_path_);
    options.value({"--limit", "N|all", "How many seeds to find (default: 10)"},
                  [&](const std::string& word) { search_.limit = parse_count_or_all(word, 1); });
  }

  Exit run(Console& console) override {
    if (conditions_.empty() && !fragment_path_) {
      throw Error("there is nothing to look for: give --where or --like; see 'mapgen find --help'");
    }
    const SeedRange seeds =
        sweep_options_.seeds(std::array{definition_, fragment_path_.value_or("")}, console);
    const auto plan = definition_options_.load_plan(definition_, console);
    for (const std::string& text : conditions_) {
      search_.conditions.push_back(compile_query(text, "--where", plan.get()));
    }
    if (fragment_path_) read_fragment(*plan, seeds, console);

    const Interruption interruption;
    Destination destination;
    const SearchResult result = search(*plan, seeds, destination, interruption, console);
    destination.finish();
    if (destination.reader_left()) return Exit::done;

    const std::string rest = "; not searched: --seeds " + seeds.slice(result.searched).text();
    if (result.ungenerated > 0) {
      console.warning(std::to_string(result.ungenerated) +
                      " of the seeds gave no map; `mapgen audit` tells why");
    }
    if (result.undecided > 0) {
      const std::string doubt = std::to_string(result.undecided) +
                                " of the seeds may match, but their quests are too large to decide";
      // Exit code 1 would say that none does.
      if (result.found == 0 && !interruption.happened()) throw Error(doubt);
      console.warning(doubt);
    }
    if (result.searched < seeds.size() && interruption.happened()) {
      console.note("interrupted" + rest);
      return Exit::interrupted;
    }
    if (result.searched < seeds.size()) {
      console.note("stopped at the limit of " + std::to_string(search_.limit) +
                   " (--limit all goes on)" + rest);
    }
    if (result.found == 0) console.note("no seed matches, of " + std::to_string(result.searched));
    return result.found > 0 ? Exit::done : Exit::failed;
  }

 private:
  void read_fragment(const Plan& plan, const SeedRange& seeds, Console& console) {
    InputFile file(*fragment_path_);
    const Fragment& fragment =
        search_.fragment.emplace(read_source(file.stream(), file.name()).text, file.name());
    for (const std::string_view glyph :
         fragment.unknown_glyphs(legend_of(plan, seeds.span_from(0).first))) {
      console.warning("no tile is shown as " + in_quotes(glyph) +
                      "; if it is a creature or an item, write ? for it");
    }
  }

  SearchResult search(const Plan& plan, const SeedRange& seeds, Destination& destination,
                      const Interruption& interruption, Console& console) const {
    Progress progress(console, static_cast<double>(seeds.size()), "seeds");
    const auto print = [&](std::span<const std::uint64_t> found) {
      std::string lines;
      for (const std::uint64_t seed : found) lines += std::to_string(seed) + '\n';
      if (destination.is_terminal()) console.status("");
      destination.write(lines);
    };
    const auto proceed = [&](std::uint64_t done) {
      progress.update(done);
      return !interruption.happened() && !destination.reader_left();
    };
    const SearchResult result =
        search_seeds(plan, seeds, search_, print, {sweep_options_.threads(), proceed});
    console.detail(progress.summary(result.searched));
    return result;
  }

  std::string definition_;
  SweepOptions sweep_options_;
  DefinitionOptions definition_options_;
  std::vector<std::string> conditions_;
  std::optional<std::string> fragment_path_;
  SeedSearch search_{.limit = 10};
};

}  // namespace

std::unique_ptr<Command> make_find_command() { return std::make_unique<Find>(); }

}  // namespace mapgen
