#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>

// The protocol's base layer: each message is a header, an empty line, and so many bytes of JSON.
namespace mapgen::lsp {

// The next message's JSON, or nothing at the end of the input. Throws an Error for a bad header;
// the next call then finds the header after it.
std::optional<std::string> read_frame(std::istream& input);
std::string framed(std::string_view content);

}  // namespace mapgen::lsp
