// Any bytes as what an editor sends: the server lives, and writes nothing but whole messages.

#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

#include "lsp/framing.hpp"
#include "lsp/protocol.hpp"
#include "lsp/server.hpp"
#include "require.hpp"

namespace mapgen::test {
namespace {

void check_reply(std::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  const lsp::Json reply = lsp::Json::parse(lsp::read_frame(stream).value_or(""), nullptr, false);
  require(reply.is_object(), "a reply is a JSON object under a true header");
  require(reply.count("result") + reply.count("error") + reply.count("method") == 1,
          "a reply is a result, an error or a notification");
  require(lsp::member(reply, "/error/code") != static_cast<int>(lsp::ErrorCode::internal_error),
          "every refusal is meant");
}

void serve_bytes(const std::string& bytes) {
  std::istringstream input(bytes);
  lsp::serve(input, check_reply, false);
}

}  // namespace
}  // namespace mapgen::test

// Hardly any change leaves a header true, so each line is also sent as a message under its own.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  mapgen::test::serve_bytes(bytes);
  std::istringstream lines(bytes);
  std::string frames;
  for (std::string line; std::getline(lines, line);) frames += mapgen::lsp::framed(line);
  mapgen::test::serve_bytes(frames);
  return 0;
}
