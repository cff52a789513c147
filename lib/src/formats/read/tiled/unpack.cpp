#include "formats/read/tiled/unpack.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#ifndef MAPGEN_NO_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifndef MAPGEN_NO_ZSTD
#include <zstd.h>
#endif

#include "base/error.hpp"
#include "base/text.hpp"

namespace mapgen {
namespace {

// Calls step(char* room, size) until it gives false. It sets `size` to the bytes that it wrote.
template <typename Step>
std::string collect_bytes(std::size_t most, Step step) {
  constexpr std::size_t block = std::size_t{1} << 16;
  std::string bytes;
  for (bool goes_on = true; goes_on && bytes.size() <= most;) {
    const std::size_t before = bytes.size();
    std::size_t size = std::min(block, most + 1 - before);
    bytes.resize(before + size);
    goes_on = step(bytes.data() + before, size);
    bytes.resize(before + size);
  }
  return bytes;
}

#ifndef MAPGEN_NO_ZLIB
std::string unpack_deflate(std::string_view packed, std::size_t most) {
  constexpr int either_header = 32;  // zlib's or gzip's
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  return collect_bytes(most, [&](char* room, std::size_t& size) {
    stream.next_out = reinterpret_cast<Bytef*>(room);
    stream.avail_out = static_cast<uInt>(size);
    const int status = inflate(&stream, Z_NO_FLUSH);
    size -= stream.avail_out;
    if (status == Z_OK || status == Z_STREAM_END) return status == Z_OK;
    throw Error(std::string("the packed data is damaged: ") +
                (stream.msg != nullptr ? stream.msg : "it ends too soon"));
  });
}
#endif

#ifndef MAPGEN_NO_ZSTD
std::string unpack_zstd(std::string_view packed, std::size_t most) {
  const std::unique_ptr<ZSTD_DStream, std::size_t (*)(ZSTD_DStream*)> stream(ZSTD_createDStream(),
                                                                             ZSTD_freeDStream);
  if (!stream) throw std::bad_alloc();
  ZSTD_inBuffer input{packed.data(), packed.size(), 0};
  return collect_bytes(most, [&](char* room, std::size_t& size) {
    ZSTD_outBuffer output{room, size, 0};
    const std::size_t wanted = ZSTD_decompressStream(stream.get(), &output, &input);
    const bool is_short = wanted > 0 && input.pos == input.size && output.pos < output.size;
    if (ZSTD_isError(wanted) != 0 || is_short) {
      throw Error("the packed data is damaged: " + lower_case(ZSTD_isError(wanted) != 0
                                                                  ? ZSTD_getErrorName(wanted)
                                                                  : "it ends too soon"));
    }
    size = output.pos;
    return wanted > 0 || input.pos < input.size;
  });
}
#endif

}  // namespace

std::string decode_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    const std::size_t digit = digits.find(byte);
    if (digit == std::string_view::npos) {
      if (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n') continue;
      throw Error("the data holds " + in_quotes({&byte, 1}) + ", which is not base64");
    }
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

std::string unpack(std::string_view method, [[maybe_unused]] std::string_view packed,
                   [[maybe_unused]] std::size_t most) {
  const bool is_deflate = method == "zlib" || method == "gzip";
  if (!is_deflate && method != "zstd") {
    throw Error("the compression " + in_quotes(method) + " is not zlib, gzip or zstd");
  }
#ifndef MAPGEN_NO_ZLIB
  if (is_deflate) return unpack_deflate(packed, most);
#endif
#ifndef MAPGEN_NO_ZSTD
  if (!is_deflate) return unpack_zstd(packed, most);
#endif
  throw Error("this build of mapgen lacks " + std::string(is_deflate ? "zlib" : "zstd") +
              ", which the data needs; in Tiled, set the map's Tile Layer Format to CSV");
}

}  // namespace mapgen
