#pragma once

#include <string>
#include <string_view>

// Errors here name no file or line: the reader adds those.
namespace mapgen {

// Blanks and line ends are passed over.
std::string decode_base64(std::string_view text);

// `method` is "zlib", "gzip" or "zstd". Stops soon after `most` bytes, however many more there are,
// and takes memory only as they come.
std::string unpack(std::string_view method, std::string_view packed, std::size_t most);

}  // namespace mapgen
