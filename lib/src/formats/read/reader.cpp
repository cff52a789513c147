#include "formats/read/reader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/read/layered/whole_file.hpp"
#include "formats/read/read_run.hpp"
#include "formats/read/readers.hpp"
#include "formats/read/sniff.hpp"
#include "language/map_legend.hpp"
#include "map/outside.hpp"

namespace mapgen {
namespace {

struct ReaderInfo {
  std::string_view name;
  std::array<std::string_view, 3> extensions;
  bool (*read)(Reading& reading, Map& map);
  bool holds_several = false;
};

// The first is the default.
constexpr auto reader_table = std::to_array<ReaderInfo>({
    {"text", {}, read_text},
    {"json", {".json", ".jsonl", ".ndjson"}, read_json, true},
    {"hex", {".hex"}, read_hex},
    {"movingai", {".map"}, read_movingai},
    {"csv", {".csv", ".tsv"}, read_csv},
    {"tiled", {".tmx", ".tmj"}, read_tiled},
    {"ldtk", {".ldtk", ".ldtkl"}, read_ldtk, true},
    {"collection", {}, read_collection, true},
});

const ReaderInfo& choose_reader(const std::string& format, const std::string& file_name) {
  const std::string name = lower_case(file_name);
  for (const ReaderInfo& info : reader_table) {
    if (info.name == format) return info;
    for (const std::string_view extension : info.extensions) {
      if (format.empty() && !extension.empty() && name.ends_with(extension)) return info;
    }
  }
  if (!format.empty()) throw Error(in_quotes(format) + " is not " + list_of(reader_names()));
  return reader_table.front();
}

// The options overrule the legend, and that the map's own fields.
void apply_rules_of_walking(const ReadOptions& options, Map& map) {
  if (const MapLegend* legend = options.legend.get()) {
    const int moves = legend->moves.value_or(map.topology.moves);
    map.topology = legend->wrap.value_or(map.topology);
    map.topology.moves = moves;
    if (legend->quest) map.quest = legend->quest;
    if (legend->gravity) map.gravity = legend->gravity;
    map.allow.add(legend->allow);
  }
  if (options.moves) map.topology.moves = *options.moves;
  if (!options.wrap.empty() && !set_wrap(map.topology, options.wrap)) {
    throw Error(in_quotes(options.wrap) + " is not " + list_of(wrap_names));
  }
}

class TableReader final : public MapReader {
 public:
  TableReader(std::istream& stream, const std::string& name, ReadOptions options)
      : info_(choose_reader(options.format, name)),
        reading_{Input(stream, name), std::move(options)},
        owns_run_(!reading_.options.run) {
    if (owns_run_) reading_.options.run = std::make_shared<ReadRun>(reading_.options);
    if (reading_.options.hex_width && info_.read != read_hex) {
      reading_.input.fail(
          0, "--hex-width is for --input hex, and this is read as " + std::string(info_.name));
    }
    if (reading_.options.format.empty()) refuse_other_formats();
  }

  bool next(Map& map) override {
    Map read;
    ReadRun& run = *reading_.options.run;
    run.enter(reading_.input.name());
    reading_.title.clear();
    reading_.says_all_is_walkable = false;
    const bool is_held = reading_.next_held && reading_.next_held(read);
    if (!is_held && !info_.read(reading_, read)) {
      if (reading_.maps_read == 0) reading_.input.fail(0, "holds no map");
      if (owns_run_) run.conclude();
      return false;
    }
    ++reading_.maps_read;
    check_something_blocks(read);
    // Nothing is made of a map that is already known to be misread.
    if (owns_run_) run.conclude(!info_.holds_several);
    if (reading_.options.outside || reading_.has_outside) {
      reading_.at_line(reading_.first_line, [&] { make_outside_void(read); });
    }
    apply_rules_of_walking(reading_.options, read);
    map = std::move(read);
    return true;
  }

  std::int64_t line() const override { return reading_.first_line; }
  const std::string& title() const override { return reading_.title; }

 private:
  // A pipe has no extension to go by, and a file can have the wrong one. Nearly anything would be a
  // map if it were read as text.
  void refuse_other_formats() {
    const std::string_view format =
        sniff_format(reading_.input.ahead(), reading_.input.is_at_last_block());
    const bool is_json_too = format == "json" || format == "ldtk";
    const bool takes_json =
        info_.read == read_json || info_.read == read_tiled || info_.read == read_ldtk;
    // Hex digits after line numbers can pass for CSV.
    const bool is_guess = format == "csv" && info_.read == read_hex;
    if (format.empty() || format == info_.name || (is_json_too && takes_json) || is_guess) return;
    const std::string own(info_.name);
    reading_.input.fail(1, "this does not look like a " + own + " map; say --input " +
                               std::string(format) + ", or --input " + own + " if it is one");
  }

  // A map in which nothing blocks is connected whatever it shows, so a list that makes every map so
  // is taken for a mistake.
  void check_something_blocks(const Map& map) {
    const ReadOptions& options = reading_.options;
    const auto blocks = [&](TileIndex tile) { return !map.legend[tile].walkable(); };
    if (std::ranges::any_of(map.tiles, blocks)) return options.run->note_blocking_map();
    std::string message = "nothing in this map blocks the way";
    if (!options.has_walls_or_walkable() || reading_.says_all_is_walkable) {
      return reading_.warn(reading_.first_line, message);
    }
    message += options.walls ? ": no cell is among --walls " + in_quotes(*options.walls)
                             : ": every cell is among --walkable " + in_quotes(*options.walkable);
    options.run->note_map_without_walls(reading_.input.located(reading_.first_line, message));
  }

  const ReaderInfo& info_;
  Reading reading_;
  bool owns_run_;
};

}  // namespace

void Reading::warn(std::int64_t line, const std::string& message) {
  constexpr std::size_t most_told = 5;
  if (message.empty() || warnings_given.size() == most_told ||
      !warnings_given.insert(message).second)
    return;
  if (options.warn) options.warn(input.located(line, message));
}

void Reading::doubt(std::int64_t line, const std::string& message) {
  if (options.gives_verdict && !message.empty()) input.fail(line, message);
  warn(line, message);
}

void Reading::doubt_in_step(const std::string& message) {
  if (options.gives_verdict) throw Error(message);
  warn(0, message);
}

void Reading::note(std::int64_t line, const std::string& message) const {
  if (options.note) options.note(input.located(line, message));
}

WholeFile Reading::load(const std::filesystem::path& path) const {
  if (options.opening) options.opening(path_text(path));
  return WholeFile::load(path);
}

bool set_wrap(Topology& topology, std::string_view name) {
  const auto index = std::find(wrap_names.begin(), wrap_names.end(), name) - wrap_names.begin();
  if (index == std::ssize(wrap_names)) return false;
  topology.wrap_x = (index & 1) != 0;
  topology.wrap_y = (index & 2) != 0;
  return true;
}

std::unique_ptr<MapReader> open_maps(std::istream& stream, const std::string& name,
                                     ReadOptions options) {
  return std::make_unique<TableReader>(stream, name, std::move(options));
}

std::vector<std::string_view> reader_names() {
  std::vector<std::string_view> names;
  names.reserve(reader_table.size());
  for (const ReaderInfo& info : reader_table) names.push_back(info.name);
  return names;
}

}  // namespace mapgen
