#include <filesystem>
#include <random>

#include "audit/report/report_formats.hpp"
#include "audit/report/report_words.hpp"
#include "audit/seed_audit.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "commands/command.hpp"
#include "generate/generator.hpp"
#include "io/keyboard.hpp"
#include "io/map_output.hpp"
#include "io/signals.hpp"
#include "io/watched_files.hpp"
#include "options/definition_options.hpp"
#include "options/level_option.hpp"
#include "options/result_options.hpp"
#include "options/seed_option.hpp"
#include "terminal/live_view.hpp"

namespace mapgen {
namespace {

constexpr const char* watch_keys = "q quit | n next | p previous | r random | f failure";

struct WatchOptions {
  std::string definition;
  DefinitionOptions loading;
  AuditOptions checks;
  LevelOption level;
  OutputOptions output;

  bool writes_file() const { return !output.path().empty() && output.path() != "-"; }
};

// One definition on show, from the first map until the user leaves.
class Watcher {
 public:
  Watcher(const WatchOptions& options, std::uint64_t seed, Console& console)
      : options_(options),
        console_(console),
        color_(console.colors(Destination())),
        view_(Console::can_redraw(Destination()), watch_keys),
        seed_(seed),
        level_(std::max(options.level.number(), 1)) {}

  Exit run() {
    reload();
    while (!interruption_.happened() && !view_.reader_left()) {
      const int key = keyboard_.wait_for_key(std::chrono::milliseconds(50));
      if (key == 'q' || key == 'Q') break;
      obey(key);
      if (key == Keyboard::no_key && files_.were_saved()) reload();
      view_.follow_size();
    }
    view_.finish();
    return interruption_.happened() ? Exit::interrupted : Exit::done;
  }

 private:
  void obey(int key) {
    if (key == 'n' || key == ' ' || key == Keyboard::arrow + east) return show(seed_ + 1);
    if (key == 'p' || key == Keyboard::arrow + west) return show(seed_ - (seed_ > 0 ? 1 : 0));
    if (key == 'r') return show(std::random_device()());
    if (key == '<' || key == '>') {
      level_ = std::max(level_ + (key == '>' ? 1 : -1), 1);
      return show(seed_);
    }
    if (key == 'f' && plan_) return show_next_failure();
    if (key == 'k' || key == Keyboard::arrow + north) view_.scroll({0, -1});
    if (key == 'j' || key == Keyboard::arrow + south) view_.scroll({0, 1});
    if (key == 'h' || key == 'l') view_.scroll({key == 'l' ? 1 : -1, 0});
  }

  void reload() {
    files_ = {};
    if (is_definition_file(options_.definition)) files_.add(options_.definition);
    LoadOptions loading = options_.loading.values();
    loading.read_include = [&](const std::string& name, const Source& includer) {
      // Those that are absent too, since to create one mends an error or hides a bundled file.
      const std::string beside = path_text(path_of(includer.name).parent_path() / path_of(name));
      files_.add(beside);
      files_.add(beside + ".struct");
      return options_.loading.values().read_include(name, includer);
    };
    plan_.reset();
    try {
      const Loaded loaded = load(read_definition(options_.definition), loading);
      plan_ = loaded.plan;
      diagnostics_ = loaded.messages();
    } catch (const Error& error) {
      diagnostics_ = error.what();
    }
    show(seed_);
  }

  // After an error the last map stays, on the screen and in the file.
  void show(std::uint64_t seed, const std::string& remark = "") {
    seed_ = seed;
    if (!plan_) return view_.show(picture_, error_text(diagnostics_));
    std::string message;
    try {
      message = make_map();
      message += seed_verdict_text(audit({seed_, seed_}, {}), color_);
    } catch (const Error& error) {
      message = error_text(error.what());
    }
    view_.show(picture_, message + diagnostics_ + remark);
  }

  // Gives a line that names the level, in a stack.
  std::string make_map() {
    Generator generator(*plan_);
    const bool generated = generator.generate(seed_);
    if (generated) {
      level_ = std::min(level_, generator.level_count());
      generator.select_level(level_ - 1);
    }
    Map map;
    generator.replay(map);
    const OutputOptions& output = options_.output;
    WriteOptions look = options_.writes_file() ? WriteOptions{} : output.values();
    look.color = color_;
    Output text;
    (options_.writes_file() ? format_table().front() : output.format()).write(map, look, text);
    picture_ = text.held();
    if (generated && options_.writes_file()) write_file(generator);
    if (map.level == 0) return "";
    return "Level " + std::to_string(map.level) + " of " + std::to_string(map.levels) +
           "; < and > show the others\n";
  }

  // Of a stack, every level if the name tells them apart, and else the one on show.
  void write_file(Generator& generator) const {
    const bool writes_all = options_.output.path().find("{level}") != std::string::npos;
    MapOutput file(options_.output, console_, generator.is_stack());
    Map map;
    for (int index = 0; index < generator.level_count(); ++index) {
      if (!writes_all && index + 1 != level_) continue;
      generator.select_level(index);
      generator.replay(map);
      file.add(map);
    }
    file.finish();
  }

  void show_next_failure() {
    constexpr std::uint64_t most_tried = 100'000;
    if (seed_ == UINT64_MAX) return;
    const SeedRange seeds = SeedRange(seed_ + 1, UINT64_MAX).slice(0, most_tried);
    view_.show(picture_, "Looking for a seed that fails; any key stops.\n");
    const auto goes_on = [&](std::uint64_t) {
      return keyboard_.wait_for_key({}) == Keyboard::no_key && !interruption_.happened();
    };
    try {
      const Findings found = audit(seeds, {0, goes_on}).findings;
      if (found.failed > 0) return show(seed_ + found.checked);
      show(seed_, "The next " + std::to_string(found.checked) + " seeds pass.\n");
    } catch (const Error&) {
      show(seed_);  // which meets the same error, and shows it
    }
  }

  Report audit(const SeedRange& seeds, const SweepControl& control) const {
    return audit_seeds({*plan_, options_.definition, options_.loading.values()}, seeds,
                       std::nullopt, options_.checks, control);
  }

  std::string error_text(const std::string& message) const {
    return report_words::tinted("ERROR", report_words::red, color_) + ' ' + message +
           (message.ends_with('\n') ? "" : "\n");
  }

  const WatchOptions& options_;
  Console& console_;
  bool color_;
  Interruption interruption_;
  Keyboard keyboard_;
  LiveView view_;
  WatchedFiles files_;
  std::uint64_t seed_;
  int level_;                         // on show, from 1
  std::shared_ptr<const Plan> plan_;  // null while the definition is broken
  std::string diagnostics_;
  std::string picture_;
};

class WatchCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"DEF", "", "A .struct file, or a bundled name"}, options_.definition);
    seed_.declare(options);
    options_.level.declare(options, "The level of a stack to show first");
    options_.loading.declare(options);
    declare_checks(options, options_.checks);
    declare_allow_no_quest(options, options_.checks.allow.no_quest);
    options_.output.declare(options);
  }

  Exit run(Console& console) override {
    if (options_.definition == "-") throw Error("standard input cannot be watched; name a file");
    options_.output.resolve(console);
    const Format& format = options_.output.format();
    if (!options_.writes_file() && format.several != MultiMapStyle::blank_line_between) {
      throw Error("-f " + std::string(format.name) +
                  " is no picture for the screen; write it with -o FILE");
    }
    // A slip in the name should not wait for a file that will never come.
    std::error_code absent;
    if (!std::filesystem::exists(path_of(options_.definition), absent)) {
      read_definition(options_.definition);
    }
    options_.checks.fail_fast = true;
    return Watcher(options_, seed_.number(console), console).run();
  }

 private:
  WatchOptions options_;
  SeedOption seed_;
};

}  // namespace

std::unique_ptr<Command> make_watch_command() { return std::make_unique<WatchCommand>(); }

}  // namespace mapgen
