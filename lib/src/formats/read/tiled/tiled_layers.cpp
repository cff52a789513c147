#include "formats/read/tiled/tiled_layers.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/read/tiled/unpack.hpp"

namespace mapgen {
namespace {

[[noreturn]] void refuse_tile_number(const std::string& text) {
  throw Error("the data holds " + in_quotes(text) + ", which is not a tile's number");
}

void numbers_of_csv(std::string_view text, std::vector<std::uint32_t>& numbers) {
  const auto is_blank = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  while (!text.empty()) {
    std::string_view word = text.substr(0, text.find(','));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    while (!word.empty() && is_blank(word.front())) word.remove_prefix(1);
    while (!word.empty() && is_blank(word.back())) word.remove_suffix(1);
    if (word.empty() && text.empty()) return;
    const std::int64_t number = parse_integer(word).value_or(-1);
    if (number < 0 || number > UINT32_MAX) refuse_tile_number(std::string(word));
    numbers.push_back(static_cast<std::uint32_t>(number));
  }
}

void numbers_of_base64(const std::string& text, const std::string& compression, std::size_t count,
                       std::vector<std::uint32_t>& numbers) {
  std::string bytes = decode_base64(text);
  if (!compression.empty()) bytes = unpack(compression, bytes, 4 * count);
  if (bytes.size() > 4 * count)
    throw Error("the data holds more tiles than its width and height allow");
  numbers.resize(bytes.size() / 4);
  for (std::size_t at = 0; at < 4 * numbers.size(); ++at) {
    numbers[at / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[at])} << (at % 4 * 8);
  }
}

LayeredMap::Patch read_patch(const Members& part, const Members& layer, LayeredMap& level) {
  constexpr int farthest = 1 << 27;
  const auto integer = [&](const char* key, int least) {
    return static_cast<int>(part.integer(key, least, farthest));
  };
  LayeredMap::Patch patch{{part.has("x") ? integer("x", -farthest) : 0,
                           part.has("y") ? integer("y", -farthest) : 0, integer("width", 0),
                           integer("height", 0)}};
  check_map_size(patch.box.width, patch.box.height);
  level.charge(patch.box.area());
  const std::string& encoding = layer.text("encoding");
  if (part["data"].is_array()) {
    for (const nlohmann::json& number : part["data"]) {
      if (!number.is_number_unsigned() || number > UINT32_MAX) {
        refuse_tile_number(number.is_string() ? number.get<std::string>() : number.dump());
      }
      patch.numbers.push_back(number.get<std::uint32_t>());
    }
  } else if (encoding == "base64") {
    numbers_of_base64(part.text("data"), layer.text("compression"), patch.box.area(),
                      patch.numbers);
  } else if (encoding == "csv" || encoding.empty()) {
    numbers_of_csv(part.text("data"), patch.numbers);
  } else {
    throw Error("the encoding " + in_quotes(encoding) + " is not csv or base64");
  }
  if (std::ssize(patch.numbers) != patch.box.area()) {
    throw Error("the data holds " + std::to_string(patch.numbers.size()) +
                " tiles, but should be " + size_text(patch.box.size()));
  }
  for (std::uint32_t& number : patch.numbers) {
    if (without_flips(number) == 0) number = 0;
  }
  return patch;
}

}  // namespace

std::vector<LayeredMap::Patch> read_patches(const Members& layer, LayeredMap& level) {
  std::vector<LayeredMap::Patch> patches;
  for (const nlohmann::json& chunk : layer.list("chunks")) {
    patches.push_back(read_patch(Members(chunk), layer, level));
  }
  if (!layer.has("chunks")) patches.push_back(read_patch(layer, layer, level));
  return patches;
}

Box bounds_of_tiles(const LayeredMap& level) {
  Box bounds;
  for (const LayeredMap::Layer& layer : level.layers) {
    const Point offset = nearest_cell(layer.offset);
    for (const LayeredMap::Patch& patch : layer.patches) {
      for (int index = 0; index < std::ssize(patch.numbers); ++index) {
        if (patch.numbers[index] == 0) continue;
        const Point inside{index % patch.box.width, index / patch.box.width};
        const Box cell = Box::at(inside + patch.box.corner() + offset);
        bounds = bounds.empty() ? cell : bounds.joined(cell);
      }
    }
  }
  return bounds;
}

}  // namespace mapgen
