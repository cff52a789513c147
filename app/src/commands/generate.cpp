#include "audit/sweep.hpp"
#include "commands/command.hpp"
#include "generate/generator.hpp"
#include "io/map_output.hpp"
#include "options/definition_options.hpp"
#include "options/level_option.hpp"
#include "options/seed_option.hpp"
#include "options/sweep_options.hpp"
#include "terminal/progress.hpp"

namespace mapgen {
namespace {

// Workers format maps of up to this many cells. A larger one is written straight from its cells.
constexpr std::int64_t largest_prepared = 1 << 18;

struct Batch {
  struct Item {
    std::uint64_t seed = 0;
    std::string failure;
    // A seed gives either so many bytes of `prepared`, or maps that are still to be formatted.
    std::size_t prepared_bytes = 0;
    std::vector<Map> maps;
  };
  std::vector<Item> items;
  Output prepared;
};

class Worker {
 public:
  Worker(const Plan& plan, const MapOutput& output, const LevelOption& level, bool partial)
      : generator_(plan),
        output_(output),
        level_(level),
        parts_(output.parts()),
        partial_(partial) {}

  void operator()(std::uint64_t seed, Batch& batch) {
    Batch::Item item{seed};
    if (!generator_.generate(seed)) item.failure = generator_.failure().message;
    if (generator_.is_stack()) {
      add_levels(item);
    } else if (item.failure.empty() || partial_) {
      generator_.replay(map_, parts_);
      if (output_.can_prepare() && map_.size.area() <= largest_prepared) {
        const std::size_t before = batch.prepared.held().size();
        output_.prepare(map_, batch.prepared);
        item.prepared_bytes = batch.prepared.held().size() - before;
      } else {
        item.maps.push_back(std::exchange(map_, {}));
      }
    }
    batch.items.push_back(std::move(item));
  }

 private:
  void add_levels(Batch::Item& item) {
    if (item.failure.empty()) item.failure = level_.why_missing(generator_);
    if (!item.failure.empty() && !partial_) return;
    for (int index = 0; index < generator_.level_count(); ++index) {
      if (!level_.wants(index)) continue;
      generator_.select_level(index);
      generator_.replay(item.maps.emplace_back(), parts_);
    }
  }

  Generator generator_;
  const MapOutput& output_;
  const LevelOption& level_;
  MapParts parts_;
  bool partial_;
  Map map_;
};

// Empties the batch. Returns how many of its seeds failed.
std::uint64_t deliver(Batch& batch, MapOutput& output, Console& console) {
  std::uint64_t failed = 0;
  std::string_view prepared = batch.prepared.held();
  for (const Batch::Item& item : batch.items) {
    for (const Map& map : item.maps) output.add(map);
    if (item.prepared_bytes > 0) {
      output.add_prepared(item.seed, prepared.substr(0, item.prepared_bytes));
      prepared.remove_prefix(item.prepared_bytes);
    }
    if (item.failure.empty()) continue;
    output.flush();
    console.error(item.failure);
    ++failed;
  }
  output.flush();
  batch.items.clear();
  batch.prepared.flush();
  return failed;
}

class Generate final : public Command {
 public:
  void declare(Options& options) override {
    options.required_text({"DEF", "", DefinitionOptions::help}, definition_);
    seed_.declare(options);
    sweep_options_.declare(options);
    options.exclude("--seed", "--seeds");
    definition_options_.declare(options);
    level_.declare(options, "Write only this level of each stack");
    output_options_.declare(options);
    options.flag("--partial", "For a seed that fails, write its last attempt", partial_);
  }

  Exit run(Console& console) override {
    output_options_.resolve(console);
    std::optional<SeedRange> range;
    if (sweep_options_.has_seeds()) range = sweep_options_.seeds({&definition_, 1}, console);
    const auto plan = definition_options_.load_plan(definition_, console);
    level_.check(*plan);
    MapOutput output(output_options_, console, !plan->catalog.levels.empty());
    const SeedRange seeds = range ? *std::move(range) : one_seed(console);
    output.expect(*plan, seeds.size());

    const int threads = seeds.size() == 1 ? 1
                                          : sweep_threads(sweep_options_.threads(),
                                                          plan->largest_size, plan->most_levels);
    Progress progress(console, static_cast<double>(seeds.size()), "seeds");
    std::uint64_t done = 0;
    std::uint64_t failed = 0;
    sweep<Batch>(
        seeds, threads, [&] { return Worker(*plan, output, level_, partial_); },
        [&](Batch& batch) {
          done += batch.items.size();
          failed += deliver(batch, output, console);
          if (!output.is_terminal()) progress.update(done);
          return !output.reader_left();
        });
    output.finish();
    if (failed > 0 && seeds.size() > 1) {
      console.note(std::to_string(failed) + " of " + std::to_string(done) + " seeds failed");
    }
    console.detail(progress.summary(done));
    return failed > 0 ? Exit::failed : Exit::done;
  }

 private:
  SeedRange one_seed(Console& console) const {
    const std::uint64_t seed = seed_.number(console);
    return {seed, seed};
  }

  std::string definition_;
  SeedOption seed_;
  LevelOption level_;
  SweepOptions sweep_options_;
  DefinitionOptions definition_options_;
  OutputOptions output_options_;
  bool partial_ = false;
};

}  // namespace

std::unique_ptr<Command> make_generate_command() { return std::make_unique<Generate>(); }

}  // namespace mapgen
