#include "api/guard.hpp"
#include "api/map.hpp"
#include "base/text.hpp"
#include "formats/write/writer.hpp"

namespace mapgen::api {
namespace {

WriteOptions options_of(unsigned flags, int scale) {
  if ((flags & ~unsigned{MAPGEN_COLOR | MAPGEN_WIDE | MAPGEN_ROUNDED | MAPGEN_NO_GRIDS}) != 0) {
    throw Error("the flags are MAPGEN_COLOR, MAPGEN_WIDE, MAPGEN_ROUNDED and MAPGEN_NO_GRIDS");
  }
  if (scale < 0 || scale > WriteOptions::largest_scale) {
    throw Error("a scale is from 1 to " + std::to_string(WriteOptions::largest_scale) +
                ", or 0 for the default");
  }
  WriteOptions options{.color = (flags & MAPGEN_COLOR) != 0,
                       .wide = (flags & MAPGEN_WIDE) != 0,
                       .rounded = (flags & MAPGEN_ROUNDED) != 0,
                       .scale = scale > 0 ? std::optional(scale) : std::nullopt};
  if ((flags & MAPGEN_NO_GRIDS) != 0) options.fields = parse_fields("structures,routes,things");
  return options;
}

std::string render(const Map& map, std::string_view name, const WriteOptions& options) {
  constexpr std::string_view tileset = "tileset";
  const std::string plain_name = lower_case(name);
  if (plain_name == tileset) return find_format("tiled")->companion(map, options).bytes;
  const Format* format = find_format(plain_name);
  if (format == nullptr) {
    std::vector<std::string_view> names = format_names();
    names.push_back(tileset);
    throw Error("the format " + in_quotes(name) + " is not " + list_of(names));
  }
  std::string bytes;
  Output output([&](std::string_view block) { bytes += block; });
  format->write(map, options, output);
  output.flush();
  return bytes;
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

mapgen_status mapgen_render(mapgen_map* map, const char* format, unsigned flags, int scale,
                            const char** bytes, size_t* size) {
  return guard(map, [&](mapgen_map& self) {
    self.require_cells();
    required(bytes, "the place for the bytes");
    self.rendered =
        render(self.records().map, required(format, "the format"), options_of(flags, scale));
    *bytes = self.rendered.c_str();
    if (size != nullptr) *size = self.rendered.size();
    return MAPGEN_OK;
  });
}
