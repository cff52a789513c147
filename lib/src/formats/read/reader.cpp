#include "formats/read/reader.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/read/readers.hpp"

namespace mapgen {
namespace {

struct ReaderInfo {
  std::string_view name;
  std::array<std::string_view, 3> extensions;
  bool (*read)(Reading& reading, Map& map);
};

// The first is the default.
constexpr auto reader_table = std::to_array<ReaderInfo>({
    {"text", {}, read_text},
    {"json", {".json", ".jsonl", ".ndjson"}, read_json},
    {"hex", {".hex"}, read_hex},
    {"movingai", {".map"}, read_movingai},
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

class TableReader final : public MapReader {
 public:
  TableReader(std::istream& stream, const std::string& name, ReadOptions options)
      : info_(choose_reader(options.format, name)),
        reading_{Input(stream, name), std::move(options)} {
    if (reading_.options.hex_width && info_.read != read_hex) {
      reading_.input.fail(
          0, "--hex-width is for --input hex, and this is read as " + std::string(info_.name));
    }
  }

  bool next(Map& map) override {
    Map read;
    if (!info_.read(reading_, read)) {
      if (reading_.maps_read == 0) reading_.input.fail(0, "holds no map");
      return false;
    }
    ++reading_.maps_read;
    const ReadOptions& options = reading_.options;
    if (options.moves) read.topology.moves = *options.moves;
    if (!options.wrap.empty() && !set_wrap(read.topology, options.wrap)) {
      throw Error(in_quotes(options.wrap) + " is not " + list_of(wrap_names));
    }
    map = std::move(read);
    return true;
  }

  std::int64_t line() const override { return reading_.first_line; }

 private:
  const ReaderInfo& info_;
  Reading reading_;
};

}  // namespace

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
