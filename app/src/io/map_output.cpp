#include "io/map_output.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "language/plan.hpp"

namespace mapgen {
namespace {

constexpr std::string_view seed_mark = "{seed}";
constexpr std::string_view level_mark = "{level}";

// Another generator's seed is any text, and must not lead out of the folder.
std::string safe_in_name(std::string seed) {
  std::replace_if(
      seed.begin(), seed.end(),
      [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0 && byte != '-'; },
      '_');
  return seed;
}

// No seed's map has fewer cells. A side that depends on a drawn param counts as 1.
Size smallest_map_of(const Plan& plan) {
  const auto least = [](const Value& side) {
    return side.has_variables() ? 1 : static_cast<int>(std::max<std::int64_t>(side.lowest(), 1));
  };
  Size smallest = plan.largest_size;
  plan.root.for_each_choice([&](const Subject& choice) {
    const Size size{least(*choice.placement.size_x), least(*choice.placement.size_y)};
    if (size.area() < smallest.area()) smallest = size;
  });
  return smallest;
}

}  // namespace

MapOutput::MapOutput(const OutputOptions& options, Console& console, bool has_levels)
    : format_(options.format()),
      values_(options.values()),
      path_(options.path()),
      has_levels_(has_levels),
      file_each_(path_.find(seed_mark) != std::string::npos ||
                 (has_levels && path_.find(level_mark) != std::string::npos)),
      console_(console),
      buffer_([this](std::string_view bytes) { files_.front().write(bytes); }) {
  if (!file_each_) files_.emplace_front(path_);
  values_.color = console.colors(is_terminal());
  if (format_.several != MultiMapStyle::contact_sheet || file_each_) return;
  if (is_terminal()) throw Error("a terminal cannot show a PNG; write it with -o FILE.png");
  sheet_.emplace(values_);
}

void MapOutput::refuse_several() const {
  throw Error("a " + std::string(format_.name) + " file holds one map; put {seed} " +
              (has_levels_ ? "and {level} in the name, as in -o 'map-{seed}-{level}"
                           : "in the name, as in -o 'map-{seed}") +
              std::string(format_.extensions.front()) + "'");
}

void MapOutput::expect(const Plan& plan, std::uint64_t count) const {
  if (format_.several == MultiMapStyle::contact_sheet) {
    ContactSheet::check_fit(smallest_map_of(plan), sheet_ ? count : 1, values_);
  }
  if (count > 1 && !file_each_ && format_.several == MultiMapStyle::never) refuse_several();
}

void MapOutput::add(const Map& map) {
  if (!sheet_) return add(map, [&](Output& output) { format_.write(map, values_, output); });
  sheet_->add(map);
  ++count_;
}

void MapOutput::add(const Map& map, const std::function<void(Output&)>& write) {
  // With --level, a stack ends before its last level.
  if (file_each_ && map.level <= std::exchange(latest_level_, map.level)) finish_files();
  const std::string path =
      path_for(safe_in_name(map.seed.value_or(std::to_string(count_ + 1))), map.level);
  if (file_each_ && !paths_.insert(path).second) {
    if (map.level > 0) {
      throw Error("two maps would both be " + in_quotes(path) +
                  "; put {seed} and {level} in the name");
    }
    throw Error("two maps have the same seed, and would both be " + in_quotes(path));
  }
  begin_map(path);
  write(buffer_);
  flush();
  if (has_companion()) write_companion(map, path);
  if (!file_each_) return;
  files_.front().end_writing();
  if (map.level == map.levels) finish_files();
}

void MapOutput::add_prepared(std::uint64_t seed, std::string_view bytes) {
  begin_map(file_each_ ? path_for(std::to_string(seed)) : "");
  buffer_ << bytes;
  if (file_each_) finish_files();
}

void MapOutput::finish() {
  if (count_ == 0) return;
  if (sheet_) sheet_->write(buffer_);
  finish_files();
}

std::string MapOutput::path_for(const std::string& label, int level) const {
  std::string path = path_;
  const auto replace = [&](std::string_view mark, const std::string& text) {
    for (std::size_t at = path.find(mark); at != std::string::npos;
         at = path.find(mark, at + text.size())) {
      path.replace(at, mark.size(), text);
    }
  };
  if (level > 0) replace(level_mark, std::to_string(level));
  replace(seed_mark, label);
  return path;
}

void MapOutput::begin_map(const std::string& path) {
  if (file_each_) {
    files_.emplace_front(path);
  } else if (count_ > 0) {
    if (format_.several == MultiMapStyle::never) refuse_several();
    if (format_.several == MultiMapStyle::blank_line_between) buffer_ << '\n';
  }
  ++count_;
}

void MapOutput::finish_files() {
  flush();
  Destination::finish_together(files_);
  companions_.clear();
}

void MapOutput::write_companion(const Map& map, const std::string& path) {
  const Companion companion = format_.companion(map, values_);
  const bool beside = files_.front().is_file();
  const std::string name =
      beside ? path_text(path_of(path).parent_path() / path_of(companion.name)) : companion.name;
  if (!companions_.insert(name).second) return;
  Destination& file = files_.emplace_back(name);
  file.write(companion.bytes);
  file.end_writing();
  if (!beside) console_.note("wrote " + companion.name + ", which belongs beside the map");
}

}  // namespace mapgen
