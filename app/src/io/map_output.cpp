#include "io/map_output.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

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

}  // namespace

MapOutput::MapOutput(const OutputOptions& options, Console& console, bool has_levels)
    : format_(options.format()),
      values_(options.values()),
      path_(options.path()),
      has_levels_(has_levels),
      file_each_(path_.find(seed_mark) != std::string::npos ||
                 (has_levels && path_.find(level_mark) != std::string::npos)),
      console_(console),
      buffer_([this](std::string_view bytes) { destination_->write(bytes); }) {
  if (!file_each_) destination_.emplace(path_);
  values_.color = console.colors(is_terminal());
  if (format_.several != Several::contact_sheet || file_each_) return;
  if (is_terminal()) throw Error("a terminal cannot show a PNG; write it with -o FILE.png");
  sheet_.emplace(values_);
}

void MapOutput::refuse_several() const {
  throw Error("a " + std::string(format_.name) + " file holds one map; put {seed} " +
              (has_levels_ ? "and {level} in the name, as in -o 'map-{seed}-{level}"
                           : "in the name, as in -o 'map-{seed}") +
              std::string(format_.extensions.front()) + "'");
}

void MapOutput::expect(std::uint64_t count) const {
  if (sheet_) ContactSheet::check_count(count);
  if (count > 1 && !file_each_ && format_.several == Several::never) refuse_several();
}

void MapOutput::add(const Map& map) {
  if (!sheet_) return add(map, [&](Output& output) { format_.write(map, values_, output); });
  sheet_->add(map);
  ++count_;
}

void MapOutput::add(const Map& map, const std::function<void(Output&)>& write) {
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
  end_map();
}

void MapOutput::add_prepared(std::uint64_t seed, std::string_view bytes) {
  begin_map(file_each_ ? path_for(std::to_string(seed)) : "");
  buffer_ << bytes;
  end_map();
}

void MapOutput::finish() {
  if (file_each_ || count_ == 0) return;
  if (sheet_) sheet_->write(buffer_);
  flush();
  destination_->finish();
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
    destination_.emplace(path);
  } else if (count_ > 0) {
    if (format_.several == Several::never) refuse_several();
    if (format_.several == Several::blank_line_between) buffer_ << '\n';
  }
  ++count_;
}

void MapOutput::end_map() {
  if (!file_each_) return;
  flush();
  destination_->finish();
  destination_.reset();
}

void MapOutput::write_companion(const Map& map, const std::string& path) {
  const Companion companion = format_.companion(map, values_);
  const bool beside = destination_->is_file();
  Destination file(beside ? path_text(path_of(path).parent_path() / path_of(companion.name))
                          : companion.name);
  file.write(companion.bytes);
  file.finish();
  if (!beside) console_.note("wrote " + companion.name + ", which belongs beside the map");
}

}  // namespace mapgen
